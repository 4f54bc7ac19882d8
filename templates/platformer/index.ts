import { defineGame } from 'tickwright'
import { linearGradient } from 'tickwright/fx'
import { effects } from './effects.ts'
import { controls, init, options, SIZE, update } from './rules.ts'
import { draw } from './view.ts'

export default defineGame({
  id: 'platformer',
  title: 'Platformer',
  size: SIZE,
  background: linearGradient(['#62b8f0', '#d9f3ff']),
  controls,
  options,
  effects,
  init,
  update,
  draw,
  score: (state) => state.coins,
  over: (state) => state.won,
  won: (state) => state.won,
})

/** For the shell's prompt. */
export const notes = { goal: 'Run and jump to the flag at the far end. Each coin on the way scores a point.' }

export { bots } from './bots.ts'
