import fc from 'fast-check'
import { circle, createRandom, moveAndSlide, movePlatform, overlaps, polygon, rect } from 'tickwright'
import { tileMap } from 'tickwright/tiles'
import { describe, expect, test } from 'vitest'

const body = (shape) => ({ ...shape, velocity: { x: 0, y: 0 } })
const near = (x, y) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) })

describe.each([
  [false, true],
  [false, false],
  [true, true],
  [true, false],
])('one-way: %s, platform first: %s', (oneWay, platformFirst) => {
  /** A platform whose top is at 0, and a tick in which it moves by x and y and the riders fall. */
  function scene(riders, walls = [], shape = rect(-50, 0, 100, 6)) {
    const platform = { ...shape, oneWay }
    const solids = [walls, platform, riders]
    const tick = (x, y, drop = false) => {
      if (platformFirst) movePlatform(platform, { x, y }, riders, solids)
      const slides = riders.map((rider) => {
        rider.velocity.y += 0.4
        return moveAndSlide(rider, rider.velocity, solids, { walk: true, drop })
      })
      if (!platformFirst) movePlatform(platform, { x, y }, riders, solids)
      return slides
    }
    return { platform, tick }
  }

  test('riders and stacks keep their places on any course, at any speed, in any order', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = createRandom(seed)
        const shapes = [
          rect(-40, -16, 12, 16),
          rect(-28, -10, 20, 10),
          rect(-28, -20, 9, 10),
          circle(20, -7, 7),
        ]
        const riders = [...shapes, rect(-26, -25, 30, 5)].map(body)
        random.shuffle(riders)
        const starts = structuredClone(riders)
        const { platform, tick } = scene(riders)
        for (let i = 0; i < 30; i++) {
          const speed = random.pick([0.3, 3, 40])
          const slides = tick(random.float(-speed, speed), random.float(-speed, speed))
          expect(slides.every(({ onGround, squeezed }) => onGround && !squeezed)).toBe(true)
          expect(riders).toMatchObject(starts.map(({ x, y }) => near(x + platform.x + 50, y + platform.y)))
        }
      }),
      { seed: 1, numRuns: 15 },
    )
  })

  test('a rider walks at its own speed on a slope that moves', () => {
    const hero = body(rect(0, -30, 10, 10))
    const points = [
      { x: -99, y: 30 },
      { x: 99, y: -30 },
      { x: 99, y: 30 },
    ]
    const { tick } = scene([hero], [], polygon(0, 0, points))
    for (let i = 0; i < 20; i++) tick(0, 0)
    hero.velocity.x = -1
    for (let i = 0; i < 20; i++) expect(tick(3, 9)[0].onGround).toBe(true)
    expect(hero.x).toBeCloseTo(40, 6)
  })

  test('a wall stops a rider, with what is behind it and on it, until the platform has gone', () => {
    const riders = [rect(-10, -10, 10, 10), rect(0, -10, 10, 10), rect(2, -30, 6, 20)].map(body)
    const { tick } = scene(riders, [rect(20, -9, 5, 8)])
    for (let i = 0; i < 10; i++) tick(3, 0)
    expect(riders).toMatchObject([near(0, -10), near(10, -10), near(12, -30)])
    for (let i = 0; i < 20; i++) tick(9, 0)
    expect(riders.every(({ y }) => y > 0)).toBe(true)
  })

  test('a thin ceiling stops a fast rider: it is squeezed, or the platform passes through it', () => {
    const [hero, ceiling] = [body(rect(0, -16, 12, 16)), rect(-99, -41, 200, 1)]
    const { tick } = scene([hero], [ceiling])
    const slides = Array.from({ length: 5 }, () => tick(0, -6.5)[0])
    expect([overlaps(hero, ceiling), hero.y >= -40, slides[4].squeezed]).toEqual([false, true, !oneWay])
  })

  test('a floor of tiles takes a rider off a lift, and the lift takes it up again', () => {
    const hero = body(rect(0, -16, 12, 16))
    const { platform, tick } = scene(
      [hero],
      [tileMap(['.', '-'], { size: 16, tiles: { '-': { oneWay: true } } })],
    )
    for (let i = 0; i < 10; i++) tick(0, 7)
    expect(hero).toMatchObject(near(0, 0))
    for (let i = 0; i < 5; i++) tick(0, -20)
    expect(hero).toMatchObject(near(0, platform.y - 16))
  })

  test('a rider jumps off, and drops through if it may', () => {
    const [jumper, dropper] = [body(rect(0, -16, 12, 16)), body(rect(0, -16, 12, 16))]
    jumper.velocity.y = -8
    const jump = scene([jumper])
    for (let i = 0; i < 10; i++) jump.tick(2, -1)
    expect([jumper.x, jumper.y < jump.platform.y - 50]).toEqual([platformFirst ? 2 : 0, true])
    const drop = scene([dropper])
    for (let i = 0; i < 20; i++) drop.tick(0, -1, i === 0)
    expect(dropper.y > drop.platform.y).toBe(oneWay)
  })

  test('what stands in its way is pushed, unless it is one-way', () => {
    const hero = body(rect(60, -8, 12, 16))
    const { tick } = scene([hero], [rect(-999, 8, 9999, 9)])
    for (let i = 0; i < 3; i++) tick(25, 0)
    expect(hero).toMatchObject(near(oneWay ? 60 : 125, -8))
  })
})

test('a rider on two platforms is carried once, and it returns those that it moved', () => {
  const [hero, bystander] = [rect(-5, -10, 10, 10), rect(0, -99, 10, 10)]
  const pair = [rect(-50, 0, 50, 6), rect(0, 0, 50, 6)]
  for (const part of pair) movePlatform(part, { x: 2, y: 0 }, hero, pair)
  expect(movePlatform(pair, { x: 3, y: 4 }, [bystander, hero, hero], [])).toEqual([hero])
  expect([hero, pair[1]]).toEqual([rect(0, -6, 10, 10), rect(5, 4, 50, 6)])
})

test('wrong use is named before anything moves', () => {
  const platform = rect(0, 0, 9, 9)
  expect(() => movePlatform(platform, { x: 1 } as never, [], [])).toThrow('movePlatform by y')
  expect(() => movePlatform(platform, { x: 1, y: 0 }, rect(0, -9, 9, 9), undefined)).toThrow('targets')
  expect(platform.x).toBe(0)
})
