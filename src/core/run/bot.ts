import { createRandom } from '../../math/random.ts'
import type { Action, InitContext, Run, Tables } from '../types/game.ts'
import type { Frame } from '../types/input.ts'

/** What a bot is given. Its `random` is its own, so the run's numbers are not disturbed. */
// biome-ignore lint/suspicious/noExplicitAny: `BotContext` alone fits any game
export interface BotContext<T extends Tables = any> extends InitContext<T> {
  /** The number of ticks so far. */
  readonly tick: number
  /** The seat that it plays in. */
  readonly seat: number
}

/** A player made of code: it looks at the state, never changes it, and returns the next tick's input. */
// biome-ignore lint/suspicious/noExplicitAny: `Bot` alone plays any game
export type Bot<State = any, T extends Tables = any> = (
  state: State,
  context: BotContext<T>,
) => Frame<Action<T>>

/** Seats a bot at a run: each call of the result gives the frame of seat `index` (0) for the run's next tick. */
export function seat<State, T extends Tables>(
  bot: Bot<State, NoInfer<T>>,
  run: Run<State, T>,
  index = 0,
): () => Frame<Action<T>> {
  const context = {
    random: createRandom(-1 - Math.abs(run.seed % 0x100000000) - index * 0x100000000),
    options: run.options,
    assets: run.assets,
    progress: run.progress,
    seat: index,
    tick: 0,
  }
  return () => {
    context.tick = run.tick
    return bot(run.state, context)
  }
}
