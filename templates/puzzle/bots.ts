// A bot turns the state into input. The tests use it, and so does `npx tickwright tournament`.
import type { Bot } from 'tickwright'
import { LEVELS } from './levels.ts'
import type { State } from './rules.ts'

/** Plays each level's own solution. */
const solver: Bot<State> = ({ level, age }) => {
  const move = LEVELS[level].solution.find(({ tick }) => tick === age)
  return { pointer: { x: move?.x ?? 0, y: move?.y ?? 0, down: !!move } }
}

export const bots = { solver }
