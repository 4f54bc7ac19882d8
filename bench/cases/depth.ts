import type { Case } from '../case.ts'
import { atCounts, compare } from '../drawing/compare.ts'

const peers = ['PixiJS sorted container', 'Phaser depth sort', 'PixiJS ParticleContainer']

/** Moving sprites in the order of their y, some of them flashing. The last peer is given a list that is sorted by hand. */
const measure: Case = () => compare('depth', atCounts([1000, 10_000], { peers, brief: true }))

export default measure
