// The game of shell-ranked.ts at the next version of its rules, for a server that has been updated.
import type { Game } from 'tickwright'
import { dash } from './shell-ranked.ts'

export default dash(2) as Game
