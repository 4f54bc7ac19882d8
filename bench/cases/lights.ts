import type { Case } from '../case.ts'
import { atCounts, compare } from '../drawing/compare.ts'

const peers = ['PixiJS ParticleContainer', 'Phaser Image', 'LittleJS', 'LittleJS lights']

/** Moving, coloured lights over a dark scene. */
const measure: Case = () => compare('lights', atCounts([20, 200], { peers, brief: true, layered: true }))

export default measure
