import {
  circle,
  indexShapes,
  length,
  moveAndBounce,
  moveAndSlide,
  overlaps,
  polar,
  polygon,
  rect,
} from 'tickwright'
import { describe, expect, test } from 'vitest'
import { forSeeds, freeShape, points } from '../../test/support/shapes.ts'

const row = (x, y, dx, dy, count = 15) =>
  Array.from({ length: count }, (_, i) => rect(x + i * dx, y + i * dy, 16, 16))

/** Bodies that are 10 by 10 with their top left at x, y. */
const BODIES = {
  box: (x, y) => rect(x, y, 10, 10),
  ball: (x, y) => circle(x + 5, y + 5, 5),
  octagon: (x, y) => polygon(x, y, points(3, 0, 7, 0, 10, 3, 10, 7, 7, 10, 3, 10, 0, 7, 0, 3)),
}

describe.each(Object.entries(BODIES))('a %s', (_, make) => {
  test('at 500 a tick lands on a floor of 4', () => {
    const [body, velocity, floor] = [make(0, 0), { x: 0, y: 500 }, rect(-50, 200, 100, 4)]
    expect(moveAndSlide(body, velocity, floor)).toMatchObject({ onGround: true, ground: floor, wall: 0 })
    expect([body, velocity]).toEqual([make(0, 190), { x: 0, y: 0 }])
  })

  test.each([0, 0.1, 1e6 + 0.3])('slides over abutting boxes at %d with its speed unchanged', (base) => {
    for (const floor of [row(base, base, 16, 0), row(base, base, 16, 0).reverse()])
      for (const [x, y] of [
        [2, 0],
        [2, 0.5],
        [2, 2],
        [2, 9],
        [1.7, 0.3],
        [16, 16],
      ])
        for (const walk of [false, true]) {
          const body = make(base + 6, base - 10)
          for (let far = 0; far < 200; far += x) {
            const [velocity, goal] = [{ x, y }, body.x + x]
            const { onGround, wall } = moveAndSlide(body, velocity, floor, { walk })
            if (!onGround || wall || Math.abs(body.x - goal) > 1e-8 || Math.abs(velocity.x - x) > 1e-8)
              expect.fail(`snagged at ${far}, moving ${[x, y]}`)
          }
          expect(body.y).toBeCloseTo(make(0, base - 10).y, 6)
        }
  })

  test('jumps while pushing into stacked boxes', () => {
    for (const wall of [row(10, 0, 0, -16), row(10, 0, 0, -16).reverse()])
      for (const push of [1, 4, 9]) {
        const body = make(0, 0)
        for (let tick = 1; tick <= 40; tick++) {
          const velocity = { x: push, y: -4 }
          expect(moveAndSlide(body, velocity, wall, { walk: true })).toMatchObject({
            wall: 1,
            onCeiling: false,
          })
          expect([body, velocity]).toEqual([make(0, -4 * tick), { x: 0, y: -4 }])
        }
      }
  })

  test('fits a corridor of its own width', () => {
    const body = make(16, 0)
    for (let i = 0; i < 50; i++)
      moveAndSlide(body, { x: (i % 3) - 1, y: 3 }, [row(0, 0, 0, 16), row(26, 0, 0, 16)])
    expect(body).toEqual(make(16, 150))
  })

  test('walks over a hill at full speed without leaving the ground, and stands still on it', () => {
    const hill = [rect(-99, 0, 400, 9), polygon(20, 0, points(0, 0, 40, -40, 60, -40, 100, -20, 120, 0))]
    const [body, velocity] = [make(0, -10), { x: 3, y: 0 }]
    for (let tick = 1; tick < 60; tick++) {
      velocity.y += 0.4
      expect(moveAndSlide(body, velocity, hill, { walk: true }).onGround).toBe(true)
      expect([body.x, velocity.x, velocity.y]).toEqual([expect.closeTo(make(3 * tick, 0).x, 6), 3, 0])
      const { x, y } = body
      moveAndSlide(body, { x: 0, y: 5 }, hill, { walk: true })
      expect([body.x, body.y]).toEqual([expect.closeTo(x, 9), expect.closeTo(y, 9)])
    }
  })

  test('cannot walk up a steep slope, and slides down it', () => {
    const cliff = [rect(-99, 0, 400, 9), polygon(20, 0, points(0, 0, 30, -90, 30, 0))]
    const [body, velocity] = [make(20, -90), { x: 0, y: 0 }]
    const grounded = Array.from({ length: 90 }, () => {
      velocity.x = 3
      velocity.y += 0.4
      return moveAndSlide(body, velocity, cliff, { walk: true }).onGround
    })
    expect(grounded.slice(0, 15)).not.toContain(true)
    expect(grounded.slice(45)).not.toContain(false)
    expect(body.y).toBeCloseTo(make(0, -10).y, 6)
  })

  test('jumps through a one-way platform, lands on it, and drops from it', () => {
    const ledge = row(-32, -30, 16, 0).map((tile) => ({ ...tile, oneWay: true }))
    const [body, velocity] = [make(0, 0), { x: 1, y: -8 }]
    for (let tick = 0; tick < 60; tick++) {
      velocity.y += 0.4
      expect(moveAndSlide(body, velocity, ledge, { walk: true })).toMatchObject({ onCeiling: false, wall: 0 })
    }
    expect(body).toEqual(make(60, -40))
    expect(moveAndSlide(body, { x: 0, y: 1 }, ledge, { walk: true, drop: true }).onGround).toBe(false)
    moveAndSlide(body, { x: 0, y: 30 }, ledge, { walk: true })
    expect(body).toEqual(make(60, -9))
  })

  test('comes to rest in a valley, and can jump out of a crack', () => {
    for (const depth of [10, 50, 200]) {
      const valley = polygon(0, 0, points(-50, 0, 0, depth, 50, 0, 50, 300, -50, 300))
      const [body, velocity] = [make(-30, -20), { x: 0, y: 0 }]
      const ticks = Array.from({ length: 1500 }, () => {
        velocity.y += 0.4
        return { ground: moveAndSlide(body, velocity, valley).onGround, x: body.x }
      })
      expect(ticks.at(-1)).toEqual({ ground: true, x: expect.closeTo(make(-5, 0).x, 6) })
      expect(length(velocity)).toBeLessThan(1e-6)
    }
  })

  test('that starts sunk into a floor is lifted out, not pushed along it', () => {
    const body = make(15, -2)
    expect(moveAndSlide(body, { x: 0, y: 0 }, indexShapes(row(0, 0, 16, 0))).onGround).toBe(true)
    expect(body).toEqual(make(15, -10))
  })
})

test('a move straight at a corner lands on top', () => {
  const [body, tile] = [rect(-12, -12, 10, 10), rect(0, 0, 16, 16)]
  expect(moveAndSlide(body, { x: 4, y: 4 }, tile).ground).toBe(tile)
  expect(body).toEqual(rect(-8, -10, 10, 10))
})

test('a large box is stopped by a small tile at mid-height', () => {
  const body = rect(-50, -16, 48, 48)
  expect(moveAndSlide(body, { x: 30, y: 0 }, [rect(0, 0, 16, 16)]).wall).toBe(1)
  expect(body.x).toBe(-48)
})

test('a jump and a step off a ledge both leave the ground, and a ceiling ends a jump', () => {
  const room = [rect(0, 0, 16, 16), rect(0, -30, 16, 10)]
  expect(moveAndSlide(rect(0, -10, 10, 10), { x: 0, y: -5 }, room, { walk: true }).onGround).toBe(false)
  expect(moveAndSlide(rect(15, -10, 10, 10), { x: 3, y: 0.4 }, room, { walk: true }).onGround).toBe(false)
  const velocity = { x: 1, y: -50 }
  expect(moveAndSlide(rect(0, -10, 10, 10), velocity, room, { walk: true }).onCeiling).toBe(true)
  expect(velocity).toEqual({ x: 1, y: 0 })
})

test('a dash off a ledge falls, and is not pulled down to the floor below', () => {
  const body = rect(10, -10, 10, 10)
  const steps = [rect(0, 0, 16, 16), rect(0, 16, 200, 16)]
  expect(moveAndSlide(body, { x: 20, y: 0.4 }, steps, { walk: true }).onGround).toBe(false)
  expect(body.y).toBe(-10)
})

test('no body ends inside a solid or gets out of a closed room, with a list or an index', () => {
  const walls = [rect(-1, -1, 62, 1), rect(-1, 60, 62, 1), rect(-1, 0, 1, 60), rect(60, 0, 1, 60)]
  forSeeds(120, (random) => {
    const body = { ...freeShape(random), x: 28, y: 28 }
    const twin = { ...body }
    const clutter = Array.from({ length: 14 }, () => freeShape(random, 60, 20))
    const solids = [...walls, ...clutter.filter((solid) => !overlaps(body, solid))]
    const index = indexShapes(solids)
    for (let tick = 0; tick < 40; tick++) {
      const velocity = polar(random.float(0, 7), random.pick([0.01, 3, 20, 500]))
      const [mover, option] = random.pick([
        [moveAndSlide, {}],
        [moveAndSlide, { walk: true }],
        [moveAndBounce, 0.8],
      ])
      mover(twin, { ...velocity }, index, option)
      mover(body, velocity, solids, option)
      expect(solids.filter((solid) => overlaps(body, solid))).toEqual([])
      expect(Math.max(Math.abs(body.x - 30), Math.abs(body.y - 30))).toBeLessThan(38)
      expect([twin.x, twin.y]).toEqual([body.x, body.y])
    }
  })
})

test('a ball bounces for the whole of its move, and off a seam as off a wall', () => {
  const bricks = [...row(0, 0, 16, 0), rect(60, 0, 9, 99)]
  const [ball, velocity] = [circle(22, 30, 4), { x: 40, y: -40 }]
  const hits = moveAndBounce(ball, velocity, bricks)
  expect(hits.map(({ normal }) => normal)).toEqual([
    { x: 0, y: 1 },
    { x: -1, y: 0 },
  ])
  expect([ball.x, ball.y, velocity]).toEqual([
    expect.closeTo(50, 9),
    expect.closeTo(50, 9),
    { x: -40, y: 40 },
  ])
})
