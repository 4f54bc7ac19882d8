import type { Rect } from '../../geometry/shapes.ts'
import { clamp } from '../../math/scalar.ts'
import type { Point } from '../../math/vector.ts'
import { heightOf, type Metrics, metricsOf, shareRow, stackHeight, widthOf } from './measure.ts'
import { region } from './region.ts'
import { isGroup, trailOf, waitsForNext, widgetsIn } from './tree.ts'
import { ANCHORS, type Menu, type MenuItem, type Widget } from './types.ts'

/** A part of a menu that holds more than it shows. */
export interface Scroller {
  view: Rect
  /** The strip beside it in which its thumb runs. */
  gutter: Rect
  /** How far it is scrolled, and how far it can be. */
  at: number
  most: number
  owner: { scroll: number }
  outer: Scroller | undefined
}

/** An item's place in a row or a column, and that one's own place. */
export interface Slot {
  across: boolean
  index: number
  /** The same for all the items of one row or column. */
  group: readonly MenuItem[]
  outer: Slot | undefined
}

/** Where a widget lies. */
export interface Box extends Rect {
  item: Widget
  slot: Slot
  scroller: Scroller | undefined
}

/** Where all of a menu's open page lies. */
export interface Layout {
  metrics: Metrics
  title: string
  panel: Rect
  head: Rect
  foot: Rect
  /** In the order of the page's widgets. */
  boxes: Box[]
  /** Outer ones come before those inside them. */
  scrollers: Scroller[]
}

function place(layout: Layout, item: MenuItem, area: Rect, slot: Slot, scroller?: Scroller): void {
  const { metrics } = layout
  if (!isGroup(item)) layout.boxes.push({ ...area, item, slot, scroller })
  else if (item.kind !== 'row') placeStack(layout, item.items, item, area, slot, scroller)
  else {
    let { x } = area
    for (const [index, w] of shareRow(item.items, area.w, metrics).entries()) {
      const each = item.items[index]
      const h = each.kind === 'card' || isGroup(each) ? area.h : heightOf(each, w, metrics)
      const left = metrics.snap(x)
      const inner = { across: true, index, group: item.items, outer: slot }
      place(layout, each, region(left, area.y, metrics.snap(x + w) - left, h), inner, scroller)
      x += w + metrics.gap
    }
  }
}

function placeStack(
  layout: Layout,
  group: readonly MenuItem[],
  owner: Scroller['owner'],
  view: Rect,
  outer?: Slot,
  around?: Scroller,
): void {
  const { metrics } = layout
  const most = stackHeight(group, view.w, metrics) - view.h
  let { y, w } = view
  let scroller = around
  if (most > metrics.unit / 8) {
    const strip = Math.min(metrics.em(0.8), w)
    const at = metrics.snap(clamp(owner.scroll, 0, most))
    w -= strip
    y -= at
    scroller = { view, gutter: region(view.x + w, view.y, strip, view.h), at, most, owner, outer: around }
    layout.scrollers.push(scroller)
  }
  for (const [index, item] of group.entries()) {
    const h = heightOf(item, view.w, metrics)
    place(layout, item, region(view.x, y, w, h), { across: false, index, group, outer }, scroller)
    y += h + metrics.gap
  }
}

/** Lays out the page on show. */
export function layOut(menu: Menu): Layout {
  const metrics = metricsOf(menu.textSize)
  const { em, snap, pad, gap, line } = metrics
  const { area } = menu
  const page = trailOf(menu).at(-1)
  const title = page?.label ?? menu.title
  const all = (page ?? menu).items
  // A dialogue's button for the next line is a mark in the corner, and takes no room.
  const next = waitsForNext(menu) ? (all[1] as Widget) : undefined
  const items = next ? all.slice(0, 1) : all
  const margin = em(0.6)
  const wish = items.reduce((most, item) => Math.max(most, widthOf(item)), Math.min(title.length * 0.9, 26))
  const w = clamp(menu.width || em(wish) + pad * 2, pad * 3, area.w - margin * 2)
  const inner = w - pad * 2
  const headHeight = title ? em(2.6) : 0
  const footHeight = widgetsIn(items).some((item) => item.hint) ? line * 2 + gap : 0
  const rest = pad * 2 + headHeight + footHeight
  const body = Math.min(stackHeight(items, inner, metrics), Math.max(area.h - margin * 2 - rest, metrics.row))
  const h = body + rest
  const anchor = ANCHORS.indexOf(menu.anchor)
  const x = snap(area.x + margin + ((area.w - margin * 2 - w) * (anchor % 3)) / 2)
  const y = snap(area.y + margin + ((area.h - margin * 2 - h) * Math.floor(anchor / 3)) / 2)
  const view = region(x + pad, y + pad + headHeight, inner, body)
  const layout: Layout = {
    metrics,
    title,
    panel: region(x, y, w, h),
    head: region(view.x, y + pad, inner, headHeight - em(0.7)),
    foot: region(view.x, view.y + body + gap, inner, footHeight - gap),
    boxes: [],
    scrollers: [],
  }
  placeStack(layout, items, menu, view)
  if (next) {
    const slot = { across: false, index: 1, group: items, outer: undefined }
    const side = em(1.6)
    layout.boxes.push({
      ...region(x + w - side, y + h - side, side, side),
      item: next,
      slot,
      scroller: undefined,
    })
  }
  return layout
}

/** The part of a box that holds the value of a slider, a bar, a choice or a field. */
export function controlOf(box: Box, { snap, em }: Metrics): Rect {
  const start = box.item.label ? snap(box.w * 0.42) : em(0.6)
  return region(box.x + start, box.y, box.w - start - em(0.6), box.h)
}

/** The line along which a slider's knob runs. Its number comes after it. */
export function trackOf(box: Box, metrics: Metrics): Rect {
  const { x, y, w, h } = controlOf(box, metrics)
  return region(x + metrics.em(0.4), y, Math.max(w - metrics.em(2.8), metrics.unit), h)
}

export function isInside({ x, y, w, h }: Rect, point: Point): boolean {
  return point.x >= x && point.x < x + w && point.y >= y && point.y < y + h
}

/** The part of an area that is not scrolled out of sight. It has no height if none is. */
export function shownPart(area: Rect, scroller: Scroller | undefined): Rect {
  if (!scroller) return area
  const { view } = scroller
  const top = clamp(area.y, view.y, view.y + view.h)
  const bottom = clamp(area.y + area.h, view.y, view.y + view.h)
  return shownPart(region(area.x, top, area.w, bottom - top), scroller.outer)
}

/** The innermost part that scrolls at a point. */
export function scrollerAt({ scrollers }: Layout, point: Point): Scroller | undefined {
  return scrollers.filter(({ view, outer }) => isInside(shownPart(view, outer), point)).at(-1)
}

export function scrollTo(scroller: Scroller, at: number): void {
  scroller.owner.scroll = clamp(at, 0, scroller.most)
}
