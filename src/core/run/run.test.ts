import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createRun, defineGame, defineModes, json } from '../index.ts'

const ACTIONS = ['left', 'right', 'fire']
const base = {
  id: 'test',
  size: [400, 300],
  controls: { left: ['KeyA'], right: ['KeyD'], fire: ['Space'] },
  init: () => ({ log: [] }),
  update({ log }, { input, pointer, random, tick }) {
    const [down, pressed, released] = ['down', 'pressed', 'released'].map((ask) =>
      ACTIONS.filter((action) => input[ask](action)),
    )
    const { x, y, active, path } = pointer
    log.push({
      down,
      pressed,
      released,
      tick,
      order: input.presses,
      axis: input.axis('left', 'right'),
      x,
      y,
      active,
      path,
      click: pointer.pressed,
      luck: random.float(),
    })
  },
  draw() {},
}
const game = defineGame(base)
const play = (...frames) => {
  const run = createRun(game, { seed: 1 })
  for (const frame of frames) run.step(frame)
  return run.state.log
}
const anyFrame = fc.record(
  {
    down: fc.subarray(ACTIONS),
    presses: fc.array(fc.constantFrom(...ACTIONS), { maxLength: 3 }),
    pointer: fc.record({ x: fc.nat(400), y: fc.nat(300), down: fc.boolean() }),
  },
  { requiredKeys: [] },
)
// Most frames in real play repeat the one before.
const someFrames = fc
  .array(fc.tuple(anyFrame, fc.integer({ min: 1, max: 4 })))
  .map((runs) => runs.flatMap(([frame, times]) => Array(times).fill(frame)))

describe('input', () => {
  test('presses and releases follow from what is held and tapped', () => {
    fc.assert(
      fc.property(someFrames, (frames) => {
        play(...frames).forEach((seen, i) => {
          const [was, now, taps] = [frames[i - 1]?.down, frames[i].down, frames[i].presses].map(
            (list) => list ?? [],
          )
          expect(seen.down).toEqual(now)
          expect(seen.order).toEqual([...taps, ...now.filter((a) => !was.includes(a) && !taps.includes(a))])
          expect(seen.pressed).toEqual(ACTIONS.filter((a) => seen.order.includes(a)))
          // Every press is matched by a release, unless the action is still held.
          expect(seen.released).toEqual(
            ACTIONS.filter((a) => +was.includes(a) + +seen.pressed.includes(a) > +now.includes(a)),
          )
        })
      }),
    )
  })

  test('a frame may be changed in place and given again', () => {
    const run = createRun(game)
    const frame = { down: ['left'] }
    for (let i = 0; i < 3; i++) run.step(frame)
    frame.down[0] = 'right'
    run.step(frame)
    expect(run.state.log[3]).toMatchObject({ down: ['right'], pressed: ['right'], released: ['left'] })
  })

  test('rules may keep the lists that they read, whatever form an idle frame has', () => {
    const keeper = defineGame({
      ...base,
      update: ({ log }, { input, pointer }) => log.push(input.presses, pointer.path, pointer.presses),
    })
    const [bare, full] = [{}, { down: [], presses: [], analog: { left: 0 }, events: [] }].map((frame) => {
      const run = createRun(keeper)
      for (let i = 0; i < 4; i++) run.step(frame)
      return run.hash()
    })
    expect(full).toBe(bare)
  })

  test('a stick that is let go after a while reads 0', () => {
    const pushed = { analog: { right: 0.25 } }
    expect(play({}, pushed, pushed, pushed, {}).map(({ axis }) => axis)).toEqual([0, 0.25, 0.25, 0.25, 0])
  })

  test('sticks and the pointer are rounded before the rules see them', () => {
    expect(play({ analog: { right: 0.51 }, pointer: { x: 10.13, y: -0.01 } })[0]).toMatchObject({
      axis: 0.5,
      down: [],
      x: 10.25,
      y: 0,
    })
  })

  test('the pointer stays where it was, and its path starts where it arrives', () => {
    const log = play(
      {},
      { pointer: { x: 5, y: 5 } },
      {},
      { pointer: { x: 9, y: 5, down: true } },
      { pointer: { x: 9, y: 5, down: true } },
    )
    expect(log.map(({ active, x, click }) => [active, x, click])).toEqual([
      [false, 0, false],
      [true, 5, false],
      [true, 5, false],
      [true, 9, true],
      [true, 9, false],
    ])
    expect(log.map(({ path }) => path.map(({ from, to }) => `${from.x}-${to.x}`).join())).toEqual([
      '',
      '5-5',
      '',
      '5-9,9-9',
      '',
    ])
  })

  test('a wrong frame is an error, and changes nothing', () => {
    const run = createRun(game)
    expect(() => run.step({ down: ['lfet'] })).toThrow(
      'action: expected one of ["left","right","fire"], got "lfet"',
    )
    expect(() => run.step({ down: 'left' })).toThrow('expected a list of actions')
    expect(() => run.step({ down: ['left'], pointer: { x: NaN, y: 0 } })).toThrow(
      'pointer x: expected a finite number, got NaN',
    )
    run.step({ down: ['left'] })
    expect(run.state.log).toMatchObject([{ tick: 0, pressed: ['left'] }])
  })
})

test('a restored run goes on exactly as the original did, any number of times', () => {
  fc.assert(
    fc.property(someFrames, someFrames, someFrames, (before, after, detour) => {
      const run = createRun(game, { seed: 1 })
      for (const each of before) run.step(each)
      const snapshot = run.snapshot()
      for (const frames of [detour, after]) {
        run.restore(snapshot)
        for (const each of frames) run.step(each)
      }
      expect(run.state.log).toEqual(play(...before, ...after))
    }),
  )
})

test('a snapshot that has been through JSON is refused, and leaves the run as it was', () => {
  const run = createRun(game)
  const snapshot = run.snapshot()
  run.step()
  for (const wrong of [JSON.parse(JSON.stringify(snapshot)), snapshot.state, undefined])
    expect(() => run.restore(wrong)).toThrow(/^restore: expected what run.snapshot\(\) gave, which JSON/)
  expect([run.tick, run.state.log.length]).toEqual([1, 1])
  run.restore(structuredClone(snapshot))
  expect(run.tick).toBe(0)
})

test("a snapshot's state is one object, and what is changed in it is restored", () => {
  const run = createRun(game)
  const snapshot = run.snapshot()
  run.step()
  snapshot.state.log.push({ note: 1 })
  run.restore(snapshot)
  run.state.log[0].note++
  run.restore({ ...snapshot, tick: 5 })
  expect([run.tick, run.state]).toEqual([5, { log: [{ note: 1 }] }])
})

test('snapshots find what a copy would lose: near the root at once, and anywhere within 30 ticks', () => {
  const spoilt = (place, tick) => {
    const run = createRun({
      ...base,
      init: () => ({ rows: Array.from({ length: 500 }, () => []) }),
      update: ({ rows }, context) => context.tick === tick && Object.assign(rows[place], { [-1]: 1 }),
    })
    for (run.snapshot(); run.tick <= tick + (place && 30); run.snapshot()) run.step()
  }
  for (const tick of [0, 7, 40])
    for (const place of [0, 499]) expect(() => spoilt(place, tick)).toThrow(`state.rows[${place}][-1]`)
})

test('through any snapshots and restores, in one run or between two, the tape is the way to the present', () => {
  const start = () => Object.assign(createRun(game), { tape: [] })
  const move = fc.tuple(fc.nat(1), fc.oneof(anyFrame, fc.constant('snapshot'), fc.nat()))
  fc.assert(
    fc.property(fc.array(move, { size: 'medium' }), (moves) => {
      const runs = [start(), start()]
      const ways = [[], []]
      const saved = [[createRun(game).snapshot(), []]]
      for (const [i, what] of moves) {
        if (what === 'snapshot') saved.push([runs[i].snapshot(), ways[i]])
        else if (typeof what === 'number') {
          const [snapshot, way] = saved[what % saved.length]
          runs[i].restore(snapshot)
          ways[i] = way
        } else {
          runs[i].step(what)
          ways[i] = [...ways[i], what]
        }
      }
      const straight = start()
      for (const frame of ways[0]) straight.step(frame)
      expect(runs[0].tape).toEqual(straight.tape)
    }),
  )
})

test('the last of many snapshots of a recording can be sent to a worker', () => {
  const [run, other] = [0, 1].map(() => Object.assign(createRun({ ...base, update() {} }), { tape: [] }))
  for (let x = 0; x < 20_000; x++) {
    run.step({ pointer: { x, y: 0 } })
    run.snapshot()
  }
  other.restore(structuredClone(run.snapshot()))
  expect(`${other.tape}`).toBe(`${run.tape}`)
})

test('rewinding a long recording touches only the end of its tape', () => {
  const run = createRun({ ...base, update() {} })
  let touches = 0
  const counted =
    (way) =>
    (...args) => {
      touches++
      return Reflect[way](...args)
    }
  const tape = new Proxy([], { get: counted('get'), set: counted('set') })
  run.tape = tape
  for (let x = 0; x < 5000; x++) run.step({ pointer: { x, y: 0 } })
  run.snapshot()
  touches = 0
  for (let x = 0; x < 100; x++) {
    const snapshot = run.snapshot()
    run.step({ pointer: { x, y: 9 } })
    run.restore(snapshot)
  }
  expect(run.tape === tape && touches).toBeLessThan(5000)
})

test('a round that is over takes no more steps, and effects last for one', () => {
  const run = createRun(
    defineGame({
      ...base,
      effects: { ping: [] },
      init: () => ({ n: 0 }),
      update: (s, { emit }) => emit('ping', { x: ++s.n, y: 0 }),
      over: (s) => s.n === 2,
      score: (s) => s.n * 10,
    }),
  )
  const effects = [0, 1, 2].map(() => [run.step(), run.effects.map(({ at }) => at.x)][1])
  expect([effects, run.tick, run.over, run.score]).toEqual([[[1], [2], []], 2, true, 20])
})

test('options take their defaults and are checked, also those of a mode', () => {
  const both = defineModes({
    calm: game,
    wild: defineGame({ ...base, options: { rocks: { min: 1, max: 9, default: 3 } } }),
  })
  expect(createRun(both).options).toEqual({ mode: 'calm' })
  expect(createRun(both, { options: { mode: 'wild' } }).options).toEqual({ mode: 'wild', rocks: 3 })
  expect(() => createRun(both, { options: { mode: 'mild' } })).toThrow(
    'expected one of ["calm","wild"], got "mild"',
  )
  expect(() => createRun(both, { options: { mode: 'wild', rocks: 10 } })).toThrow('from 1 to 9, got 10')
  expect(() => createRun(both, { options: { rocks: 2 } })).toThrow('got "rocks"')
})

test.each([
  [{ size: [0, 400] }, 'game size: expected [width, height], both above 0, got [0,400]'],
  [{ id: '' }, 'game id'],
  [{ update: undefined }, 'game update: expected a function, got undefined'],
  [{ controls: { left: ['a'] } }, 'controls.left: expected key codes'],
  [{ init() {} }, 'init: expected the state, an object'],
  [{ init: () => ({ at: new Date() }) }, 'state.at'],
  [{ assets: { level: json('level.json') } }, 'asset level: expected its data'],
])('a wrong game is an error that says what came and what was expected (%#)', (change, message) => {
  expect(() => createRun(defineGame({ ...base, ...change }))).toThrow(message)
})
