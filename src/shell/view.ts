import { h } from './dom.ts'
import { STYLE } from './style.ts'
import type { Vocabulary } from './words.ts'

/** How long a notice shows, in milliseconds. */
const NOTICE = 4000

/** Something that lies over the game and waits for the player. */
export interface Panel {
  element: HTMLElement
  /** In the middle unless given. At the `bottom` it leaves the picture clear, and no button has the focus at first. */
  place?: 'bottom' | 'dock'
  /** What Enter and the pad's Start do while no control has the focus. */
  confirm(): void
  /** What Escape and the pad's B do. */
  back?(): void
  /** Sees each key and pad control first, and returns true to keep it. */
  take?(code: string, event?: KeyboardEvent): boolean
  /** Called at each frame while it is open. */
  refresh?(): void
}

/** The box of a panel, named for screen readers. */
export function dialog(name: string, kind: string, ...children: Parameters<typeof h>[2][]): HTMLElement {
  return h(
    'section',
    { role: 'dialog', 'aria-label': name, tabindex: -1, class: `panel ${kind}` },
    ...children,
  )
}

/** All that the shell puts around a game: a bar, a dock, a layer for one panel, and two live regions. */
export class ShellView {
  /** The game is mounted in this; everything else is in its shadow root. */
  readonly host: HTMLElement = document.createElement('tickwright-shell')
  readonly shadow: ShadowRoot = this.host.attachShadow({ mode: 'open' })
  readonly bar: HTMLElement = h('div', { class: 'bar' })
  /** Under the game: the replay's controls, or the options of a mode with no end. */
  readonly dock: HTMLElement = h('div', { class: 'dock' })
  /** In the bar: the rival's score and the frame time. */
  readonly status: HTMLElement = h('div', { class: 'status' })
  readonly frame: HTMLElement
  panel: Panel | undefined
  /** The time of the last frame, in milliseconds. */
  time = 0
  readonly #layer = h('div', { class: 'layer', hidden: true })
  readonly #notice = h('p', { class: 'notice', 'aria-hidden': 'true' })
  readonly #voice = h('p', { class: 'unseen', role: 'status' })
  #noticeEnds = 0
  /** How often the player has been shown something else. */
  #moves = 0

  constructor(parent: Element, { lang, dir, dropReplay }: Vocabulary) {
    this.addStyle(STYLE)
    const picture = h('div', { class: 'picture' }, h('slot'))
    const stage = h('div', { class: 'stage', 'data-drop': dropReplay }, this.#layer, this.#notice)
    this.frame = h('div', { class: 'frame', lang, dir }, this.bar, picture, stage, this.dock, this.#voice)
    this.shadow.append(this.frame)
    // A clicked button that kept the focus would take Space and Enter from the game.
    this.bar.addEventListener('mousedown', (event) => event.preventDefault())
    parent.append(this.host)
  }

  /** Whether the focus is here, or nowhere in particular, so that moving it disturbs nobody. */
  get mayFocus(): boolean {
    const focused = (this.host.getRootNode() as Document).activeElement ?? document.activeElement
    return !focused || focused === document.body || this.host.contains(focused)
  }

  /** The open panel's main control. */
  get first(): HTMLElement | undefined {
    const element = this.panel?.element
    return element?.querySelector<HTMLElement>('.primary') ?? element?.querySelector('button') ?? element
  }

  addStyle(text: string): void {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(text)
    this.shadow.adoptedStyleSheets = [...this.shadow.adoptedStyleSheets, sheet]
  }

  /** Shows a panel in place of the last, and with `focus` moves the focus into it. */
  open(panel: Panel, focus: boolean): void {
    const { element, place } = panel
    this.close()
    this.panel = panel
    this.#layer.hidden = place === 'dock'
    this.#layer.classList.toggle('low', place === 'bottom')
    ;(place === 'dock' ? this.dock : this.#layer).replaceChildren(element)
    if (focus) (place === 'bottom' ? element : this.first!).focus({ preventScroll: true })
  }

  /** Shows the open panel as it now reads. The player has not moved on. */
  renew(panel: Panel): void {
    const moves = this.#moves
    this.open(panel, false)
    this.#moves = moves
  }

  /** Call before slow work. Gives a function that tells whether the player is still where they asked for it. */
  mark(): () => boolean {
    const moves = this.#moves
    return () => moves === this.#moves
  }

  close(): void {
    this.#moves++
    this.panel?.element.remove()
    this.panel = undefined
    this.#layer.hidden = true
  }

  /** Tells a screen reader. */
  say(text: string): void {
    this.#voice.replaceChildren(text)
  }

  /** Tells everyone, for a few seconds. */
  notify(text: string): void {
    this.say(text)
    this.#notice.textContent = text
    this.#noticeEnds = this.time + NOTICE
  }

  /** Call at each frame. With no timers of its own, the view has nothing to stop when it is removed. */
  refresh(now: number): void {
    this.time = now
    if (now > this.#noticeEnds && this.#notice.firstChild) this.#notice.replaceChildren()
    this.panel?.refresh?.()
  }
}
