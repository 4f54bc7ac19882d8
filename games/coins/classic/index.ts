import { defineGame } from 'tickwright'
import { effects } from '../effects.ts'
import { controls, FIELD, init, isOver, update } from './rules.ts'
import { BACKGROUND, draw, drawGhost } from './view.ts'

export default defineGame({
  id: 'coins',
  title: 'Classic',
  size: [FIELD.w, FIELD.h],
  background: BACKGROUND,
  controls,
  touch: { stick: { left: 'left', right: 'right', up: 'up', down: 'down' } },
  effects,
  init,
  update,
  draw,
  drawGhost,
  score: (round) => round.points,
  over: isOver,
})
