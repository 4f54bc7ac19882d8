import { createRun, defineGame, type Frame, type Game, type Run } from 'tickwright'
import { loadRun, record, saveRun, verify } from 'tickwright/replay'
import { expect, test, vi } from 'vitest'
import { fidget, melee } from '../../../test/support/matches.ts'
import { seat } from '../../core/run/bot.ts'
import { Network, Peer, type PeerSettings, START } from '../../testing/network.ts'
import { playLog } from './log.ts'
import type { Stepped } from './rollback.ts'

const TICK = 1000 / 60

/** Counts what each seat does. A press of `fire` is heard, at the place that both seats have walked to. */
const tally = (fields: object = {}): Game =>
  defineGame({
    id: 'tally',
    size: [800, 600],
    players: [2, 2],
    controls: { walk: ['KeyW'], fire: ['Space'] },
    effects: { shot: {} as never },
    progress: { shots: 0 },
    init: () =>
      [0, 1].map(() => ({
        present: false,
        walking: false,
        walked: 0,
        fired: 0,
        said: [] as unknown[],
        touch: false,
      })),
    update(state, { players, emit, keep }) {
      for (const [i, { input, commands, present, pointer }] of players.entries()) {
        const own = Object.assign(state[i], { present, walking: input.down('walk'), touch: pointer.down })
        own.walked += +own.walking
        own.said.push(...commands)
        for (const action of input.presses)
          if (action === 'fire') {
            emit('shot', { x: (state[0].walked + state[1].walked) / 10, y: 0, seat: i })
            keep({ shots: ++own.fired })
          }
      }
    },
    draw() {},
    ...fields,
  })

/** Two clients, whose frames come from a function of the seat and of the calls so far. */
function pair(
  game: Game,
  frameOf: (seat: number, call: number, run: Run) => Frame,
  ...settings: Partial<PeerSettings>[]
) {
  const network = new Network(game, 1)
  const steps: Stepped[][] = [[], []]
  const peers = [0, 1].map(
    (index) =>
      new Peer(network, createRun(game), {
        seats: [index],
        ping: 100,
        source: (run) => () => frameOf(index, steps[index].length, run),
        onStep: (stepped) => steps[index].push(stepped),
        ...(settings[index] ?? settings[0]),
      }),
  )
  const judged = (): Run => {
    const run = createRun(game)
    playLog(run, network.sequencer.log())
    return run
  }
  return { network, peers, steps, judged }
}

/** Fires and speaks in every tenth call from 60 to 460, which is forty times, and walks now and then. */
const busy = (seat: number, call: number): Frame => ({
  down: (call + 11 * seat) % 40 < 20 && call < 460 ? ['walk'] : [],
  ...(call >= 60 && call < 460 && call % 10 === 3 * seat && { presses: ['fire'], commands: [call] }),
})

test.each([
  [0, 0],
  [20, 1],
  [100, 2],
  [300, 3],
])('at a round trip of %i ms, own input shows %i ticks later, and is never corrected', (ping, delay) => {
  let pressed = 0
  const frameOf = (seat: number, call: number, run: Run): Frame => {
    if (seat || call !== 200) return {}
    pressed = run.tick
    return { presses: ['fire'] }
  }
  const { network, peers, steps } = pair(tally(), frameOf, { ping })
  network.pass(5000)
  expect(steps[0].findIndex(({ effects }) => effects.length) - 200).toBe(delay)
  expect(pressed).toBeGreaterThan(100)
  expect(steps[0].slice(100).filter(({ corrected, ticks }) => corrected || ticks !== 1)).toEqual([])
  expect([peers[0].rollback.delay, Math.round(peers[0].rollback.ping)]).toEqual([delay, ping])
})

test.each([30, 144, 1000])(
  'a client that is called %i times a second keeps time, and its input is not late',
  (refresh) => {
    const frameOf = (seat: number, call: number): Frame => ({ presses: seat || call % 7 ? [] : ['fire'] })
    const { network, peers, steps } = pair(tally(), frameOf, { refresh })
    network.pass(3000)
    steps[0].splice(0)
    network.pass(2000)
    expect(Math.abs(peers[0].rollback.run.tick - network.sequencer.closed - 3)).toBeLessThan(3)
    expect(steps[0].filter(({ corrected }) => corrected)).toEqual([])
    expect(Math.max(...steps[0].map(({ ticks }) => ticks))).toBeLessThanOrEqual(Math.ceil(60 / refresh))
  },
)

test('players with the same connection see as many corrections, whoever came first and whatever a third has', () => {
  const game = { ...melee, over: undefined }
  const network = new Network(game, 5)
  const source = (run: Run, index: number) => seat(fidget, run, index)
  const peers = [120, 280, 120].map((ping, index) => {
    network.pass(230)
    // The two play alike, so that each has as much of the other to guess.
    const alike = (run: Run) => () => ({ down: (run.tick + index * 5) % 20 < 10 ? ['left'] : [] })
    return new Peer(network, createRun(game), {
      seats: [index],
      ping,
      jitter: 15,
      source: index === 1 ? source : alike,
    })
  })
  network.pass(30_000)
  const [first, , last] = peers.map(({ corrections }) => corrections)
  expect(first).toBeGreaterThan(150)
  expect(Math.abs(first - last) / first).toBeLessThan(0.1)
  expect(Math.abs(peers[0].rollback.run.tick - peers[2].rollback.run.tick)).toBeLessThanOrEqual(1)
})

test('a guess repeats what is held, and never a press or a command', () => {
  const frameOf = (seat: number, call: number): Frame =>
    seat && call >= 100 ? { down: ['walk', 'fire'], commands: call === 100 ? ['hi'] : [] } : {}
  const { network, peers, steps } = pair(tally(), frameOf, { ping: 200 })
  const { run, confirmedRun } = peers[0].rollback
  while (network.now < 4000) {
    network.pass(TICK)
    expect(run.state[1].fired + run.state[1].said.length).toBeLessThanOrEqual(2)
  }
  expect(run.state[1]).toMatchObject({ fired: 1, said: ['hi'] })
  expect(run.tick - confirmedRun.tick).toBeGreaterThan(8)
  expect(run.state[1].walked - confirmedRun.state[1].walked).toBe(run.tick - confirmedRun.tick)
  expect(steps[0].slice(90).filter(({ corrected }) => corrected)).toHaveLength(1)
})

const troubles: Record<string, (peer: Peer) => void> = {
  'no trouble': () => {},
  'a short stall': (peer) => peer.stall(200),
  'a long stall': (peer) => peer.stall(700),
  'a lost connection': (peer) => peer.drop(300),
}

test.each(Object.keys(troubles))('with %s, each press, command, effect and keep happens once', (name) => {
  const { network, peers, steps, judged } = pair(tally(), busy, { ping: 150, jitter: 30 })
  for (const wait of [2000, 1513, 1530, 1541]) {
    network.pass(wait)
    troubles[name](peers[0])
  }
  network.pass(4000)
  const { state } = judged()
  const calls = Array.from({ length: 40 }, (_, i) => 60 + 10 * i)
  expect(state[0]).toMatchObject({ fired: 40, said: calls })
  expect(state[1].fired).toBe(40)
  for (const [i, { rollback, corrections }] of peers.entries()) {
    const heard = steps[i].flatMap(({ effects }) => effects.map(({ at }) => at!.seat))
    expect([0, 1].map((seat) => heard.filter((each) => each === seat).length)).toEqual([40, 40])
    expect(steps[i].flatMap(({ kept }) => kept)).toHaveLength(80)
    expect(rollback.run.state).toEqual(state)
    expect(corrections).toBeGreaterThan(30)
  }
})

test('a burst of commands that no tick can hold arrives whole and in order', () => {
  const said = (call: number) => Array.from({ length: 64 }, (_, i) => `${call} ${i} ${'€'.repeat(99)}`)
  const frameOf = (seat: number, call: number): Frame => ({
    commands: !seat && call >= 100 && call < 104 ? said(call) : [],
  })
  const { network, peers, judged } = pair(tally(), frameOf)
  network.pass(1600)
  peers[0].stall(600)
  network.pass(3000)
  expect(judged().state[0].said).toEqual([100, 101, 102, 103].flatMap(said))
})

/** Seat 1 walks for exactly 30 ticks, so a guess that it walks on goes further than it ever does. */
const stroll = (seat: number, _: number, { tick }: Run): Frame => ({
  down: seat && tick >= 100 && tick < 130 ? ['walk'] : [],
})

test.each(['over', 'throw', 'keep'])('a wrong guess that leads to %s comes to nothing', (what) => {
  const { update } = tally()
  const reached = vi.fn()
  const game = tally({
    update(state, context) {
      update(state, context)
      if (state[1].walked <= 32) return
      reached()
      if (what === 'throw') throw new Error('Too far')
      if (what === 'keep') context.keep({ shots: 9 })
    },
    over: (state) => what === 'over' && state[1].walked > 32,
    score: (state) => state[1].walked,
  })
  const { network, peers, steps } = pair(game, stroll, { ping: 250 })
  const { rollback } = peers[0]
  while (network.now < 5000) {
    network.pass(TICK)
    expect([rollback.over, rollback.run.over, rollback.score > 30]).toEqual([false, false, false])
  }
  expect(reached).toHaveBeenCalled()
  expect(steps[0].flatMap(({ kept }) => kept)).toEqual([])
  expect([rollback.run.state[1].walked, rollback.run.tick > 250]).toEqual([30, true])
})

test('rules that throw on a confirmed tick throw from every later step', () => {
  const update = (_, { tick }) => {
    if (tick === 50) throw new Error('Broken')
  }
  const { network, peers } = pair(tally({ update }), () => ({}))
  peers[1].hidden = true
  expect(() => network.pass(3000)).toThrow('Broken')
  expect(peers[0].rollback.confirmedRun.tick).toBe(51)
  expect(() => peers[0].rollback.step([], network.now)).toThrow('Broken')
})

test('the end is the same for all, its effects play, and each run is a whole replay, a joiner’s too', async () => {
  const game = tally({ over: (state) => state[1].fired === 35, score: (state) => state[0].walked })
  const { network, peers, steps, judged } = pair(game, busy, { jitter: 20 })
  network.pass(6000)
  const start = await loadRun(game, await saveRun(peers[0].rollback.confirmedRun))
  const spectator = new Peer(network, start, { seats: [], ping: 60 })
  network.pass(3000)
  const end = judged()
  const bytes = await record(end).bytes()
  expect(await verify(game, bytes)).toMatchObject({ over: true, score: end.score })
  for (const { rollback } of [...peers, spectator]) {
    expect([rollback.over, rollback.score, rollback.confirmed]).toEqual([
      true,
      end.score,
      { tick: end.tick, hash: end.hash() },
    ])
    for (const run of [rollback.run, rollback.confirmedRun]) expect(await record(run).bytes()).toEqual(bytes)
  }
  const [ours, theirs] = steps.map((each) => each.flatMap(({ checks }) => checks))
  expect(ours).toEqual(theirs)
  expect(ours.map(({ tick }) => tick)).toEqual([60, 120, 180, 240, 300, 360, end.tick])
  for (const each of steps)
    expect(each.flatMap(({ effects }) => effects).filter(({ at }) => at!.seat)).toHaveLength(35)
})

test('a hidden tab lets go, then leaves, while the others play on; it catches up in parts and returns holding', () => {
  const frameOf = (seat: number, call: number): Frame =>
    seat ? { down: ['walk'], pointer: { x: 5, y: 5, down: true } } : { presses: call % 10 ? [] : ['fire'] }
  const { network, peers, steps } = pair(tally(), frameOf)
  const seen = () => peers[0].rollback.run.state[1]
  network.pass(2000)
  expect(seen()).toMatchObject({ present: true, walking: true, touch: true })
  peers[1].hidden = true
  network.pass(1500)
  expect(seen()).toMatchObject({ present: true, walking: false, touch: false })
  network.pass(15_000)
  expect(seen().present).toBe(false)
  expect(steps[0].slice(100).filter(({ ticks }) => ticks !== 1)).toEqual([])

  const { rollback } = peers[1]
  const { tick } = rollback.confirmedRun
  rollback.step([], network.now, () => true)
  expect([rollback.confirmedRun.tick - tick, rollback.waiting]).toEqual([8, true])
  steps[1].splice(0)
  peers[1].hidden = false
  network.pass(1000)
  expect(seen()).toMatchObject({ present: true, walking: true, touch: true })
  // A second of what was missed is heard, and then the second since.
  expect(steps[1].flatMap(({ effects }) => effects).length).toBeLessThan(15)
  expect(rollback.waiting).toBe(false)
})

test('a client that only follows learns of the end', () => {
  const { network, peers } = pair(tally({ over: (state) => state[0].fired === 9 }), busy)
  network.pass(1500)
  peers[1].hidden = true
  network.pass(2000)
  const { rollback } = peers[1]
  expect(rollback.follow().effects).toEqual([])
  expect([rollback.run.over, rollback.confirmed]).toEqual([true, peers[0].rollback.confirmed])
})

test('guessing stops after half a second of silence', () => {
  const { network, peers } = pair(tally(), busy)
  network.pass(2000)
  peers[0].stall(3000)
  network.pass(2000)
  const { run, confirmedRun, waiting } = peers[0].rollback
  expect([run.tick - confirmedRun.tick, waiting]).toEqual([31, true])
})

test('two mice that never rest, at 1,000 Hz, cost each seat under 1.5 kB a second each way', () => {
  const frameOf = (_: number, call: number): Frame => ({
    down: call % 20 < 10 ? ['walk'] : [],
    events: Array.from({ length: 17 }, (_, i) => ({
      type: 'move',
      x: 400 + ((call * 17 + i) % 399),
      y: 500,
    })),
  })
  const { network, peers } = pair(tally(), frameOf, { jitter: 20 })
  network.pass(START + 10_000)
  for (const { sent, received } of peers) {
    expect(Math.min(sent, received) / 10).toBeGreaterThan(600)
    expect(Math.max(sent, received) / 10).toBeLessThan(1500)
  }
})
