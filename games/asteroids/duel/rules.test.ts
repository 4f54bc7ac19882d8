import { circle, createRandom, length, wrappedOffset } from 'tickwright'
import { play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { makeRock } from '../arcade/things.ts'
import { SIZE } from '../flight.ts'
import { bots, invariants } from '../index.ts'
import game from './index.ts'
import { COUNTDOWN_TICKS, ENDING_TICKS, RESPAWN_TICKS, SHIELD_TICKS, TRIPLE_TICKS } from './rules.ts'

const still = (x, y, size) => ({
  ...makeRock({ x, y }, size, 0, 1, createRandom(1)),
  velocity: { x: 0, y: 0 },
})

/** Seats 0 and 1 face each other, 210 apart and with no shields, and the rocks lie out of the way. */
function faceOff(hits = [0, 0]) {
  const round = play(game)
  round.join().seat(1).join().wait()
  const { state } = round
  state.countdown = 0
  state.rocks = [100, 400, 700].map((x) => still(x, 400, 2))
  state.pilots.slice(0, 2).forEach((pilot, seat) => {
    Object.assign(pilot.ship, { x: 300 + 210 * seat, y: 100, angle: Math.PI * seat })
    pilot.timers.shield = 0
    pilot.hits = hits[seat]
  })
  return { round, other: round.seat(1), state, pilots: state.pilots }
}
const hitsOf = ({ pilots }) => pilots.slice(0, 2).map(({ hits }) => hits)

test('only taken seats have ships, which fly during the countdown and fire after it', () => {
  const round = play(game)
  round.seat(2).join()
  round.hold(['up', 'fire'], COUNTDOWN_TICKS - 1)
  expect(round.state.pilots.map(({ ship }) => !!ship)).toEqual([true, true, true, false])
  expect(length(round.state.pilots[0].ship.velocity)).toBeCloseTo(5)
  expect(round.effects.map(({ name }) => name)).not.toContain('laser')
  expect(round.hold('fire').effects.map(({ name }) => name)).toContain('laser')
})

test('a hit scores one, and its victim comes back under a shield, away from everything', () => {
  const { round, state, pilots } = faceOff()
  round.press('fire').until(() => !pilots[1].ship, 40)
  expect(hitsOf(state)).toEqual([1, 0])
  round.wait(RESPAWN_TICKS)
  expect(pilots[1].timers.shield).toBe(SHIELD_TICKS)
  for (const thing of [...state.rocks, pilots[0].ship])
    expect(length(wrappedOffset(pilots[1].ship, thing, SIZE))).toBeGreaterThan(130)
})

test('a shot crosses an edge', () => {
  const { round, pilots } = faceOff()
  pilots[0].ship.x = 750
  pilots[1].ship.x = 50
  expect(hitsOf(round.press('fire').wait(20).state)).toEqual([1, 0])
})

test('a shield stops shots until its owner fires', () => {
  const { round, other, state, pilots } = faceOff()
  pilots[1].timers.shield = SHIELD_TICKS
  round.press('fire').wait(30)
  expect([hitsOf(state), state.shots]).toEqual([[0, 0], []])
  pilots[1].ship.angle = 4.7
  other.press('fire')
  round.press('fire').wait(30)
  expect(hitsOf(state)).toEqual([1, 0])
})

test('a rock wrecks a ship, and nobody scores', () => {
  const { round, state, pilots } = faceOff([2, 2])
  state.rocks.push(still(300, 100, 1))
  round.wait()
  expect([pilots[0].ship, hitsOf(state)]).toEqual([null, [2, 2]])
})

test('ships bounce off each other unharmed', () => {
  const { round, pilots } = faceOff()
  pilots[0].ship.velocity.x = 4
  round.wait(60)
  expect(pilots.slice(0, 2).map(({ ship }) => Math.round(ship.velocity.x * 100) + 0)).toEqual([0, 400])
})

test('a small rock leaves a star, which gives a triple shot for a while; one volley is one hit', () => {
  const { round, state, pilots } = faceOff()
  state.rocks.push(still(380, 100, 0))
  round.press('fire').wait(20)
  expect(state.star).toMatchObject(circle(380, 100, 13))
  Object.assign(pilots[0].ship, { x: 380 })
  round.wait()
  pilots[1].ship.x = 420
  expect([state.star, round.press('fire').state.shots.length]).toEqual([null, 3])
  expect(hitsOf(round.wait(10).state)).toEqual([1, 0])
  expect(round.wait(TRIPLE_TICKS).state.pilots[0].timers.triple).toBe(0)
})

test('the fifth hit wins, and nothing counts after it', () => {
  const { round, other, state } = faceOff([4, 4])
  other.press('fire').wait(5)
  round.press('fire').until(() => state.winner !== null, 40)
  expect(round.wait(ENDING_TICKS - 1).over).toBe(false)
  expect(round.wait().over).toBe(true)
  expect(game.summary(state)).toEqual(['Ember wins with 5 hits', 'Comet: 4 hits'])
})

test('two who reach five in one tick play on', () => {
  const { round, state } = faceOff([4, 4])
  round.step({ players: [{ presses: ['fire'] }, { presses: ['fire'] }] }).wait(40)
  expect([hitsOf(state), state.winner]).toEqual([[5, 5], null])
})

test('a seat that empties loses its ship and keeps its hits, and leaving does not shorten a respawn', () => {
  const { round, other, pilots } = faceOff([0, 3])
  other.leave().wait()
  expect(pilots[1]).toMatchObject({ ship: null, hits: 3, present: false })
  other.join().wait()
  expect(pilots[1]).toMatchObject({ ship: expect.any(Object), hits: 3, timers: { shield: SHIELD_TICKS } })
  round.state.rocks.push(still(300, 100, 1))
  expect(round.wait().leave().wait().join().wait().state.pilots[0].ship).toBe(null)
})

test('four bots that come and go break no invariant, and somebody wins', () => {
  const round = play(game, { seed: 3 })
  const random = createRandom(3)
  while (!round.over && round.tick < 20_000) {
    const seat = round.seat(random.int(0, 3))
    if (random.int(0, 3)) seat.join(bots.duel.regular)
    else seat.leave()
    for (let i = 0; i < 40 && !round.over; i++) invariants.duel(round.wait().state)
  }
  expect(round.over).toBe(true)
})

test('the better bot wins, from either seat', () => {
  const winners = [0, 1, 0, 1].map((seat, seed) => {
    const round = play(game, { seed, checks: false })
    round.seat(1 - seat).join(bots.duel.novice)
    return round.seat(seat).bot(bots.duel.expert).state.winner
  })
  expect(winners).toEqual([0, 1, 0, 1])
})
