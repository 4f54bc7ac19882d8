import { rect } from 'tickwright'
import { goTo } from 'tickwright/fx'
import {
  button,
  createMenu,
  focusedItem,
  list,
  type MenuItem,
  paragraph,
  setItems,
  stepMenu,
} from 'tickwright/ui'
import type { Tick } from '../night/state.ts'
import { type Progress, SIZE, WARES, type Ware } from '../setup.ts'
import { fade, type Horde, TEXT_SIZE } from '../state.ts'

export const NAME_LENGTH = 12
/** Where a menu lies beside the keeper. */
export const COUNTER = { area: rect(124, 0, 236, 240), width: 224, textSize: TEXT_SIZE, cancel: true }
const THANKS = ['A wise choice. I should know.', 'No refunds, alive or otherwise.', 'Hoo! Do come again.']

/** What the next step of a ware costs, unless it is sold out. */
export function priceOf(ware: Ware, { owned }: Progress): number | undefined {
  return WARES[ware].prices[owned[ware] ?? 0]
}

function greeting({ name, nights, wins }: Progress): string {
  const who = name || 'stranger'
  if (wins) return `${who}, who brought the dawn! Prices are the same.`
  return nights
    ? `Still with us, ${who}? Then spend something.`
    : `Good evening, ${who}. Come back with coins.`
}

function shelves({ mine, shown }: Horde, speech: string): MenuItem[] {
  const wares = (Object.keys(WARES) as Ware[]).map((ware) => {
    const { name, prices } = WARES[ware]
    const label = prices.length > 1 ? `${name} ${mine.owned[ware] ?? 0}/${prices.length}` : name
    const price = priceOf(ware, mine)
    const note = price && ware === shown ? `Buy: ${price}` : (price ?? 'Sold')
    return button(label, { id: ware, icon: ware, note, stay: true })
  })
  return [
    paragraph(speech, { id: 'speech', speaker: 'Keeper', lines: 2 }),
    list(wares, { rows: 5 }),
    button('Leave'),
  ]
}

/** Sells a ware if it can, and returns what the keeper says to that. */
function sell(ware: Ware, mine: Progress, { emit, keep, random }: Tick): string {
  const price = priceOf(ware, mine)
  if (!price || price > mine.bank) {
    emit('refuse')
    return price
      ? `You are ${price - mine.bank} short. The night is full of coins.`
      : 'You have had the last of those.'
  }
  const step = (mine.owned[ware] ?? 0) + 1
  mine.bank -= price
  mine.owned[ware] = step
  // Another tab may have been shopping too, so these change what is stored by now.
  keep({
    bank: (bank) => Math.max(0, bank - price),
    owned: (owned) => ({ ...owned, [ware]: Math.max(step, owned[ware] ?? 0) }),
  })
  emit('buy')
  return random.pick(THANKS)
}

/** The keeper tells of a ware before selling it: when the focus comes to it or, by touch, at the first tap. */
export function shop(horde: Horde, tick: Tick, first: boolean): void {
  const { mine } = horde
  if (first) {
    horde.shown = undefined
    horde.menu = createMenu(SIZE, { ...COUNTER, id: 'shop', items: shelves(horde, greeting(mine)) })
  }
  const menu = horde.menu!
  const before = focusedItem(menu)?.id
  const answer = stepMenu(menu, tick)
  const focus = focusedItem(menu)?.id
  const browsing = focus !== before && !tick.players.some(({ pointer }) => pointer.down)
  const ware = (Object.keys(WARES) as Ware[]).find((id) => id === (answer ?? (browsing && focus)))
  if (answer === 'Leave' || answer === 'Back') goTo(horde.scene, 'title', fade())
  if (!ware) return
  const speech = answer && ware === horde.shown ? sell(ware, mine, tick) : WARES[ware].pitch
  horde.shown = ware
  setItems(menu, shelves(horde, speech))
}
