import { readFileSync } from 'node:fs'
import { play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import game, { level } from './game.ts'

/** A round with the hero standing in a cell. */
function at(column, row) {
  const round = play(game)
  Object.assign(round.state.hero, { x: column * 18 + 2, y: row * 18 })
  return round.wait(1)
}

test('the hero runs over a hill at full speed, never leaving the ground, and takes the coin on the way', () => {
  const round = play(game).hold('right', 10)
  let highest = Infinity
  while (round.state.hero.x < 19 * 18) {
    const { x } = round.state.hero
    const { hero } = round.hold('right', 1).state
    expect([hero.x - x, hero.grace]).toEqual([expect.closeTo(2.2), 6])
    highest = Math.min(highest, hero.y)
  }
  expect([highest, round.score]).toEqual([10 * 18, 1])
  expect(round.state.camera.x).toBeGreaterThan(240)
})

test('the hero stands still on a slope', () => {
  const round = at(10, 10).wait(30)
  const { x, y } = round.state.hero
  expect(round.wait(60).state.hero).toMatchObject({ x, y })
})

test('a plank lets the hero up through it, bears them, and drops them on request', () => {
  const round = at(35, 9)
  expect(round.state.hero.y).toBe(9 * 18)
  expect(round.hold('drop', 20).state.hero.y).toBe(11 * 18)
  expect(round.hold('jump', 60).state.hero.y).toBe(9 * 18)
})

test('a fall leads back to the start', () => {
  const round = at(23, 12).until((state) => state.hero.x < 60)
  expect(round.effects.at(-1).name).toBe('fall')
})

test('a runner that jumps at every edge and wall reaches the flag', () => {
  const runner = ({ hero }) => {
    const below = level.cellAt({ x: hero.x + 10, y: hero.y + 30 })
    const edge = !level.layer().at(below.column, below.row) && !level.layer().at(below.column, below.row - 1)
    const jump = hero.grace ? edge || !hero.velocity.x : hero.velocity.y < 0
    return { down: jump ? ['right', 'jump'] : ['right'] }
  }
  expect(play(game, { checks: false }).bot(runner, undefined, 1500).state.won).toBe(true)
})

test('it is under 150 lines', () => {
  expect(readFileSync(new URL('game.ts', import.meta.url), 'utf8').split('\n').length).toBeLessThan(150)
})
