// All of Gallery that its card plays, so that the front page starts without the physics of Tin cans.
import { defineModes } from 'tickwright'
import attack from '../../games/gallery/attack/index.ts'
import { shooters } from '../../games/gallery/bots.ts'

export default defineModes({ attack })

export const bots = { attack: shooters }
