import { defineModes } from 'tickwright'
import arcade from './arcade/index.ts'
import { cruiser, gunner } from './bots.ts'
import classic from './classic.ts'
import swarm from './swarm/index.ts'

export default defineModes({ classic, arcade, swarm })

/** Each mode's bots, the best first. */
export const bots = {
  classic: { cruiser },
  arcade: { expert: gunner(120, 1, 0.02), regular: gunner(60, 0.6, 0.12), novice: gunner(20, 0, 0.25) },
  swarm: { cruiser },
}

export { invariants } from './invariants.ts'
