import { defineGame } from 'tickwright'
import { radialGradient } from 'tickwright/fx'
import { bots } from './bots.ts'
import { effects } from './effects.ts'
import { controls, init, isOver, keyboards, SIZE, update, WINS } from './rules.ts'
import { draw, TEAMS } from './view.ts'

export default defineGame({
  id: 'duel',
  title: 'Floe',
  size: SIZE,
  background: radialGradient(['#1d6fa5', '#0c2c55'], { r: 0.7 }),
  players: [2, 2],
  controls,
  keyboards,
  touch: { stick: { left: 'left', right: 'right', up: 'up', down: 'down' } },
  effects,
  init,
  update,
  draw,
  over: isOver,
  summary: ({ points: [a, b] }) => [`${TEAMS[a > b ? 0 : 1].name} wins ${Math.max(a, b)}–${Math.min(a, b)}`],
})

/** For the shell: the prompt's sentence, and who plays an empty seat. */
export const notes = {
  goal: `Barge the other penguin off the ice. The first to ${WINS} wins.`,
  bot: bots.rookie,
}

export { bots }
