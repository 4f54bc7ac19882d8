import { defineModes } from 'tickwright'
import { bots as classicBots } from './classic/bots.ts'
import classic from './classic/index.ts'
import horde, { bots as hordeBots, invariants as hordeChecks, notes as hordeNotes } from './horde/index.ts'
import * as checks from './invariants.ts'
import { bots as mazeBots } from './maze/bots.ts'
import maze from './maze/index.ts'
import { invariants as mazeChecks } from './maze/invariants.ts'
import { bots as powerupsBots } from './powerups/bots.ts'
import powerups from './powerups/index.ts'

export default defineModes({ classic, powerups, maze, horde })

/** Each mode's bots, the best first. */
export const bots = { classic: classicBots, powerups: powerupsBots, maze: mazeBots, horde: hordeBots }

/** For each mode, what must hold after every tick. */
export const invariants = {
  classic: checks.classic,
  powerups: checks.powerups,
  maze: mazeChecks,
  horde: hordeChecks,
}

/** For the shell. */
export const notes = { modes: { horde: hordeNotes } }
