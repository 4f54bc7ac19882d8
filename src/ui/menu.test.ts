import fc from 'fast-check'
import { createRun, defineGame } from 'tickwright'
import { record, verify } from 'tickwright/replay'
import { play } from 'tickwright/testing'
import * as ui from 'tickwright/ui'
import { describe, expect, test } from 'vitest'
import { controlOf, layOut, shownPart, trackOf } from './model/layout.ts'
import { VERBS } from './model/types.ts'

const { bar, button, card, choice, column, field, list, page, paragraph, row, slider, toggle } = ui
const SIZE = [800, 450] as const

const TITLE = [
  button('Start'),
  button('Continue', { disabled: true }),
  page('Options', [
    toggle('Shake', true),
    slider('Music', 0.2, { max: 1 }),
    choice('Level', ['Easy', 'Fair', 'Hard']),
    field('Name', 'Ada', { maxLength: 5 }),
  ]),
]
const many = (count) => Array.from({ length: count }, (_, i) => button(`Item ${i}`))

/** A run of a game that steps a menu and notes its answers, with verbs for using it. */
function using(make, after = (_state, _answer, _context) => {}) {
  const game = defineGame({
    id: 'menu',
    size: SIZE,
    players: [1, 2],
    init: () => ({ menu: make.call ? make() : ui.createMenu(SIZE, make), answers: [] }),
    update(state, context) {
      const answer = ui.stepMenu(state.menu, context)
      if (answer !== undefined) state.answers.push(answer)
      after(state, answer, context)
    },
    draw() {},
  })
  const run = createRun(game)
  const { menu, answers } = run.state
  const send = (...commands) => run.step({ commands })
  const box = (id) => layOut(menu).boxes.find(({ item }) => item.id === id)
  const middle = (id) => ({ x: box(id).x + box(id).w / 2, y: box(id).y + box(id).h / 2 })
  const drag = (...points) => {
    for (const point of points) run.step({ pointer: { ...point, down: true } })
    run.step({ pointer: points.at(-1) })
  }
  const press = (verbs) => {
    for (const verb of verbs.split(' ')) send({ menu: menu.id, do: verb })
    return ui.focusedItem(menu)?.id
  }
  const choose = (label, value?) => send(ui.menuCommand(run.state.menu, label, value))
  return { game, run, menu, answers, send, box, middle, drag, press, choose }
}

describe('directions', () => {
  test('pass over what is disabled, go round, and come back from a page to its button', () => {
    const { press, menu, answers } = using({ items: TITLE })
    expect([press('down'), press('down'), press('up')]).toEqual(['Options', 'Start', 'Options'])
    expect(press('confirm confirm down right down left up up up')).toBe('Back')
    expect(ui.menuValues(menu)).toEqual({ Shake: false, Music: 0.3, Level: 'Hard', Name: 'Ada' })
    expect([press('back'), press('back'), press('up confirm')]).toEqual(['Options', 'Options', undefined])
    expect(answers).toEqual(['Shake', 'Music', 'Level', 'Start'])
    expect(TITLE[2].items[0].value).toBe(true)
  })

  test('keep to their column in a grid', () => {
    const { press } = using({ items: [...'ab'].map((r) => row([...'123'].map((c) => button(r + c)))) })
    expect(['right', 'down', 'right', 'right', 'down'].map(press)).toEqual(['a2', 'b2', 'b3', 'b1', 'a1'])
  })

  test('stop at a disabled item that has something to read, but cannot choose it', () => {
    const { press, answers } = using({ items: [button('Bun'), button('Axe', { note: 90, disabled: true })] })
    expect(press('down confirm')).toBe('Axe')
    expect(answers).toEqual([])
  })

  test('spell in a field', () => {
    const { press, menu } = using({ items: [field('Name'), button('Done')] })
    expect(press('confirm down down right right up left right down confirm down')).toBe('Done')
    expect(ui.itemOf(menu, 'Name').value).toBe('Bab')
  })

  test('keep the focus in sight in any nesting, and walk through all of a column', () => {
    const { item } = fc.letrec((tie) => ({
      item: fc.oneof(
        { maxDepth: 3 },
        fc.constant(button('x')),
        fc
          .tuple(fc.constantFrom(row, column, list), fc.array(tie('item'), { maxLength: 7 }))
          .map(([f, all]) => f(all)),
      ),
    }))
    const ways = fc.array(fc.constantFrom('up', 'down', 'left', 'right'), { maxLength: 20 })
    fc.assert(
      fc.property(fc.array(item, { maxLength: 9 }), ways, (items, verbs) => {
        const { press, menu } = using({ items })
        for (const verb of verbs) {
          press(verb)
          const box = layOut(menu).boxes[menu.focus]
          if (box) expect(shownPart(box, box.scroller).h).toBe(box.h)
        }
      }),
      { numRuns: 60 },
    )
    const { press } = using({ items: [list(many(9)), button('End')] })
    expect(many(10).map(() => press('down'))).toEqual([
      ...many(9)
        .slice(1)
        .map(({ id }) => id),
      'End',
      'Item 0',
    ])
  })
})

describe('the pointer', () => {
  test('chooses as it is let go on the item that it pressed', () => {
    const { run, drag, middle, answers } = using({ items: TITLE })
    drag(middle('Start'), middle('Options'))
    drag(middle('Continue'))
    run.step({ pointer: { ...middle('Start'), down: true } })
    run.step({ events: [{ type: 'leave', ...middle('Start') }] })
    expect(answers).toEqual([])
    run.step({ events: ['down', 'up', 'leave'].map((type) => ({ type, id: 1, ...middle('Start') })) })
    expect(answers).toEqual(['Start'])
  })

  test('slides a slider, and turns a choice either way', () => {
    const { drag, middle, box, menu } = using({ items: TITLE[2].items })
    const { metrics } = layOut(menu)
    const { x, w } = trackOf(box('Music'), metrics)
    drag({ ...middle('Music'), x }, { x: x + w * 0.7, y: 0 })
    drag({ ...middle('Level'), x: controlOf(box('Level'), metrics).x + 2 })
    expect(ui.menuValues(menu)).toMatchObject({ Music: 0.7, Level: 'Hard' })
  })

  test('drags a list without choosing, and cannot reach what is out of sight', () => {
    const { drag, middle, answers } = using({ items: [list(many(30), { rows: 3 })] })
    const [first, third] = [middle('Item 0'), middle('Item 2')]
    drag(middle('Item 3'))
    drag(third, middle('Item 1'), first)
    expect(answers).toEqual([])
    drag(first)
    expect(answers).toEqual(['Item 2'])
  })
})

describe('answers', () => {
  const cards = () => ui.createMenu(SIZE, { items: [row([card('Fast'), card('Big')])] })

  test('the command or the press that opens a menu does not also answer it', () => {
    const again = (state, answer, context) => {
      if (!answer && !(context.pointer.pressed && context.tick === 2)) return
      state.menu = cards()
      state.answers.push(ui.stepMenu(state.menu, context))
    }
    const { choose, drag, middle, answers } = using(cards, again)
    choose('Big')
    choose('Fast')
    drag(middle('Big'))
    expect(answers).toEqual(['Big', undefined, 'Fast', undefined, undefined])
  })

  test('none is lost when several come in one tick', () => {
    const { send, menu, answers } = using({ items: [field('Name'), toggle('Hard'), button('Go')] })
    const orders = [['Name', 'A'], ['Name', 'Al'], ['Hard'], ['Go']]
    send(...orders.map(([label, value]) => ui.menuCommand(menu, label, value)))
    send()
    send()
    expect(answers).toEqual(['Name', 'Hard', 'Go'])
    expect(ui.menuValues(menu)).toEqual({ Name: 'Al', Hard: true })
  })

  test('a menu with a seat hears only that one, and one without tells who answered', () => {
    for (const seat of [1, undefined]) {
      const { run, menu, answers } = using({ items: TITLE, seat, stay: true })
      const frame = { commands: [ui.menuCommand(menu, 'Start')] }
      run.step(frame)
      run.step({ players: [{}, frame] })
      expect([answers.length, menu.by, menu.open]).toEqual([seat ? 1 : 2, 1, true])
    }
  })

  test('setItems keeps the focus, the scrolling and the typing, however often it is called', () => {
    const items = () => [paragraph('Hello', { speaker: 'Keeper' }), list(many(20))]
    const { press, menu, box } = using({ items: items() }, (state) => ui.setItems(state.menu, items()))
    expect(press('up up up up up up up up up up')).toBe('Item 10')
    expect(shownPart(box('Item 10'), box('Item 10').scroller).h).toBeGreaterThan(0)
    expect(ui.itemOf(menu, 'Keeper').typed).toBeGreaterThanOrEqual(5)
  })

  test('a dialogue finishes its line at a first press, branches, closes and starts again', () => {
    const lines = ['Hello', { text: 'Buy?', choices: { Yes: ['Thanks'], No: [] } }, 'Bye']
    const { press, choose, drag, menu, answers } = using(() => ui.createDialogue(SIZE, lines))
    const said = () => ui.itemOf(menu, 'speech').label
    press('confirm')
    expect(said()).toBe('Hello')
    drag({ x: 5, y: 5 })
    choose('Yes')
    expect(said()).toBe('Thanks')
    choose('Next')
    choose('Next')
    expect([menu.open, answers]).toEqual([false, ['Next', 'Yes', 'Next', 'Next']])
    ui.openMenu(menu)
    expect(said()).toBe('Hello')
  })
})

test('any commands leave every value in its range, and replay exactly', async () => {
  const items = [...TITLE, bar('Life', 1), list([...many(9), row([card('A'), slider('B', 3)])])]
  const ids = ['Options', 'Shake', 'Music', 'Level', 'Name', 'Back', 'Life', 'B', 'Continue', '__proto__']
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(1e308, -1e308, 'a\n\ud800bcdefg'))
  const aimed = fc.record(
    {
      menu: fc.constant('Start'),
      do: fc.constantFrom(...VERBS),
      item: fc.oneof(fc.constantFrom(...ids), junk),
      nth: fc.oneof(fc.constant(0), junk),
      value: junk,
    },
    { requiredKeys: ['menu', 'do'] },
  )
  const ticks = fc.array(fc.array(fc.oneof({ arbitrary: aimed, weight: 9 }, junk)), {
    minLength: 60,
    maxLength: 70,
  })
  const property = fc.asyncProperty(ticks, async (frames) => {
    const { game, run, menu, send, answers } = using({ items, stay: true })
    const recording = record(run)
    for (const commands of frames) send(...commands)
    const { Shake, Music, Level, Name, B } = ui.menuValues(menu)
    expect([typeof Shake, Music >= 0 && Music <= 1, B % 1]).toEqual(['boolean', true, 0])
    expect(['Easy', 'Fair', 'Hard']).toContain(Level)
    expect(Name).toMatch(/^[^\p{Cc}\p{Cs}]{0,5}$/u)
    expect(answers).not.toContain('Continue')
    expect(layOut(menu).boxes.every(({ y }) => Number.isFinite(y))).toBe(true)
    expect((await verify(game, await recording.bytes())).state).toEqual(run.state)
  })
  await fc.assert(property, { numRuns: 15 })
})

test('every widget draws, however little room it has', () => {
  const items = [
    row([card('Axe'), card('', { text: 'Sharp', note: 3 }), list(many(6), { rows: 1 })]),
    row([...TITLE[2].items, bar('', 0, { max: 0 }), button('Buy', { note: 5, hint: 'Dear' }), row([])]),
    paragraph('Hello there', { speaker: 'Keeper' }),
  ]
  const side = fc.integer({ min: 1, max: 2000 })
  const property = fc.property(side, side, fc.constantFrom(undefined, 1, 8, 300), (w, h, textSize) => {
    const game = defineGame({
      id: 'cramped',
      size: [w, h],
      init: () => [
        ui.createMenu([w, h], { items, textSize }),
        ui.createDialogue([w, h], ['Hi'], { textSize }),
      ],
      update: (menus, context) => void menus.map((menu) => ui.stepMenu(menu, context)),
      draw: (menus, g) => void menus.map((menu) => ui.drawMenu(g, menu)),
    })
    expect(() => play(game).wait(8)).not.toThrow()
  })
  fc.assert(property, { numRuns: 12 })
})

test('the longest names and text make a command that fits in a frame', () => {
  const long = '"'.repeat(900)
  const { choose, menu } = using({
    title: long,
    items: [field(`${long}a`), field(long, '', { maxLength: 256 })],
  })
  choose(long, long)
  expect(ui.itemOf(menu, long).value).toHaveLength(256)
})

test('open menus are found anywhere in a state, with what they offer', () => {
  const [menu, closed] = [true, false].map((open) => ui.createMenu(SIZE, { items: TITLE, open }))
  const state = { closed, deep: new Map([[1, [new Set([menu]), menu]]]), tiles: new Uint8Array(9), loop: {} }
  state.loop = state
  expect(ui.openMenus(state)).toEqual([menu])
  expect(ui.usableItems(menu).map(({ label }) => label)).toEqual(['Start', 'Options'])
  expect(() => ui.menuCommand(menu, 'Continue')).toThrow('["Start","Options"], got "Continue"')
})

test.each([
  [() => ui.createMenu({ items: [] }), "the game's size"],
  [() => ui.createMenu(SIZE, { items: ['Start'] }), "button('Start')"],
  [() => ui.createMenu(SIZE, { items: [], anchor: 'middle' }), 'anchor'],
  [() => ui.createMenu(SIZE, { items: many(5001) }), 'at most 5000'],
  [() => slider('Music', Number.NaN), 'slider Music'],
  [() => button('Go', { disable: true }), 'Did you mean "disabled"'],
  [() => ui.stepMenu(undefined, { input: {} }), 'the whole context'],
])('a mistake is named: %#', (mistake, message) => {
  expect(mistake).toThrow(message)
})

test('a choice whose stored value has gone starts at its first option', () => {
  const start = (value) => choice('Level', ['Easy', 'Hard'], { value }).value
  expect([start('Hard'), start('Fair')]).toEqual(['Hard', 'Easy'])
})

test.each([true, false])('a press beside a menu closes it only with cancel: %s', (cancel) => {
  const { run, drag } = using({ items: [button('Buy')], stay: true, cancel })
  run.step()
  drag({ x: 5, y: 5 })
  expect([run.state.menu.open, run.state.answers]).toEqual(cancel ? [false, ['Back']] : [true, []])
})

test('a slider takes a stored value that is out of its range to the nearer end', () => {
  expect([50, -1].map((stored) => slider('Music', stored).value)).toEqual([10, 0])
})
