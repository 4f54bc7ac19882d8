import { type Box, controlOf } from '../model/layout.ts'
import { region } from '../model/region.ts'
import { isPassive } from '../model/tree.ts'
import type { ButtonItem, ParagraphItem } from '../model/types.ts'
import { lettersShown } from '../model/values.ts'
import { drawChoice, drawField, drawRange, drawToggle, type Selection } from './controls.ts'
import { arrow, type Brush, drawIcon, faint, inset, plate, ring } from './parts.ts'
import { drawFitted } from './text.ts'

/** What is being done with a widget. */
export interface Use {
  focused: boolean
  pressed: boolean
  spelling: boolean
  selection?: Selection
}

function drawParagraph(brush: Brush, box: Box, item: ParagraphItem): void {
  const { g, font, unit, line } = brush
  const head = item.speaker ? line : 0
  drawFitted(
    g,
    item.speaker,
    { ...box, h: head },
    { font, size: unit, color: brush.accent, bold: true, baseline: 'top' },
  )
  drawFitted(g, item.label, region(box.x, box.y + head, box.w, box.h - head), {
    font,
    size: unit,
    color: brush.text,
    wrap: true,
    baseline: 'top',
    letters: lettersShown(item),
  })
}

function drawCard(brush: Brush, box: Box, { label, text, note, icon }: ButtonItem): void {
  const { g, em, font, unit } = brush
  const room = inset(box, em(0.5), em(0.6))
  const style = { font, size: unit, align: 'center', bold: true } as const
  const top = room.y + (icon ? em(3.4) : 0)
  const foot = note ? em(1.4) : 0
  const bottom = room.y + room.h - foot
  if (icon) drawIcon(brush, icon, { ...room, h: em(3.2) })
  drawFitted(g, label, { ...room, y: top, h: text ? em(1.5) : bottom - top }, { ...style, color: brush.text })
  drawFitted(g, note, { ...room, y: bottom, h: foot }, { ...style, size: unit * 0.9, color: brush.accent })
  const body = region(room.x, top + em(1.8), room.w, bottom - top - em(1.8))
  drawFitted(g, text, body, {
    ...style,
    size: unit * 0.85,
    bold: false,
    color: brush.muted,
    wrap: true,
    baseline: 'top',
  })
}

function drawButton(brush: Brush, box: Box, lit: boolean): void {
  const { g, em, font, unit } = brush
  const { label, note = '', icon = '' } = box.item as Partial<ButtonItem> & { label: string }
  const style = { font, size: unit, bold: true, color: lit ? brush.onAccent : brush.text }
  const room = inset(box, em(0.6), 0)
  const before = icon ? em(1.7) + em(0.4) : 0
  if (icon) drawIcon(brush, icon, inset({ ...room, w: em(1.7) }, 0, em(0.2)))
  const notePlace = { ...room, x: room.x + room.w * 0.6, w: room.w * 0.4 }
  const after = drawFitted(g, note, notePlace, {
    ...style,
    align: 'right',
    color: lit ? brush.onAccent : brush.accent,
  })
  const rest = { ...room, x: room.x + before, w: room.w - before - (after && after + em(0.4)) }
  drawFitted(g, label, rest, { ...style, align: note || icon ? 'left' : 'center' })
}

function drawContent(brush: Brush, box: Box, use: Use, lit: boolean): void {
  const { g, em, font, unit } = brush
  const { item } = box
  if (item.kind === 'paragraph') drawParagraph(brush, box, item)
  else if (item.kind === 'card') drawCard(brush, box, item)
  else if (!('value' in item)) drawButton(brush, box, lit)
  else {
    const end = item.kind === 'toggle' ? box.x + box.w - em(3) : controlOf(box, brush).x
    const room = region(box.x + em(0.6), box.y, end - box.x - em(0.9), box.h)
    drawFitted(g, item.label, room, { font, size: unit, color: brush.text })
    if (item.kind === 'toggle') drawToggle(brush, box, item)
    else if (item.kind === 'choice') drawChoice(brush, box, item)
    else if (item.kind === 'field') drawField(brush, box, item, use.selection, use.spelling)
    else drawRange(brush, box, item)
  }
}

/** Draws a widget. The focus fills a button with the accent, and puts a ring round anything else. */
export function drawWidget(brush: Brush, box: Box, use: Use): void {
  const { g, accent, panels } = brush
  const { item } = box
  const { focused } = use
  const lit = focused && !item.disabled && ['button', 'page', 'back'].includes(item.kind)
  const picture = (focused && panels.focus) || panels.item
  const backed = !isPassive(item)
  if (backed) faint(g, item.disabled ? 0.55 : 1, () => plate(brush, box, lit ? accent : brush.item, picture))
  const tint = item.kind === 'paragraph' ? 0.1 : 0.05
  if (focused && !lit && !picture) faint(g, tint, () => plate(brush, box, brush.text))
  if (focused && item.kind !== 'paragraph' && (picture ? !panels.focus : !lit)) ring(brush, box, accent)
  if (use.pressed && !item.disabled) plate(brush, box, '#00000030')
  faint(g, item.disabled ? 0.45 : 1, () => drawContent(brush, box, use, lit))
}

/** The mark that tells that a dialogue waits. */
export function drawNext(brush: Brush, box: Box): void {
  const { g, snap, unit } = brush
  const bob = g.stage.calm ? 0 : snap(Math.sin(g.time * 6) * unit * 0.1)
  arrow(brush, { ...box, y: box.y + bob }, 0, 1, brush.accent)
}
