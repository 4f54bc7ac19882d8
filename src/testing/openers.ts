import type { Frame } from '../core/types/input.ts'

/** How often an action has been pressed in play, and how often a menu opened in that tick. */
export interface Tally {
  pressed: number
  opened: number
}

/** The ticks for which an action is left alone after it has opened a menu. Each further time, four times as many. */
const REST = 60
/** The openings after which it is sure of an action. */
const SURE = 3

/** Learns which actions open menus, as Pause does, and keeps the monkey's hands off them for ever longer. */
export class Openers {
  readonly #tallies: Map<string, Tally>
  /** Whether this round is to go without them altogether. */
  readonly #calm: boolean
  readonly #rests = new Map<string, { until: number; length: number }>()
  #down = new Set<string>()
  /** What the last tick pressed with no menu open. */
  #pressed = new Set<string>()

  constructor(tallies: Map<string, Tally>, calm: boolean) {
    this.#tallies = tallies
    this.#calm = calm
  }

  /** Notes whether a menu is open after the last tick. */
  learn(open: boolean, tick: number): void {
    for (const key of this.#pressed) {
      const tally = this.#tallies.get(key) ?? { pressed: 0, opened: 0 }
      this.#tallies.set(key, tally)
      tally.pressed++
      if (!open) continue
      tally.opened++
      const length = (this.#rests.get(key)?.length ?? REST / 4) * 4
      this.#rests.set(key, { until: tick + length, length })
    }
    this.#pressed.clear()
    if (open) this.#down.clear()
  }

  /** The seats' frames without the actions that are at rest. It learns from what they press. */
  filter(gestures: (Frame | undefined)[], tick: number): (Frame | undefined)[] {
    const down = new Set<string>()
    const frames = gestures.map((gesture, seat) => {
      if (!gesture) return undefined
      const free = (action: string): boolean => !this.#resting(`${seat} ${action}`, tick)
      const frame = { ...gesture, down: gesture.down?.filter(free), presses: gesture.presses?.filter(free) }
      for (const action of frame.down ?? []) down.add(`${seat} ${action}`)
      for (const action of frame.presses ?? []) this.#pressed.add(`${seat} ${action}`)
      return frame
    })
    for (const key of down) if (!this.#down.has(key)) this.#pressed.add(key)
    this.#down = down
    return frames
  }

  #resting(key: string, tick: number): boolean {
    const { pressed = 0, opened = 0 } = this.#tallies.get(key) ?? {}
    // One that was only pressed along with the real one soon shows that it mostly opens nothing.
    if (opened <= pressed * 0.75) return false
    return (this.#calm && opened >= SURE) || tick < (this.#rests.get(key)?.until ?? 0)
  }
}
