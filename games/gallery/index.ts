import { defineModes } from 'tickwright'
import attack from './attack/index.ts'
import { shooters } from './bots.ts'
import { throwers } from './cans/bots.ts'
import cans from './cans/index.ts'
import classic from './classic/index.ts'

export default defineModes({ classic, attack, cans })

/** Each mode's bots, the best first. */
export const bots = { classic: shooters, attack: shooters, cans: throwers }

export { invariants } from './invariants.ts'
