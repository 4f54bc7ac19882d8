// The night as a scene: its cards as a menu, and its end.
import { rect } from 'tickwright'
import { goTo } from 'tickwright/fx'
import { ask } from 'tickwright/shell'
import { button, card, createMenu, type Menu, row, stepMenu } from 'tickwright/ui'
import { CARDS, takeCard } from '../night/cards.ts'
import { stepNight } from '../night/rules.ts'
import type { Card, Night, Tick } from '../night/state.ts'
import { nameOf, SECOND, SIZE } from '../setup.ts'
import { fade, type Horde, TEXT_SIZE } from '../state.ts'

/** How long the end of a night is seen before its result. */
export const LINGER = 2 * SECOND

function cardsMenu(
  { heroes, level }: Night,
  { seat, cards }: NonNullable<Night['offer']>,
  name: string,
): Menu {
  const hand = cards.map((id) => {
    const { name, text, more = text, most } = CARDS[id]
    const held = heroes[seat].cards[id] ?? 0
    const note = most ? (held ? `${held + 1} of ${most}` : 'New!') : 'Now'
    return card(name, { id, icon: id, text: held ? more : text, note })
  })
  const title = heroes.every((hero) => hero.present)
    ? `Level ${level}: ${nameOf(seat, name)} picks`
    : `Level ${level}`
  return createMenu(SIZE, { id: 'cards', title, items: [row(hand)], seat, textSize: TEXT_SIZE })
}

function pickCard(horde: Horde, night: Night, seat: number, tick: Tick): void {
  const answer = stepMenu(horde.menu, tick)
  if (answer) {
    takeCard(night, night.heroes[seat], answer as Card)
    tick.emit('choose')
  }
  // One who leaves is dealt again on coming back.
  if (!tick.players[seat].present) night.offer = undefined
}

function bank({ coins, ticks, outcome }: Night, { keep, emit }: Tick): void {
  keep({
    bank: (bank) => bank + coins,
    nights: (nights) => nights + 1,
    wins: (wins) => wins + (outcome === 'won' ? 1 : 0),
    longest: (longest) => Math.max(longest, ticks),
  })
  emit('shell', ask('finish'))
}

export function night(horde: Horde, tick: Tick): void {
  const night = horde.night!
  if (night.outcome) {
    if (++horde.after === LINGER) goTo(horde.scene, horde.ranked ? 'done' : 'result')
  } else if (night.offer) pickCard(horde, night, night.offer.seat, tick)
  else {
    stepNight(night, tick)
    horde.menu = night.offer && cardsMenu(night, night.offer, horde.mine.name)
    if (night.outcome && !horde.ranked) bank(night, tick)
  }
}

export function result(horde: Horde, tick: Tick, first: boolean): void {
  if (first)
    horde.menu = createMenu(SIZE, {
      id: 'result',
      items: [
        row([button('Done'), button('Watch replay', { stay: true }), button('Save replay', { stay: true })]),
      ],
      area: rect(0, 0, 360, 226),
      anchor: 'bottom',
      width: 250,
      textSize: TEXT_SIZE,
    })
  const answer = stepMenu(horde.menu, tick)
  const seat = horde.menu?.by
  if (answer === 'Watch replay') tick.emit('shell', { ...ask('watch'), seat })
  if (answer === 'Save replay') tick.emit('shell', { ...ask('download'), seat })
  if (answer === 'Done') goTo(horde.scene, 'done', fade())
}
