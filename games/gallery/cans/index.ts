import { defineGame } from 'tickwright'
import { summary } from './card.ts'
import { face } from './face.ts'
import { init, score, update } from './rules.ts'
import { draw, drawGhost } from './view.ts'

export default defineGame({
  ...face,
  init,
  update,
  draw,
  drawGhost,
  score,
  over: (fair) => fair.phase === 'done',
  summary,
})
