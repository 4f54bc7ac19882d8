import { checkSettings } from '../../core/definition/settings.ts'
import { clone } from '../../core/state/clone.ts'
import { type Rect, rect } from '../../geometry/shapes.ts'
import { fail, finite, oneOf } from '../../math/check.ts'
import { enterPage, focusOn, isStop } from './focus.ts'
import { checkItems, words } from './items.ts'
import { layOut } from './layout.ts'
import { showLine } from './script.ts'
import { checkMenu, trailOf, widgetsIn, widgetsOf } from './tree.ts'
import { ANCHORS, type Menu, type MenuItem } from './types.ts'

/** The most widgets in a menu, over all its pages. */
const MOST_ITEMS = 5000

/** Where a menu or a dialogue lies, and whose it is. */
export interface PlaceSettings {
  /** Tells it from another that is open for the same seat: its title, or else its first item's id, unless given. */
  id?: string
  /** The only seat that may use it. Unless given, any may. */
  seat?: number
  /** The part of the screen that it lies in: all of it unless given. */
  area?: Rect
  /** Where in that area: `'center'` for a menu and `'bottom'` for a dialogue, unless given. */
  anchor?: Menu['anchor']
  /** In game units. Unless given, what its items need. */
  width?: number
  /** The size of its text, by which all of it is measured. Unless given, it suits the game's size. */
  textSize?: number
  /** Lets Escape, a pad's B or a press beside it close it, which answers `'Back'`. */
  cancel?: boolean
  /** False makes it closed, until `openMenu`. */
  open?: boolean
}

/** What a menu is made of. */
export interface MenuSettings extends PlaceSettings {
  items: readonly MenuItem[]
  title?: string
  /** Keeps it open when a button or a card is chosen, as in a shop. */
  stay?: boolean
  /** False leaves keys and pads to the game, for buttons that are on show during play. */
  keys?: boolean
}

/** A copy of `items`, so that those in a constant can serve any number of rounds. */
function ownItems(where: string, items: readonly MenuItem[]): MenuItem[] {
  const count = widgetsIn(checkItems(where, items), true).length
  if (count > MOST_ITEMS) fail(where, `at most ${MOST_ITEMS} items`, count)
  return items.map((item) => clone(item))
}

/** Makes a menu for the state of a game of this `size`. It is open. */
export function createMenu(size: readonly number[], settings: MenuSettings): Menu {
  if (!Array.isArray(size)) fail('createMenu', "the game's size, as in [800, 450]", size)
  if (!settings?.items) fail('createMenu', 'settings with items', settings)
  checkSettings(
    'createMenu',
    settings,
    'items title id seat area anchor width textSize stay cancel keys open',
  )
  const [w, h] = [0, 1].map((i) => finite('createMenu size', size[i], 1e-6))
  const suited = Math.min(w, h) / 22
  const items = ownItems('createMenu', settings.items)
  const { title = '', seat = null, area = rect(0, 0, w, h), anchor = 'center', width = 0 } = settings
  const { textSize = suited < 4 ? suited : Math.round(suited), id = title || widgetsIn(items)[0]?.id } =
    settings
  oneOf('createMenu anchor', anchor, ANCHORS)
  if (seat !== null) oneOf('createMenu seat', seat, [0, 1, 2, 3, 4, 5, 6, 7])
  for (const side of ['x', 'y', 'w', 'h'] as const) finite(`createMenu area.${side}`, area[side])
  const menu: Menu = {
    kind: 'tickwright/menu',
    title: words('createMenu title', title),
    id: words('createMenu id', id ?? ''),
    items,
    open: false,
    seat,
    by: seat ?? 0,
    area: rect(area.x, area.y, area.w, area.h),
    anchor,
    width: finite('createMenu width', width, 0),
    textSize: finite('createMenu textSize', textSize, 1e-9),
    stay: !!settings.stay,
    cancel: !!settings.cancel,
    keys: settings.keys ?? true,
    path: [],
    focus: 0,
    scroll: 0,
    fresh: true,
    spelling: false,
    grip: null,
    orders: [],
    script: null,
  }
  if (settings.open ?? true) openMenu(menu)
  return menu
}

/** Opens a menu at its first page, or a dialogue at its first line. Values stay, and an open one is left as it is. */
export function openMenu(menu: Menu): void {
  if (checkMenu('openMenu', menu).open) return
  Object.assign(menu, { open: true, fresh: true, path: [], orders: [] })
  if (!menu.script) enterPage(menu)
  else {
    menu.script.left = [...menu.script.lines].reverse()
    showLine(menu)
  }
}

/** Closes a menu or a dialogue. */
export function closeMenu(menu: Menu): void {
  checkMenu('closeMenu', menu).open = false
}

/** Replaces a menu's items. The page, the focus, the scrolling and text that is being typed out stay where they can. */
export function setItems(menu: Menu, items: readonly MenuItem[]): void {
  const before = layOut(checkMenu('setItems', menu))
  const focused = before.boxes[menu.focus]?.item.id
  const spoken = widgetsIn(menu.items, true).filter((item) => item.kind === 'paragraph' && item.speed)
  menu.items = ownItems('setItems', items)
  const depth = trailOf(menu).length
  if (depth < menu.path.length) {
    menu.path.length = depth
    enterPage(menu)
    return
  }
  for (const item of widgetsIn(menu.items, true)) {
    const old = item.kind === 'paragraph' && spoken.find(({ id }) => id === item.id)
    if (old && old.kind === 'paragraph') Object.assign(item, { typed: old.typed, typing: old.typing })
  }
  const { scrollers, boxes } = layOut(menu)
  for (const [i, { owner }] of scrollers.entries()) owner.scroll = before.scrollers[i]?.owner.scroll ?? 0
  const widgets = widgetsOf(menu)
  if (focused !== undefined && widgets[menu.focus]?.id === focused) return
  const same = widgets.findIndex((item) => item.id === focused)
  const near = Math.min(menu.focus, boxes.length - 1)
  if (same >= 0 || (boxes[near] && isStop(boxes[near]))) focusOn(menu, same < 0 ? near : same)
  else enterPage(menu)
}
