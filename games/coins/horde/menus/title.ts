import { rect } from 'tickwright'
import { goTo, transition } from 'tickwright/fx'
import { ask } from 'tickwright/shell'
import { button, createMenu, field, menuValues, paragraph, stepMenu, usableItems } from 'tickwright/ui'
import { INK } from '../art/pixels.ts'
import { createNight } from '../night/rules.ts'
import type { Tick } from '../night/state.ts'
import { SIZE } from '../setup.ts'
import { fade, type Horde, TEXT_SIZE } from '../state.ts'
import { COUNTER, NAME_LENGTH } from './shop.ts'

const NAMELESS = 'Wick'
const WELCOME =
  'A new lamplighter! Keep moving, and your weapons will see to themselves. Last ten minutes, and bring me the coins.\nNow, what shall I call you?'

function nightFalls(horde: Horde): void {
  horde.night = createNight(horde.mine)
  goTo(horde.scene, 'night', transition('iris', { color: INK, ticks: 60 }))
}

export function title(horde: Horde, tick: Tick, first: boolean): void {
  const { saved, board, ranked } = horde.page
  if (ranked) {
    horde.ranked = ranked
    horde.mine.name = NAMELESS
    nightFalls(horde)
    return
  }
  const items = [
    ...(saved ? ['Continue'] : []),
    'Start',
    'Shop',
    ...(board ? ['Leaderboard'] : []),
    'Options',
  ].map((label) => button(label, { stay: label === 'Continue' || label === 'Leaderboard' }))
  // The page tells of a save a moment after the round has begun.
  if (first || usableItems(horde.menu!).length !== items.length)
    horde.menu = createMenu(SIZE, {
      id: 'title',
      items,
      area: items.length > 4 ? rect(220, 84, 126, 152) : rect(220, 90, 126, 136),
      width: 110,
      textSize: TEXT_SIZE,
    })
  const answer = stepMenu(horde.menu, tick)
  if (answer) tick.emit('choose')
  if (answer === 'Continue') tick.emit('shell', ask('continue'))
  if (answer === 'Leaderboard') tick.emit('shell', ask('board'))
  if (answer === 'Shop') goTo(horde.scene, 'shop', fade())
  if (answer === 'Options') goTo(horde.scene, 'options')
  if (answer === 'Start' && horde.mine.name) nightFalls(horde)
  else if (answer === 'Start') goTo(horde.scene, 'welcome', fade())
}

/** Before the first night, the keeper says how it goes, and asks for a name. */
export function welcome(horde: Horde, tick: Tick, first: boolean): void {
  if (first)
    horde.menu = createMenu(SIZE, {
      ...COUNTER,
      id: 'welcome',
      items: [
        paragraph(WELCOME, { speaker: 'Keeper', lines: 4 }),
        field('Name', '', { maxLength: NAME_LENGTH, placeholder: NAMELESS }),
        button('Light the lamp'),
      ],
    })
  const answer = stepMenu(horde.menu, tick)
  if (answer === 'Back') goTo(horde.scene, 'title', fade())
  if (answer !== 'Light the lamp') return
  horde.mine.name = `${menuValues(horde.menu!).Name}`.trim() || NAMELESS
  tick.keep({ name: horde.mine.name })
  tick.emit('choose')
  nightFalls(horde)
}
