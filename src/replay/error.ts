/** Why a replay or a save was refused. */
export type ReplayFault =
  /** Not a replay, or one in a format that this engine does not read. */
  | 'format'
  /** The end of the file is missing. */
  | 'cut'
  /** The file is not as it was written. */
  | 'changed'
  /** Too many ticks, or too much input for them. */
  | 'limit'
  /** It is a replay of another game. */
  | 'game'
  /** It was played under another version of the rules. */
  | 'version'
  /** It was played with other data assets. */
  | 'assets'
  /** Its seed is not the one insisted on. */
  | 'seed'
  /** Its options are not the game's, or not the ones insisted on. */
  | 'options'
  /** It starts from other progress than was insisted on, or than the game can have. */
  | 'progress'
  /** Its input does not lead to the states or the score that it claims. */
  | 'diverged'
  /** The game threw while playing it. */
  | 'threw'
  /** The run goes on from a save that cannot be played from its start, so it has no replay. */
  | 'unproved'

/** A replay or a save was refused. The message names the cause for people, and `code` for programs. */
export class ReplayError extends Error {
  override name = 'ReplayError'
  readonly code: ReplayFault

  constructor(code: ReplayFault, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

/** Refuses a file whose checksum is right but whose contents are impossible. */
export function malformed(what: string): never {
  throw new ReplayError('changed', `The replay was changed or written wrongly: ${what}.`)
}

/** A stranger's text, made short and safe to print. */
export function quote(value: unknown): string {
  const text = `${JSON.stringify(value)}`.replace(/\p{C}/gu, '?')
  return text.length > 200 ? `${text.slice(0, 200)}…` : text
}

/** The refusal for a game that threw while playing a replay: in `init`, if there is no run yet. */
export function threw(run: { tick: number } | undefined, cause: unknown): ReplayError {
  const where = run ? `at tick ${run.tick}` : 'in init'
  return new ReplayError('threw', `The game threw ${where}: ${(cause as Error)?.message ?? cause}`, { cause })
}
