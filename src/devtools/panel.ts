import type { Player } from '../browser/player.ts'
import { button, dress, h, reason } from '../shell/dom.ts'
import { download } from '../shell/files.ts'
import { fault, gauges, type Part, transport } from './controls.ts'
import type { TimeMachine } from './machine.ts'
import type { Problem } from './messages.ts'
import type { Probe } from './probe.ts'
import { saveTest } from './saving.ts'
import { link } from './source.ts'
import { STYLE, WIDTH } from './style.ts'
import { Tree } from './tree.ts'

/** The milliseconds between updates of the panel during play. Any faster could not be read. */
const PERIOD = 125

/** The narrowest window that has room for the panel beside the game. */
export const ROOMY = WIDTH * 3

/** The inspector of one player: a panel at the side of the window, or a tab when folded. */
export class Panel {
  readonly host = document.createElement('tickwright-inspector')
  readonly #probe: Probe
  readonly #aside: HTMLElement
  readonly #tab = button(undefined, 'Inspector', () => this.toggle(true), {
    class: 'tab',
    title: 'Open the inspector (`)',
  })
  readonly #problems = h('section', { class: 'problems', hidden: true })
  /** Makes room for the panel. A sheet of its own leaves the page's styles as they are. */
  readonly #room = h('style')
  readonly #refreshes: (() => void)[]
  #open = false

  constructor(player: Player, machine: TimeMachine, probe: Probe, more: Part[]) {
    this.#probe = probe
    let saving = false
    const tell =
      (save: () => Promise<string>) =>
      async (event?: MouseEvent): Promise<void> => {
        if (saving || (event?.detail ?? 0) > 1) return
        saving = true
        // A file holds input and no state, so it can only be of a moment that the input leads to.
        if (machine.inherited) await machine.replay()
        if (!machine.inherited) machine.status = await save().catch(reason)
        saving = false
      }
    const replay = button('restart', 'Replay through the new code', () => machine.replay(), { class: 'grow' })
    const offer = h('div', { class: 'row', hidden: true }, replay)
    const saveReplay = tell(async () => `Saved ${await download(player.run)}`)
    const savers = [
      button(
        'flag',
        'Save as a test',
        tell(() => saveTest(player)),
        { class: 'grow' },
      ),
      button('save', 'Save the replay', saveReplay, { class: 'grow' }),
    ]
    const parts = [
      fault(player, machine, saveReplay),
      transport(player, machine),
      gauges(player, probe),
      ...more,
    ]
    const tree = new Tree()
    const about = h('small')
    const status = h('p', { class: 'dim', role: 'status' })
    const close = dress(
      button(undefined, '', () => this.toggle(false)),
      'close',
      'Fold the inspector (`)',
    )
    this.#aside = h(
      'aside',
      { 'aria-label': 'Inspector' },
      h(
        'header',
        {},
        h('div', { class: 'row' }, h('div', { class: 'grow' }, h('h2', {}, 'Inspector'), about), close),
      ),
      this.#problems,
      ...parts.map(([element]) => element),
      h(
        'div',
        { class: 'row heading' },
        h('h2', { class: 'grow' }, 'State'),
        h('small', {}, 'changed in this tick'),
      ),
      tree.element,
      h('footer', {}, status, offer, h('div', { class: 'row' }, ...savers)),
    )
    let listed: unknown[] = []
    this.#refreshes = [
      ...parts.map(([, refresh]) => refresh),
      () => {
        const { run } = player
        if (status.textContent !== machine.status) status.textContent = machine.status
        offer.hidden = !machine.inherited || machine.reloading
        // The last ticks of a match's run are guesses.
        for (const saver of savers) saver.disabled = !!player.online
        if (!run) return
        about.textContent = [run.game.id, run.options.mode, `seed ${run.seed}`].filter(Boolean).join(' · ')
        if (listed[0] !== run.state || listed[1] !== run.tick) tree.show(run.state, probe.previous)
        listed = [run.state, run.tick]
      },
    ]

    const shadow = this.host.attachShadow({ mode: 'open' })
    shadow.append(h('style', {}, STYLE), this.#tab, this.#aside)
    this.host.append(this.#room)
    // A click leaves the focus with the game, so that Space and Enter stay its keys.
    shadow.addEventListener('mousedown', (event) => {
      if ((event.target as Element).closest('button, label')) event.preventDefault()
    })
    shadow.addEventListener('click', (event) => {
      if ((event as MouseEvent).detail) setTimeout(() => (shadow.activeElement as HTMLElement)?.blur())
      this.#refresh()
    })
    let due = 0
    let known: unknown
    player.on('frame', (now) => {
      const error = machine.refusal ?? player.error
      if (error && error !== known && innerWidth >= ROOMY) this.toggle(true)
      known = error
      this.#tab.classList.toggle('alert', !!error || !this.#problems.hidden)
      if (now < due && !machine.frozen) return
      due = now + PERIOD
      this.#refresh()
    })
    this.toggle(false)
  }

  /** Opens or folds it. */
  toggle(open = !this.#open): void {
    this.#open = this.#probe.watching = this.#tab.hidden = open
    this.#aside.hidden = !open
    this.#room.textContent = open
      ? `@media (min-width: ${ROOMY}px) { html { margin-right: ${WIDTH}px } }`
      : ''
    this.#refresh()
  }

  /** Lists what the source check found in the rules. */
  list(problems: Problem[]): void {
    const lines = problems.map((problem) => h('p', {}, link(problem), problem.message))
    this.#problems.replaceChildren(h('h2', {}, 'This would not replay the same everywhere'), ...lines)
    this.#problems.hidden = !problems.length
  }

  #refresh(): void {
    if (this.#open) for (const refresh of this.#refreshes) refresh()
  }
}
