import { ReplayError } from '../../replay/error.ts'

/** Why saving, loading, an export or an import failed. */
export type SaveFault =
  /** The browser gives this page no storage. */
  | 'blocked'
  /** There is no room left. */
  | 'full'
  /** No round of the player's is under way, or this moment is not worth saving. */
  | 'nothing'
  /** A slot's name is empty or too long. */
  | 'name'
  /** The save has been deleted, or its round has ended in another tab. */
  | 'missing'
  /** The save or the file is not as it was written. */
  | 'damaged'
  /** Not a file of saves; or a file or a save from a newer engine. */
  | 'format'
  /** The save or the file is too large. */
  | 'limit'
  /** The file is another game's. */
  | 'game'
  /** The save is of other rules, and `migrate` did not take it. */
  | 'version'
  /** The game's assets did not load, or are not those of the save. */
  | 'assets'
  /** The state is not plain data, or the game threw. */
  | 'rules'
  /** The file and this device have different progress. */
  | 'conflict'

/** What a {@link SaveError} knows, by its code. */
export interface SaveDetails {
  /** For `game`: the id of the game that the file is from. */
  game?: string
  /** For `version`: the version of the save's rules. */
  saved?: number
  /** For `version`: the version of today's rules. */
  current?: number
  /** For `conflict`: each field of progress that differs, on this device and in the file. */
  fields?: { name: string; mine: unknown; theirs: unknown }[]
}

/** Something to do with saves failed. The message names the cause in English, and `code` for programs. */
export class SaveError extends Error {
  override name = 'SaveError'
  readonly code: SaveFault
  readonly details: SaveDetails

  constructor(code: SaveFault, message: string, details: SaveDetails = {}, cause?: unknown) {
    super(message, { cause })
    this.code = code
    this.details = details
  }
}

const REFUSALS: Partial<Record<ReplayError['code'], SaveFault>> = {
  format: 'format',
  cut: 'damaged',
  changed: 'damaged',
  limit: 'limit',
  game: 'game',
  version: 'version',
  options: 'version',
  assets: 'assets',
}

/** Any error as a {@link SaveError}: with the code that fits a refusal of a save's bytes, or else `otherwise`. */
export function asSaveError(error: unknown, otherwise: SaveFault, details?: SaveDetails): SaveError {
  if (error instanceof SaveError) return error
  const code = (error instanceof ReplayError && REFUSALS[error.code]) || otherwise
  return new SaveError(code, `${(error as Error)?.message ?? error}`, details, error)
}
