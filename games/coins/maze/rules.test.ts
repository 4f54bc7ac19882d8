import { circle, createRandom, distance, sweep } from 'tickwright'
import { play } from 'tickwright/testing'
import { findPath } from 'tickwright/tiles'
import { describe, expect, test } from 'vitest'
import { CHASE_TICKS } from './baddies.ts'
import { bots } from './bots.ts'
import game from './index.ts'
import { LEVELS } from './levels.ts'
import * as rules from './rules.ts'

const { BOOST_TICKS, LIVES, mapOf, SHIELD_TICKS, SPEED } = rules

/** A round in a level, with the player unshielded at a cell and no baddies but those of `patrols`. */
function scene(level, column, row, patrols = []) {
  const round = play(game, { checks: false })
  const { state } = round
  Object.assign(state, rules.enter(level, createRandom(1)), { shield: 0 })
  state.baddies = state.baddies.filter((baddie) => patrols.includes(baddie.patrol))
  for (const baddie of state.baddies) baddie.rest = 0
  put(state.player, mapOf(state).cell(column, row))
  return round
}

function put(thing, { x, y }) {
  Object.assign(thing, { x, y })
}

describe.each(LEVELS.map((level, index) => ({ ...level, index })))('$name', (level) => {
  const { map, start, exit, patrols, golds, index } = level

  test('it is larger than the screen, and every coin and the exit can be reached without smashing a wall', () => {
    expect(map.bounds.w).toBeGreaterThan(800)
    expect(map.bounds.h).toBeGreaterThan(600)
    const coins = ['bronze', 'silver', 'red'].flatMap((type) => map.layer('coins').find(type))
    expect(coins.length).toBeGreaterThan(100)
    expect([...coins, exit].filter((goal) => !findPath(map, start, goal))).toEqual([])
    expect(map.layer('coins').find('silver').length).toBeGreaterThan(golds * 2)
  })

  test('its patrols run clear of the walls, and away from the start', () => {
    for (const { route } of patrols) {
      expect(distance(route[0], start)).toBeGreaterThan(140)
      route.forEach((from, i) => {
        const to = route[(i + 1) % route.length]
        expect(sweep(circle(from.x, from.y, 12), { x: to.x - from.x, y: to.y - from.y }, map)).toBeUndefined()
      })
    }
  })

  test('a bot finishes it', () => {
    const round = play(game, { checks: false })
    Object.assign(round.state, rules.enter(index, createRandom(3)))
    round.bot(bots.hasty, (state) => state.level > index || round.over)
    expect(round.state.level > index || round.state.escaped).toBe(true)
  })
})

test('the seed decides where the gold lies', () => {
  const places = [1, 1, 2].map((seed) => mapOf(play(game, { seed }).state).layer('coins').find('gold'))
  expect(places[0]).toHaveLength(3)
  expect(places[0]).toEqual(places[1])
  expect(places[0]).not.toEqual(places[2])
})

test('the player slides along a wall, and round a slanted corner', () => {
  const round = scene(0, 6, 5).hold(['up', 'left'], 10)
  expect(round.state.player.y).toBeCloseTo(5 * 24 + 9)
  expect(round.state.player.x).toBeCloseTo(6.5 * 24 - 10 * SPEED * Math.SQRT1_2)
  expect(scene(1, 3, 1).hold('left', 40).state.player.y).toBeGreaterThan(48)
})

test('coins score once, and a streak pays', () => {
  const round = scene(0, 1, 6).hold('right', 12)
  expect(round.score).toBe(2)
  round.hold('left', 12)
  expect(round.score).toBe(2)
  round.down('right').until((state) => state.streak === 15)
  expect(round.score).toBe(15 * 2 + 15)
  expect(round.up('right').wait(60).state.streak).toBe(0)
})

test('the exit opens with the last gold, pays for the time left and gives back a life', () => {
  const round = scene(0, 22, 14).wait(1)
  const { state } = round
  expect(state.level).toBe(0)
  state.lives = 1
  for (const gold of mapOf(state).layer('coins').find('gold')) {
    put(state.player, gold)
    round.wait(1)
  }
  expect(round.effects.map(({ name }) => name)).toEqual(['gold', 'gold', 'gold', 'open'])
  put(state.player, LEVELS[0].exit)
  round.wait(1)
  expect([state.level, state.lives, state.points]).toEqual([1, 2, 30 + 59 * rules.SECOND_POINTS])
})

test('a baddie takes one life, then none while the shield lasts; the last one ends the round', () => {
  const round = scene(0, 22, 6, [0])
  const { player, baddies } = round.state
  const touch = (ticks) => {
    for (let i = 0; i < ticks; i++) {
      put(player, baddies[0])
      round.wait(1)
    }
    return round.state.lives
  }
  expect([touch(SHIELD_TICKS), touch(1), touch(SHIELD_TICKS)]).toEqual([LIVES - 1, LIVES - 2, 0])
  expect(round.over).toBe(true)
  expect(rules.remark(round.state)).toBe('Caught in the Cellar, level 1 of 3.')
})

test('a red coin defeats baddies for rising points and smashes cracked walls, for a while', () => {
  const round = scene(0, 14, 14, [0, 1]).wait(1)
  const { state } = round
  expect(state.boost).toBe(BOOST_TICKS)
  for (const baddie of [...state.baddies]) {
    put(baddie, state.player)
    round.wait(1)
  }
  expect([state.points, state.lives, state.baddies]).toEqual([75, LIVES, []])
  put(state.player, mapOf(state).cell(2, 10))
  expect(round.hold('right', 20).state.player.x).toBeGreaterThan(5 * 24)
  expect(mapOf(state).layer('walls').find('cracked')).toHaveLength(9)
  round.wait(BOOST_TICKS)
  put(state.player, mapOf(state).cell(42, 10))
  expect(round.hold('left', 30).state.player.x).toBeCloseTo(41 * 24 + 9)
})

test('a hunter does not see through walls, but chases what it sees and then gives up', () => {
  expect(scene(1, 26, 34, [7]).wait(5).state.baddies[0].alert).toBe(0)
  const round = scene(1, 40, 35, [7]).wait(1)
  const [hunter] = round.state.baddies
  expect(hunter.alert).toBeGreaterThan(0)
  round.until((state) => state.lives < LIVES, 150)
  put(round.state.player, LEVELS[1].start)
  round.wait(CHASE_TICKS + 60)
  expect([hunter.alert, hunter.y]).toEqual([0, LEVELS[1].patrols[7].route[0].y])
})

test('the round ends when a level’s time does', () => {
  const round = scene(0, 22, 26).until()
  expect(round.tick).toBe(3600)
  expect(rules.remark(round.state)).toBe('Out of time in the Cellar, level 1 of 3.')
})

test('going back to a snapshot brings back the coins that were taken since', () => {
  const round = play(game, { seed: 4 })
  const before = round.run.snapshot()
  const coins = () => mapOf(round.state).layer('coins').find('bronze').length
  const all = coins()
  round.bot(bots.greedy, 120)
  expect(coins()).toBeLessThan(all)
  round.run.restore(before)
  expect(coins()).toBe(all)
})
