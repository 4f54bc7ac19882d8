// The most rooms of two that one process holds with the 99th-percentile relay under a tick.
import type { Row } from '../case.ts'
import type { Crowd } from '../server/crowd.ts'
import { colyseus, ours } from '../server/relays.ts'
import { TICK } from '../server/seat.ts'
import { settings } from '../settings.ts'

const STEPS = [125, 250, 500, 750, 1000, 1500, 2000, 3000, 4000]
const DURATION = 1000
/** Players who miss more of their ticks than this leaves are not the load that is claimed. */
const LEAST_PLAYED = 0.95

/** Adds rooms until a step fails twice, so that one pause of the machine does not end the climb. */
async function climb(crowd: Crowd): Promise<number> {
  const holds = async (rooms: number): Promise<boolean> => {
    const { relay, played } = await crowd.measure(rooms, DURATION)
    return relay.p99! < TICK && played >= LEAST_PLAYED
  }
  let held = 0
  for (const rooms of new Set(STEPS.map((step) => Math.min(step, Number(settings.rooms ?? step))))) {
    if (!(await holds(rooms)) && !(await holds(rooms))) break
    held = rooms
  }
  return held
}

export default async function* most(): AsyncIterable<Row> {
  yield {
    work: 'the most with that relay under a tick',
    unit: 'rooms',
    ours: { median: await ours(climb) },
    peers: { Colyseus: { median: await colyseus(true)(climb) } },
    targets: { Colyseus: 2 },
  }
}
