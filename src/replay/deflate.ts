import { Writer } from './bytes.ts'
import { malformed, ReplayError } from './error.ts'

const LONGEST_BLOCK = 0xffff
/** The most times by which DEFLATE shrinks anything, and the fewest bytes that are unpacked at once. */
const MOST_SHRUNK = 1032
const LEAST_PIECE = 4096

/** What a transform makes of some bytes, given in pieces of a size. Nothing, as soon as that passes the limit. */
async function transformed(
  { readable, writable }: CompressionStream | DecompressionStream,
  bytes: Uint8Array,
  piece: number,
  limit: number,
): Promise<Uint8Array | undefined> {
  async function feed(): Promise<void> {
    const writer = writable.getWriter()
    for (let at = 0; at < bytes.length; at += piece) await writer.write(bytes.slice(at, at + piece))
    await writer.close()
  }
  // The reader meets the same errors.
  feed().catch(() => {})
  const reader = readable.getReader()
  const out = new Writer()
  for (let { value } = await reader.read(); value; { value } = await reader.read()) {
    if (out.length + value.length > limit) return void reader.cancel().catch(() => {})
    out.put(value)
  }
  return out.bytes
}

/** Bytes as a raw DEFLATE stream. */
export async function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  return (await transformed(new CompressionStream('deflate-raw'), bytes, Infinity, Infinity))!
}

/** Bytes as a raw DEFLATE stream of blocks that are not compressed, for a page that cannot wait. */
export function stored(bytes: Uint8Array): Uint8Array {
  const out = new Writer()
  for (let at = 0; at <= bytes.length; at += LONGEST_BLOCK) {
    const block = bytes.subarray(at, at + LONGEST_BLOCK)
    out.word(+(block.length < LONGEST_BLOCK), 8)
    out.word(block.length, 16)
    out.word(~block.length, 16)
    out.put(block)
  }
  return out.bytes
}

/** Unpacks in pieces and stops at the limit, so a bomb costs little more than the largest honest file. */
export async function inflate(packed: Uint8Array, limit: number, what: string): Promise<Uint8Array> {
  const piece = Math.max(Math.floor(limit / MOST_SHRUNK), LEAST_PIECE)
  const bytes = await transformed(new DecompressionStream('deflate-raw'), packed, piece, limit).catch(() =>
    malformed(`its ${what} cannot be decompressed`),
  )
  if (bytes) return bytes
  throw new ReplayError(
    'limit',
    `The replay is too large: its ${what} decompresses to over the limit of ${limit} bytes.`,
  )
}
