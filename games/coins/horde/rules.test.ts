import { distance } from 'tickwright'
import { play } from 'tickwright/testing'
import { flowField } from 'tickwright/tiles'
import { expect, test } from 'vitest'
import game from './index.ts'
import { LINGER } from './menus/night.ts'
import { addFoe } from './night/crowd.ts'
import { barOf, MOST_COINS } from './night/drops.ts'
import { RISE_TICKS } from './night/heroes.ts'
import { kingOf } from './night/king.ts'
import { isOpen, MAP, MIDDLE } from './night/map.ts'
import type { Weapon } from './night/state.ts'
import { NIGHT_TICKS } from './night/waves.ts'
import { WEAPONS } from './night/weapons.ts'
import { type Progress, SIZE } from './setup.ts'
import { besiege } from './siege.ts'

/** A round whose night has begun. These tests reach into its state, which the checks would report. */
function dusk(progress: Partial<Progress> = {}) {
  const round = play(game, { progress: { name: 'Ada', ...progress }, checks: false })
  round.wait(1).choose('Start').wait(60)
  const night = round.state.night!
  return { round, night, hero: night.heroes[0] }
}

function siege(chasers: number) {
  const round = play(game, { checks: false })
  const night = besiege(round.state, chasers)
  return { round, night, hero: night.heroes[0] }
}

test('the keeper asks for a name before the first night only', () => {
  const round = play(game)
    .wait(1)
    .choose('Start')
    .wait(30)
    .type('Name', 'Ada')
    .choose('Light the lamp')
    .wait(60)
  expect([round.state.scene.name, round.progress.name]).toEqual(['night', 'Ada'])
  expect(round.next().wait(1).choose('Start').wait(60).state.scene.name).toBe('night')
})

test('the title offers Continue once the page tells of a save', () => {
  const round = play(game).wait(1)
  expect(round.labels).toEqual(['Start', 'Shop', 'Options'])
  round.send({ shell: { music: 1, sounds: 1, muted: false, fullscreen: false, best: null, saved: true } })
  expect(round.labels).toEqual(['Continue', 'Start', 'Shop', 'Options'])
})

test('with a leaderboard the title leads to it, and a ranked round is over as soon as its night is', () => {
  const news = { music: 1, sounds: 1, muted: false, fullscreen: false, best: null, saved: true, board: true }
  expect(play(game).send({ shell: news }).labels).toEqual([
    'Continue',
    'Start',
    'Shop',
    'Leaderboard',
    'Options',
  ])
  const round = play(game, { checks: false })
    .send({ shell: { ...news, ranked: true } })
    .wait(60)
  expect(round.state.scene.name).toBe('night')
  round.state.night!.outcome = 'won'
  round.send({ shell: news }).wait(LINGER - 1)
  expect(round.state.scene.name).toBe('done')
})

test('options last', () => {
  const round = play(game).wait(1).choose('Options').wait(2).set('Rumble', false).type('Name', 'Kofi')
  expect(round.progress).toMatchObject({ rumble: false, shake: true, name: 'Kofi' })
})

test('the shop shows a ware, sells it if the bank can pay, and it counts from that night on', () => {
  const round = play(game, { progress: { name: 'Ada', bank: 130 } })
  expect(round.wait(1).choose('Shop').wait(30).choose('heart').progress.bank).toBe(130)
  round.choose('heart').choose('heart').choose('might').choose('might')
  expect(round.progress).toMatchObject({ bank: 30, owned: { heart: 1 } })
  expect(round.progress.owned.might).toBeUndefined()
  round.choose('Leave').wait(30).choose('Start')
  expect(round.state.night!.heroes[0].health).toBe(120)
  expect(round.next().wait(1).choose('Start').state.night!.heroes[0].health).toBe(120)
})

test('every open cell of the map can be reached', () => {
  const field = flowField(MAP, MIDDLE)
  const cells = Array.from({ length: MAP.columns * MAP.rows }, (_, i) =>
    MAP.cell(i % MAP.columns, Math.floor(i / MAP.columns)),
  )
  expect(cells.filter((cell) => isOpen(cell.x, cell.y) && field.steps(cell) === Infinity)).toEqual([])
})

test('a thousand chasers close in round the walls, and none enters one', () => {
  const { round, night, hero } = siege(1000)
  const near = () => night.crowd.filter((foe) => distance(foe, hero) < 130).length
  expect(near()).toBeLessThan(300)
  round.wait(800)
  expect(near()).toBeGreaterThan(950)
  expect(night.crowd.filter((foe) => !isOpen(foe.x, foe.y))).toEqual([])
})

test.each(Object.keys(WEAPONS) as Weapon[])('%s fires by itself, and kills', (weapon) => {
  const { round, night, hero } = siege(40)
  Object.assign(hero, { cards: { [weapon]: 5, soup: 99 } })
  expect(round.until(() => night.kills > 0, 900).state.night!.drops.length).toBeGreaterThan(0)
})

test('no coin is lost, however many lie about', () => {
  const { round, night } = siege(600)
  for (const foe of night.crowd) foe.health = 0
  round.wait(1)
  const coins = night.drops.filter((drop) => drop.kind === 'coin')
  expect(coins.length).toBeLessThanOrEqual(MOST_COINS)
  expect(coins.reduce((sum, coin) => sum + coin.value, 0)).toBe(600 - (night.drops.length - coins.length))
})

test('a full bar stops the night for three cards, with no weapon that has yet to be bought', () => {
  const { round, night, hero } = dusk()
  for (let level = 2; level < 20; level++) {
    night.bar = barOf(night.level)
    const { ticks } = round.wait(1).state.night!
    const { cards } = round.wait(5).state.night!.offer!
    expect([night.level, night.ticks, new Set(cards).size]).toEqual([level, ticks, 3])
    expect(cards.filter((card) => ['sickle', 'storm', 'oil'].includes(card))).toEqual([])
    const held = hero.cards[cards[2]] ?? 0
    round.choose(cards[2])
    expect(hero.cards[cards[2]]).toBe(held + 1)
  }
})

test('a friend who joins late picks the cards that it missed, stays in view, and gets up after a fall', () => {
  const { round, night, hero } = siege(0)
  const friend = night.heroes[1]
  Object.assign(night, { level: 3 })
  hero.cards.soup = 3
  round.seat(1).join().wait(1)
  for (let i = 0; i < 2; i++) round.seat(1).choose(night.offer!.cards[0]).wait(1)
  expect([night.offer, friend.present]).toEqual([undefined, true])
  Object.assign(friend, { safe: 1e9, cards: { soup: 3 } })
  round.seat(1).hold('right', 500)
  expect(friend.x - hero.x).toBeGreaterThan(SIZE[0] / 2)
  expect(friend.x - hero.x).toBeLessThan(SIZE[0])
  friend.health = 0
  round.wait(RISE_TICKS)
  expect([night.outcome, friend.health]).toEqual([undefined, 50])
})

test('a lost night banks its coins once, and a feather puts that off', () => {
  const { round, night, hero } = dusk({ bank: 5, owned: { feather: 1 } })
  for (const outcome of [undefined, 'lost']) {
    Object.assign(hero, { health: 1, safe: 0 })
    night.coins = 70
    addFoe(night, 'brute', hero)
    expect(round.wait(1).state.night!.outcome).toBe(outcome)
  }
  round
    .wait(130)
    .choose('Done')
    .until(() => round.over)
  expect(round.progress).toMatchObject({ bank: 75, nights: 1, wins: 0 })
})

test('the Moth King comes after ten minutes, and his fall wins the night', () => {
  const { round, night } = dusk()
  night.ticks = NIGHT_TICKS - 1
  kingOf(round.wait(1).state.night!)!.health = 0
  expect([round.wait(1).state.night!.outcome, round.progress.wins]).toEqual(['won', 1])
})
