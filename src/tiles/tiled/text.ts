// Sets a text object as Tiled does: by the font's own line height, and cut off at its box.
import { sprite } from '../../core/assets/sprite.ts'
import type { Graphics, Sprite } from '../../core/types/game.ts'
import { rect } from '../../geometry/shapes.ts'
import { cssColor } from './properties.ts'
import type { RawObject } from './schema.ts'

type RawText = NonNullable<RawObject['text']>

/** How far below the top of its line `g.text` puts the baseline, in font sizes. */
const BASELINE = 0.86
/** The share of the spare room that lies before the text, by alignment. */
const BEFORE: Record<string, number> = { center: 0.5, right: 1, bottom: 1 }
/** A word with the spaces after it, up to a hyphen in it, or one character of a script that has no spaces. */
const PIECE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]\p{P}* *|[^ ].*?(?: +|-(?=\p{L})|(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])|$)| +/gu

/** A family as Tiled names it, such as `Sans Serif` or `Arial`, in CSS. */
function cssFamily(name: string): string {
  return /^(sans.serif|serif|monospace|cursive|fantasy)$/i.test(name)
    ? name.toLowerCase().replace(' ', '-')
    : `${JSON.stringify(name)}, sans-serif`
}

/** How far a family reaches above and below its baseline, in font sizes. Outside a page, as far as Arial does. */
function reachOf(family: string): [ascent: number, descent: number] {
  if (!globalThis.OffscreenCanvas) return [0.905, 0.212]
  const context = new OffscreenCanvas(1, 1).getContext('2d')!
  context.font = `1000px ${family}`
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText('x')
  return [fontBoundingBoxAscent / 1000, fontBoundingBoxDescent / 1000]
}

/** A paragraph's lines. A word that is too long for a line of its own is broken anywhere. */
function wrapped(paragraph: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = []
  let line = ''
  const endLine = (): void => {
    if (line) lines.push(line)
    line = ''
  }
  for (const piece of paragraph.match(PIECE) ?? []) {
    if (!fits((line + piece).trimEnd())) endLine()
    for (const part of fits(piece.trimEnd()) ? [piece] : piece) {
      if (!fits((line + part).trimEnd())) endLine()
      line += part
    }
  }
  return [...lines, line]
}

function paint(g: Graphics, raw: RawText, w: number, h: number): void {
  const { pixelsize: size, bold, italic, kerning, halign } = raw
  const color = cssColor(raw.color)
  const style = { font: cssFamily(raw.fontfamily), size, bold, italic, color }
  // Letters that are set one by one are not kerned.
  const partsOf = (text: string): string[] => (kerning || /[^ -\u052f]/.test(text) ? [text] : [...text])
  const widthOf = (text: string): number =>
    partsOf(text).reduce((sum, part) => sum + g.measure(part, style).width, 0)
  const lines = raw.text.split(/\r\n?|[\n\u2028]/).flatMap((paragraph) => {
    const own = raw.wrap ? wrapped(paragraph, (line) => widthOf(line) <= w) : [paragraph]
    return own.map((line, i) => ({
      line: line.trimEnd(),
      spread: halign === 'justify' && i < own.length - 1,
    }))
  })

  const [ascent, descent] = reachOf(style.font).map((share) => share * size)
  const step = Math.ceil(ascent + descent)
  const top = (h - (lines.length - 1) * step - ascent - descent) * (BEFORE[raw.valign] ?? 0)
  const thickness = Math.max(1, Math.round(size / 20))
  for (const [i, { line, spread }] of lines.entries()) {
    const baseline = Math.round(top + i * step + ascent)
    // A justified line with no space in it is spread letter by letter.
    const words = !spread ? [line] : line.includes(' ') ? line.split(/(?<= )(?! )/) : [...line]
    const spare = w - widthOf(line)
    const left = spare * (BEFORE[halign] ?? 0)
    let x = left
    for (const [place, word] of words.entries()) {
      if (place) x += spare / (words.length - 1)
      for (const part of partsOf(word)) {
        g.text(part, x, baseline - size * BASELINE, style)
        x += g.measure(part, style).width
      }
    }
    if (raw.underline) g.fill(rect(left, baseline + Math.round(size / 10), x - left, thickness), color)
    if (raw.strikeout)
      g.fill(rect(left, Math.round(baseline - ascent / 3 - thickness / 2), x - left, thickness), color)
  }
}

/** The picture of a text object whose box is `w` by `h`. */
export function textPicture(raw: RawText, w: number, h: number): Sprite {
  return sprite(w, h, (g) => paint(g, raw, w, h))
}
