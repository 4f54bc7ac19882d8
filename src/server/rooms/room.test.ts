// A room and the real judge, on a clock that the test moves.
import { createRun, type Frame } from 'tickwright'
import { loadRun, saveRun } from 'tickwright/replay'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Caller, TUG, until } from '../../../test/support/rooms.ts'
import tug from '../../../test/support/tug.ts'
import { Rollback } from '../../online/play/rollback.ts'
import { SEATS, writeMessage } from '../../online/play/wire.ts'
import type { Hello } from '../../online/room-protocol.ts'
import { toText } from '../../replay/base64.ts'
import { type Judge, openJudge } from '../judge/index.ts'
import { nameChecker } from '../names.ts'
import { Hall } from './hall.ts'
import { EMPTY_KEPT, LONGEST_MATCH, MOST_SPECTATORS, QUICK_WAIT, SEAT_KEPT } from './limits.ts'
import type { Data } from './line.ts'

let judge: Judge
beforeAll(async () => {
  judge = await openJudge({ games: [TUG], workers: 1 })
})
afterAll(() => judge.close())

type Guest = Caller & { drop(): void }
const PULL = { down: ['pull'] }

function open(mode = 'team', queue?: string) {
  let time = 0
  const now = (): number => time
  const notes = { refused() {}, match() {}, fault: (error: unknown) => expect.unreachable(`${error}`) }
  const hall = new Hall({ judge, notes, now, checkName: nameChecker() }, 10, 1)
  const post: (() => void)[] = []
  const deliver = (): void => {
    while (post.length) post.shift()!()
  }
  /** Moves the clock on in one step. */
  function wait(milliseconds = 100): void {
    const seconds = Math.floor(time / 1000)
    time += milliseconds
    hall.advance(time)
    if (Math.floor(time / 1000) > seconds) hall.review(time)
    deliver()
  }
  function enter(hello: Partial<Hello> = {}): Guest {
    const caller = new Caller({ options: { mode }, ready: true, ...hello }, now)
    const client = {
      send: (data: Data) => post.push(() => caller.hear(data)),
      close() {},
    }
    const line = hall.enter(
      'ROOM',
      { ...caller.hello, player: caller.hello.secret, network: 'one' },
      client,
      queue,
    )
    caller.out = line.send
    deliver()
    return Object.assign(caller, { drop: line.close })
  }
  function play(callers: Caller[], ticks: number, frame: Frame = PULL): void {
    for (let i = 0; i < ticks; i++) {
      for (const caller of callers) caller.step(frame)
      wait(1000 / 60)
    }
  }
  const soon = <T>(check: () => T): Promise<T> =>
    until(() => {
      deliver()
      return check()
    })
  /** Has the first caller end the round, and gives the result. */
  function end(callers: Caller[]) {
    callers[0].step({ commands: ['end'] })
    play(callers, 30)
    return soon(() => callers[0].last('result'))
  }
  return { hall, enter, wait, play, soon, end }
}

test('seats go to people before bots, the rest watch, and bots pass on when their client goes', async () => {
  const { enter, wait, play, end } = open()
  const ann = enter({ seats: 2, ready: false, name: 'a\u202eb' })
  expect(ann.last('refused')).toMatchObject({ code: 'name', closed: false })
  ann.say({ type: 'bots', count: 8 })
  const bob = enter()
  bob.say({ type: 'bots', count: 0 })
  wait()
  expect(bob.last('lobby')).toMatchObject({ phase: 'waiting', bots: [3], botsBy: ann.me.id })
  ann.say({ type: 'ready', ready: true })
  play([ann, bob], 60)
  expect([ann.rollback!.seats, bob.rollback!.seats]).toEqual([[0, 1, 3], [2]])
  ann.drop()
  play([bob], 30)
  expect(bob.rollback!.seats).toEqual([2, 3])
  const [cat, dan] = [enter(), enter()]
  play([bob, cat, dan], 30)
  expect([bob, cat, dan].map(({ rollback }) => rollback!.seats)).toEqual([[2], [3], []])
  const back = enter({ secret: ann.hello.secret })
  const all = [back, bob, cat, dan]
  play(all, 30)
  expect(back.rollback!.seats).toEqual([0, 1])
  const { verified } = await end(all)
  for (const { rollback } of all) expect(rollback!.confirmed.hash).toBe(verified!.hash)
})

test('one liar can neither end the match, nor keep it from ending, nor play another seat', async () => {
  const { enter, play, soon, end } = open()
  const [ann, bob, liar, watcher] = [enter(), enter(), enter(), enter({ seats: 0 })]
  const { match } = liar.last('start')
  play([ann, bob], 200)
  watcher.say({ type: 'hash', match, tick: 60, hash: 1 })
  play([ann, bob], 1)
  expect([watcher, ann].map((caller) => caller.all('desync').length)).toEqual([1, 0])

  liar.say({ type: 'hash', match, tick: 120, hash: 1 })
  for (const more of [true, false]) liar.say({ type: 'evidence', match, data: 'ab', more })
  liar.say({ type: 'over', match, tick: 120, hash: 1 })
  await soon(() => expect(judge.load()).toMatchObject({ running: 0, waiting: 0 }))
  play([ann, bob], 100)
  expect(ann.all('desync')).toMatchObject([{ tick: 120, hashes: [{}, {}, { member: liar.me.id, hash: 1 }] }])
  expect(bob.all('evidence')).toMatchObject([{ member: liar.me.id, data: 'abab' }])
  expect(ann.last('lobby').phase).toBe('playing')

  liar.rollback!.receive(writeMessage({ kind: SEATS, seats: [0] }), 0)
  play([ann, bob, liar], 30)
  expect(liar.last('refused')).toMatchObject({ message: expect.stringContaining('Seat 0'), closed: true })
  expect((await end([ann, bob])).verified).toMatchObject({ over: true, score: ann.rollback!.score })
})

test.for(['true', 'false', 'ended', 'junk', 'none'])(
  'a joiner plays the real match after a save that is %s',
  async (kind) => {
    const { enter, play, soon, end, wait } = open()
    const [ann, bob] = [enter(), enter()]
    play([ann, bob], 700)
    const cat = enter()
    const { match } = ann.last('give')
    const run = await loadRun(tug, await saveRun(ann.rollback!.confirmedRun))
    if (kind === 'false') run.state.score += 100
    if (kind === 'ended') run.state.ended = true
    const bytes = await saveRun(kind === 'junk' ? createRun(tug, { seed: -1 }) : run)
    const data = toText(bytes)
    const about = { type: 'save', match, tick: run.tick, hash: run.hash() } as const
    if (kind === 'none') play([ann, bob], 320)
    else {
      ann.say({ ...about, data: data.slice(0, 50), more: true })
      ann.say({ ...about, data: data.slice(50) })
    }
    const given = !['junk', 'none'].includes(kind)
    if (given) cat.load = () => new Rollback(run, (sent) => cat.out(sent))
    wait(1)
    expect(cat.last('start').save?.data).toBe(given ? data : undefined)
    play([ann, bob, cat], 90)
    if (kind === 'true') await soon(() => cat.last('proved'))
    else await soon(() => expect(cat.last('start').from).toBe(0))
    play([ann, bob, cat], 30)
    expect((await end([cat, ann, bob])).verified).toMatchObject({
      over: true,
      hash: cat.rollback!.confirmed.hash,
    })
    expect(ann.all('desync')).toEqual([])
  },
)

test('a client that comes back after the end is sent what it missed', async () => {
  const { enter, play, end } = open('pair')
  const [ann, bob] = [enter(), enter()]
  play([ann, bob], 60)
  bob.drop()
  const result = await end([ann])
  const back = enter({ ...bob.hello, resume: { match: result.match, tick: 10 } })
  expect(back.heard.slice(-2)).toMatchObject([{ type: 'start', resumed: true, from: 10 }, result])
})

test('a match ends when its rules throw, or when it has lasted too long', async () => {
  const { enter, play, soon, wait } = open('pair')
  const [ann, bob] = [enter(), enter()]
  play([ann, bob], 60)
  ann.step({ commands: ['throw'] })
  wait(500)
  ann.say({ type: 'over', match: ann.last('start').match, tick: 55, hash: 0 })
  expect((await soon(() => bob.last('result'))).error).toMatchObject({ code: 'threw' })
  for (const caller of [ann, bob]) caller.say({ type: 'ready', ready: true })
  wait(LONGEST_MATCH + 1000)
  wait(1000)
  await soon(() =>
    expect(bob.last('result')).toMatchObject({ error: { code: 'long' }, verified: { over: false } }),
  )
})

test('spectators cannot keep players out, and nobody holds a seat or a room for ever', () => {
  const { hall, enter, wait } = open('pair', 'quick')
  const watchers = Array.from({ length: MOST_SPECTATORS }, () => enter({ seats: 0 }))
  expect(() => enter({ seats: 0 })).toThrow('This room is full')
  const [idle, ann] = [enter({ ready: false }), enter()]
  for (const watcher of watchers) watcher.say({ type: 'leave' })
  wait(1000)
  wait(QUICK_WAIT)
  expect(idle.last('refused')).toMatchObject({ code: 'long', closed: true })
  const again = enter(ann.hello)
  expect(ann.last('refused').code).toBe('replaced')
  const watcher = enter({ seats: 0 })
  again.drop()
  wait(SEAT_KEPT + 1000)
  wait()
  expect(watcher.last('lobby').members).toHaveLength(1)
  watcher.drop()
  wait(EMPTY_KEPT - 1000)
  expect(hall.rooms).toHaveLength(1)
  wait(2000)
  expect(hall.rooms).toEqual([])
})
