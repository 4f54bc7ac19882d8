import type { Bot } from 'tickwright'
import { bots as classic, hesitant, walkTo, way } from '../classic/bots.ts'
import { SPEED } from '../classic/rules.ts'
import type { PowerRound } from './rules.ts'

/** How far a special coin is worth walking, in pixels. A gamble wins nothing on average. */
const WORTH = { blue: Infinity, red: 220, gamble: 0 }

/** Plays Classic's best game, but turns aside for a special coin that it can reach in time. */
const opportunist: Bot<PowerRound> = (round, context) => {
  const wanted = round.specials.find(
    (special) =>
      way(round.player, special) <
      Math.min(WORTH[special.kind], special.ticksLeft * SPEED, round.ticksLeft * SPEED),
  )
  return wanted ? walkTo(round.player, wanted) : classic.planner(round, context)
}

export const bots = { opportunist, human: hesitant(opportunist), planner: classic.planner }
