import { defineModes } from 'tickwright'
import { chaser, sprinter } from './bots.ts'
import classic from './classic.ts'
import sprint from './sprint/index.ts'

export default defineModes({ classic, sprint })

/** Each mode's bots, the best first. */
export const bots = {
  classic: { chaser },
  sprint: {
    expert: sprinter(14, 0.14, 40),
    regular: sprinter(18, 0.09, 70),
    novice: sprinter(24, 0.06, 100),
  },
}

export { invariants } from './invariants.ts'
