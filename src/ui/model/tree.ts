import { fail, oneOf } from '../../math/check.ts'
import type { GroupItem, Menu, MenuItem, MenuValue, PageItem, Widget } from './types.ts'
import { lettersShown } from './values.ts'

/** Any widget, with the fields of every kind to read and to set. */
export type AnyWidget = Widget & { value?: MenuValue; note?: string; text?: string }

export function isGroup(item: MenuItem): item is GroupItem {
  return 'rows' in item
}

/** The widgets among some items, in reading order; with `deep`, those on their pages too. */
export function widgetsIn(items: readonly MenuItem[], deep = false, found: Widget[] = []): Widget[] {
  for (const item of items) {
    if (!isGroup(item)) found.push(item)
    if (isGroup(item) || (deep && item.kind === 'page')) widgetsIn(item.items, deep, found)
  }
  return found
}

/** The pages that lead to the one on show, as far as they still exist. */
export function trailOf(menu: Menu): PageItem[] {
  const trail: PageItem[] = []
  for (const id of menu.path) {
    const next = widgetsIn((trail.at(-1) ?? menu).items).find(
      (item) => item.kind === 'page' && item.id === id,
    )
    if (!next) break
    trail.push(next as PageItem)
  }
  return trail
}

/** The widgets of the page on show. */
export function widgetsOf(menu: Menu): Widget[] {
  return widgetsIn((trailOf(menu).at(-1) ?? menu).items)
}

/** Whether an item is only there to be read. */
export function isPassive({ kind }: Widget): boolean {
  return kind === 'paragraph' || kind === 'bar'
}

export function isUsable(item: Widget): boolean {
  return !item.disabled && !isPassive(item)
}

/** Whether a dialogue's line is still being typed out. */
export function isSpeaking({ script, items: [speech] }: Menu): boolean {
  return !!script && speech?.kind === 'paragraph' && lettersShown(speech) < Infinity
}

/** Returns `menu` if it is one; otherwise fails. */
export function checkMenu(where: string, menu: Menu): Menu {
  return menu?.kind === 'tickwright/menu' ? menu : fail(where, 'a menu, from createMenu', menu)
}

/** The item with an id, on any page. Change its `label`, `value`, `note` or `disabled` as you like. */
export function itemOf(menu: Menu, id: string): AnyWidget {
  const all = widgetsIn(checkMenu('itemOf', menu).items, true)
  const ids = all.map((item) => item.id)
  return all[oneOf('itemOf', id, ids)]
}

/** The item that has the focus, if the menu is open. */
export function focusedItem(menu: Menu): AnyWidget | undefined {
  return checkMenu('focusedItem', menu).open ? widgetsOf(menu)[menu.focus] : undefined
}

/** What each toggle, slider, choice and field on any page holds, by its id. */
// biome-ignore lint/suspicious/noExplicitAny: the author knows the kind of each
export function menuValues(menu: Menu): Record<string, any> {
  const all = widgetsIn(checkMenu('menuValues', menu).items, true)
  return Object.fromEntries(
    all.flatMap((item) => ('value' in item && !isPassive(item) ? [[item.id, item.value]] : [])),
  )
}

/** The items on the open page that a player can use now. */
export function usableItems(menu: Menu): AnyWidget[] {
  return checkMenu('usableItems', menu).open ? widgetsOf(menu).filter(isUsable) : []
}

/** Whether a dialogue's line has no choices, so that any tap leads on. */
export function waitsForNext({ script }: Menu): boolean {
  return !!script && !script.left.at(-1)?.choices.length
}
