import { defineGame } from 'tickwright'
import { createPlayback, openReplay, verify } from 'tickwright/replay'
import {
  button,
  card,
  choice,
  createDialogue,
  createMenu,
  drawMenu,
  field,
  itemOf,
  menuValues,
  page,
  row,
  slider,
  stepMenu,
  toggle,
} from 'tickwright/ui'
import { expect, test } from 'vitest'
import { monkey, play } from './index.ts'

const SIZE = [640, 360]
const menu = (items, more?) => createMenu(SIZE, { items, ...more })
const title = () =>
  menu([
    button('Start'),
    button('Continue', { disabled: true }),
    page('Options', [toggle('Shake', true), slider('Music', 7), choice('Level', ['Easy', 'Hard'])]),
    button('Quit'),
  ])
const WARES = Array.from({ length: 30 }, (_, i) => `Hat ${i}`)

/** What follows each answer. Play lies behind a title, a talk, a shop and a name, and Pause offers to start again. */
const SCENES = {
  Start: () => createDialogue(SIZE, ['Hello.', { text: 'Shop?', choices: ['Yes'] }]),
  Yes: () => menu([...WARES.map((ware) => button(ware, { stay: true })), button('Leave')]),
  Leave: () => menu([field('Name', ''), button('Go', { disabled: true })]),
  Restart: title,
}

const quest = (rules = (_state, _context) => {}) =>
  defineGame({
    id: 'quest',
    size: SIZE,
    players: [1, 2],
    controls: { left: ['KeyA'], right: ['KeyD'], pause: ['KeyP'] },
    progress: { coins: 0 },
    init: () => ({ menu: title(), name: '', played: 0, cards: [], quit: false }),
    update(state, context) {
      const answer = stepMenu(state.menu, context)
      if (answer === 'Name') {
        state.name = itemOf(state.menu, 'Name').value
        itemOf(state.menu, 'Go').disabled = !state.name
      }
      if (answer === 'Quit') state.quit = true
      if (answer === 'Restart') state.played = 0
      if (answer === 'Axe' || answer === 'Bow') state.cards.push(answer)
      if (SCENES[answer]) state.menu = SCENES[answer]()
      if (state.menu.open || state.quit) return
      if (++state.played % 100 === 0) {
        const seat = context.players.findLastIndex(({ present }) => present)
        state.menu = menu([row([card('Axe'), card('Bow')])], { seat })
        context.keep({ coins: (coins) => coins + 1 })
      } else if (context.input.pressed('pause'))
        state.menu = menu([button('Restart'), button('Quit')], { cancel: true })
      rules(state, context)
    },
    draw: (state, g) => drawMenu(g, state.menu),
    over: (state) => state.quit,
  })
const begun = (game = quest()) =>
  play(game).choose('Start').choose('Next').choose('Yes').choose('Leave').type('Name', 'Zoë').choose('Go')

test('a test goes through menus by their labels', () => {
  const round = play(quest()).choose('Options').choose('Shake').set('Music', 3).set('Level', 'Hard')
  expect(menuValues(round.state.menu)).toEqual({ Shake: false, Music: 3, Level: 'Hard' })
  expect(round.choose('Back').labels).toEqual(['Start', 'Options', 'Quit'])
  const second = begun()
    .press('pause')
    .choose('Back')
    .seat(1)
    .join()
    .until(({ menu }) => menu.open)
  expect(() => second.seat(0).choose('Bow')).toThrow(
    '"Bow" is for round.seat(1). No menu is open for this seat.',
  )
  expect(second.choose('Bow').state).toMatchObject({ name: 'Zoë', cards: ['Bow'] })
})

test('an item that cannot be used says why, and what can', () => {
  const round = play(quest())
  expect(() => round.choose('Strat')).toThrow(
    'choose: there is no "Strat". On offer: "Start", "Options", "Quit".',
  )
  expect(() => round.choose('Continue')).toThrow('"Continue" is disabled. On offer')
  expect(() => round.type('Start', 'x')).toThrow('"Start" is a button. Use choose().')
  expect(() => round.choose('Options').choose('Music')).toThrow('"Music" is a slider. Use set().')
  expect(() => round.set('Level', 'Hrad')).toThrow(/Easy,Hard.*"Hrad"/)
})

test('a wait that runs out at a menu names what it offers', () => {
  expect(() => play(quest()).until(undefined, 5)).toThrow(
    '5 ticks passed. A menu is open, which choose() answers: "Start", "Options", "Quit".',
  )
})

test('the monkey gets behind the menus, and spends its rounds in play', async () => {
  const seen = {
    playing: 0,
    furthest: 0,
    names: new Set(),
    cards: new Set(),
    seats: new Set(),
    coins: new Set(),
  }
  const game = quest((state, { players, progress }) => {
    seen.playing++
    seen.furthest = Math.max(seen.furthest, state.played)
    seen.names.add(state.name)
    seen.cards.add(state.cards.at(-1))
    seen.seats.add(players.map(({ present }) => +present).join(''))
    seen.coins.add(progress.coins)
  })
  const { ticks } = await monkey(game, { seeds: 20, ticks: 900, checks: false })
  expect(ticks).toBeGreaterThan(20 * 900 * 0.6)
  expect(seen.playing / ticks).toBeGreaterThan(0.8)
  expect(seen.furthest).toBeGreaterThan(800)
  expect([...seen.names]).toEqual(expect.arrayContaining(['W'.repeat(16)]))
  expect([...seen.cards].sort()).toEqual(['Axe', 'Bow', undefined])
  expect([...seen.seats].sort()).toEqual(['01', '10', '11'])
  expect(Math.max(...seen.coins)).toBeGreaterThan(40)
})

test('a fault behind menus and kept progress shrinks to a short replay', async () => {
  const game = quest((_, { progress, players }) => {
    if (progress.coins > 2 && players[1].input.down('left')) throw new Error('too rich')
  })
  const error = await monkey(game, { ticks: 400 }).catch((fault) => fault)
  // No way to it is shorter than six ticks.
  expect([error.tick < 10, error.progress.coins > 2]).toEqual([true, true])
  await expect(verify(game, error.replay)).rejects.toThrow(`threw at tick ${error.tick}: too rich`)
})

test('a button that is always on the screen is used, but does not restart every round', async () => {
  const ages = []
  const game = {
    ...quest(),
    init: () => ({ menu: menu([button('Again')], { keys: false, stay: true, anchor: 'top-left' }), age: 0 }),
    update(state, context) {
      state.age = stepMenu(state.menu, context) ? ages.push(state.age) && 0 : state.age + 1
    },
  }
  await monkey(game, { seeds: 6, ticks: 900, checks: false, invariants: ({ age }) => ages.push(-age) })
  expect([Math.max(...ages) > 0, Math.min(...ages) < -400]).toEqual([true, true])
})

test("the monkey sends a game's own commands", async () => {
  const game = {
    id: 'orders',
    size: SIZE,
    init: () => ({ bought: 0 }),
    update(state, { commands }) {
      for (const command of commands) if (command.buy === state.bought) state.bought++
    },
    draw() {},
  }
  const settings = { invariants: ({ bought }) => bought < 3, ticks: 200 }
  await monkey(game, { ...settings, seeds: 2, commands: [{ buy: 0 }] })
  const error = await monkey(game, {
    ...settings,
    commands: ({ bought }) => ['junk', { buy: bought }],
  }).catch((fault) => fault)
  const playback = createPlayback(game, await openReplay(error.replay))
  playback.seek(3)
  expect([error.tick, playback.run.state.bought]).toEqual([3, 3])
})
