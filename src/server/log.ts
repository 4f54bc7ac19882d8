// The log: a line of JSON for each event, with no secrets in it.
import { type DestinationStream, type Logger, pino } from 'pino'
import { withoutPassword } from './password.ts'

/** Opens the log, on standard output unless given somewhere else or `false`. */
export function openLog(to: DestinationStream | false | undefined, database?: string): Logger {
  const settings = {
    enabled: to !== false,
    base: { pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level: string) => ({ level }) },
    serializers: {
      // A database's errors carry its connection and the query's values, so only these parts are written.
      err: (error?: Error & { code?: unknown }) =>
        error && { code: error.code, stack: withoutPassword(`${error.stack ?? error}`, database) },
    },
    hooks: {
      // JSON leaves these as they are, and a terminal would obey them.
      streamWrite: (line: string) =>
        line.replace(
          /[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]/gu,
          (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
        ),
    },
  }
  return pino(settings, to || undefined)
}
