// The widgets that hold a value: a label at the left, and the value at the right.

import { type Box, controlOf, trackOf } from '../model/layout.ts'
import { region } from '../model/region.ts'
import type { ChoiceItem, FieldItem, RangeItem, ToggleItem } from '../model/types.ts'
import { shareOf } from '../model/values.ts'
import { arrow, type Brush, band, faint, inset, pill } from './parts.ts'
import { crispSize, drawFitted } from './text.ts'

/** The selected part of a field's text, or twice the place of its caret, in code units. */
export type Selection = readonly [from: number, to: number]

/** Darkens the item under it, whatever colour that has. */
const WELL = '#00000055'

export function drawToggle(brush: Brush, box: Box, { value }: ToggleItem): void {
  const { em } = brush
  const well = band(brush, region(box.x + box.w - em(0.6) - em(2.3), box.y, em(2.3), box.h), em(1.2))
  const room = inset(well, em(0.17))
  pill(brush, well, value ? brush.accent : WELL)
  const knob = region(value ? room.x + room.w - room.h : room.x, room.y, room.h, room.h)
  pill(brush, knob, value ? (brush.corner ? brush.item : brush.text) : brush.muted)
}

export function drawRange(brush: Brush, box: Box, item: RangeItem): void {
  const { g, em, snap, font, unit, text } = brush
  const slides = item.kind === 'slider'
  const control = controlOf(box, brush)
  const track = band(brush, slides ? trackOf(box, brush) : control, em(slides ? 0.35 : 0.8))
  const filled = snap(track.w * shareOf(item))
  pill(brush, track, WELL)
  if (filled) pill(brush, { ...track, w: filled }, brush.accent)
  if (!slides) return
  const width = em(brush.corner ? 1 : 0.5)
  pill(brush, band(brush, region(track.x + filled - snap(width / 2), box.y, width, box.h), em(1)), text)
  const number = region(control.x + control.w - em(1.8), box.y, em(1.8), box.h)
  drawFitted(g, `${item.value}`, number, { font, size: unit * 0.9, color: text, align: 'right' })
}

export function drawChoice(brush: Brush, box: Box, { value }: ChoiceItem): void {
  const { g, em, font, unit, text, accent } = brush
  const control = controlOf(box, brush)
  const side = em(0.9)
  arrow(brush, { ...control, w: side }, -1, 0, accent)
  arrow(brush, { ...control, x: control.x + control.w - side, w: side }, 1, 0, accent)
  drawFitted(g, value, inset(control, side, 0), { font, size: unit, color: text, align: 'center' })
}

/** Draws a field, with its text slid along so that the caret shows. A pad marks the last letter instead. */
export function drawField(
  brush: Brush,
  box: Box,
  item: FieldItem,
  selection?: Selection,
  spelling = false,
): void {
  const { g, em, snap, font, unit, hair, accent } = brush
  const { value } = item
  const well = inset(controlOf(box, brush), 0, em(0.28))
  const room = inset(well, em(0.35), 0)
  const style = { font, size: crispSize(font, unit), color: brush.text }
  const reach = (units: number): number => g.measure(value.slice(0, units), style).width
  const marked = spelling ? [value.replace(/.$/u, '').length, value.length] : selection
  const [from, to] = (marked ?? [0, 0]).map(reach)
  const x = room.x - snap(Math.max(to + hair - room.w, 0))
  const mark = band(brush, region(x + from, well.y, Math.max(to - from, hair), well.h), em(1.15))
  g.fill(well, WELL, brush.corner / 2)
  if (!value)
    faint(g, 0.7, () =>
      drawFitted(g, item.placeholder, inset(room, hair * 2, 0), { ...style, color: brush.muted }),
    )
  g.push()
  g.clip(room)
  if (to > from) faint(g, 0.4, () => g.fill(mark, accent))
  else if (marked && (g.stage.calm || g.time % 1 < 0.6)) g.fill(mark, accent)
  drawFitted(g, value, region(x, room.y, reach(value.length) + unit, room.h), style)
  g.pop()
  if (!spelling) return
  for (const way of [-1, 1]) arrow(brush, { ...mark, y: mark.y + way * em(0.8) }, 0, way, accent)
}
