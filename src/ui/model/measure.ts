// The sizes of items follow from the menu's text size, and never from a font: rules need them for the pointer.

import { clamp } from '../../math/scalar.ts'
import { isGroup } from './tree.ts'
import type { MenuItem, ParagraphItem } from './types.ts'

/** The lengths that a menu is built from, in game units. */
export interface Metrics {
  /** The text size. */
  unit: number
  /** So many text sizes: a whole number, unless the game's units are too coarse for that. */
  em(times: number): number
  /** A length, rounded likewise. */
  snap(length: number): number
  gap: number
  pad: number
  row: number
  line: number
}

export function metricsOf(unit: number): Metrics {
  const snap = (length: number): number => (unit < 4 ? length : Math.round(length))
  const em = (times: number): number => snap(unit * times)
  return { unit, em, snap, gap: em(0.4), pad: em(0.9), row: em(2.1), line: em(1.35) }
}

/** The width that an item would like, in text sizes. */
export function widthOf(item: MenuItem, inRow = false): number {
  if (item.kind === 'row') return item.items.reduce((sum, each) => sum + widthOf(each, true), 1)
  if (isGroup(item)) return item.items.reduce((most, each) => Math.max(most, widthOf(each)), 1)
  if (item.kind === 'card') return 9.5
  if (item.kind === 'paragraph') return inRow ? 14 : 20
  if (item.kind === 'button' && item.note) return inRow ? 12 : 17
  if ('value' in item) return inRow && item.kind === 'toggle' ? 9 : 18
  return clamp(item.label.length * 0.6 + 2, inRow ? 6 : 12, 26)
}

/** The lines that a text is likely to need, where one holds `letters`. Drawing shrinks a text that needs more. */
function linesOf(text: string, letters: number): number {
  const wide = /[\u2e80-\uffff]/g
  return text
    .split('\n')
    .reduce((sum, part) => sum + (Math.ceil(part.replace(wide, '..').length / letters) || 1), 0)
}

function paragraphHeight(item: ParagraphItem, width: number, { unit, line }: Metrics): number {
  // What is spoken keeps its room from line to line, so that the items under it stay still.
  const lines = item.lines || Math.max(linesOf(item.label, width / unit / 0.56), item.speed ? 2 : 1)
  return (lines + (item.speaker ? 1 : 0)) * line
}

/** The widths of the items of a row. */
export function shareRow(items: readonly MenuItem[], width: number, { gap }: Metrics): number[] {
  // Buttons in a row are alike, whatever their labels.
  const wishes = items.map((item) => (isGroup(item) || item.kind === 'paragraph' ? widthOf(item, true) : 10))
  const each = Math.max(width - gap * (items.length - 1), 0) / wishes.reduce((sum, wish) => sum + wish, 0)
  return wishes.map((wish) => wish * each || 0)
}

/** The height of items one under another. */
export function stackHeight(items: readonly MenuItem[], width: number, metrics: Metrics): number {
  const total = items.reduce((sum, item) => sum + heightOf(item, width, metrics) + metrics.gap, 0)
  return Math.max(total - metrics.gap, 0)
}

export function heightOf(item: MenuItem, width: number, metrics: Metrics): number {
  const { em, row, line, unit } = metrics
  switch (item.kind) {
    case 'row':
      return shareRow(item.items, width, metrics).reduce(
        (most, share, i) => Math.max(most, heightOf(item.items[i], share, metrics)),
        0,
      )
    case 'column':
      return stackHeight(item.items, width, metrics)
    case 'list':
      return stackHeight(item.items.slice(0, item.rows), width, metrics)
    case 'card': {
      const lines = item.text ? clamp(linesOf(item.text, width / unit / 0.6), 3, 6) : 0
      return em(3 + (item.icon ? 3.4 : 0) + (item.note ? 1.4 : 0)) + lines * line
    }
    case 'paragraph':
      return paragraphHeight(item, width, metrics)
    default:
      return row
  }
}
