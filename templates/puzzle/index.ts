import { defineGame } from 'tickwright'
import { linearGradient } from 'tickwright/fx'
import { effects } from './effects.ts'
import { init, SIZE, update } from './rules.ts'
import { draw } from './view.ts'

export default defineGame({
  id: 'puzzle',
  title: 'Windfall',
  size: SIZE,
  background: linearGradient(['#ffe9c7', '#ffc9a8']),
  // With no `controls`, the arrow keys and a pad move the pointer too.
  pointer: { move: 'Aim', press: 'Break or cut' },
  effects,
  init,
  update,
  draw,
  score: (state) => state.moves,
  better: 'lower',
  formatScore: (moves) => `${moves} moves`,
  over: (state) => state.won,
  won: (state) => state.won,
})

/** For the shell's prompt. */
export const notes = {
  goal: 'Break crates and cut ropes to get the orange into the basket, in the fewest moves.',
}

export { bots } from './bots.ts'
