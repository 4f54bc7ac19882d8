import fc from 'fast-check'
import { createRun, defineGame, type Frame, type Run } from 'tickwright'
import { gestures } from '../../src/testing/gestures.ts'
import { hand, played, probe, typist } from './probe.ts'

/** The probe for three, whose state also depends on who is present, their commands and the progress. */
export const party = defineGame({
  id: 'party',
  size: probe.size,
  controls: probe.controls,
  players: [1, 3],
  progress: { coins: 0, hero: { name: '', skills: [] as string[] } },
  init: ({ random }) => ({ sum: random.int(0, 999), ticks: 0, said: [] as unknown[] }),
  update(state, context) {
    for (const [seat, { input, pointer, commands, present }] of context.players.entries()) {
      probe.update(state, { ...context, input, pointer } as never)
      state.sum ^= +present + context.progress.coins + context.progress.hero.skills.length
      if (commands.length) state.said.push([context.tick, seat, ...commands])
    }
    if (context.tick % 100 === 0) context.keep({ coins: (coins) => coins + 1 })
  },
  draw() {},
  score: (state) => state.sum,
})

const commands = fc.array(fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.string({ unit: 'binary' })), {
  maxLength: 2,
})
const seatFrame = fc
  .tuple(gestures(probe), commands)
  .map(([{ frame }, sent]): Frame => ({ ...frame, commands: sent }))

/** Any input for the party, a frame a tick. */
export const partyFrames: fc.Arbitrary<Frame[]> = fc
  .array(
    fc.tuple(
      fc.oneof(
        seatFrame,
        fc.record({ players: fc.array(fc.option(seatFrame, { nil: undefined, freq: 4 }), { maxLength: 3 }) }),
      ),
      fc.integer({ min: 1, max: 4 }),
    ),
    { maxLength: 12, size: 'max' },
  )
  .map((script) => script.flatMap(([frame, ticks]) => Array(ticks).fill(frame)))

/** The input of one evening: people come and go, with keys, a mouse, a stick and commands. It must be read in order. */
export function evening(): (tick: number) => Frame {
  const [keys, mouse] = [typist({ left: [5, 40, 5, 40], fire: [1, 9, 1, 30] }), hand(1)]
  return (tick) => {
    const first = { ...keys(tick), commands: tick % 90 ? [] : [{ name: `Zoë 😀 ${tick}` }, tick] }
    const second = tick % 20 ? {} : mouse(tick)
    const third = { analog: { up: (tick >> 4) / 64 }, commands: tick === 333 ? ['gg'] : [] }
    return {
      players: [
        tick > 40 && tick < 60 ? undefined : first,
        tick > 100 ? second : undefined,
        tick % 250 > 30 ? third : undefined,
      ],
    }
  }
}

/** A recorded run of the party, from some progress. */
export function partyRun(ticks: number, frameAt = evening()): Run {
  return played(
    createRun(party, { seed: 5, progress: { coins: 30, hero: { name: 'Ann', skills: ['dash'] } } }),
    ticks,
    frameAt,
  )
}
