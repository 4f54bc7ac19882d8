import fc from 'fast-check'
import type { Game } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import { POINTER_EVENTS } from '../core/types/input.ts'

/** One frame of input, whose held actions then last for some ticks. */
export interface Gesture {
  ticks: number
  frame: Frame
}

/** Anything that devices can give a game: holds, taps within a tick, sticks, several fingers, points off the field. */
export function gestures({ controls = {}, size }: Game): fc.Arbitrary<Gesture> {
  const actions = Object.keys(controls)
  const sometimes = <T>(value: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> =>
    fc.oneof(
      { withCrossShrink: true },
      { arbitrary: fc.constant(undefined), weight: 3 },
      { arbitrary: value, weight: 1 },
    )
  const along = (side: number): fc.Arbitrary<number> =>
    fc.oneof(
      { arbitrary: fc.noBias(fc.nat(1024)).map((step) => (side * step) / 1024), weight: 8 },
      { arbitrary: fc.constantFrom(0, side / 2, side, -side / 4, side * 1.25), weight: 1 },
    )
  const event = fc.record({
    type: fc.constantFrom(...POINTER_EVENTS),
    id: fc.constantFrom(0, 0, 0, 1, 2),
    x: along(size[0]),
    y: along(size[1]),
  })
  const action = actions.length ? fc.constantFrom(...actions) : undefined
  const level = fc.nat(32).map((step) => step / 32)
  return fc.record({
    ticks: fc.oneof(
      fc.integer({ min: 1, max: 6 }),
      fc.integer({ min: 1, max: 20 }),
      fc.integer({ min: 1, max: 90 }),
    ),
    frame: fc.record({
      down: fc.subarray(actions),
      presses: action ? sometimes(fc.array(action, { maxLength: 3 })) : fc.constant(undefined),
      analog: action ? sometimes(fc.dictionary(action, level, { maxKeys: 2 })) : fc.constant(undefined),
      events: fc.array(event, { maxLength: 4 }),
    }),
  })
}

/** The frames of some gestures, round and round for ever, from the one at `first`. */
export function* perform(script: readonly Gesture[], first = 0): Generator<Frame, never> {
  for (let i = first; ; i++) {
    const { ticks, frame } = script[i % script.length] ?? { ticks: Infinity, frame: {} }
    const held = { down: frame.down, analog: frame.analog }
    for (let n = 0; n < ticks; n++) yield n ? held : frame
  }
}
