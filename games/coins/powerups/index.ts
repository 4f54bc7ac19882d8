import { defineGame } from 'tickwright'
import classic from '../classic/index.ts'
import { init, update } from './rules.ts'
import { draw } from './view.ts'

export default defineGame({ ...classic, title: 'Power-ups', init, update, draw })
