import type { RequestListener } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { ReplayError, verify } from 'tickwright/replay'
import coins from '../../games/coins/index.ts'

/** GET gives the seed to play. POST takes a replay of it, and saves the score that the server itself computes. */
export function scores(seed: number, save: (score: number) => unknown): RequestListener {
  return async (request, response) => {
    const reply = (status: number, body: object): unknown =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
    if (request.method !== 'POST') return reply(200, { seed })
    if (!(Number(request.headers['content-length']) <= 65_536))
      return reply(413, { error: 'Send a Content-Length of at most 65536.' })
    try {
      const rules = { seed, options: { mode: 'classic' }, maxTicks: 1800 }
      const { score, over } = await verify(coins, await buffer(request), rules)
      if (!over) return reply(422, { error: 'The round was not finished.' })
      await save(score)
      return reply(200, { score })
    } catch (error) {
      if (error instanceof ReplayError) return reply(422, { error: error.message })
      console.error(error)
      return reply(500, { error: 'The score was not saved.' })
    }
  }
}
