import { circle, length } from 'tickwright'
import { play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { shooters } from '../bots.ts'
import game from './index.ts'

const MIDDLE = { x: 300, y: 300 }

function still([x, y]) {
  return { ...circle(x, y, 50), velocity: { x: 0, y: 0 } }
}

/** The first wave, with ten bullets, these targets and doves at rest, and one more target in a corner. */
function withTargets(targets, doves = []) {
  const round = play(game).until((state) => state.phase === 'wave')
  Object.assign(round.state, {
    targets: [...targets, [740, 640]].map(still),
    doves: doves.map(still),
    bullets: 10,
  })
  return round
}

test.each([
  [50.5, 0, 9],
  [50, 10, 9],
  [40, 20, 9],
  [30, 30, 9],
  [20, 50, 9],
  [10, 80, 10],
  [5, 100, 10],
])('a shot %d from the centre scores %d and leaves %d of 10 bullets', (off, points, bullets) => {
  expect(withTargets([[300 + off, 300]]).click(MIDDLE).state).toMatchObject({ points, bullets })
})

test('several hits with one shot multiply their sum', () => {
  const targets = [300, 325, 345].map((x) => [x, 300])
  expect(withTargets(targets).click(MIDDLE).score).toBe((100 + 30 + 10) * 3)
})

test('hitting a dove costs points and bullets', () => {
  expect(withTargets([], [[300, 300]]).click(MIDDLE).state).toMatchObject({
    points: -100,
    bullets: 7,
    doves: [],
  })
})

test('a wave ends with its last target, pays for the time left, and spares its doves', () => {
  const round = withTargets([], [[300, 300]])
    .wait(299)
    .click({ x: 700, y: 640 })
  expect(round.state).toMatchObject({ phase: 'break', wave: 2, points: 20 + 100, doves: [] })
  expect(round.click(MIDDLE).state.bullets).toBe(9)
})

test('the round ends with the last bullet, unless that clears the wave', () => {
  const last = (at) => {
    const round = withTargets([])
    round.state.bullets = 1
    return round.click(at).over
  }
  expect([last(MIDDLE), last({ x: 700, y: 640 })]).toEqual([true, false])
})

test('targets that get away cost bullets, so doing nothing loses', () => {
  expect(withTargets([[300, 300]]).until((state) => state.wave === 2).state.bullets).toBe(6)
  expect(play(game).until().state).toMatchObject({ phase: 'lost', points: 0 })
})

test('waves get faster, smaller and more crowded, and the expert bot comes through them all', () => {
  const round = play(game, { seed: 1 })
  const [first, middle, last] = [1, 5, 10].map((wave) => {
    const { targets, doves } = round.bot(
      shooters.expert,
      (state) => state.wave === wave && state.phase === 'wave',
    ).state
    const speed = targets.reduce((sum, { velocity }) => sum + length(velocity), 0) / targets.length
    return [speed, -targets[0].r, targets.length, doves.length]
  })
  expect(first.map((value, i) => value < middle[i] && middle[i] < last[i])).toEqual([true, true, true, true])
  expect(round.bot(shooters.expert).state.phase).toBe('won')
})

test('the novice bot runs out of bullets on the way', () => {
  const { phase, wave } = play(game, { seed: 1 }).bot(shooters.novice).state
  expect(phase).toBe('lost')
  expect(wave).toBeGreaterThan(2)
})
