import type { Frame } from '../core/input.ts'
import type { PointerStep } from '../core/pointer.ts'
import type { Device } from './player.ts'

/** A stick or trigger pushed further than this holds its action down. */
export const PUSHED = 0.35

/** Gathers what all devices do between two ticks into one frame. */
export class Inputs {
  /** The device last used. */
  device: Device = matchMedia('(pointer:coarse)').matches ? 'touch' : 'keyboard'
  /** How far off its line a move may be dropped from a pointer's path, in the game's units. */
  slack = 0
  /** What each key, button or finger holds, and how hard. */
  readonly #holds = new Map<string, [actions: readonly string[], level: number]>()
  /** Each pointer's last event. */
  readonly #pointers = new Map<number | undefined, PointerStep>()
  #presses: string[] = []
  #events: PointerStep[] = []
  /** Where the last queued move started. */
  #from: PointerStep | undefined

  /** Says what `source` holds now; a level of 0 lets go. */
  hold(source: string, actions: readonly string[], level = 1): void {
    if (level > PUSHED)
      for (const action of actions) if (this.#level(action) <= PUSHED) this.#presses.push(action)
    if (level && actions.length) this.#holds.set(source, [actions, level])
    else this.#holds.delete(source)
  }

  /** Lets go of everything whose source starts with `prefix`. */
  release(prefix: string): void {
    for (const source of this.#holds.keys()) if (source.startsWith(prefix)) this.#holds.delete(source)
  }

  /** Queues a pointer event. Moves along one straight line become one, which keeps replays small. */
  point(event: PointerStep): void {
    const last = this.#pointers.get(event.id)
    const from = this.#from
    const length = (a: PointerStep, b: PointerStep): number => Math.hypot(a.x - b.x, a.y - b.y)
    this.#pointers.set(event.id, event)
    if (from && event.type === 'move' && last?.type === 'move' && last === this.#events.at(-1)) {
      // A bend of height h in a line of length l makes the way longer by about 2h² / l.
      const direct = length(from, event)
      const detour = length(from, last) + length(last, event) - direct
      if (detour * (direct + detour) < 2 * this.slack * this.slack) {
        this.#events[this.#events.length - 1] = event
        return
      }
    }
    this.#from = last?.type === 'leave' ? undefined : last
    this.#events.push(event)
  }

  /** Forgets presses and paths, as after a pause: the next frame says only what is held, and where pointers are. */
  settle(): void {
    this.#presses = []
    this.#events = [...this.#pointers.values()].flatMap((last) =>
      (last.type === 'leave' ? (['leave'] as const) : (['leave', 'move'] as const)).map((type) => ({
        ...last,
        type,
      })),
    )
  }

  /** The frame for the next tick of a game with these actions. */
  take(actions: readonly string[]): Frame {
    const down: string[] = []
    const analog: Record<string, number> = {}
    for (const action of actions) {
      analog[action] = this.#level(action)
      if (analog[action] > PUSHED) down.push(action)
    }
    const presses = this.#presses.splice(0).filter((action) => actions.includes(action))
    return { down, analog, presses, events: this.#events.splice(0) }
  }

  #level(action: string): number {
    let most = 0
    for (const [actions, level] of this.#holds.values())
      if (actions.includes(action)) most = Math.max(most, level)
    return most
  }
}
