import { type Bot, seat } from '../../core/run/bot.ts'
import type { Run } from '../../core/types/game.ts'
import type { Frame } from '../../core/types/input.ts'

/** Seats a bot at a run on show. It is asked once for each tick, however often the result is called. */
export function pacedBot(bot: Bot, run: Run, index: number): () => Frame {
  const ask = seat(bot, run, index)
  let asked = -1
  let held: Frame = {}
  return () => {
    if (run.tick === asked) return held
    asked = run.tick
    const frame = ask() ?? {}
    held = { down: frame.down, analog: frame.analog }
    return frame
  }
}
