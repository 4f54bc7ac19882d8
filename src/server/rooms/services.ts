import type { Judge } from '../judge/index.ts'
import type { Notes } from './line.ts'

/** What a room needs of the server. */
export interface Services {
  judge: Pick<Judge, 'playLog'>
  notes: Notes
  now(): number
  checkName(given: string): string
}
