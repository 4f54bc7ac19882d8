import { defineModes } from 'tickwright'
import attack from './attack/index.ts'
import { shooters } from './bots.ts'
import classic from './classic/index.ts'

export default defineModes({ classic, attack })

/** Each mode's bots, the best first. */
export const bots = { classic: shooters, attack: shooters }

export { invariants } from './invariants.ts'
