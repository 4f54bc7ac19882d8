import { element } from '../../browser/dom.ts'
import type { Player } from '../../browser/player.ts'
import { type Box, controlOf, type Layout, shownPart } from '../model/layout.ts'
import type { AnyWidget } from '../model/tree.ts'
import type { FieldItem, Menu, Order } from '../model/types.ts'
import { cleanText } from '../model/values.ts'
import { aimAt, commandFor } from '../rules/commands.ts'
import { createNode, describeNode, setAttributes, spoken } from './nodes.ts'
import { isFor, ownerOf, seatInRules } from './seats.ts'

/** For how long a text that a correction has taken back is expected again, in seconds. */
const LATE = 0.5

/** The element that has the focus, inside whatever shadow roots. */
function activeElement(scope: DocumentOrShadowRoot = document): Element | null {
  const active = scope.activeElement
  return (active?.shadowRoot && activeElement(active.shadowRoot)) || active
}

/** What tells each widget's element from the others on the page, from one frame to the next. */
function keysOf({ path }: Menu, boxes: readonly Box[]): string[] {
  const counts = new Map<string, number>()
  return boxes.map(({ item }) => {
    const key = `${path.length} ${item.kind} ${item.id}`
    counts.set(key, (counts.get(key) ?? 0) + 1)
    return `${counts.get(key)} ${key}`
  })
}

/** An open menu as elements over the picture: for screen readers, and a real `<input>` for each field. */
export class Mirror {
  menu!: Menu
  layout!: Layout
  readonly root: HTMLElement = element('div', 'position:absolute;inset:0;overflow:clip;pointer-events:none')
  readonly #player: Player
  /** In the order of the page's widgets. */
  #nodes = new Map<string, HTMLElement>()
  /** What each element was last made to say. */
  readonly #said = new WeakMap<Element, string>()
  /** The texts that each field has sent and the rules have yet to show, after the last that they did show. */
  readonly #typed = new WeakMap<Element, string[]>()
  /** Online, the texts that the rules have shown as they were typed, and the last tick at which they showed one. */
  readonly #passed = new Set<string>()
  #agreedAt = 0
  #followed: HTMLElement | undefined
  #following = false
  /** Whether the player has left by Tab, and must not be pulled back. */
  #tabbed = false

  constructor(player: Player) {
    this.#player = player
    const { root } = this
    root.role = 'group'
    root.addEventListener('keydown', ({ key }) => {
      this.#tabbed = key === 'Tab'
    })
    root.addEventListener('focusin', ({ target }) => {
      this.#tabbed = false
      if (!this.#following) this.#sendTo(target, 'focus')
    })
    root.addEventListener('click', ({ target }) => this.#sendTo(target, 'choose'))
    root.addEventListener('input', ({ target }) => this.#type(target as HTMLInputElement))
    player.field.append(root)
  }

  /** The selected part of the field that is being typed in. */
  get selection(): [number, number] | undefined {
    const input = this.#followed
    if (input instanceof HTMLInputElement && input === activeElement())
      return [input.selectionStart!, input.selectionEnd!]
    return undefined
  }

  send(order: Omit<Order, 'seat'>, seat = this.#player.input.home.index): void {
    this.#player.send(commandFor(this.menu, order), this.menu.seat ?? seatInRules(this.#player, seat))
  }

  update(menu: Menu, layout: Layout): void {
    this.menu = menu
    this.layout = layout
    const { boxes, title } = layout
    const speech = menu.script ? spoken(boxes[0].item) : ''
    setAttributes(this.root, { 'aria-label': title, 'aria-description': speech })
    const old = this.#nodes
    this.#nodes = new Map(
      keysOf(menu, boxes).map((key, i) => [key, old.get(key) ?? createNode(boxes[i].item)]),
    )
    for (const [key, node] of old) if (!this.#nodes.has(key)) node.remove()
    const nodes = [...this.#nodes.values()]
    let place = this.root.firstChild
    for (const [i, node] of nodes.entries()) {
      // An element that is moved loses the focus.
      if (node === place) place = node.nextSibling
      else this.root.insertBefore(node, place)
      this.#show(node, boxes[i], i === menu.focus)
    }
    if (menu.keys) this.#follow(nodes[menu.focus])
  }

  #show(node: HTMLElement, box: Box, focused: boolean): void {
    const { item, scroller } = box
    const [width, height] = this.#player.run.game.size
    const { x, y, w, h } = shownPart(box, scroller)
    if (item.kind === 'field') this.#fill(node as HTMLInputElement, item)
    const { label, disabled, hint, value, note, text } = item as AnyWidget
    const now = [x, y, w, h, focused, label, disabled, hint, value, note, text].join('\n')
    if (this.#said.get(node) === now) return
    this.#said.set(node, now)
    describeNode(node, item)
    Object.assign(node.style, {
      left: `${(x / width) * 100}%`,
      top: `${(y / height) * 100}%`,
      width: `${(w / width) * 100}%`,
      height: `${(h / height) * 100}%`,
      // An input method opens its window at the unseen caret.
      textIndent: `${((controlOf(box, this.layout.metrics).x - x) / w) * 100}%`,
    })
  }

  /** Puts a field's text in its input, unless the input is only ahead of the rules. */
  #fill(input: HTMLInputElement, { value }: FieldItem): void {
    const typed = input === activeElement() ? (this.#typed.get(input) ?? []) : []
    const place = typed.indexOf(value)
    if (typed.length && this.#isTakenBack(value, place >= 0)) return
    if (place < 0 && input.value !== value) input.value = value
    this.#typed.set(input, place < 0 ? [value] : typed.slice(value === typed.at(-1) ? -1 : place))
  }

  /** Whether a text that is not `expected` is an earlier one, shown again as the later ones came late to the server. */
  #isTakenBack(value: string, expected: boolean): boolean {
    const { online, run } = this.#player
    if (!online) return false
    if (expected) {
      this.#passed.add(value)
      this.#agreedAt = run.tick
    } else if (run.tick - this.#agreedAt > LATE * (run.game.rate ?? 60)) this.#passed.clear()
    return !expected && this.#passed.has(value)
  }

  #type(input: HTMLInputElement): void {
    const value = cleanText(input.value, input.maxLength)
    this.#typed.get(input)?.push(value)
    this.#sendTo(input, 'set', value)
  }

  #sendTo(target: EventTarget | null, verb: Order['do'], value?: string): void {
    const index = [...this.#nodes.values()].indexOf(target as HTMLElement)
    if (index < 0) return
    const widgets = this.layout.boxes.map((box) => box.item)
    this.send({ do: verb, ...aimAt(widgets, index), ...(value === undefined ? {} : { value }) })
  }

  /** Moves the page's focus with the menu's. It is never taken from another control, or another window. */
  #follow(node: HTMLElement | undefined): void {
    const player = this.#player
    const active = activeElement() as HTMLElement | null
    const moved = node !== this.#followed
    this.#followed = node
    if (!node || node === active) return
    const own = this.root.contains(active)
    if (moved) this.#tabbed = false
    const idle = !active || active === player.root || (active.tabIndex < 0 && !active.isContentEditable)
    const free = idle && !this.#tabbed && !player.field.contains(active)
    if (!(own ? moved : free && player.active && document.hasFocus())) return
    // A phone shows its keyboard for a tap on the field, and a player with a pad leaves the keys to others.
    const { menu } = this
    const hasKeys =
      isFor(player, menu, player.input.home.index) || ownerOf(player, menu)?.keyboard !== undefined
    const input = node instanceof HTMLInputElement ? node : undefined
    this.#following = true
    if (input && (input.disabled || player.device === 'touch' || !hasKeys)) own && active!.blur()
    else {
      node.focus({ preventScroll: true })
      input?.setSelectionRange(input.value.length, input.value.length)
    }
    this.#following = false
  }
}
