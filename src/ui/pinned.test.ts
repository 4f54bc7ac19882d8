// Replays and saves depend on a menu's fields, its layout and where its focus goes. A change to one is a change of rules.
import { createRandom, createRun, defineGame } from 'tickwright'
import * as ui from 'tickwright/ui'
import { expect, test } from 'vitest'
import { VERBS } from './model/types.ts'

const { bar, button, card, choice, column, field, list, page, paragraph, row, slider, toggle } = ui

const MENUS = {
  options: (size) =>
    ui.createMenu(size, {
      title: 'Options',
      stay: true,
      items: [
        toggle('Shake', true),
        slider('Music', 7),
        page('More', [choice('Level', ['Easy', 'Fair', 'Hard']), field('Name', 'Ada'), bar('Done', 0.5)]),
      ],
    }),
  shop: (size) =>
    ui.createMenu(size, {
      anchor: 'bottom-left',
      stay: true,
      items: [
        paragraph('Take your pick.', { speaker: 'Keeper' }),
        row([card('Axe', { text: 'Chops' }), column([button('Buy', { note: '5' }), button('Sell')])]),
        list(
          Array.from({ length: 20 }, (_, i) => button(`Hat ${i}`, { disabled: i % 7 === 3 })),
          { rows: 3 },
        ),
      ],
    }),
  talk: (size) =>
    ui.createDialogue(size, ['Hello.', { text: 'Buy?', choices: { Yes: ['Thanks.'], No: [] } }]),
}

/** The hash of a menu, and of all that it answered, after seeded presses, clicks and drags. */
function hashAfterUse(make, size) {
  const run = createRun(
    defineGame({
      id: 'pinned',
      size,
      init: () => ({ menu: make(size), answers: [] }),
      update(state, context) {
        state.answers.push(ui.stepMenu(state.menu, context))
        if (!state.menu.open) state.menu = make(size)
      },
      draw() {},
    }),
  )
  const random = createRandom(1)
  for (let i = 0; i < 3000; i++) {
    const at = { x: random.float(0, size[0]), y: random.float(0, size[1]) }
    if (i % 3) {
      run.step({ pointer: { ...at, down: true } })
      run.step({ pointer: { x: at.x, y: at.y + random.pick([0, 0, 30]) } })
    } else run.step({ commands: [{ menu: run.state.menu.id, do: random.pick([...VERBS]) }] })
  }
  return `${new Set(run.state.answers).size} answers, ${run.hash()}`
}

test('menus answer the same input in the same way', () => {
  const hashes = Object.values(MENUS).flatMap((make) => [
    hashAfterUse(make, [800, 450]),
    hashAfterUse(make, [240, 320]),
  ])
  expect(hashes).toMatchInlineSnapshot(`
    [
      "5 answers, 23659715",
      "5 answers, 552982771",
      "19 answers, 4262169764",
      "21 answers, 1633802811",
      "4 answers, 3298559677",
      "4 answers, 173321111",
    ]
  `)
})
