// Reading a board of a million rows against one of ten thousand, each on a server of its own, one request at a
// time. The target of 0.67 means "within half as much again as".
import { strictEqual } from 'node:assert'
import { createRandom } from 'tickwright'
import { type Row, summarise, within } from '../case.ts'
import { openServer, type Server } from '../server/client.ts'
import { fill, tiesOf } from '../server/fill.ts'

type Line = { rank: number; me: boolean }

const SIZES = [1_000_000, 10_000]
const WARM_UP = 200
const SAMPLES = 500
const READS = { top: 'the top', rank: 'my rank', around: 'the rows around me' }

/** Times one read, and checks the rank that it gives. */
async function read(
  server: Server,
  rows: number,
  path: string,
  tied: number,
  player: number,
): Promise<number> {
  const address = `${path}?game=bench&version=${2 + tied}&options={}`
  const start = performance.now()
  const answer = await server.send<{ row?: Line; rows: Line[] }>(player, 'GET', address)
  const took = performance.now() - start
  const ties = tiesOf(rows)[tied]
  if (path === 'top') strictEqual(answer.rows[9].rank, tied ? 1 : 10)
  else
    strictEqual(
      (answer.row ?? answer.rows.find(({ me }) => me))?.rank,
      rows - player + (player % ties) - ties + 1,
    )
  return took
}

export default async function* boards(): AsyncIterable<Row> {
  const random = createRandom(1)
  const players = SIZES.map((rows) =>
    Array.from({ length: WARM_UP + SAMPLES }, () => random.int(0, rows - 1)),
  )
  const servers = await Promise.all(SIZES.map(openServer))
  try {
    for (const [i, rows] of SIZES.entries()) await fill(servers[i].database, rows, players[i])
    let slowest = 0
    for (const [tied, scores] of ['no ties', '50 scores'].entries())
      for (const [path, title] of Object.entries(READS)) {
        const samples = SIZES.map((): number[] => [])
        for (let n = 0; n < WARM_UP + SAMPLES; n++)
          for (const [i, rows] of SIZES.entries())
            samples[i].push(await read(servers[i], rows, path, tied, players[i][n]))
        const [ours, short] = samples.map((each) => summarise(each.slice(WARM_UP)))
        slowest = Math.max(slowest, ours.p99!)
        const work = `${title} of 1,000,000, ${scores}`
        yield { work, unit: 'ms', ours, peers: { '10,000 rows': short }, targets: { '10,000 rows': 0.67 } }
      }
    yield within('the slowest of those 99th percentiles', 'ms', slowest, 20)
  } finally {
    await Promise.all(servers.map(({ close }) => close()))
  }
}
