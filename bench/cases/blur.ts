import type { Case } from '../case.ts'
import { compare, type Trial } from '../drawing/compare.ts'
import type { Blur } from '../drawing/scene.ts'

const BLURS: Blur[] = [
  { radius: 2, resolution: 1, passes: 1 },
  { radius: 16, resolution: 0.25, passes: 2 },
]

const trials = BLURS.map(
  (setup): Trial => ({
    work: `radius ${setup.radius}`,
    setup,
    raw: false,
    peers: ['PixiJS ParticleContainer', 'Phaser Image'],
    brief: true,
    layered: true,
    // Larger blocks would blur the pictures themselves, and hide a wrong radius.
    block: 1,
    // With fewer pixels, each side rounds a sprite's place in its own way; and Phaser's blur fades at the edges.
    tolerance: setup.resolution < 1 ? 0.15 : undefined,
  }),
)

/** A blurred layer of moving sprites. */
const measure: Case = () => compare('blur', trials)

export default measure
