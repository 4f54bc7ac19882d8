// A bot turns the state into input. The tests use it, and so does `npx tickwright tournament`.
import type { Bot } from 'tickwright'
import { LEVELS } from './levels.ts'
import type { controls, options, State } from './rules.ts'

/** Runs to the right, and jumps at every edge, wall and spike. */
const runner: Bot<State, { controls: typeof controls; options: typeof options }> = (
  { hero },
  { options },
) => {
  const tiles = LEVELS[options.level].map.layer()
  const { column, row } = tiles.cellAt({ x: hero.x + 10, y: hero.y + 9 })
  const edge = !tiles.at(column, row + 1) && !tiles.at(column, row)
  const spiked = tiles.tile(column + 1, row)?.type === '^'
  const jump = hero.grace ? edge || spiked || !hero.velocity.x : hero.velocity.y < 0
  return { down: jump ? ['right', 'jump'] : ['right'] }
}

export const bots = { runner }
