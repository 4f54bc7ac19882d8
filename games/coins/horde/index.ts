import { defineGame } from 'tickwright'
import { INK } from './art/pixels.ts'
import { effects } from './effects.ts'
import { MAP } from './night/map.ts'
import { SEATS, scoreOf } from './night/rules.ts'
import { update } from './rules.ts'
import { controls, keyboards, progress, SIZE } from './setup.ts'
import { init } from './state.ts'
import { draw } from './view/index.ts'

export { bots } from './bots.ts'
export { invariants } from './invariants.ts'
export { notes } from './notes.ts'

export default defineGame({
  id: 'coins',
  title: 'Horde',
  size: SIZE,
  pixelArt: true,
  background: INK,
  players: [1, SEATS],
  controls,
  keyboards,
  touch: { stick: { left: 'left', right: 'right', up: 'up', down: 'down' } },
  progress,
  effects,
  // A night's camera holds this. Unlisted, it could be found for a save only by playing the whole night again.
  constants: { bounds: MAP.bounds },
  init,
  update,
  draw,
  score: ({ night }) => (night ? scoreOf(night) : 0),
  over: ({ scene }) => scene.name === 'done',
  won: ({ night }) => night?.outcome === 'won',
})
