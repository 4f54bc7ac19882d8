import { defineGame } from 'tickwright'
import { INK } from './art.ts'
import { effects } from './effects.ts'
import { controls, init, SIZE, update } from './rules.ts'
import { draw } from './view.ts'

export default defineGame({
  id: 'top-down',
  title: 'Crypt',
  size: SIZE,
  background: INK,
  pixelArt: true,
  controls,
  touch: { stick: { left: 'left', right: 'right', up: 'up', down: 'down' } },
  effects,
  init,
  update,
  draw,
  score: (state) => state.score,
  over: (state) => state.won || state.hearts <= 0,
  won: (state) => state.won,
})

/** For the shell's prompt. */
export const notes = { goal: 'Find the key in each room, and take the stairs. Gems and monsters score.' }

export { bots } from './bots.ts'
