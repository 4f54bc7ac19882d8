import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The folder of this copy of the engine. */
export const ENGINE: string = join(import.meta.dirname, '../..')

/** The parts of the engine's package.json that the commands read. */
export interface Manifest {
  version: string
  peerDependencies: Record<string, string>
  scripts?: Record<string, string>
}

/** The engine's package.json. */
export function manifest(): Manifest {
  return JSON.parse(readFileSync(join(ENGINE, 'package.json'), 'utf8'))
}
