// Matches of two over the simulated network, at a round trip of 100 ms with up to 10 ms of jitter each way.
// A target of 1 against a limit means "within it".
import { ok } from 'node:assert'
import { getHeapStatistics, setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { createRun, defineGame, type Frame, type Game, type Run, seat } from 'tickwright'
import asteroids, { bots } from '../../games/asteroids/index.ts'
import { Network, Peer, type PeerSettings, START } from '../../src/testing/network.ts'
import { type Case, type Row, summarise, within } from '../case.ts'

const MINUTE = 60_000

const chase = defineGame({
  id: 'chase',
  size: [800, 600],
  players: [2, 2],
  controls: { fire: ['Space'] },
  effects: { shot: {} as never },
  init: () => [0, 1].map(() => ({ x: 0, y: 0, shots: 0 })),
  update(state, { players, emit }) {
    for (const [i, { input, pointer }] of players.entries()) {
      Object.assign(state[i], { x: pointer.x, y: pointer.y, shots: state[i].shots + input.presses.length })
      if (input.pressed('fire')) emit('shot', state[i])
    }
  },
  draw() {},
})

function match(start: () => Run, source: PeerSettings['source']): [Network, Peer[]] {
  const network = new Network(start().game as Game, 1)
  return [
    network,
    [0, 1].map((index) => new Peer(network, start(), { seats: [index], ping: 100, jitter: 10, source })),
  ]
}

/** Holds a key for a sixth of a second, three times a second. */
const keys = ({ tick }: Run, index: number): Frame => ({ down: (tick + 7 * index) % 20 < 10 ? ['fire'] : [] })

/** The ticks from each press to the end of the first tick that shows it, at worst. */
function latency(): Row {
  const waits: number[] = []
  const [network] = match(
    () => createRun(chase) as Run,
    (run, index) => {
      let [shots, since] = [0, 0]
      return () => {
        if (run.state[index].shots === shots && since) waits.push(since)
        since = run.state[index].shots === shots ? 0 : since + 1
        if (since || run.tick < 60 || run.tick % 20) return {}
        shots++
        return { presses: ['fire'] }
      }
    },
  )
  network.pass(MINUTE)
  ok(waits.length > 300)
  // The call that took the press is not among those that waited.
  return within('own input shows within', 'ticks', summarise(waits).p99! + 1, 3)
}

function* traffic(name: string, start: () => Run, source: PeerSettings['source']): Iterable<Row> {
  const [network, [peer]] = match(start, source)
  network.pass(START + 20_000)
  ok(!peer.rollback.over)
  yield within(`sent in a second, ${name}`, 'bytes', Math.round(peer.sent / 20), 2000)
  yield within(`received in a second, ${name}`, 'bytes', Math.round(peer.received / 20), 2000)
}

/** The process with both clients and the sequencer in it, without their tapes and the log. */
function memory(): Row {
  setFlagsFromString('--expose-gc')
  const collect: () => void = runInNewContext('gc')
  const held = (minutes: number): number => {
    const [network, peers] = match(
      () => createRun(chase) as Run,
      (run, index) => () => keys(run, index),
    )
    network.pass(minutes * MINUTE)
    ok(peers[0].corrections > minutes * 300)
    for (const { rollback } of peers) rollback.run.tape = rollback.confirmedRun.tape = undefined
    collect()
    // The log is in buffers, which lie outside the heap.
    const used = getHeapStatistics().used_heap_size
    // The match must outlive the collection.
    network.pass(0)
    return used
  }
  const early = held(5)
  return {
    work: 'the heap after an hour, apart from the tape',
    unit: 'bytes',
    ours: { median: held(60) },
    peers: { 'after five minutes': { median: early } },
    targets: { 'after five minutes': 0.98 },
  }
}

const measure: Case = function* (): Iterable<Row> {
  yield latency()
  yield* traffic(
    'Duel',
    () => createRun(asteroids, { seed: 1, options: { mode: 'duel' } }) as Run,
    (run, index) => seat(bots.duel.novice, run, index),
  )
  yield* traffic(
    'two restless mice',
    () => createRun(chase) as Run,
    (run, index) => () => ({
      ...keys(run, index),
      pointer: { x: 400 + (run.tick % 300), y: 300 + (run.tick % 200) },
    }),
  )
  yield memory()
}

export default measure
