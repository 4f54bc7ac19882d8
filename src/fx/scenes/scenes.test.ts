import { createRun, defineGame, rect } from 'tickwright'
import { expect, test } from 'vitest'
import { screenOf } from '../../../test/support/screen.ts'
import {
  drawScene,
  drawTransition,
  goTo,
  popScene,
  pushScene,
  runScene,
  scenes,
  startTransition,
  stepTransition,
  transition,
} from '../index.ts'

/** Runs a script of changes, and notes the scene that ran in each tick. */
function story(length, script) {
  const flow = scenes('a', 'b', 'c')
  const seen = Array.from({ length }, (_, tick) => {
    let ran = '-'
    const note = (ticks) => {
      ran = `${flow.name}${ticks}`
      script[tick]?.(flow)
    }
    runScene(flow, { a: note, b: note, c: note })
    script.always?.(flow)
    return ran
  })
  expect(Object.keys(flow)).toEqual(['name', 'ticks', 'names', 'under'])
  return seen.join(' ')
}

test('a scene stands still until it is hidden, and a stack keeps its ticks', () => {
  const fade = Object.freeze(transition('fade', { ticks: 6 }))
  const cross = transition('crossfade', { ticks: 4 })
  expect(story(9, { 1: (flow) => goTo(flow, 'b', fade) })).toBe('a0 a1 - - b0 b1 b2 b3 b4')
  expect(story(10, { 1: (flow) => pushScene(flow, 'b', fade), 5: (flow) => popScene(flow, cross) })).toBe(
    'a0 a1 - - b0 b1 a2 a3 a4 a5',
  )
})

test('a change while the colour clears turns back from where that has got to', () => {
  const fade = transition('fade', { ticks: 10 })
  const script = { 0: (flow) => goTo(flow, 'b', fade), 6: (flow) => goTo(flow, 'c', fade) }
  expect(story(14, script)).toBe('a0 - - - - b0 b1 - c0 c1 c2 c3 c4 c5')
})

test('asking in every tick does not hold a change up, and one with no transition overrules it', () => {
  const fade = transition('fade', { ticks: 6 })
  expect(story(8, { always: (flow) => flow.name === 'a' && goTo(flow, 'b', fade) })).toBe(
    'a0 - - b0 b1 b2 b3 b4',
  )
  expect(story(5, { 0: (flow) => [goTo(flow, 'b', fade), goTo(flow, 'c')] })).toBe('a0 c0 c1 c2 c3')
})

test('what is wrong is named at the call', () => {
  const flow = scenes('a', 'b')
  expect(() => goTo(flow, 'b', 'fade')).toThrow(/such as transition\('fade'\), got "fade"/)
  expect(() => goTo(flow, 'z', transition())).toThrow(/got "z"/)
  expect(() => transition('swirl')).toThrow(/one of \["fade"/)
  expect(() => transition('wipe', { direction: 'north' })).toThrow(/transition direction/)
  expect(() => transition('fade', { ticks: 0.5 })).toThrow(/whole number of ticks/)
  expect(() => transition('fade', { colour: 'red' })).toThrow(/Did you mean "color"/)
  expect(() => drawTransition({}, transition('crossfade'))).toThrow(/the new and the old picture/)
})

const all = rect(0, 0, 30, 30)

function swapper(kind) {
  const game = defineGame({
    id: 'levels',
    size: [30, 30],
    background: '#000',
    init: () => ({ level: 0, curtain: transition(kind, { ticks: 10 }) }),
    update(state) {
      if (stepTransition(state.curtain)) state.level++
      startTransition(state.curtain)
    },
    draw({ level, curtain }, g) {
      g.depth = 5
      g.fill(all, level % 2 ? '#0f0' : '#f00')
      g.depth = 0
      drawTransition(g, curtain)
    },
  })
  const run = createRun(game)
  return { run, ...screenOf(run) }
}

test.each(['fade', 'wipe', 'iris'])('%s: moves between ticks, and hides the whole of the swap', (kind) => {
  const screen = swapper(kind)
  const lights = []
  screen.step()
  for (let tick = 1; tick <= 10; tick++) {
    screen.step()
    for (const between of [0.25, 0.75]) lights.push(screen.light(tick < 5 ? 0 : 1, between).amount)
  }
  for (let i = 2; i < 7; i++) expect(lights[i + 1]).toBeLessThan(lights[i])
  expect(lights.slice(8, 10)).toEqual([0, 0])
  for (let i = 10; i < 15; i++) expect(lights[i + 1]).toBeGreaterThan(lights[i])
  expect(lights.slice(18)).toEqual([900, 900])
})

test("a transition hides a scene's HUD at any depth, but not a caption that is drawn after it", () => {
  const game = defineGame({
    id: 'hud',
    size: [30, 30],
    background: '#000',
    init: () => ({ flow: scenes('a', 'b') }),
    update({ flow }) {
      runScene(flow, { a: () => goTo(flow, 'b', transition('fade', { ticks: 10 })), b() {} })
    },
    draw({ flow }, g) {
      const hud = () => {
        g.depth = Infinity
        g.fill(rect(0, 0, 10, 10), '#f00')
      }
      drawScene(g, flow, { a: hud, b: hud })
      g.depth = Infinity
      g.fill(rect(20, 20, 10, 10), '#0f0')
    },
  })
  const run = createRun(game)
  const screen = screenOf(run)
  expect(screen.light(0).amount).toBe(100)
  while (run.state.flow.name === 'a') screen.step()
  expect([screen.light(0).amount, screen.light(1).amount]).toEqual([0, 100])
})

test('a cross-fade is the same picture after a rewind, on a screen that never saw the old scene', () => {
  const game = defineGame({
    id: 'rooms',
    size: [30, 30],
    init: () => scenes('red', 'blue'),
    update: (flow) =>
      runScene(flow, { red: () => goTo(flow, 'blue', transition('crossfade', { ticks: 9 })), blue() {} }),
    draw: (flow, g) =>
      drawScene(g, flow, { red: () => g.fill(all, '#f00'), blue: () => g.fill(all, '#00f') }),
  })
  const run = createRun(game)
  for (let i = 0; i < 5; i++) run.step()
  const half = run.snapshot()
  for (let i = 0; i < 20; i++) run.step()
  run.restore(half)
  const [red, green, blue] = screenOf(run).pixels()
  expect(Math.abs(red - 128) + green + Math.abs(blue - 128)).toBeLessThan(4)
})

test('a player who asked for reduced motion gets a fade', () => {
  const screen = swapper('wipe')
  screen.stage.calm = true
  screen.step(3)
  expect(screen.light(0).x).toBeCloseTo(15, 3)
  expect(screen.light(0).amount / 900).toBeCloseTo(0.5, 1)
})
