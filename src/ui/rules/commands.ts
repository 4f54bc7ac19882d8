import { fail } from '../../math/check.ts'
import { LONGEST_TEXT } from '../model/items.ts'
import { checkMenu, usableItems, widgetsOf } from '../model/tree.ts'
import {
  type Menu,
  type MenuCommand,
  type MenuValue,
  type Order,
  VERBS,
  type Widget,
} from '../model/types.ts'
import { accepted } from '../model/values.ts'

/** An id as commands give it: short enough for any command to fit in a frame. */
function short(id: string): string {
  return id.slice(0, 64)
}

/** What names one of a page's widgets in a command. */
export function aimAt(widgets: readonly Widget[], index: number): Pick<Order, 'item' | 'nth'> {
  const item = short(widgets[index].id)
  const nth = widgets.filter((other, i) => i < index && short(other.id) === item).length
  return nth ? { item, nth } : { item }
}

/** The place among a page's widgets of the one that an order names, or −1. */
export function targetOf(widgets: readonly Widget[], { item, nth = 0 }: Order): number {
  return widgets.findIndex((other) => short(other.id) === item && nth-- === 0)
}

export function commandFor(menu: Menu, order: Omit<Order, 'seat'>): MenuCommand {
  return { menu: short(menu.id), ...order }
}

/** What a command tells this menu to do, if anything. It may come from a stranger, and be any JSON. */
export function readCommand(menu: Menu, command: unknown, seat: number): Order | undefined {
  const given = Object(command) as MenuCommand
  if (given.menu !== short(menu.id) || !VERBS.includes(given.do)) return undefined
  const { item, nth, value } = given
  const order: Order = { seat, do: given.do }
  if (typeof item === 'string') order.item = item
  if (Number.isInteger(nth)) order.nth = nth
  if (typeof value === 'string') order.value = value.slice(0, LONGEST_TEXT)
  else if (typeof value === 'boolean' || Number.isFinite(value)) order.value = value
  return order
}

/**
 * The command that chooses an item of the open page, by its id or its label, or sets it to `value`. Send it from
 * the menu's seat. `'Back'` also closes a menu that has `cancel`.
 */
export function menuCommand(menu: Menu, name: string, value?: MenuValue): MenuCommand {
  const usable = usableItems(checkMenu('menuCommand', menu))
  const item = usable.find(({ id }) => id === name) ?? usable.find(({ label }) => label === name)
  if (!item && name === 'Back' && menu.open && menu.cancel) return commandFor(menu, { do: 'back' })
  if (!item) return fail('menuCommand', `one of [${usable.map(({ label }) => `"${label}"`)}]`, name)
  const widgets = widgetsOf(menu)
  const aim = aimAt(widgets, widgets.indexOf(item))
  if (value === undefined) return commandFor(menu, { do: 'choose', ...aim })
  const taken = accepted(item, value)
  const expected =
    item.kind === 'choice' ? `one of [${item.options}]` : `a value that a ${item.kind} can hold`
  if (taken === undefined) fail(`menuCommand ${name}`, expected, value)
  return commandFor(menu, { do: 'set', ...aim, value: taken })
}
