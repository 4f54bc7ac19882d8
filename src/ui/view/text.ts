import type { Graphics } from '../../core/types/game.ts'
import type { TextStyle } from '../../core/types/text.ts'
import { reveal } from '../../fx/text/rich.ts'
import { wrapText } from '../../fx/text/wrap.ts'
import type { Rect } from '../../geometry/shapes.ts'

/** How text is put in a box. */
export interface Fit extends TextStyle {
  size: number
  /** Breaks it into lines. */
  wrap?: boolean
  /** How many of its letters show. */
  letters?: number
}

/** The nearest size at which a font is crisp. */
export function crispSize(font: TextStyle['font'], size: number): number {
  return typeof font === 'object' ? font.size * Math.max(Math.round(size / font.size), 1) : size
}

/** The next size to try for text that is too large: a bitmap font keeps whole pixels for as long as it can. */
function smaller(font: TextStyle['font'], size: number): number {
  return typeof font === 'object' && size > font.size ? size - font.size : size * 0.9
}

/** Draws text in a box, as much smaller than its `size` as it must be to fit. Returns its width. */
export function drawFitted(g: Graphics, text: string, box: Rect, fit: Fit): number {
  if (!text || box.w <= 0 || box.h <= 0) return 0
  const { wrap, letters = Infinity, baseline = 'middle', align = 'left', ...given } = fit
  const style = { ...given, size: crispSize(fit.font, fit.size) }
  const least = style.size / 20
  for (; ; style.size = smaller(fit.font, style.size)) {
    const lines = wrap ? wrapText(g, text, box.w, style) : text
    const { width, height } = g.measure(lines, style)
    // A word is better small than cut in two.
    const cut = wrap && style.size > fit.size * 0.7 && longestWord(g, text, style) > box.w
    if ((cut || width > box.w || height > box.h * 1.1) && style.size > least) continue
    const place = typeof fit.font === 'object' ? Math.round : Number
    const x = place(box.x + box.w * { left: 0, center: 0.5, right: 1 }[align])
    const y = place(baseline === 'top' ? box.y : box.y + (box.h - height) / 2)
    g.text(letters < Infinity ? reveal(lines, letters) : lines, x, y, { ...style, align })
    return width
  }
}

/** The width of the longest word, in scripts that have spaces between their words. */
function longestWord(g: Graphics, text: string, style: TextStyle): number {
  const words: string[] = text.match(/[A-Za-z\u00c0-\u052f]+/g) ?? []
  const longest = words.reduce((most, word) => (word.length > most.length ? word : most), '')
  return g.measure(longest, style).width
}
