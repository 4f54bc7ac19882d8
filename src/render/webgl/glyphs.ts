import { keep, tableOf } from '../cache.ts'
import { opaqueCss } from '../colors.ts'
import type { Font } from '../fonts.ts'
import { Part } from '../part.ts'

/** A line is painted in strips of at most this width, so that a long one needs only those that show. */
const STRIP = 1024

/** The picture of a letter, or of a strip of a line, at one texel to a pixel. */
export class Glyph extends Part {
  /** Where its centre lies from the start of the baseline. */
  readonly across: number
  readonly down: number
  readonly write: (context: CanvasRenderingContext2D) => void

  constructor(font: Font, text: string, color: string, [left, top, width, height]: number[]) {
    super({ width, height, size: [width, height], pixelArt: false })
    this.across = left + width / 2
    this.down = top + height / 2
    this.write = (context) => {
      context.fillStyle = color
      font.write(context, text, -left, -top)
    }
  }
}

/** Text in strips, with a clear pixel all round. */
function glyphsOf(font: Font, text: string, color: string): Glyph[] {
  const metrics = font.metrics(text)
  const reach = (length: number): number => Math.max(0, Math.ceil(length)) + Math.ceil(font.rim) + 1
  const top = -reach(metrics.actualBoundingBoxAscent)
  const height = reach(metrics.actualBoundingBoxDescent) - top
  // Firefox's bounds cover only the first run of text that changes direction.
  const right = reach(Math.max(metrics.actualBoundingBoxRight, metrics.width))
  const strips: Glyph[] = []
  for (let left = -reach(metrics.actualBoundingBoxLeft); left < right; left += STRIP)
    strips.push(new Glyph(font, text, color, [left, top, Math.min(STRIP, right - left), height]))
  return strips
}

const letters = /* @__PURE__ */ new WeakMap<Font, Glyph[]>()
const lines = /* @__PURE__ */ new WeakMap<Font, Map<string, Glyph[]>>()

/** A font's Latin letters so far, by their codes. They are white, and take their colour as a tint. */
export function lettersOf(font: Font): Glyph[] {
  return letters.get(font) ?? letters.set(font, new Array(256)).get(font)!
}

/** Adds a letter to those of its font. */
export function addLetter(font: Font, code: number): Glyph {
  lettersOf(font)[code] = glyphsOf(font, String.fromCharCode(code), '#fff')[0]
  return lettersOf(font)[code]
}

/**
 * The strips of a line that is set in one piece. They are painted in its colour, as emoji must keep their own;
 * but opaque, so that they also serve its shadow and its fading.
 */
export function stripsOf(font: Font, text: string, rgba: number): Glyph[] {
  const known = tableOf(lines, font)
  const color = opaqueCss(rgba)
  const key = `${color};${text}`
  return known.get(key) ?? keep(known, key, glyphsOf(font, text, color), 1000)
}
