import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createRandom, type Frame } from 'tickwright'
import { type ConnectSettings, connect, type JoinSettings, type Match } from 'tickwright/online'
import { openReplay, verify } from 'tickwright/replay'
import { afterAll, beforeAll, describe, expect, type TestContext, test } from 'vitest'
import { WebSocket } from 'ws'
import { startLine } from '../../../test/support/line.ts'
import { type TestServer, testServer } from '../../../test/support/server.ts'

/** Counts what each seat does, until one says `end`. A copy with a `quirk` goes astray in its 71st tick. */
const tally = ({ version = 1, quirk = 0, id = 'tally', rate = 60 } = {}) => ({
  id,
  version,
  rate,
  size: [10, 10],
  players: [2, 4],
  controls: { go: ['Space'] },
  options: { lives: [3, Infinity] },
  progress: { rounds: 0 },
  init: () => ({ held: [0, 0, 0, 0], presses: [0, 0, 0, 0], here: [], said: [], luck: 0, slip: 0 }),
  update(state, { players, random, tick, keep }) {
    state.here = players.map(({ present }) => present)
    state.luck = random.int(0, 1000)
    if (tick === 70) state.slip += quirk
    players.forEach(({ input, commands }, seat) => {
      state.held[seat] += input.value('go')
      state.presses[seat] += input.presses.length
      state.said.push(...commands)
    })
    if (state.said.includes('throw')) throw new Error('Told to throw.')
    if (state.said.includes('hoard') && tick % 10 === 0) keep({ rounds: tick + state.slip })
    if (state.said.includes('end')) keep({ rounds: (rounds) => rounds + 1 })
  },
  draw() {},
  score: (state) => state.presses[0],
  over: (state) => state.said.includes('end'),
})
const game = tally()
/** Soon long enough for a joiner to be given a save. */
const quick = tally({ id: 'quick', rate: 240 })

let folder: string
let files: string[]
let real: TestServer
let rooms = 0

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'match-'))
  files = [game, quick].map(({ id, rate }) => {
    writeFileSync(join(folder, `${id}.mjs`), `export default (${tally})(${JSON.stringify({ id, rate })})`)
    return join(folder, `${id}.mjs`)
  })
  real = await testServer(files)
})

afterAll(async () => {
  await real?.close()
  rmSync(folder, { recursive: true })
})

const sleep = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds))
const next = (match: Match, name) => new Promise((resolve) => match.on(name, resolve))

/** A room of a test's own, whose clients are stepped at about 60 a second while it waits. */
function scene({ onTestFinished }: TestContext) {
  const room = `room-${++rooms}`
  const hands = new Map<Match, () => Frame>()
  const hashes = new Map<number, number>()
  const random = createRandom(rooms)
  async function enter(
    settings: JoinSettings = {},
    { url = real.url, rules = game, ...client }: ConnectSettings & { url?: string; rules?: object } = {},
  ) {
    const server = connect(url, { WebSocket, timeout: 30_000, ...client })
    onTestFinished(server.close)
    const match: Match = await server.join(rules, { room, ...settings })
    hands.set(match, () => ({ down: random.int(0, 9) < 5 ? ['go'] : [] }))
    return match
  }
  async function until(done: () => unknown, agree = true) {
    while (!done()) {
      for (const [match, frame] of hands) {
        match.step(frame())
        const { tick, hash } = match.confirmed
        if (agree && hash !== (hashes.get(tick) ?? hash))
          throw new Error(`The hashes differ at tick ${tick}.`)
        // A rematch may come to the tick at which the last match ended.
        if (!match.result) hashes.set(tick, hash)
      }
      await sleep(16)
    }
  }
  /** Plays until all have confirmed so many more ticks. */
  function play(ticks: number) {
    const goal = Math.max(...[...hands.keys()].map(({ confirmed }) => confirmed.tick)) + ticks
    return until(() =>
      [...hands.keys()].every(({ confirmed, phase }) => phase === 'playing' && confirmed.tick >= goal),
    )
  }
  /** Ends the round, and checks that all agree with the server. */
  async function finish(by: Match) {
    by.step({ commands: ['end'] })
    await until(() => [...hands.keys()].every(({ result }) => result))
    const { ticks, hash } = by.result!
    for (const { confirmed, phase, run } of hands.keys())
      expect([confirmed, phase, run.hash()]).toEqual([{ tick: ticks, hash }, 'over', hash])
    hashes.clear()
  }
  async function line() {
    const line = await startLine(real.url)
    onTestFinished(line.close)
    return line
  }
  return { room, hands, enter, until, play, finish, line }
}

describe.concurrent('a match', { timeout: 90_000 }, () => {
  test('needs two joins and a loop of steps, is verified, and can be played again', async (context) => {
    const { enter, play, finish, until, hands } = scene(context)
    const a = await enter({ options: { lives: Infinity } })
    expect([a.seat, a.phase, a.step({ down: ['go'] }), a.run.tick]).toEqual([0, 'lobby', 0, 0])
    await expect(a.replay()).rejects.toThrow('no match has started')
    const b = await enter()
    const started = next(b, 'start')
    await play(70)
    expect([b.seat, await started, b.run.options]).toEqual([1, b.run, { lives: Infinity }])
    const kept = []
    hands.set(b, () => {
      kept.push(...b.kept)
      return {}
    })
    await finish(a)
    kept.push(...b.kept)
    b.step()
    expect([...kept, ...b.kept]).toEqual([{ rounds: 1 }])
    expect(await verify(game, await b.replay())).toMatchObject(a.result!)
    expect(a.result!.score).toBeGreaterThan(0)

    const { run } = a
    a.rematch()
    b.rematch()
    await until(() => a.run !== run && b.phase === 'playing')
    expect([a.result, a.run.seed === run.seed]).toEqual([undefined, false])
    await play(5)
    await finish(b)
  })

  test('keeps to the clock and loses no press, however often it is stepped', async (context) => {
    const { enter, play, finish, hands, until } = scene(context)
    const [eager, slow] = [await enter(), await enter()]
    hands.set(eager, () => ({})).set(slow, () => ({}))
    await play(10)
    const since = performance.now()
    // The run catches up with the ticks that have been closed since its last step.
    eager.step()
    const from = eager.run.tick
    for (let i = 0; i < 200; i++) eager.step({ presses: ['go'], commands: [i] })
    expect(eager.run.tick - from).toBeLessThan(((performance.now() - since) * 60) / 1000 + 32)
    hands.delete(slow)
    for (let i = 0; i < 4; i++) {
      slow.step({ presses: ['go'] })
      await play(12)
    }
    hands.set(slow, () => ({}))
    await until(() => slow.run.state.said.length === 200 && eager.run.state.presses[1] === 4)
    await finish(eager)
    expect(slow.run.state).toMatchObject({ presses: [200, 4, 0, 0], said: [...Array(200).keys(), 'end'] })
  })

  test('has a lobby with names, local seats, bots and spectators', async (context) => {
    const { enter, until, play, finish, hands } = scene(context)
    const bot = () => ({ presses: ['go'] })
    const ann = await enter({ room: undefined, name: 'Ann', ready: false, seats: 2, bot })
    const eye = await enter({ room: ann.room.toLowerCase(), existing: true, seats: 0 })
    ann.setBots(1)
    ann.setName('Ann & 安')
    await until(() => eye.players[2] && eye.players[0]!.name !== 'Ann' && ann.spectators)
    expect(eye.players).toMatchObject([
      { name: 'Ann & 安', ready: false, mine: false },
      { bot: false },
      { bot: true },
      undefined,
    ])
    expect([ann.seats, ann.host, eye.seat, eye.host, eye.phase]).toEqual([
      [0, 1],
      true,
      undefined,
      false,
      'lobby',
    ])
    expect(() => eye.setBots(1)).toThrow('there is no bot')
    ann.setReady(true)
    hands.set(ann, () => ({ players: [{}, { down: ['go'] }, {}, { down: ['go'] }] }))
    await play(40)
    await finish(ann)
    expect(eye.run.state.presses.map(Boolean)).toEqual([false, true, true, false])
  })

  test('finds a stranger with the same options', async (context) => {
    const { enter, play } = scene(context)
    const [a, b] = await Promise.all([0, 1].map(() => enter({ room: undefined, quick: true })))
    await play(1)
    expect(a.room).toBe(b.room)
  })

  test('goes on through jitter, a stall and a cut, in the same seat', async (context) => {
    const { enter, play, finish, until, line, hands } = scene(context)
    const bad = await line()
    const random = createRandom(1)
    bad.delay = () => random.int(30, 80)
    const [far, near] = [await enter({}, { url: bad.url }), await enter()]
    await play(30)
    expect(far.ping).toBeGreaterThan(50)
    bad.delay = () => random.int(130, 180)
    await until(() => near.players[0]!.ping! > 250)
    bad.stalled = true
    far.step({ commands: ['in a stall'] })
    const { tick } = near.confirmed
    await until(() => near.confirmed.tick > tick + 120)
    bad.stalled = false
    await play(10)

    const { run } = far
    bad.down = true
    bad.cut()
    await until(
      () => far.connection === 'reconnecting' && !near.players[0]!.connected && !near.run.state.here[0],
    )
    far.step({ commands: ['in a cut'] })
    hands.set(far, () => ({ down: ['go'] }))
    bad.down = false
    await until(() => near.run.state.here[0] && near.run.state.said.length === 2)
    await finish(far)
    expect([far.seat, far.connection, far.run === run]).toEqual([0, 'open', true])
    expect(run.state.said).toEqual(['in a stall', 'in a cut', 'end'])
  })

  test('opens another socket when one falls silent', async (context) => {
    const { enter, until, line, play } = scene(context)
    const bad = await line()
    const [far] = [await enter({}, { url: bad.url }), await enter()]
    await play(1)
    bad.stalled = true
    await until(() => far.connection === 'reconnecting')
    bad.stalled = false
    await play(10)
    expect(far.seat).toBe(0)
  })

  test('gives a program that starts again its seat, from a save, and the result that it missed', async (context) => {
    const { enter, play, finish, until, line, hands } = scene(context)
    const client = { rules: quick, secret: 'a-secret-of-22-letters-or-more' }
    const heard: string[] = []
    class Overheard extends WebSocket {
      constructor(url: string) {
        super(url)
        this.on('message', (data, binary) => binary || heard.push(`${data}`))
      }
    }
    async function crash(match: Match, way) {
      hands.delete(match)
      way.down = true
      way.cut()
      await until(() => !stays.players[0]!.connected)
    }
    const [one, two] = [await line(), await line()]
    const first = await enter({}, { ...client, url: one.url })
    const stays = await enter({}, { rules: quick })
    await play(650)
    await crash(first, one)
    const second = await enter({}, { ...client, url: two.url, WebSocket: Overheard })
    expect([second.seat, second.phase]).toEqual([0, 'loading'])
    await play(200)
    expect(heard.map((text) => JSON.parse(text)).filter(({ type }) => type === 'start')).toMatchObject([
      { save: {} },
    ])
    expect((await verify(quick, await second.replay())).ticks).toBeGreaterThan(850)
    await crash(second, two)
    await finish(stays)
    const third = await enter({ ready: false }, client)
    expect(await next(third, 'result')).toEqual(stays.result)
    expect([third.phase, third.confirmed]).toEqual(['over', stays.confirmed])
  })

  test.for([0, 0.5])(
    'keeps what follows from a save only if it is true (off by %d)',
    async (quirk, context) => {
      const { enter, until, hands } = scene(context)
      const giver = await enter({ seats: 2 }, { rules: tally({ id: 'quick', rate: 240, quirk }) })
      giver.on('desync', () => {})
      await until(() => giver.confirmed.tick > 650)
      giver.step({ commands: ['hoard'] })
      const joiner = await enter({}, { rules: quick })
      const kept: number[] = []
      joiner.on('desync', () => {})
      hands.set(joiner, () => {
        kept.push(...joiner.kept.map(({ rounds }) => rounds))
        return {}
      })
      await until(() => kept.length > 30, false)
      expect(kept).toEqual(kept.map((_, at) => kept[0] + 10 * at))
      expect([kept[0] % 10, joiner.run.state.slip]).toEqual([0, 0])
    },
  )

  test('is followed to its end by a client that is never stepped, after its maker has left', async (context) => {
    const { enter, play, until, hands } = scene(context)
    const [maker, b, hidden] = [await enter(), await enter(), await enter()]
    await play(5)
    maker.leave()
    hands.delete(maker)
    hands.delete(hidden)
    await until(() => b.host && !b.run.state.here[0])
    b.step({ commands: ['end'] })
    await until(() => hidden.result && b.result)
    expect([hidden.confirmed, maker.connection, maker.error, maker.step()]).toEqual([
      b.confirmed,
      'closed',
      undefined,
      0,
    ])
  })

  test('names the first tick and the path at which clients differ', async (context) => {
    const { enter, until } = scene(context)
    const odd = tally({ quirk: 0.5 })
    const reports = []
    for (const match of [await enter({}, { rules: odd }), await enter()])
      match.on('desync', (report) => reports.push([match, report]))
    await until(() => reports.length === 2, false)
    for (const [, report] of reports) {
      expect(report).toMatchObject({ tick: 71, path: 'state.slip' })
      expect(report.message).toMatch(
        /first differ at tick 71\. state\.slip is [\d.]+ here, and [\d.]+ for another/,
      )
    }
    const { replay } = reports.find(([match]) => match.seat === 0)[1]
    await expect(verify(game, replay)).rejects.toMatchObject({ code: 'diverged' })
    expect((await openReplay(replay)).ticks).toBeGreaterThan(71)
  })

  test('names the path that something outside the rules has changed', async (context) => {
    const { enter, until } = scene(context)
    let meddling = true
    const update = (state, context) => {
      game.update(state, context)
      // It ends before the first hash is told, so the match that is played again has none.
      meddling &&= context.tick < 50
      if (meddling) state.held[3] = 7
    }
    const [a, b] = [await enter({}, { rules: { ...game, update } }), await enter()]
    const reports = []
    for (const match of [a, b]) match.on('desync', (report) => reports.push(report))
    await until(() => reports.length === 2, false)
    for (const { path, message } of reports)
      expect([path, message]).toEqual(['state.held[3]', expect.stringContaining('anything but update')])
  })

  test('ends when its rules throw', async (context) => {
    const { enter, until, play } = scene(context)
    const [a] = [await enter(), await enter()]
    await play(1)
    const refused = next(a, 'refused')
    expect(() => a.step({ down: ['jump'] })).toThrow('jump')
    a.step({ commands: ['throw'] })
    await expect(until(() => false)).rejects.toThrow('Told to throw.')
    expect(await refused).toMatchObject({ code: 'threw' })
    expect(a.phase).toBe('over')
  })

  test('fails by name when the server is lost, or stops', async (context) => {
    const { enter, until, line } = scene(context)
    const bad = await line()
    const lost = await enter({ patience: 0 }, { url: bad.url })
    bad.down = true
    bad.cut()
    await expect(until(() => false)).rejects.toMatchObject({ name: 'OnlineError', code: 'offline' })
    expect([lost.connection, lost.step()]).toEqual(['closed', 0])
    await expect(enter({}, { url: bad.url })).rejects.toThrow('cannot be reached')

    const own = await testServer(files)
    context.onTestFinished(own.close)
    const error = next(await enter({}, { url: own.url }), 'error')
    await own.stop()
    expect(await error).toMatchObject({ code: 'stopping' })
  })

  test('is refused by name', async (context) => {
    const { enter, line } = scene(context)
    await expect(enter({}, { rules: tally({ version: 2 }) })).rejects.toMatchObject({ code: 'version' })
    await expect(enter({}, { rules: tally({ id: 'other' }) })).rejects.toMatchObject({ code: 'game' })
    await expect(enter({ existing: true })).rejects.toMatchObject({ code: 'missing' })
    await expect(enter({ rom: 'a' })).rejects.toThrow('Did you mean "room"?')
    await expect(enter({ room: '--' })).rejects.toThrow('join room: expected a code')
    await expect(enter({ seats: 5 })).rejects.toThrow('from 0 to 4')
    await expect(enter({ quick: true })).rejects.toThrow('either room or quick')
    await expect(enter({}, { WebSocket: null })).rejects.toThrow("from 'ws'")
    const silent = await line()
    silent.stalled = true
    await expect(enter({}, { url: silent.url, timeout: 50 })).rejects.toMatchObject({ code: 'timeout' })
    await expect(enter({ signal: AbortSignal.timeout(50) }, { url: silent.url })).rejects.toMatchObject({
      name: 'TimeoutError',
    })
  })
})
