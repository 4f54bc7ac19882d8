import { clamp } from '../../math/scalar.ts'
import { type Box, type Layout, layOut, type Slot, scrollTo } from './layout.ts'
import { isPassive, isUsable, widgetsOf } from './tree.ts'
import type { Menu } from './types.ts'

/** Whether directions stop at a box. What cannot be used is passed over, unless there is more to read by stopping. */
export function isStop({ item, scroller }: Box): boolean {
  if (isUsable(item) || scroller) return true
  return !isPassive(item) && !!(item.hint || ('note' in item && (item.note || item.text)))
}

/** Gives the focus to one of the page's widgets, and scrolls it into sight. */
export function focusOn(menu: Menu, index: number, { boxes }: Layout = layOut(menu)): void {
  if (menu.focus !== index) menu.spelling = false
  menu.focus = index
  if (!boxes[index]) return
  let { y, h, scroller } = boxes[index]
  for (; scroller; scroller = scroller.outer) {
    const { view, at } = scroller
    const by = Math.min(Math.max(y + h - view.y - view.h, 0), y - view.y)
    scrollTo(scroller, at + by)
    y -= by
  }
}

/** Starts on the page on show: at the item with the id `at`, or else at the first that can be used. */
export function enterPage(menu: Menu, at?: string): void {
  menu.scroll = 0
  menu.grip = null
  menu.spelling = false
  const layout = layOut(menu)
  const widgets = widgetsOf(menu)
  // A long text is read from its top, and not from the Back under it.
  const long = layout.scrollers.length > 0
  const places = [
    widgets.findIndex((item) => item.id === at),
    widgets.findIndex((item) => isUsable(item) && !(long && item.kind === 'back')),
    layout.boxes.findIndex(isStop),
  ]
  focusOn(menu, places.find((place) => place >= 0) ?? -1, layout)
}

/** Which item of `group` a box is in, or −1. */
function placeIn(group: Slot['group'], slot: Slot | undefined): number {
  return slot ? (slot.group === group ? slot.index : placeIn(group, slot.outer)) : -1
}

/** The stop that comes first after the place `from` in a row or a column, and lies most in line with `box`. */
function nextIn(stops: Box[], box: Box, { group, across }: Slot, from: number, way: number): Box | undefined {
  let best: Box | undefined
  let least: number[] = []
  for (const other of stops) {
    const place = placeIn(group, other.slot)
    if (place < 0 || (place - from) * way <= 0) continue
    const [along, aside] = across
      ? [other.x, other.y + other.h / 2 - box.y - box.h / 2]
      : [other.y, clamp(box.x + box.w / 2, other.x, other.x + other.w) - box.x - box.w / 2]
    const rank = [place * way, along * way, Math.abs(aside)]
    const differs = rank.findIndex((value, i) => value !== least[i])
    if (best && !(rank[differs] < least[differs])) continue
    best = other
    least = rank
  }
  return best
}

/** Moves the focus to the next item across or down (`way` is 1) or the other way (−1), and round at the end. */
export function moveFocus(menu: Menu, across: boolean, way: number): void {
  const layout = layOut(menu)
  const { boxes } = layout
  const box = boxes[menu.focus]
  const stops = boxes.filter(isStop)
  let next: Box | undefined = box ? undefined : stops[0]
  let outermost: Slot | undefined
  for (let slot: Slot | undefined = box?.slot; slot && !next; slot = slot.outer) {
    if (slot.across !== across || slot.group.length < 2) continue
    next = nextIn(stops, box, slot, slot.index, way)
    if (!outermost || stops.some((stop) => ![-1, slot.index].includes(placeIn(slot.group, stop.slot))))
      outermost = slot
  }
  if (outermost) next ??= nextIn(stops, box, outermost, way > 0 ? -1 : outermost.group.length, way)
  if (next) focusOn(menu, boxes.indexOf(next), layout)
}
