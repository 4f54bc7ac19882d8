// Reading what a stranger sends: never more than a limit, and never for long.
import type { IncomingMessage } from 'node:http'
import { Refused } from '../refusal.ts'

/** The bytes that may be on their way in at once, from one network and from all. */
const MOST_FROM_NETWORK = 32 * 2 ** 20
const MOST_FROM_ALL = 256 * 2 ** 20
/** How much of a refused body is thrown away unread. Most senders read no answer until they have finished. */
const MOST_DISCARDED = 4 * 2 ** 20

/** Lets the sender of a refused request finish, unless there is much left. Hono then ends the connection. */
export function discardBody(request: IncomingMessage): void {
  let left = MOST_DISCARDED
  request.on('data', (chunk: Buffer) => {
    left -= chunk.length
    if (left < 0) request.pause()
  })
}

export type BodyReader = (request: IncomingMessage, network: string, limit: number) => Promise<Buffer>

/** Makes a reader of bodies that gives each `patience` milliseconds to arrive. */
export function bodyReader(patience: number): BodyReader {
  const arriving = new Map<string, number>()
  let all = 0
  const count = (network: string, bytes: number): boolean => {
    const held = (arriving.get(network) ?? 0) + bytes
    if (held) arriving.set(network, held)
    else arriving.delete(network)
    all += bytes
    return held <= MOST_FROM_NETWORK && all <= MOST_FROM_ALL
  }

  return (request, network, limit) =>
    new Promise((resolve, reject) => {
      const tooLarge = (): Refused => new Refused('size', `That is too large: the limit is ${limit} bytes.`)
      const cutOff = (): Refused => new Refused('busy', 'The request did not arrive in time.', 1)
      if (Number(request.headers['content-length']) > limit) throw tooLarge()
      if (request.destroyed) throw cutOff()
      const chunks: Buffer[] = []
      let size = 0
      const onData = (chunk: Buffer): void => {
        chunks.push(chunk)
        size += chunk.length
        if (!count(network, chunk.length)) finish(new Refused('busy', 'Too much is being sent at once.', 5))
        else if (size > limit) finish(tooLarge())
      }
      const onCut = (): void => finish(cutOff())
      const timer = setTimeout(onCut, patience)
      function finish(refusal?: Refused): void {
        clearTimeout(timer)
        request.off('data', onData).off('end', finish).off('close', onCut).pause()
        count(network, -size)
        if (refusal) reject(refusal)
        else resolve(Buffer.concat(chunks))
      }
      request.on('data', onData).on('end', finish).on('close', onCut)
    })
}
