import type { Pointer } from '../../core/types/input.ts'
import { fail } from '../../math/check.ts'
import { enterPage } from '../model/focus.ts'
import { checkMenu, isUsable, widgetsOf } from '../model/tree.ts'
import type { Menu } from '../model/types.ts'
import { lettersShown } from '../model/values.ts'
import { readCommand } from './commands.ts'
import { obey } from './obey.ts'
import { followPointer } from './pointer.ts'

/** What a menu reads of the context of `update`. */
export interface MenuContext {
  readonly tick: number
  readonly dt: number
  readonly players: readonly { readonly pointer: Pointer; readonly commands: readonly unknown[] }[]
}

/** The most orders that wait for a later tick. */
const MOST_WAITING = 64

/** Each command is for one menu, and not also for the next that its answer opens. Every tick has its own copies. */
const obeyed = /* @__PURE__ */ new WeakSet<object>()

function takeOrders(menu: Menu, { players, tick }: MenuContext): void {
  for (const [seat, { pointer, commands }] of players.entries()) {
    if ((menu.seat ?? seat) !== seat) continue
    for (const command of commands) {
      const order = readCommand(menu, command, seat)
      if (!order || obeyed.has(command as object)) continue
      obeyed.add(command as object)
      menu.orders.push(order)
    }
    // A press in a menu's first tick may be the one that opened it.
    const order = menu.fresh && tick ? undefined : followPointer(menu, pointer, seat)
    if (order) menu.orders.push(order)
  }
  menu.fresh = false
}

function typeOut(menu: Menu, dt: number): void {
  for (const item of widgetsOf(menu)) {
    if (item.kind !== 'paragraph' || lettersShown(item) === Infinity) continue
    item.typed = lettersShown(item) + item.speed * dt
    item.typing = item.label
  }
}

/**
 * Lets players use a menu for a tick. Returns the id of the button or card that was chosen, or of the item whose
 * value changed; `menu.by` is then the seat that did it. A closed menu, or none, does nothing.
 */
export function stepMenu(menu: Menu | null | undefined, context: MenuContext): string | undefined {
  if (!context?.players) fail('stepMenu', 'the whole context of update', context)
  if (!menu || !checkMenu('stepMenu', menu).open) return undefined
  const widgets = widgetsOf(menu)
  if (!widgets[menu.focus] && widgets.some(isUsable)) enterPage(menu)
  takeOrders(menu, context)
  typeOut(menu, context.dt)
  const { orders } = menu
  let answer: string | undefined
  // There is one answer a tick. Later values of the same item join it, and all else waits.
  while (orders.length && menu.open) {
    if (answer !== undefined && !(orders[0].do === 'set' && orders[0].item === answer)) break
    const order = orders.shift()!
    const given = obey(menu, order)
    if (given === undefined) continue
    answer = given
    menu.by = order.seat
  }
  orders.length = menu.open ? Math.min(orders.length, MOST_WAITING) : 0
  return answer
}
