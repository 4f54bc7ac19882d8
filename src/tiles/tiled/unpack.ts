// Turns a layer's text (CSV, or base64 that may be compressed) into its numbers.
import { MOST_CELLS } from '../blocks.ts'
import type { RawLayer } from './schema.ts'

/** Calls `take` with each piece of the decompressed bytes; `take` throws to stop. */
async function inflate(
  bytes: Uint8Array<ArrayBuffer>,
  compression: RawLayer['compression'],
  take: (piece: Uint8Array) => void,
): Promise<void> {
  if (!compression) take(bytes)
  else if (compression === 'zstd') {
    // The decoder sets aside as much memory as the header asks for: a window, or the size of the whole.
    const asked = bytes[4] & 32 ? (bytes[4] & 128 ? bytes[8] * 2 ** 24 : 0) : 2 ** (10 + (bytes[5] >> 3))
    if (asked > MOST_CELLS * 4) throw new Error('its header asks for too much memory')
    ;new (await import('fzstd')).Decompress(take).push(bytes, true)
  } else
    await new Response(bytes)
      .body!.pipeThrough(new DecompressionStream(compression === 'zlib' ? 'deflate' : 'gzip'))
      .pipeTo(new WritableStream({ write: take }))
}

/** The numbers in `text`. It never unpacks much more than `count` of them. */
export async function unpack(text: string, layer: RawLayer, count: number): Promise<ArrayLike<number>> {
  const { name, encoding, compression } = layer
  const words = new Uint32Array(encoding === 'csv' ? 0 : count)
  const bytes = new Uint8Array(words.buffer)
  let length = 0
  try {
    if (encoding === 'csv') return JSON.parse(`[${text.trimEnd().replace(/,$/, '')}]`)
    const binary = atob(text)
    const packed = new Uint8Array(binary.length)
    for (let i = 0; i < packed.length; i++) packed[i] = binary.charCodeAt(i)
    await inflate(packed, compression, (piece) => {
      length += piece.length
      bytes.set(piece, length - piece.length)
    })
  } catch (cause) {
    const problem =
      length > bytes.length ? `more than its ${count} tiles` : `broken ${compression || encoding} data`
    throw new Error(`the layer "${name}" has ${problem}`, { cause })
  }
  return words.subarray(0, length >> 2)
}
