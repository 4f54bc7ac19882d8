import fc from 'fast-check'
import { createRun } from 'tickwright'
import { record, verify } from 'tickwright/replay'
import { expect, test } from 'vitest'
import { party, partyFrames } from '../../../test/support/party.ts'
import { type Change, type Entry, Feed, NOTHING } from './change.ts'
import { playLog } from './log.ts'
import { OwnSeat } from './own-seat.ts'
import { Sequencer } from './sequencer.ts'
import { CHANGES, type Message, PING, PONG, readMessage, shapeOf, WireError, writeMessage } from './wire.ts'

const shape = shapeOf(party)
const at = (tick: number): number => ((tick + 0.5) * 1000) / 60
const changes = (tick: number, seat: number, change: Partial<Change>): Uint8Array =>
  writeMessage({ kind: CHANGES, tick, entries: [{ tick, seat, change: { ...NOTHING, ...change } }] })

/** A match in which Ann has seat 0 and Bo seat 1, and the entries that Bo is told of after that. */
function started() {
  const told: { tick: number; seat: number; change: Change }[] = []
  const sequencer = new Sequencer<string>(shape, 0, (to, bytes) => {
    const message = readMessage(bytes, shape)
    if (to === 'bo' && message.kind === CHANGES) told.push(...message.entries)
  })
  sequencer.join('ann', [0], 0, 0)
  sequencer.join('bo', [1], 0, 0)
  told.length = 0
  return { sequencer, told }
}

test('a frame that has crossed the wire does to a run what it does at first hand', () =>
  fc.assert(
    fc.property(partyFrames, (frames) => {
      const [direct, feed, own] = [createRun(party), new Feed(createRun(party)), new OwnSeat(party)]
      feed.next([{ tick: 0, seat: 0, change: { ...NOTHING, present: true } }])
      for (const whole of frames) {
        const frame = whole.players ? (whole.players[0] ?? {}) : whole
        // Only the last of a run of moves is sent, so these frames have none.
        const events = frame.events?.filter(({ type }) => type !== 'move')
        direct.step({ ...frame, events } as never)
        own.read({ ...frame, events })
        const sent = readMessage(changes(0, 0, own.take() ?? {}), shape)
        feed.run.step(feed.next(sent.kind === CHANGES ? sent.entries : []))
        expect(feed.run.state).toEqual(direct.state)
      }
    }),
    { seed: 1, numRuns: 60 },
  ))

test('a change is relayed at once: at its tick, at the open one if it is late, and at the next if that is full', () => {
  const { sequencer, told } = started()
  sequencer.receive('ann', changes(12, 0, { presses: [0] }), at(10))
  sequencer.receive('ann', changes(13, 0, { commands: Array(64).fill('1') }), at(20))
  sequencer.receive('ann', changes(14, 0, { commands: ['2'] }), at(20))
  sequencer.receive('ann', changes(9999, 0, { presses: [1] }), at(20))
  expect(told.map(({ tick }) => tick)).toEqual([12, 20, 21, 80])
})

test('a ping is answered with the next message, which says how long that took; before the start, at once', () => {
  const heard: Message[] = []
  const sequencer = new Sequencer<string>(shape, 0, (_, bytes) => heard.push(readMessage(bytes, shape)))
  const ping = (entries: Entry[]): Uint8Array => writeMessage({ kind: PING, playing: true, tick: 0, entries })
  sequencer.join('ann', [0], 0, at(-9))
  sequencer.receive('ann', ping([]), at(-8))
  expect(heard.at(-1)).toMatchObject({ kind: PONG, clock: -7.5, waited: 0 })
  heard.length = 0
  const entry = { tick: 3, seat: 0, change: { ...NOTHING, presses: [0] } }
  sequencer.receive('ann', ping([entry]), at(1))
  for (let tick = 2; tick <= 8; tick++) sequencer.advance(at(tick))
  expect(heard).toEqual([
    { kind: PONG, clock: 1.5, waited: 3, tick: 4, entries: [entry] },
    { kind: CHANGES, tick: 8, entries: [] },
  ])
})

test('a seat is left after its last press, and whoever takes it holds nothing of its last player’s', () => {
  const { sequencer, told } = started()
  sequencer.receive('ann', changes(12, 0, { presses: [0], held: [65] }), at(10))
  sequencer.assign('bo', [0, 1], at(10))
  sequencer.receive('ann', changes(13, 0, { presses: [0] }), at(11))
  sequencer.receive('bo', changes(15, 0, { presses: [0] }), at(11))
  sequencer.assign('bo', [1], at(11))
  expect(told.map(({ tick, change }) => [tick, change.present, change.held])).toEqual([
    [12, undefined, [65]],
    [13, true, []],
    [15, undefined, undefined],
    [16, false, []],
  ])
})

test.each([
  ['another’s seat', changes(5, 1, { presses: [0] }), 'seat'],
  ['a seat that the game lacks', changes(5, 3, {}), 'malformed'],
  ['an unknown action', changes(5, 0, { presses: [shape.actions] }), 'malformed'],
  ['a level past the most', changes(5, 0, { held: [66] }), 'malformed'],
  ['an action held twice', changes(5, 0, { held: [65, 3] }), 'malformed'],
  ['a far pointer', changes(5, 0, { events: [[0, 2 ** 31, 0]] }), 'malformed'],
  ['a command that is not JSON', changes(5, 0, { commands: ['{'] }), 'malformed'],
  ['a command that would be recorded otherwise', changes(5, 0, { commands: ['1e999'] }), 'malformed'],
  ['65 commands', changes(5, 0, { commands: Array(65).fill('1') }), 'malformed'],
  ['its own presence', changes(5, 0, { present: false }), 'malformed'],
  [
    'a message of the server’s',
    writeMessage({ kind: PONG, clock: 1, waited: 0, tick: 0, entries: [] }),
    'malformed',
  ],
  ['nothing', new Uint8Array(), 'malformed'],
  ['too many bytes', new Uint8Array(70_000), 'limit'],
])('a client that sends %s is refused, and nobody hears of it', (_, bytes, code) => {
  const { sequencer, told } = started()
  expect(() => sequencer.receive('ann', bytes, at(1))).toThrow(
    expect.objectContaining({ name: 'WireError', code }),
  )
  sequencer.advance(at(9))
  expect(told).toEqual([])
})

async function proves(sequencer: Sequencer<string>, tick: number): Promise<void> {
  sequencer.advance(at(tick))
  const run = createRun(party)
  playLog(run, sequencer.log())
  expect((await verify(party, await record(run).bytes())).ticks).toBe(tick)
}

test.each([
  ['presses', { presses: Array(64).fill(0) }, 0],
  ['commands', { commands: Array(20).fill(JSON.stringify('€'.repeat(999))) }, 1],
  [
    'pointers',
    { events: Array.from({ length: 64 }, (_, i) => [i * 16 + 1, 99_999 * (i % 7), -99_999] as const) },
    1,
  ],
])('a flood of %s is refused while the match still has a replay', async (_, change, pace) => {
  const { sequencer } = started()
  let tick = 0
  expect(() => {
    for (let sent = 0; sent < 3000; sent++, tick += pace)
      sequencer.receive('ann', changes(tick, 0, change), at(tick))
  }).toThrow(expect.objectContaining({ code: 'limit' }))
  await proves(sequencer, tick + 130)
})

test('whatever a damaged message does, the match has a replay', async () => {
  const sound = changes(3, 0, {
    held: [65, 140],
    presses: [1],
    events: [[1, 300, -2]],
    commands: ['{"a":[1]}'],
  })
  const { sequencer, told } = started()
  for (let place = 0; place < sound.length; place++)
    for (const bytes of [
      sound.slice(0, place),
      ...[1, 2, 8, 64, 128, 255].map((bits) => sound.with(place, sound[place] ^ bits)),
    ])
      try {
        sequencer.receive('ann', bytes, at(place))
      } catch (error) {
        expect(error).toBeInstanceOf(WireError)
      }
  expect(told.length).toBeGreaterThan(20)
  await proves(sequencer, 200)
})
