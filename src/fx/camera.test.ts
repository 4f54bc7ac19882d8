import fc from 'fast-check'
import { createRun, defineGame, rect } from 'tickwright'
import { expect, test } from 'vitest'
import { screenOf } from '../../test/support/screen.ts'
import { createCamera, follow, pushCamera, shake, toScreen, toWorld, zoomTo } from './index.ts'

const size = [120, 80]

function show(init, update, draw) {
  const effects = { quake: shake(10, 1) }
  const run = createRun(defineGame({ id: 'test', size, background: '#000', effects, init, update, draw }))
  return { run, ...screenOf(run) }
}

test('at 165 Hz a followed player holds still, and the background moves evenly', () => {
  const screen = show(
    () => ({
      player: rect(0, 0, 8, 8),
      post: rect(40, 20, 8, 8),
      camera: createCamera(size, { at: { x: 4, y: 4 } }),
    }),
    ({ player, camera }) => {
      player.x += 5
      follow(camera, player)
    },
    ({ player, post, camera }, g) => {
      pushCamera(g, camera)
      g.fill(post, '#00f')
      g.fill(player, '#f00')
      g.pop()
    },
  )
  for (let frame = 1; frame < 40; frame++) {
    const ticks = (frame * 60) / 165
    screen.step(Math.ceil(ticks) - screen.run.tick)
    const between = ticks - screen.run.tick + 1
    expect(screen.light(0, between).x).toBeCloseTo(60, 3)
    expect(screen.light(2, between).x).toBeCloseTo(100 - ticks * 5, 1)
  }
})

test('a zoom is blended between ticks too', () => {
  const screen = show(
    () => ({ camera: createCamera(size) }),
    ({ camera }) => zoomTo(camera, 2),
    ({ camera }, g) => {
      pushCamera(g, camera)
      g.fill(rect(50, 30, 20, 20), '#f00')
    },
  )
  screen.step()
  expect([0, 0.5, 1].map((between) => screen.light(0, between).amount)).toEqual([400, 900, 1600])
})

test('what is drawn at toWorld(pointer) is under the pointer, for any camera', () => {
  const place = fc.record({ x: fc.integer({ min: -999, max: 999 }), y: fc.integer({ min: -999, max: 999 }) })
  const zoom = fc.integer({ min: 2, max: 40 }).map((tenths) => tenths / 10)
  fc.assert(
    fc.property(place, zoom, fc.boolean(), (at, zoom, bounded) => {
      // Set by hand, so that it may lie outside its bounds.
      const camera = {
        ...createCamera(size, { bounds: bounded ? rect(0, 0, 300, 90) : undefined }),
        ...at,
        zoom,
      }
      const { x, y } = toWorld(camera, { x: 31, y: 57 })
      const screen = show(
        () => ({}),
        () => {},
        (_, g) => {
          pushCamera(g, camera)
          g.fill(rect(x - 3 / zoom, y - 3 / zoom, 6 / zoom, 6 / zoom), '#f00')
        },
      )
      for (const seen of [screen.light(0), toScreen(camera, { x, y })]) {
        expect(seen.x).toBeCloseTo(31, 1)
        expect(seen.y).toBeCloseTo(57, 1)
      }
    }),
    { numRuns: 40 },
  )
})

test('a shake moves the picture, but not the camera, and never shows what is outside the bounds', () => {
  const world = rect(0, 0, 500, 500)
  const screen = show(
    () => ({ camera: createCamera(size, { bounds: world }) }),
    (_, { emit }) => emit('quake'),
    ({ camera }, g) => {
      pushCamera(g, camera)
      g.fill(world, '#00f')
      g.fill(rect(50, 30, 20, 20), '#f0f')
    },
  )
  const seen = new Set()
  for (let i = 0; i < 20; i++) {
    screen.step()
    expect(screen.light(2).amount).toBe(120 * 80)
    seen.add(Math.round(screen.light(0).x))
  }
  expect(seen.size).toBeGreaterThan(3)
  expect(toWorld(screen.run.state.camera, { x: 5, y: 6 })).toEqual({ x: 5, y: 6 })
})

test('follow eases, keeps a dead zone, stops at the bounds and centres a small world', () => {
  const camera = createCamera(size, { bounds: rect(0, 0, 1000, 40) })
  follow(camera, { x: 160, y: 0 }, { ease: 0.25 })
  expect([camera.x, camera.y]).toEqual([85, 20])
  follow(camera, { x: 95, y: 0 }, { deadZone: [20, 20] })
  expect(camera.x).toBe(85)
  follow(camera, { x: 99, y: 0 }, { deadZone: [20, 20] })
  expect(camera.x).toBe(89)
  follow(camera, { x: 5000, y: 0 })
  expect(camera.x).toBe(940)
})

test('zoomTo keeps the world still under its anchor', () => {
  const camera = createCamera(size)
  zoomTo(camera, 4, { x: 10, y: 70 })
  expect(toWorld(camera, { x: 10, y: 70 })).toEqual({ x: 10, y: 70 })
  expect(() => zoomTo(camera, 0)).toThrow('camera zoom: expected a finite number above 0, got 0')
  expect(() => follow(camera, { x: Number.NaN, y: 0 })).toThrow(/follow x/)
  expect(camera.zoom).toBe(4)
})
