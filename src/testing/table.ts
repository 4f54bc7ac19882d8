import { applyKept } from '../core/definition/progress.ts'
import type { Game, Run } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import type { Progress } from '../core/types/progress.ts'
import type { Emitted } from '../core/types/run.ts'
import { record } from '../replay/record.ts'
import { Checker } from './checker.ts'
import { checkGameSource } from './locate.ts'
import { stepOrExplain } from './mistakes.ts'
import { frameOfSeats, seatRange } from './seating.ts'

/** What a seat does in the ticks for which a test gives it no input. */
export interface Sitter {
  held: readonly string[]
  bot?: () => Frame
}

/** All that the seats of a round under test share: the run, its checks, and who sits where. */
export class Table {
  readonly run: Run
  readonly effects: Emitted[] = []
  /** One place for each seat. An empty seat has no sitter. */
  readonly sitters: (Sitter | undefined)[]
  /** The progress with all that the round has kept. */
  progress: Progress
  readonly #checker: Checker | undefined

  constructor(run: Run, checks: boolean) {
    const [least, most] = seatRange(run.game)
    this.run = run
    this.progress = run.progress
    this.sitters = Array.from({ length: most }, (_, seat) => (seat < least ? { held: [] } : undefined))
    record(run)
    if (!checks) return
    this.#checker = new Checker(run)
    checkGameSource(run.game as Game)
  }

  /** Takes a seat if it is empty, and gives its sitter. */
  take(seat: number): Sitter {
    this.sitters[seat] ??= { held: [] }
    return this.sitters[seat]
  }

  /** Runs ticks while `going` holds. `own` gives the input of `seat`, in place of what its sitter would do. */
  drive(going: () => boolean, seat: number, own?: () => Frame): void {
    const { run } = this
    if (own) this.take(seat)
    this.#checker?.begin()
    while (!run.over && going()) {
      const frame = frameOfSeats(
        this.sitters.map((sitter, i) => (own && i === seat ? own() : sitter && usualFrame(sitter))),
      )
      stepOrExplain(run, frame)
      for (const effect of run.effects) this.effects.push(effect)
      if (run.kept.length) this.progress = applyKept(this.progress, run.kept)
      this.#checker?.stepped(frame)
    }
    this.#checker?.check()
  }
}

function usualFrame({ held, bot }: Sitter): Frame {
  return bot?.() ?? { down: held }
}
