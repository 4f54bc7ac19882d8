import { defineModes } from 'tickwright'
import arcade from './arcade/index.ts'
import { cruiser, gunner } from './bots.ts'
import classic from './classic.ts'
import swarm from './swarm/index.ts'

export default defineModes({ classic, arcade, swarm })

/** Each mode's bots, the best first. */
export const bots = {
  classic: { cruiser },
  arcade: {
    expert: gunner({ foresight: 120, lead: 1, wobble: 0.02, delay: 0 }),
    regular: gunner({ foresight: 60, lead: 0.6, wobble: 0.12, delay: 14 }),
    novice: gunner({ foresight: 20, lead: 0, wobble: 0.25, delay: 26 }),
  },
  swarm: { cruiser },
}

export { invariants } from './invariants.ts'
