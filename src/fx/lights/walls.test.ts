import fc from 'fast-check'
import { circle, contains, polygon, rect } from 'tickwright'
import { tileMap } from 'tickwright/tiles'
import { expect, test } from 'vitest'
import { castShadows, sortWalls } from './walls.ts'

const R = 100
const EVERYWHERE = rect(-1e4, -1e4, 2e4, 2e4)
const still = { locate: ({ x, y, angle = 0 }) => ({ x, y, angle }) }

/** How far a lamp at `from` reaches along a ray, by the outline that it is drawn with. */
function reached(from, walls, angle, seen = EVERYWHERE) {
  const lamp = { ...from, r: R, reach: [1, 1, -1, 1, -1, -1, 1, -1] }
  castShadows(still, lamp, sortWalls(walls), seen)
  const { reach } = lamp
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)]
  for (let i = 0; i < reach.length; i += 2) {
    const [ax, ay, bx, by] = [0, 1, 2, 3].map((k) => reach[(i + k) % reach.length])
    if (ax * dy - ay * dx >= 0 && dx * by - dy * bx > 0)
      return Math.min((ax * by - ay * bx) / (dx * (by - ay) - dy * (bx - ax)), 1) * R
  }
  throw new Error('The outline has a gap.')
}

/** Walks along a ray in small steps, until it comes out of one of the `solids`. */
function walked(from, solids, angle) {
  let inside = []
  for (let distance = 0; distance < R; distance += 0.05) {
    const point = { x: from.x + Math.cos(angle) * distance, y: from.y + Math.sin(angle) * distance }
    if (inside.some((solid) => !solid(point))) return distance
    inside = solids.filter((solid) => solid(point))
  }
  return R
}

/** A ray that grazes a corner may go either way, so it has to agree with itself or with one just beside it. */
function expectSame(from, walls, solids, angle, slack) {
  const got = reached(from, walls, angle)
  const agrees = (turn) => Math.abs(walked(from, solids, angle + turn) - got) < slack
  expect([0, -0.004, 0.004].some(agrees), `reached ${got}`).toBe(true)
}

const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10 + 0.013)
const ray = fc.integer({ min: 0, max: 6283 }).map((n) => n / 1000 + 0.0003)
const rays = fc.array(ray, { minLength: 6, maxLength: 6 })
const ARROW = [0, -20, 25, 20, 0, 5, -25, 20]
const arrow = [0, 2, 4, 6].map((i) => ({ x: ARROW[i], y: ARROW[i + 1] }))
const shape = fc
  .tuple(fc.nat(4), tenths(-90, 90), tenths(-90, 90), tenths(3, 60), tenths(3, 40), ray)
  .map(([kind, x, y, w, h, angle]) =>
    [
      rect(x, y, w, h),
      { ...rect(x, y, w, h), angle },
      circle(x, y, h),
      { ...polygon(x, y, arrow), angle },
      polygon(x, y, [...arrow].reverse()),
    ].at(kind),
  )

test('among shapes that overlap, light stops where a ray first comes out of one', () => {
  fc.assert(
    fc.property(fc.array(shape, { minLength: 3, maxLength: 9 }), rays, (shapes, angles) => {
      const from = { x: 1, y: -2 }
      const solids = shapes
        .filter((one) => !contains(one, from))
        .map((one) => (point) => contains(one, point))
      // A ray that skims a circle meets its flat sides a little early.
      const slack = shapes.some((one) => one.r) ? 2.5 : 0.2
      for (const angle of angles) expectSame(from, shapes, solids, angle, slack)
    }),
    { numRuns: 80, seed: 1 },
  )
})

test.each([16, 12.7])('tiles of %d that touch are one wall, with no cracks', (size) => {
  const row = fc.array(fc.constantFrom('.', '.', '#'), { minLength: 12, maxLength: 12 })
  const grid = fc.array(row, { minLength: 12, maxLength: 12 })
  fc.assert(
    // Half tiles put the lamp in line with sides and corners.
    fc.property(grid, fc.nat(2), fc.nat(2), rays, (cells, across, down, angles) => {
      for (const y of [4, 5, 6]) cells[y].fill('.', 4, 7)
      const rows = cells.map((cell) => cell.join(''))
      const map = tileMap(rows, { size, tiles: { '#': { solid: true } } })
      const from = { x: (5 + across / 2) * size, y: (5 + down / 2) * size }
      const solid = ({ x, y }) => cells[Math.floor(y / size)]?.[Math.floor(x / size)] === '#'
      for (const angle of angles) expectSame(from, map, [solid], angle, 0.2)
    }),
    { numRuns: 60, seed: 2 },
  )
})

test('an open line and a rect with no width stop light from either side, and a one-way platform does not', () => {
  const points = [-20, 0, 20].map((y) => ({ x: 0, y }))
  for (const wall of [{ shape: 'polygon', x: 30, y: 0, points, polyline: true }, rect(30, -20, 0, 40)]) {
    expect(reached({ x: 0, y: 1 }, wall, 0)).toBeCloseTo(30)
    expect(reached({ x: 70, y: 1 }, wall, Math.PI)).toBeCloseTo(40)
  }
  expect(reached({ x: 0, y: 1 }, { ...rect(30, -20, 5, 40), oneWay: true }, 0)).toBeCloseTo(R)
})

test('only walls between a lamp and what can be seen are asked for', () => {
  const areas = []
  const source = { solidsIn: (area) => (areas.push({ ...area }) ? [rect(10, -5, 10, 10)] : []) }
  expect(reached({ x: 0, y: 0 }, source, 0, rect(50, -30, 500, 500))).toBeCloseTo(20)
  expect(areas).toEqual([rect(0, -30, 100, 130)])
})
