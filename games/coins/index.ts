import { defineModes } from 'tickwright'
import { bots as classicBots } from './classic/bots.ts'
import classic from './classic/index.ts'
import * as checks from './invariants.ts'
import { bots as powerupsBots } from './powerups/bots.ts'
import powerups from './powerups/index.ts'

export default defineModes({ classic, powerups })

/** Each mode's bots, the best first. */
export const bots = { classic: classicBots, powerups: powerupsBots }

/** For each mode, what must hold after every tick. */
export const invariants = { classic: checks.classic, powerups: checks.powerups }
