import fc from 'fast-check'
import { createRun, defineGame, seat } from 'tickwright'
import { expect, test } from 'vitest'
import { readCommand, writeCommand } from '../input/commands.ts'

/** Its state is a note of each seat in the last tick. */
const game = defineGame({
  id: 'seats',
  size: [100, 100],
  players: [1, 3],
  controls: { go: ['Space'] },
  init: () => ({ seats: [], first: [] }),
  update(state, { players, input, commands }) {
    state.first = [input.down('go'), commands]
    state.seats = players.map(({ present, input, pointer, commands }) =>
      [
        present && 'here',
        input.pressed('go') && 'pressed',
        input.released('go') && 'released',
        pointer.down && 'touch',
        ...commands,
      ]
        .filter(Boolean)
        .join(' '),
    )
  },
  draw() {},
})

test('each seat has its own input, and one that is left lets go', () => {
  const run = createRun(game)
  const after = (frame) => {
    run.step(frame)
    return run.state.seats
  }
  expect(after({ down: ['go'], commands: ['a'] })).toEqual(['here pressed a', '', ''])
  expect(run.state.first).toEqual([true, ['a']])
  const third = { down: ['go'], pointer: { x: 1, y: 1, down: true }, commands: ['b', 'c'] }
  expect(after({ players: [undefined, undefined, third] })).toEqual([
    'released',
    '',
    'here pressed touch b c',
  ])
  const moment = run.snapshot()
  expect(after({})).toEqual(['here', '', 'released'])
  run.restore(moment)
  expect(after({ players: [undefined, {}, { down: ['go'] }] })).toEqual(['', 'here', 'here touch'])
})

test.each([
  [{ players: [{ down: ['go'] }, { down: ['fly'] }] }, /action/],
  [{ players: [{ down: ['go'] }, {}, {}, {}] }, /frame.players.*at most 3/],
  [{ down: ['go'], players: [{}] }, /players' own frames/],
  [{ players: [{ down: ['go'] }, { commands: [Number.NaN] }] }, /command.*finite numbers/],
  [{ down: ['go'], commands: [new Map()] }, /command.*plain objects/],
  [{ down: ['go'], commands: [[undefined]] }, /command/],
  [{ down: ['go'], commands: ['x'.repeat(1023)] }, /at most 1024 characters/],
  [{ down: ['go'], commands: Array(65).fill(1) }, /at most 64/],
  [{ down: ['go'], commands: 'hello' }, /frame.commands/],
])('the wrong frame %j is refused, and changes nothing', (frame, message) => {
  const run = createRun(game)
  run.tape = []
  expect(() => run.step(frame)).toThrow(message)
  expect([run.tick, run.tape]).toEqual([0, []])
})

test('a command that holds itself is refused, and rules get a copy of any other', () => {
  const run = createRun(game)
  const command = { card: [1] }
  run.step({ commands: [command] })
  command.card.push(command)
  expect(run.state.first[1]).toEqual([{ card: [1] }])
  expect(() => run.step({ commands: [command] })).toThrow(/levels deep/)
})

test('any command is read back from the tape', () => {
  const unit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code))
  fc.assert(
    fc.property(fc.array(fc.string({ unit }), { maxLength: 4 }), (commands) => {
      const tape = []
      const texts = commands.map((command) => JSON.stringify(command))
      for (const text of texts) writeCommand(tape, 7, 0, text)
      const read = []
      for (let at = 0; at < tape.length; at += 4 * (1 + (read.at(-1).length >> 2)))
        read.push(readCommand(tape, at))
      expect(read).toEqual(texts)
    }),
  )
})

test('bots in different seats know theirs, and have different luck', () => {
  const run = createRun(game)
  const bot = (_, { seat, random }) => ({ commands: [seat, random.float(0, 1)] })
  const [first, second] = [0, 1].map((index) => seat(bot, run, index)().commands)
  expect([first[0], second[0], first[1] === second[1]]).toEqual([0, 1, false])
})

test.each([[[0, 2]], [[2, 1]], [[1, 9]], [2]])('players: %j is refused', (players) => {
  expect(() => defineGame({ ...game, players })).toThrow(/game players/)
})
