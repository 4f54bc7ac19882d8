import type { Pointer } from '../../core/types/input.ts'
import type { Point } from '../../math/vector.ts'
import { isStop } from '../model/focus.ts'
import {
  controlOf,
  isInside,
  type Layout,
  layOut,
  scrollerAt,
  scrollTo,
  shownPart,
  trackOf,
} from '../model/layout.ts'
import { isPassive, isSpeaking, isUsable, waitsForNext, widgetsOf } from '../model/tree.ts'
import type { Grip, Menu, Order } from '../model/types.ts'
import { stepped } from '../model/values.ts'
import { aimAt } from './commands.ts'

function boxAt({ boxes }: Layout, point: Point): number {
  return boxes.findIndex((box) => !isPassive(box.item) && isInside(shownPart(box, box.scroller), point))
}

function hover(menu: Menu, layout: Layout, point: Point): void {
  const index = boxAt(layout, point)
  // A mouse that is brushed must not take the keys from someone who is typing.
  const typing = layout.boxes[menu.focus]?.item.kind === 'field'
  if (index >= 0 && isStop(layout.boxes[index]) && !typing) menu.focus = index
}

/** Decides what a held pointer is doing, now that it is at `to`. */
function purposeOf(layout: Layout, grip: Grip, to: Point, held: boolean): Grip['does'] {
  const { metrics, boxes } = layout
  const scroller = scrollerAt(layout, grip.from)
  if (scroller && isInside(scroller.gutter, grip.from)) return 'thumb'
  const slack = metrics.unit * 0.6
  if (scroller && Math.abs(to.y - grip.from.y) > slack) return 'drag'
  const box = boxes[grip.on]
  const onSlider = box?.item.kind === 'slider' && grip.from.x >= controlOf(box, metrics).x - slack
  return onSlider && (!scroller || !held || Math.abs(to.x - grip.from.x) > slack) ? 'slide' : 'tap'
}

/** What a tap that ends at `at` orders. */
function tap(menu: Menu, layout: Layout, grip: Grip, at: Point): Omit<Order, 'seat'> | undefined {
  const { boxes, metrics } = layout
  if (isSpeaking(menu) || waitsForNext(menu)) return { do: 'confirm' }
  const box = boxes[grip.on]
  if (!box || boxAt(layout, at) !== grip.on) return undefined
  const aim = aimAt(widgetsOf(menu), grip.on)
  if (!isUsable(box.item)) return isStop(box) ? { do: 'focus', ...aim } : undefined
  const { x, w } = controlOf(box, metrics)
  const backwards = box.item.kind === 'choice' && at.x > x - metrics.unit && at.x < x + w / 3
  return backwards ? { do: 'set', ...aim, value: stepped(box.item, -1) } : { do: 'choose', ...aim }
}

/** Follows one seat's mouse or finger for a tick, and returns what it orders. An item is chosen as it is let go. */
export function followPointer(menu: Menu, pointer: Pointer, seat: number): Order | undefined {
  const { path } = pointer
  if (menu.grip ? menu.grip.seat !== seat : !path.length) return undefined
  const layout = layOut(menu)
  const press = pointer.presses.find((each) => menu.script || isInside(layout.panel, each))
  if (press && (!menu.grip || menu.grip.id === press.id)) {
    const { id, x, y } = press
    menu.grip = { seat, id, x, y, from: { x, y }, on: boxAt(layout, press), does: 'tap' }
  }
  const { grip } = menu
  if (!grip) {
    if (menu.cancel && pointer.presses.some((each) => isInside(menu.area, each))) return { seat, do: 'back' }
    const { from, to, down } = path.at(-1)!
    if (!down && (from.x !== to.x || from.y !== to.y)) hover(menu, layout, to)
    return undefined
  }
  const { x, y } = path.filter(({ id, down }) => id === grip.id && down).at(-1)?.to ?? grip
  const held = pointer.touches.some(({ id }) => id === grip.id)
  if (!held) menu.grip = null
  if (!held && !pointer.released) return undefined
  const pulled = (grip.does === 'tap' ? grip.from : grip).y - y
  Object.assign(grip, { x, y })
  if (grip.does === 'tap') grip.does = purposeOf(layout, grip, { x, y }, held)
  const scroller = scrollerAt(layout, grip.from)
  if (scroller && grip.does === 'drag') scrollTo(scroller, scroller.owner.scroll + pulled)
  if (scroller && grip.does === 'thumb') {
    const { view, most } = scroller
    scrollTo(scroller, ((y - view.y) / view.h) * (view.h + most) - view.h / 2)
  }
  const box = layout.boxes[grip.on]
  if (grip.does === 'slide' && box?.item.kind === 'slider') {
    const { min, max } = box.item
    const track = trackOf(box, layout.metrics)
    const value = min + ((x - track.x) / track.w) * (max - min)
    return { seat, do: 'set', ...aimAt(widgetsOf(menu), grip.on), value }
  }
  const order = grip.does === 'tap' && !held ? tap(menu, layout, grip, { x, y }) : undefined
  return order && { seat, ...order }
}
