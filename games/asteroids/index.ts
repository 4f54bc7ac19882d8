import { defineModes } from 'tickwright'
import arcade from './arcade/index.ts'
import { cruiser, gunner } from './bots.ts'
import classic from './classic.ts'
import { duellist } from './duel/bots.ts'
import duel from './duel/index.ts'
import swarm from './swarm/index.ts'

export default defineModes({ classic, arcade, duel, swarm })

/** Each mode's bots, the best first. */
export const bots = {
  classic: { cruiser },
  arcade: {
    expert: gunner({ foresight: 120, lead: 1, wobble: 0.02, delay: 0 }),
    regular: gunner({ foresight: 60, lead: 0.6, wobble: 0.12, delay: 14 }),
    novice: gunner({ foresight: 20, lead: 0, wobble: 0.25, delay: 26 }),
  },
  duel: {
    expert: duellist({ foresight: 60, lead: 1, wobble: 0.03, delay: 0 }),
    regular: duellist({ foresight: 45, lead: 0.6, wobble: 0.15, delay: 12 }),
    novice: duellist({ foresight: 20, lead: 0, wobble: 0.3, delay: 26 }),
  },
  swarm: { cruiser },
}

export { invariants } from './invariants.ts'
