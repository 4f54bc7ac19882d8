import type { PointerStep } from '../core/pointer.ts'

/** Gathers what pointers do between two ticks. */
export class Trail {
  /** The events since the last tick. */
  events: PointerStep[] = []
  /** Each pointer's last event, by id. */
  readonly #last: PointerStep[] = []
  /** Where the last queued event's move started. */
  #from: PointerStep | undefined

  /** Queues an event. Moves that stay within `slack` of one line become one, which keeps replays small. */
  add(event: PointerStep, slack = 0): void {
    const last = this.#last[event.id ?? 0]
    const from = this.#from
    const length = (a: PointerStep, b: PointerStep): number => Math.hypot(a.x - b.x, a.y - b.y)
    this.#last[event.id ?? 0] = event
    if (
      from &&
      event.type === 'move' &&
      last?.type === 'move' &&
      last === this.events.at(-1) &&
      // A bend of height h makes the square of the way longer by at least 4h².
      (length(from, last) + length(last, event)) ** 2 - length(from, event) ** 2 < 4 * slack * slack
    )
      this.events.pop()
    else this.#from = last?.type === 'leave' ? undefined : last
    this.events.push(event)
  }

  /** Forgets presses and paths, as after a pause: the next tick learns only where pointers are. */
  settle(): void {
    this.events = this.#last.flatMap((last) => [
      { ...last, type: 'leave' },
      { ...last, type: last.type === 'leave' ? 'leave' : 'move' },
    ])
  }
}
