import { circle, createRandom, moveAndBounce, moveAndSlide, polygon, rect } from 'tickwright'
import { tileMap } from 'tickwright/tiles'
import { expect, test } from 'vitest'

test('a move gives the same bits with one look-up of its vicinity as with one for each question', () => {
  const random = createRandom(1)
  const tiles = { '#': { solid: true }, o: { solid: circle(8, 8, 5) }, '-': { oneWay: true } }
  const map = tileMap(['#....', '..o..', '.....', '-...#'], { size: 16, tiles })
  const wedge = [
    { x: 0, y: 0 },
    { x: 8, y: 4 },
    { x: 0, y: 4 },
  ]
  // Many places are on a grid, or a hair off it, so that bodies touch solids and only just miss them.
  const near = (most) =>
    random.int(-4, most) * 2 + random.pick([0, 0, -1e-8, -9e-6, -3e-5, random.float(0, 2)])
  for (let i = 0; i < 4000; i++) {
    const [x, y] = [near(40), near(32)]
    const shape = random.pick([circle(x, y, 4), rect(x, y, 6, 8), polygon(x, y, wedge)])
    const by = { x: near(4), y: near(4) }
    const options = { walk: random.chance(0.5), drop: random.chance(0.2) }
    const solids = [map, rect(40, 48, 10, 4)]
    // A note of platforms that it is passing, though of none, sends a body the long way.
    const [quick, full] = [{ ...shape }, { ...shape, $passing: [] }].map((body) => {
      const velocity = { ...by }
      const met =
        i % 4 ? moveAndSlide(body, velocity, solids, options) : moveAndBounce(body, velocity, solids)
      return { met, body, velocity }
    })
    expect(quick).toEqual(full)
  }
})
