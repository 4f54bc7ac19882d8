import { clamp } from '../../math/scalar.ts'
import type { MenuValue, ParagraphItem, RangeItem, Widget } from './types.ts'

/** Typed text without control characters and halves of letters, and no longer than `most`. */
export function cleanText(text: string, most: number): string {
  return text
    .replace(/\p{Cc}/gu, '')
    .slice(0, most)
    .replace(/\p{Cs}/gu, '')
}

/** The nearest value that a slider can have. Three steps of 0.1 make 0.3, and `max` can always be reached. */
function snap({ min, max, step }: RangeItem, value: number): number {
  if (value >= max) return max
  const exact = min + Math.round((Math.max(value, min) - min) / step) * step
  return clamp(step < 1e-6 || step % 1 === 0 ? exact : Math.round(exact * 1e9) / 1e9, min, max) + 0
}

/** What an item would hold if it were set to `value`; nothing if it cannot be. */
export function accepted(item: Widget, value: unknown): MenuValue | undefined {
  if (item.kind === 'toggle' && typeof value === 'boolean') return value
  if (item.kind === 'slider' && Number.isFinite(value)) return snap(item, value as number)
  if (typeof value !== 'string') return undefined
  if (item.kind === 'choice' && item.options.includes(value)) return value
  return item.kind === 'field' ? cleanText(value, item.maxLength) : undefined
}

/** The value one step to the left (−1) or the right (1), for the items that have steps. */
export function stepped(item: Widget, way: number): MenuValue | undefined {
  if (item.kind === 'toggle') return !item.value
  if (item.kind === 'slider') return item.value + way * item.step
  if (item.kind !== 'choice') return undefined
  return item.options.at((item.options.indexOf(item.value) + way) % item.options.length)
}

/** How full a slider or a bar is, from 0 to 1. */
export function shareOf({ value, min, max }: RangeItem): number {
  return clamp((value - min) / (max - min) || 0, 0, 1)
}

/** How many letters of a paragraph show: `Infinity` once all do. */
export function lettersShown({ label, speed, typed, typing }: ParagraphItem): number {
  if (!speed) return Infinity
  if (typing !== label) return 0
  return typed < label.replace(/[ \n]/g, '').length ? typed : Infinity
}
