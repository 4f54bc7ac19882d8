import { defineModes } from 'tickwright'
import { chaser, sprinter } from './bots.ts'
import classic from './classic.ts'
import sprint from './sprint/index.ts'

export default defineModes({ classic, sprint })

/** Each mode's bots, the best first. */
export const bots = {
  classic: { chaser },
  sprint: { expert: sprinter(12, 0.2, 1), regular: sprinter(16, 0.13, 2), novice: sprinter(22, 0.09, 3) },
}

export { invariants } from './invariants.ts'
