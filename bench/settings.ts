// The command line, which the process of each case is given too.
import { parseArgs } from 'node:util'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** Only the rows whose name contains this. */
    row: { type: 'string', default: '' },
    /** Only the peers whose name contains one of these, separated by commas. Tickwright always runs. */
    only: { type: 'string', default: '' },
    /** Drawing is timed on the main thread alone, which is far quicker where there is no GPU. */
    'main-thread': { type: 'boolean' },
    /** Writes a CPU profile of our side of each drawing, rigid-body or round row, and lists its costliest functions. */
    profile: { type: 'boolean' },
    /** The server's cases run on a PostgreSQL of their own, in place of SQLite. */
    postgres: { type: 'boolean' },
    /** The cases of rooms open this many at most. */
    rooms: { type: 'string' },
    /** Prints the results as JSON. */
    json: { type: 'boolean' },
    /** Writes the results into docs/speed.md and its chart. */
    publish: { type: 'boolean' },
  },
})

export { positionals as names, values as settings }

const contains = (name: string, part: string): boolean => name.toLowerCase().includes(part.toLowerCase())

/** Whether the row of this name is to be measured. */
export const wantsRow = (work: string): boolean => contains(work, values.row)

/** Whether the peer of this name is to be measured. */
export const wantsPeer = (name: string): boolean =>
  values.only.split(',').some((part) => contains(name, part))
