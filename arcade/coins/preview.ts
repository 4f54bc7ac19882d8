// All of Coins that its card plays, so that the front page starts without Maze and Horde.
import { defineModes } from 'tickwright'
import { bots as powerupsBots } from '../../games/coins/powerups/bots.ts'
import powerups from '../../games/coins/powerups/index.ts'

export default defineModes({ powerups })

export const bots = { powerups: powerupsBots }
