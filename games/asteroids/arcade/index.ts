import { defineGame } from 'tickwright'
import classic from '../classic.ts'
import { effects } from '../effects.ts'
import { controls, SIZE } from '../flight.ts'
import { init, isOver, update } from './rules.ts'
import { draw, drawGhost } from './view.ts'

export default defineGame({
  id: 'asteroids',
  title: 'Arcade',
  size: SIZE,
  background: '#04060d',
  controls,
  touch: classic.touch,
  effects,
  init,
  update,
  draw,
  drawGhost,
  score: (game) => game.points,
  over: isOver,
  summary: ({ wave }) => [`You reached wave ${wave}`],
})
