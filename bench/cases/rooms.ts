// One process with 500 rooms of two: how long a change takes to cross it, and the processor time that a room costs.
import { NO_TARGET, type Row } from '../case.ts'
import type { Crowd, Measured } from '../server/crowd.ts'
import { colyseus, ours } from '../server/relays.ts'
import { TICK } from '../server/seat.ts'
import { settings } from '../settings.ts'

const ROOMS = Number(settings.rooms ?? 500)
const [WARM_UP, DURATION] = [1000, 3000]

async function hold(crowd: Crowd): Promise<Measured> {
  await crowd.measure(ROOMS, WARM_UP)
  return crowd.measure(ROOMS, DURATION)
}

export default async function* held(): AsyncIterable<Row> {
  const sides = [await ours(hold), await colyseus(true)(hold), await colyseus(false)(hold)]
  const [late, theirs] = sides.map(({ relay }) => ({ median: relay.p99 ?? Number.NaN }))
  yield {
    work: `99th-percentile relay, ${ROOMS} rooms of two`,
    unit: 'ms',
    ours: late,
    peers: { Colyseus: theirs },
    targets: { Colyseus: NO_TARGET },
    limit: TICK,
  }
  // A load that fell behind would make a server look cheap.
  const [cost, full, bare] = sides.map(({ processor, played }) => ({ median: processor / played }))
  yield {
    work: `processor time for a second of one room, among ${ROOMS}`,
    unit: 'ms',
    ours: cost,
    peers: { Colyseus: full },
    unlike: { 'Colyseus, changes alone': bare },
    targets: { Colyseus: 2 },
  }
}
