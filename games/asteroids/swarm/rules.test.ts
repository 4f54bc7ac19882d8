import { circle, length, wrappedOffset } from 'tickwright'
import { play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { SIZE } from '../flight.ts'
import game from './index.ts'
import { CRUISE, SHIELD } from './rules.ts'

const few = { options: { rocks: 200 } }

function meanSpeed({ rocks }) {
  return rocks.reduce((sum, { velocity }) => sum + length(velocity), 0) / rocks.length
}

test('there are thousands of rocks, or as many as the option says', () => {
  expect(play(game).state.rocks).toHaveLength(3000)
  expect(play(game, few).state.rocks).toHaveLength(200)
})

test.each([
  [100, 110.5],
  [795, 5.5],
])('rocks at x = %d and %d bounce off each other', (left, right) => {
  const round = play(game, few)
  const rock = (x, speed) => ({ ...circle(x, 50, 5), angle: 0, mass: 1, velocity: { x: speed, y: 0 } })
  round.state.rocks = [rock(left, 0.5), rock(right, -0.25)]
  expect(round.wait(2).state.rocks.map(({ velocity }) => velocity.x)).toEqual([-0.25, 0.5])
})

test('the ship ploughs through them, and none gets inside its shield', () => {
  const round = play(game, few)
  for (let i = 0; i < 60; i++) {
    const { ship, rocks } = round.hold('up', 2).state
    const gaps = rocks.map((rock) => length(wrappedOffset(ship, rock, SIZE)) - rock.r)
    expect(Math.min(...gaps)).toBeGreaterThan(SHIELD - 1e-6)
  }
  expect(round.state.ship.velocity).toEqual({ x: 5, y: 0 })
})

test('a blast stirs the swarm, which settles again but never stops', () => {
  const round = play(game, few).wait(30)
  const calm = meanSpeed(round.state)
  expect(meanSpeed(round.press('fire').wait(26).state)).toBeGreaterThan(2 * calm)
  expect(meanSpeed(round.wait(600).state)).toBeLessThan(CRUISE)
  expect(meanSpeed(round.state)).toBeGreaterThan(0.1)
})
