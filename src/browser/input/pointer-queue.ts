import type { PointerStep } from '../../core/types/input.ts'
import { distance } from '../../math/vector.ts'

/** The most events that one tick takes, well within what a replay may hold. The rest wait for the next. */
const MOST = 1024

/** Gathers what pointers do between two ticks. */
export class PointerQueue {
  #events: PointerStep[] = []
  /** Each pointer's last event, and the last that a tick took, by id. */
  readonly #added: PointerStep[] = []
  readonly #taken: PointerStep[] = []

  add(event: PointerStep): void {
    this.#added[event.id ?? 0] = event
    this.#events.push(event)
  }

  /** Drops presses and paths: the next tick learns only where pointers are. */
  forget(): void {
    this.#events = this.#added.flatMap((last) => [
      { ...last, type: 'leave' },
      { ...last, type: last.type === 'leave' ? 'leave' : 'move' },
    ])
  }

  /** Takes every pointer away, for a seat that no longer has them. */
  leave(): void {
    for (const last of this.#added) if (last && last.type !== 'leave') this.add({ ...last, type: 'leave' })
  }

  /**
   * The events since the last tick, less the moves that stay within `slack` of a straight line. A fast screen
   * reports several moves a tick, which would make its replays several times the size.
   */
  take(slack: number): PointerStep[] {
    return this.#events.splice(0, MOST).filter((event, i, events) => {
      const from = this.#taken[event.id ?? 0]
      const to = events.find((later, j) => j > i && later.id === event.id)
      const between = from && from.type !== 'leave' && event.type === 'move' && to?.type === 'move'
      // A bend of height h makes the square of the way longer by at least 4h².
      if (
        between &&
        (distance(from, event) + distance(event, to)) ** 2 - distance(from, to) ** 2 < 4 * slack ** 2
      )
        return false
      this.#taken[event.id ?? 0] = event
      return true
    })
  }
}
