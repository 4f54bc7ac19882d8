import { center, createRun, distance } from 'tickwright'
import { play } from 'tickwright/testing'
import { describe, expect, test } from 'vitest'
import { throwers } from './bots.ts'
import { summary } from './card.ts'
import game from './index.ts'
import { piecesOf } from './pieces.ts'
import { BALLS, CARD, FAILED } from './rules.ts'
import { openStall, stepStall, throwBall } from './stall.ts'
import { PAR, STALLS } from './stalls.ts'

const HAND = { x: 80, y: 445 }
const WIDE = { x: 160, y: 520 }

function stallNamed(name) {
  return openStall(
    STALLS.find((plan) => plan.name === name),
    HAND,
  )
}

/** Lets time pass, and gives the names of the effects. */
function wait(stall, ticks) {
  const effects = []
  for (let i = 0; i < ticks; i++) stepStall(stall, (name) => effects.push(name))
  return effects
}

function toss(run, at) {
  run.step({ pointer: { ...at, down: true } })
  run.step({ pointer: at })
}

describe.each(STALLS.map((plan, number) => ({ ...plan, number })))('$name', (plan) => {
  test('nothing falls, breaks or slips until it is hit', () => {
    const stall = openStall(plan, HAND)
    const { world } = stall
    const [base] = piecesOf(stall, 'plank')
    const rides = piecesOf(stall, 'trolley').length + piecesOf(stall, 'hub').length > 0
    const cans = piecesOf(stall, 'can')
    const places = cans.map((can) => ({ ...center(can) }))
    const counts = [world.bodies.length, world.joints.length]
    expect(wait(stall, rides ? 3600 : 600)).toEqual([])
    expect([world.bodies.length, world.joints.length]).toEqual(counts)
    if (rides) expect(Math.abs(center(cans[0]).x - center(base).x)).toBeLessThan(24)
    else for (const [i, can] of cans.entries()) expect(distance(center(can), places[i])).toBeLessThan(1)
    for (const can of cans) expect(Math.abs(can.angle)).toBeLessThan(0.3)
  })

  test('a bot that searches for its throws clears it, in at most one over par', () => {
    const round = play(game, { seed: 1, checks: false })
    const card = Array(plan.number).fill(1)
    Object.assign(round.state, { stall: openStall(plan, HAND), number: plan.number, card })
    round.bot(throwers.expert, (fair) => fair.phase === 'card')
    expect(round.state.card[plan.number]).toBeLessThanOrEqual(plan.par + 1)
  })
})

test.each([
  [300, 150],
  [480, 300],
  [500, 500],
])('a ball goes through the aim at (%d, %d)', (x, y) => {
  const stall = openStall({ build() {} }, HAND)
  throwBall(stall, { x, y })
  const [ball] = stall.world.bodies
  while (ball.x < x) wait(stall, 1)
  expect(Math.abs(ball.y - ((ball.x - x) * ball.velocity.y) / ball.velocity.x - y)).toBeLessThan(3)
})

test('a ball is thrown on letting go, but not near the stand, after a cancelled touch, or with one in the air', () => {
  const run = createRun(game)
  toss(run, { x: 100, y: 300 })
  run.step({ events: [{ type: 'down', id: 1, ...WIDE }] })
  run.step({ events: [{ type: 'leave', id: 1, ...WIDE }] })
  run.step({ pointer: { ...WIDE, down: true } })
  expect(run.score).toBe(0)
  run.step({ pointer: WIDE })
  toss(run, WIDE)
  expect(run.score).toBe(1)
})

test('a tap within one tick throws at its own place', () => {
  const run = createRun(game)
  run.step({ events: ['down', 'up', 'leave'].map((type) => ({ type, id: 1, x: 500, y: 200 })) })
  expect([run.score, run.state.aim]).toEqual([1, { x: 500, y: 200 }])
})

test('a ball cuts the cords that it crosses, and only those', () => {
  const stall = stallNamed('Cut the cord')
  throwBall(stall, { x: 300, y: 250 })
  expect(wait(stall, 200)).toContain('snap')
  expect(stall.cords.map(({ from }) => Math.round(from.x))).toEqual([498, 653])
})

test('a ball goes on through glass', () => {
  const stall = stallNamed('Glass house')
  throwBall(stall, { x: 560, y: 310 })
  const [ball] = piecesOf(stall, 'ball')
  expect(wait(stall, 36)).toContain('shatter')
  expect(ball.x).toBeGreaterThan(440)
})

test('a ball from high up breaks the bridge', () => {
  const stall = stallNamed('Rope bridge')
  throwBall(stall, { x: 290, y: 110 })
  expect(wait(stall, 200)).toContain('snap')
})

test('one keg sets off the next', () => {
  const stall = stallNamed('Powder keg')
  piecesOf(stall, 'keg')[0].fuse = 1
  expect(wait(stall, 60).filter((name) => name === 'boom')).toHaveLength(2)
})

test('a player who misses with every ball still comes to the end, with the worst score', () => {
  const run = createRun(game)
  let thrown = 0
  while (!run.over && run.tick < 20_000) {
    if (run.state.phase !== 'aim') run.step()
    else toss(run, WIDE, thrown++)
  }
  expect([run.over, thrown, run.score]).toEqual([true, BALLS * STALLS.length, FAILED * STALLS.length])
  expect(summary(run.state)[0]).toBe(`${run.score - PAR} over par: you win a balloon`)
})

test('a press puts the card away once it shows, and throws no ball', () => {
  const run = createRun(game)
  Object.assign(run.state, { phase: 'card', card: [2], thrown: 2 })
  toss(run, WIDE)
  expect(run.state.number).toBe(0)
  run.state.ticks = CARD.shows
  toss(run, WIDE)
  expect(run.state).toMatchObject({ number: 1, phase: 'aim', thrown: 0 })
})
