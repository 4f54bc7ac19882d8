// The slowest of some honest submissions, while another player at the same address keeps the verifiers full.
import { ok } from 'node:assert'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Row, within } from '../case.ts'
import { openServer } from '../server/client.ts'
import { playRound } from '../server/game.ts'
import { wantsRow } from '../settings.ts'

const HONEST = 40
const FLOODER = HONEST
/** More than a player may have waiting. */
const AT_ONCE = 32
const PAUSE = 100
const FLOODS = [
  { work: 'Swarm with 3,000 rocks', options: { mode: 'heavy', rocks: 3000 } },
  { work: 'rules that never return', options: { mode: 'stuck' } },
]

async function flood({ work, options }: (typeof FLOODS)[number]): Promise<Row> {
  const server = await openServer()
  const waits: number[] = []
  let flooding = true
  let turnedAway = 0
  try {
    // Links need no attempt, so one replay can be sent again and again.
    const costly = await playRound(options, 1)
    const lane = async (): Promise<void> => {
      while (flooding)
        await server.send(FLOODER, 'POST', 'links', costly).catch(({ code }) => {
          if (code === 'busy' || code === 'rate') turnedAway++
          return sleep(PAUSE)
        })
    }
    for (let i = 0; i < AT_ONCE; i++) void lane()
    for (let player = 0; player < HONEST; player++) {
      await sleep(PAUSE)
      const { id, seed } = await server.start(player, { mode: 'light' })
      const bytes = await playRound({ mode: 'light' }, seed)
      await server.wait()
      const start = performance.now()
      await server.submit(player, id, bytes)
      waits.push(performance.now() - start)
    }
    ok(turnedAway, 'The flood never filled its queue.')
  } finally {
    flooding = false
    await server.close()
  }
  return within(`slowest honest score of ${HONEST}, among ${work}`, 'ms', Math.max(...waits), 1000)
}

export default async function* flooded(): AsyncIterable<Row> {
  for (const one of FLOODS) if (wantsRow(one.work)) yield flood(one)
}
