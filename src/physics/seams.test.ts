import { center, circle, type Point, polygon, rect, rotated, type Shape, type Targets } from 'tickwright'
import { addBody, createWorld, type World } from 'tickwright/physics'
import { tileMap } from 'tickwright/tiles'
import { describe, expect, test } from 'vitest'
import { GRAVITY, near, square, steps, UNSEEN, watch } from '../../test/support/physics.ts'
import { points } from '../../test/support/shapes.ts'

const CELL = 16
const CELLS = 100
const SOLID = { solid: true }
const cells = Array.from({ length: CELLS }, (_, i) => i)

/** A straight surface from 0, 0 at `angle`, solid on its clockwise side. It gives what to step the world on. */
type Surface = [name: string, angle: number, build: (world: World, angle: number) => Targets | undefined]

function fix(world: World, shapes: Shape[]): undefined {
  for (const shape of shapes) addBody(world, shape, { fixed: true })
}

function blocks(angle: number): Shape[] {
  return cells.map((i) => {
    const { x, y } = rotated({ x: (i + 0.5) * CELL, y: CELL / 2 }, angle)
    return { ...square(x, y, CELL), angle }
  })
}

const top = (): Point[] => cells.map((i) => ({ x: i * CELL, y: 0 }))
/** Flat on top, with teeth below, so that it is cut into many pieces. */
const comb = (angle: number): Shape => ({
  ...polygon(0, 0, [...top(), ...cells.map((i) => ({ x: (CELLS - 1 - i) * CELL, y: i % 2 ? 40 : 6 }))]),
  angle,
})
const line = (angle: number): Shape => ({
  shape: 'polygon',
  x: 0,
  y: 0,
  points: top(),
  polyline: true,
  angle,
})
const map = (rows: string[]): Targets =>
  tileMap(rows, {
    size: CELL,
    tiles: {
      '#': SOLID,
      '-': { oneWay: true },
      L: { solid: polygon(0, 0, points(0, 0, CELL, CELL, 0, CELL)) },
    },
  })

const SURFACES: Surface[] = [
  ['a floor of tiles', 0, () => map(['#'.repeat(CELLS), '#'.repeat(CELLS)])],
  ['a floor of one-way and solid tiles', 0, () => map(['--##'.repeat(CELLS / 4)])],
  ['a wall of tiles', -Math.PI / 2, () => map(cells.map(() => '#'))],
  ['a slope of tiles', Math.PI / 4, () => map(cells.map((i) => `${'#'.repeat(i)}L`.padEnd(CELLS)))],
  ...[0, 0.4, -Math.PI / 2].flatMap((angle): Surface[] => [
    [`fixed rects at ${angle.toFixed(1)}`, angle, (world) => fix(world, blocks(angle))],
    [`rects as ground at ${angle.toFixed(1)}`, angle, () => blocks(angle)],
    [`a concave polygon at ${angle.toFixed(1)}`, angle, (world) => fix(world, [comb(angle)])],
    [`a polyline at ${angle.toFixed(1)}`, angle, (world) => fix(world, [line(angle)])],
  ]),
]

describe.each(SURFACES)('along %s', (name, angle, build) => {
  // The wall of tiles runs down from 0, 0, which is backward along its surface.
  const start = name === 'a wall of tiles' ? -CELL * CELLS : 0

  test.each(['box', 'ball', 'locked box'])('a %s on ice keeps its speed and its line', (kind) => {
    for (const speed of [0.5, -3, 11, -37]) {
      const world = createWorld({ gravity: rotated({ x: 0, y: GRAVITY }, angle) })
      const ground = build(world, angle)
      const { x, y } = rotated({ x: start + (speed > 0 ? 50 : 1500), y: -10 }, angle)
      const body = addBody(world, kind === 'ball' ? circle(x, y, 10) : square(x, y, 20), {
        angle,
        friction: 0,
        lockRotation: kind === 'locked box',
        velocity: rotated({ x: speed, y: 0 }, angle),
      })
      const ticks = Math.min(80, Math.floor(1400 / Math.abs(speed)))
      const off = watch(world, ticks, () => Math.abs(rotated(center(body), -angle).y + 10), ground)
      expect(Math.max(...off)).toBeLessThan(UNSEEN)
      near(rotated(body.velocity, -angle).x / speed, 1, 0.01)
      near(body.angle, angle, 0.02)
    }
  })
})

describe('on tiles', () => {
  const level = map([...Array(60).fill(`${' '.repeat(CELLS - 1)}#`), '#'.repeat(CELLS)])
  const floor = 60 * CELL
  const wall = (CELLS - 1) * CELL

  test('a hero who lands hard at a run loses no speed, wherever the seam is', () => {
    for (let x = 100; x < 100 + CELL; x += 0.5)
      for (const fall of [4, 15]) {
        const world = createWorld()
        const settings = { lockRotation: true, friction: 0, velocity: { x: 5, y: fall } }
        const hero = addBody(world, rect(x, floor - 70, 14, 28), settings)
        steps(world, 20, level)
        near(hero.velocity.x, 5, 0.05)
      }
  })

  test('a hero who pushes against a wall falls freely down it, and stops in the corner', () => {
    const world = createWorld()
    const hero = addBody(world, rect(wall - 20, 0, 14, 28), { lockRotation: true, friction: 0 })
    const push = (): number => (hero.velocity.x = 4)
    watch(world, 80, push, level)
    near(hero.velocity.y, 80 * GRAVITY, 0.05)
    watch(world, 60, push, level)
    near(Math.hypot(hero.x + 14 - wall, hero.y + 28 - floor), 0, 1)
  })

  test('a ball bounces straight up from a seam, and rolls on without loss', () => {
    const world = createWorld()
    const bouncing = [0, 0.3, 3].map((off) => {
      const x = CELL * (5 + 10 * off) + off
      return addBody(world, circle(x, floor - 200, 7), { bounce: 0.8 })
    })
    const rolling = addBody(world, circle(700, floor - 10, 10), { velocity: { x: 3, y: 0 }, spin: 0.3 })
    steps(world, 200, level)
    for (const ball of bouncing) near(ball.velocity.x, 0, 0.01)
    near(rolling.velocity.x, 3, 0.05)
  })

  test.each([5, 10, 20, 40])('a crate that lands flat across seams at a speed of %d stays flat', (speed) => {
    for (let i = 0; i < 20; i++) {
      const world = createWorld()
      const x = 100 + i * 0.8
      const crate = addBody(world, rect(x, floor - 100 - i * 2.1, 20, 20), { velocity: { x: 0, y: speed } })
      // A tilt that lifts a corner by two pixels.
      expect(Math.max(...watch(world, 30, () => Math.abs(crate.angle), level))).toBeLessThan(0.1)
      near(crate.x, x, 1)
    }
  })

  test('a real step of two pixels still stops a box', () => {
    const world = createWorld()
    const box = addBody(world, rect(100, floor - 20, 20, 20), {
      lockRotation: true,
      friction: 0,
      velocity: { x: 3, y: 0 },
    })
    steps(world, 60, [level, rect(200, floor - 2, 50, 2)])
    near(box.x, 180, UNSEEN)
  })
})
