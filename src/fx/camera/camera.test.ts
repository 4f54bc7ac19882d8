import fc from 'fast-check'
import { circle, createRun, defineGame, rect, TAU } from 'tickwright'
import { expect, test } from 'vitest'
import { screenOf } from '../../../test/support/screen.ts'
import { hashData } from '../../core/state/hash.ts'
import {
  cameraAt,
  createCamera,
  drawParticles,
  follow,
  label,
  particles,
  pushCamera,
  shake,
  splitScreen,
  toScreen,
  toWorld,
  zoomTo,
} from '../index.ts'

const size = [120, 80]

function show(init, update, draw) {
  const effects = {
    quake: shake(10, 1),
    spark: particles({ count: 1, speed: 0, color: '#f00', fade: false }),
    says: label({ text: 'o', color: '#0f0', rise: 0 }),
  }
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
  const angle = fc.constantFrom(undefined, 0.3, -2, 40)
  const area = fc.constantFrom(undefined, rect(20, 30, 70, 45))
  fc.assert(
    fc.property(place, zoom, fc.boolean(), angle, area, (at, zoom, bounded, angle, area) => {
      // Set by hand, so that it may lie outside its bounds.
      const camera = {
        ...createCamera(size, { bounds: bounded ? rect(0, 0, 300, 90) : undefined, angle, area }),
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
      for (const seen of [screen.light(0), toScreen(camera, { x, y })])
        expect(Math.hypot(seen.x - 31, seen.y - 57)).toBeLessThan(0.1)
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

test('an upright camera on the whole screen keeps its fields and its bits', () => {
  const seen = []
  for (const bounds of [undefined, rect(-7, 3, 333, 95)]) {
    const camera = createCamera(size, { bounds, zoom: 1.3, at: { x: 0.1, y: 7 } })
    for (let i = 0; i < 200; i++) {
      const point = { x: ((i * 37) % 400) / 1.1 - 50, y: ((i * 53) % 130) / 0.7 }
      if (i % 3) follow(camera, point, { ease: i % 2 ? 0.3 : 1, deadZone: i % 5 ? [21, 9] : undefined })
      else zoomTo(camera, 0.3 + (i % 7) / 3, i % 2 ? point : undefined)
      seen.push({ ...camera }, toWorld(camera, point), toScreen(camera, point))
    }
  }
  expect(hashData(seen)).toBe(2456593496)
})

const near = (x, y) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) })

test('a camera turns the short way, with its dead zone and its anchor', () => {
  const camera = createCamera(size, { at: { x: 0, y: 0 }, angle: TAU / 4 })
  expect(toScreen(camera, { x: 0, y: 10 })).toEqual(near(70, 40))
  follow(camera, { x: 25, y: 25 }, { deadZone: [60, 10] })
  expect(camera).toMatchObject(near(20, 0))
  zoomTo(camera, 2, { x: 100, y: 40 })
  expect(camera).toMatchObject(near(20, 20))
  follow(camera, camera, { angle: TAU * 1.125, ease: 0.5 })
  expect(camera.angle).toBeCloseTo(TAU * 0.1875, 9)
  expect(() => follow(camera, camera, { angle: Number.NaN })).toThrow(/follow angle/)
  expect(() => createCamera(size, { angle: Number.NaN })).toThrow(/camera angle/)
  expect(() => createCamera(size, { area: { x: 0, y: 0 } })).toThrow(/camera area.w/)
})

test('a turning, shaking view never shows what is outside the bounds', () => {
  const world = rect(0, 0, 500, 500)
  const screen = show(
    () => ({ camera: createCamera(size, { bounds: world, angle: 0 }) }),
    ({ camera }, { emit }) => {
      camera.angle += 0.37
      follow(camera, { x: 0, y: 500 })
      emit('quake')
    },
    ({ camera }, g) => {
      pushCamera(g, camera)
      g.fill(world, '#00f')
    },
  )
  for (let i = 0; i < 17; i++) {
    screen.step()
    expect(screen.light(2, 0.4).amount).toBeGreaterThan(120 * 80 - 1)
  }
})

test('a turn is blended between ticks, and a far background turns as much as the world', () => {
  const screen = show(
    () => ({ camera: createCamera(size, { angle: 0 }) }),
    ({ camera }) => follow(camera, { x: 80, y: 40 }, { angle: 1 }),
    ({ camera }, g) => {
      pushCamera(g, camera, 0.5)
      g.fill(circle(100, 40, 4), '#f00')
    },
  )
  screen.step()
  for (const between of [0, 0.5, 1]) {
    const out = 40 - 10 * between
    expect(screen.light(0, between).x).toBeCloseTo(60 + out * Math.cos(between), 0)
    expect(screen.light(0, between).y).toBeCloseTo(40 - out * Math.sin(between), 0)
  }
})

const boxes = (...args) => splitScreen(...args).map(({ x, y, w, h }) => `${x},${y} ${w}x${h}`)

test('a screen is split along its longer side first', () => {
  expect(boxes(size, 1)).toEqual(['0,0 120x80'])
  expect(boxes(size, 2)).toEqual(['0,0 58x80', '62,0 58x80'])
  expect(boxes([80, 120], 2)).toEqual(['0,0 80x58', '0,62 80x58'])
  expect(boxes(size, 2, { columns: 1, gap: 0 })).toEqual(['0,0 120x40', '0,40 120x40'])
  expect(boxes(size, 3)).toEqual(['0,0 58x38', '62,0 58x38', '0,42 120x38'])
  expect(boxes(size, 8).at(-1)).toBe('93,42 27x38')
  expect(() => splitScreen(size, 0)).toThrow(/splitScreen count/)
  expect(() => splitScreen(size, 2, { gap: 200 })).toThrow(/splitScreen gap/)
})

test('with no gap, each pixel is in one part, and cameraAt finds it', () => {
  for (let count = 1; count <= 16; count++) {
    const cameras = splitScreen([31, 23], count, { gap: 0 }).map((area) => createCamera([31, 23], { area }))
    for (let i = 0; i < 31 * 23; i++) {
      const [x, y] = [(i % 31) + 0.5, Math.floor(i / 31) + 0.5]
      const over = cameras.filter(({ area: a }) => x > a.x && x < a.x + a.w && y > a.y && y < a.y + a.h)
      if (over.length !== 1 || over[0] !== cameraAt(cameras, { x, y })) expect.fail(`${count}: ${x}, ${y}`)
    }
  }
  const [left, right] = splitScreen(size, 2).map((area) => createCamera(size, { area }))
  const inset = createCamera(size, { area: rect(10, 10, 20, 20) })
  const found = [59, 61, 20].map((x) => cameraAt([left, right, inset], { x, y: 20 }))
  expect(found).toEqual([left, right, inset])
})

function showTwo(update, draw) {
  const areas = splitScreen(size, 2, { gap: 0 })
  return show(
    () => ({
      cameras: areas.map((area, i) => createCamera(size, { area, at: { x: i * 20, y: 0 } })),
      crowd: Array.from({ length: 99 }, (_, i) => circle(i, 900, 1)),
    }),
    update,
    (state, g) =>
      state.cameras.forEach((camera, i) => {
        pushCamera(g, camera)
        draw(g, i, state)
        g.pop()
      }),
  )
}

test('particles and labels show in each part', () => {
  const screen = showTwo(
    (_, { emit }) => ['spark', 'says'].map((name) => emit(name, { x: 10, y: 5 })),
    (g) => drawParticles(g),
  )
  screen.step()
  // At 40 on the left, and at 80 on the right.
  expect(Math.abs(screen.light(0).x - 60)).toBeLessThan(1)
  expect(Math.abs(screen.light(1).x - 60)).toBeLessThan(1)
})

test('a shake at a place moves only the parts that show it', () => {
  const screen = showTwo(
    (_, { emit }) => emit('quake', { x: 45, y: 0 }),
    (g, i) => g.fill(circle(i * 20, 0, 5), i ? '#00f' : '#f00'),
  )
  screen.step(3)
  expect(screen.light(0).x).toBeCloseTo(30, 1)
  expect(Math.hypot(screen.light(2).x - 90, screen.light(2).y - 40)).toBeGreaterThan(1)
})

test("the second camera's zoom is blended, though a crowd is drawn through both in a changing order", () => {
  const screen = showTwo(
    ({ cameras, crowd }) => {
      for (const one of crowd.reverse()) one.y++
      zoomTo(cameras[1], 2)
    },
    (g, i, { crowd }) => {
      for (const one of crowd) g.fill(one, '#00f')
      if (i) g.fill(rect(10, -10, 20, 20), '#f00')
    },
  )
  screen.step()
  expect(screen.light(0, 0.5).amount).toBe(900)
})

test('a label stays upright under a turned camera', () => {
  const [level, turned] = [0, 2].map((angle) => {
    const screen = show(
      () => ({ camera: createCamera(size, { angle, at: { x: 300, y: 50 } }) }),
      ({ camera }, { emit }) => emit('says', { ...toWorld(camera, { x: 30, y: 20 }), text: 'L---' }),
      ({ camera }, g) => {
        pushCamera(g, camera)
        drawParticles(g)
      },
    )
    screen.step()
    return screen.light(1)
  })
  expect(Math.hypot(level.x - turned.x, level.y - turned.y)).toBeLessThan(0.6)
})
