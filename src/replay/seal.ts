// The prefix of a replay or a save, by which a file that is foreign, cut or damaged is known.
import { fail } from '../math/check.ts'
import { mix } from '../math/mix.ts'
import { Reader, Writer } from './bytes.ts'
import { ReplayError } from './error.ts'
import { checkLimit, MAX_BYTES } from './limits.ts'

/** The magic number, the format, the length and the checksum. */
const PREFIX = 13

/** A kind of file. */
export interface Kind {
  readonly name: string
  readonly magic: readonly number[]
  /** The formats that are read. The last is the one that is written. */
  readonly formats: readonly number[]
  readonly maxBytes: number
  /** The essential sections that it may have. */
  readonly sections: readonly string[]
}

/** The `.replay` file. */
export const REPLAY: Kind = {
  name: 'replay',
  magic: [0x89, 0x54, 0x57, 0x52],
  formats: [1, 2],
  maxBytes: MAX_BYTES,
  sections: ['Seats', 'Commands', 'Progress'],
}

/** Each step is one-to-one, so a change of one byte always shows. */
function checksum(bytes: Uint8Array): number {
  let sum = 0
  for (let i = PREFIX; i < bytes.length; i++) sum = mix(sum, bytes[i])
  return sum >>> 0
}

/** Puts the prefix before the rest of a file. */
export function seal(body: ArrayLike<number>, kind: Kind = REPLAY): Uint8Array<ArrayBuffer> {
  checkLimit('bytes', PREFIX + body.length, kind.maxBytes)
  const file = new Uint8Array(PREFIX + body.length)
  file.set(body, PREFIX)
  const prefix = new Writer()
  prefix.word(file.length)
  prefix.word(checksum(file))
  file.set([...kind.magic, kind.formats.at(-1)!, ...prefix.bytes])
  return file
}

/** Checks the prefix, and returns the format and a reader of the rest. */
export function unseal(bytes: Uint8Array | ArrayBuffer, kind: Kind): [format: number, rest: Reader] {
  const { name, magic, formats } = kind
  if (!ArrayBuffer.isView(bytes) && !(bytes instanceof ArrayBuffer))
    fail(name, 'its bytes, in a Uint8Array or an ArrayBuffer', typeof bytes === 'string' ? 'text' : bytes)
  const file = new Uint8Array(bytes as ArrayBuffer)
  if (magic.some((byte, i) => i < file.length && file[i] !== byte))
    throw new ReplayError('format', `This is not a Tickwright ${name}.`)
  if (file.length < PREFIX)
    throw new ReplayError('cut', `The ${name} is ${file.length ? 'cut short inside its header' : 'empty'}.`)
  checkLimit('bytes', file.length, kind.maxBytes)
  const input = new Reader(file)
  const format = input.take(magic.length + 1)[magic.length]
  if (!formats.includes(format))
    throw new ReplayError(
      'format',
      `The ${name} is in format ${format}; this engine reads format ${formats.join(' or ')}.`,
    )
  const length = input.word()
  const intact = input.word() === checksum(file)
  if (file.length < length && !intact)
    throw new ReplayError('cut', `The ${name} is cut short: ${file.length} of its ${length} bytes are here.`)
  if (file.length !== length || !intact)
    throw new ReplayError('changed', `The ${name} was changed or damaged: its length or checksum is wrong.`)
  return [format, input]
}
