// Using a state's menus by their labels, for tests.
import { describe, fail } from '../math/check.ts'
import { usableItems, widgetsOf } from '../ui/model/tree.ts'
import type { Menu, MenuCommand, MenuValue, Widget } from '../ui/model/types.ts'
import { menuCommand } from '../ui/rules/commands.ts'
import { openMenus } from '../ui/rules/find.ts'

/** The kinds of item that each of a round's methods works on. */
const KINDS: Record<'choose' | 'set' | 'type', readonly Widget['kind'][]> = {
  choose: ['button', 'card', 'page', 'back', 'toggle'],
  set: ['slider', 'toggle', 'choice', 'field'],
  type: ['field'],
}

/** What a player can use of an open menu. Where Escape closes it, that counts as an item. */
export function offersOf(menu: Menu): Widget[] {
  const items: Widget[] = usableItems(menu)
  if (menu.cancel && !items.some(({ kind, id }) => kind === 'back' || id === 'Back'))
    items.push({ kind: 'back', id: 'Back', label: 'Back', disabled: false, hint: '' })
  return items
}

function menusOf(state: unknown, seat: number): Menu[] {
  return openMenus(state).filter((menu) => (menu.seat ?? seat) === seat)
}

/** The labels that a seat can use now. */
export function labelsOf(state: unknown, seat: number): string[] {
  return menusOf(state, seat).flatMap((menu) => offersOf(menu).map(({ label }) => label))
}

/** Says why a seat cannot use an item. */
function refusal(state: unknown, seat: number, name: string): string {
  const named = ({ id, label }: Widget): boolean => id === name || label === name
  const home = openMenus(state).find((menu) => widgetsOf(menu).some(named))
  const labels = labelsOf(state, seat)
  const offer = labels.length
    ? `On offer: ${labels.map(describe).join(', ')}.`
    : 'No menu is open for this seat.'
  if (!home) return `there is no ${describe(name)}. ${offer}`
  if ((home.seat ?? seat) !== seat) return `${describe(name)} is for round.seat(${home.seat}). ${offer}`
  return `${describe(name)} is ${widgetsOf(home).find(named)!.disabled ? 'disabled' : 'only to be read'}. ${offer}`
}

/** The command with which a seat chooses or sets an item of an open menu. Throws, with what is on offer, if it cannot. */
export function commandOf(
  verb: keyof typeof KINDS,
  state: unknown,
  seat: number,
  name: string,
  value?: MenuValue,
): MenuCommand {
  if (verb !== 'choose' && value === undefined) fail(verb, 'a value after the label', value)
  const offers = menusOf(state, seat).flatMap((menu) => offersOf(menu).map((item) => ({ menu, item })))
  const found = offers.find(({ item }) => item.label === name) ?? offers.find(({ item }) => item.id === name)
  if (!found) throw new Error(`${verb}: ${refusal(state, seat, name)}`)
  const { menu, item } = found
  if (KINDS[verb].includes(item.kind)) return menuCommand(menu, item.id, value)
  const fitting = (['type', 'choose', 'set'] as const).find((one) => KINDS[one].includes(item.kind))
  throw new Error(`${verb}: ${describe(name)} is a ${item.kind}. Use ${fitting}().`)
}
