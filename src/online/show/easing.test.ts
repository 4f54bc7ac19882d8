import fc from 'fast-check'
import { circle, createRun, defineGame, rect } from 'tickwright'
import { createCamera, follow, pushCamera, zoomTo } from 'tickwright/fx'
import { expect, test } from 'vitest'
import { screenOf } from '../../../test/support/screen.ts'
import { Easing } from './easing.ts'
import { Pace } from './pace.ts'
import { pairStates } from './pairs.ts'

/** A run on show whose frames are 20 ms apart. `correct` goes back two ticks, and plays them again with a command. */
function show(init, update, draw) {
  const run = createRun(defineGame({ id: 'test', size: [240, 120], background: '#000', init, update, draw }))
  const screen = screenOf(run)
  const easing = new Easing(screen.stage)
  easing.start(run)
  const snapshots = []
  let now = 0
  const step = (frame?) => {
    snapshots[run.tick] = run.snapshot()
    run.step(frame)
  }
  const frame = (correction?, ticks = 1, between = 0.5) => {
    now += 20
    easing.pass(now)
    if (correction !== undefined) {
      run.restore(snapshots[run.tick - 2])
      step({ commands: [correction] })
      step()
      easing.follow(run)
    }
    for (let i = 0; i < ticks; i++) step()
    return screen.light(0, between)
  }
  for (let i = 0; i < 4; i++) frame()
  return frame
}

function rolling() {
  return show(
    () => ({ ball: rect(10, 50, 8, 8) }),
    ({ ball }, { commands }) => {
      ball.x += 4 + ((commands[0] as number) ?? 0)
    },
    ({ ball }, g) => g.fill(ball, '#f00'),
  )
}

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 1))

test('what a rollback leaves alone is blended as if there had been none, in a frame with or without a tick', () => {
  const frame = rolling()
  expect([frame(0), frame(0, 0, 0.75), frame(0, 2, 0.25), frame()].map(({ x }) => x)).toEqual(
    near([32, 33, 39, 44]),
  )
})

test('a correction glides for a tenth of a second, on top of the motion, and a second one adds to it', () => {
  const frame = rolling()
  const ahead = (corrections) => corrections.map((each, i) => frame(each).x - 32 - 4 * i)
  const _ = undefined
  expect(ahead([20, _, _, -8, _, _, _, _, _, _])).toEqual(near([0, 4, 8, 12, 12, 12, 12, 12, 12, 12]))
})

test('a correction as long as a wrap is shown at once', () => {
  const frame = rolling()
  expect([frame(100), frame()].map(({ x }) => x)).toEqual(near([132, 136]))
})

test('a camera glides with what it follows, and so does its zoom', () => {
  const camera = (change, draw) =>
    show(
      () => ({ hero: circle(0, 0, 4), camera: createCamera([240, 120], { at: { x: 0, y: 0 } }) }),
      (state, { commands }) => commands.length && change(state),
      (state, g) => {
        pushCamera(g, state.camera)
        draw(state, g)
      },
    )
  const hop = ({ hero, camera }) => follow(camera, Object.assign(hero, { x: 20 }))
  const post = (_, g) => g.fill(rect(-5, -5, 10, 10), '#f00')
  const three = (frame) => [frame(1), frame(), frame()]
  expect(three(camera(hop, post)).map(({ x }) => x)).toEqual(near([120, 116, 112]))
  expect(three(camera(hop, ({ hero }, g) => g.fill(hero, '#f00'))).map(({ x }) => x)).toEqual(
    near([120, 120, 120]),
  )
  const zooming = camera((state) => zoomTo(state.camera, 2), post)
  expect(three(zooming).map(({ amount }) => amount)).toEqual(near([100, 144, 196]))
})

/** The names of the objects that are paired, as "guessed true". */
function pairsOf(guess, truth): string[] {
  const pairs: string[] = []
  pairStates(
    guess,
    truth,
    20,
    (old, made) => 'name' in old && pairs.push(`${old.name} ${(made as typeof old).name}`),
  )
  return pairs.sort()
}

test('items are recognised when a correction has moved, removed, added and reordered some', () => {
  const fate = fc.record({
    moved: fc.integer({ min: -15, max: 15 }),
    is: fc.constantFrom('both', 'both', 'gone', 'new'),
    order: fc.nat(3),
  })
  const holder = fc.constantFrom(
    (items) => items,
    (items) => new Set(items),
    (items) => items.map((body) => ({ body })),
  )
  fc.assert(
    fc.property(fc.array(fate, { maxLength: 40 }), holder, (fates, hold) => {
      const items = fates.map((each, i) => ({
        ...each,
        name: i,
        x: (i % 7) * 60 - 200,
        y: Math.floor(i / 7) * 60 - 100,
      }))
      const guess = items.filter(({ is }) => is !== 'new')
      const truth = items
        .filter(({ is }) => is !== 'gone')
        .map((item) => ({ ...item, x: item.x + (item.moved % 2 ? item.moved : 0) }))
        .sort((a, b) => a.order - b.order)
      const pairs = pairsOf({ items: hold(guess) }, { items: hold(truth) })
      for (const { name, is } of items) if (is === 'both') expect(pairs).toContain(`${name} ${name}`)
    }),
    { seed: 1 },
  )
})

test('ids, keys and the order of a list go before nearness, and a pointer to an item misleads nothing', () => {
  const at = (name, x, more?) => ({ name, x, y: 0, ...more })
  const right = ['a a', 'b b']
  expect(pairsOf([at('a', 0), at('b', 10)], [at('a', 9), at('b', 1)])).toEqual(right)
  expect(
    pairsOf([at('a', 0, { id: 1 }), at('b', 90, { id: 2 })], [at('b', 0, { id: 2 }), at('a', 90, { id: 1 })]),
  ).toEqual(right)
  const keyed = (...items) => new Map(items.map((item) => [item.name, item]))
  expect(pairsOf(keyed(at('a', 0), at('b', 90)), keyed(at('b', 0), at('a', 90)))).toEqual(right)
  const aimed = (i: number) => {
    const list = [at('a', 0), at('b', 90)]
    const state = { target: list[i], deep: { list }, self: {} }
    return Object.assign(state, { self: state })
  }
  expect(pairsOf(aimed(0), aimed(1))).toEqual(right)
})

test.each([60, 75, 144])(
  'at %i Hz the picture moves evenly, though ticks fall on either side of its frames',
  (hertz) => {
    const pace = new Pace()
    const steps = []
    let [tick, shown] = [0, 0]
    for (let frame = 1; frame < 300; frame++) {
      const now = (frame * 1000) / hertz
      const moved = Math.floor((now + (frame % 3 ? 0.01 : -0.01)) * 0.06) - tick
      tick += moved
      pace.advance(moved, 60, now)
      steps.push(tick + pace.between - shown)
      shown = tick + pace.between
    }
    for (const step of steps.slice(30)) expect(step).toBeCloseTo(60 / hertz, 2)
  },
)

test('effects go on ageing while the run stands', () => {
  const pace = new Pace()
  pace.advance(1, 60, 0)
  let ticks = 0
  for (let now = 10; now <= 1000; now += 10) ticks += pace.advance(0, 60, now)
  expect(pace.still).toBe(true)
  expect(ticks).toBeGreaterThan(55)
  expect(ticks).toBeLessThan(61)
})
