// Lays out and draws what `g` does not by itself: text in several styles, with sprites, or in a bitmap font.
import type { Graphics, Sprite } from '../../core/types/game.ts'
import type { TextStyle, Words } from '../../core/types/text.ts'
import { rect } from '../../geometry/shapes.ts'
import { finite } from '../../math/check.ts'
import { LINE_END, readsLeftwards, shareAbove, shareBefore, type Typesetter } from '../../render/text.ts'
import { joined, levelsOf, reorder } from './bidi.ts'
import { type Face, faceOf, type PieceStyle } from './face.ts'

/** What a span may change of the style round it. */
export interface SpanStyle extends Pick<TextStyle, 'color' | 'bold' | 'italic' | 'outline' | 'font'> {
  /** Times the size of its sprites: 1 unless given. */
  scale?: number
}

/** Text in one style, or a sprite. */
export interface Span {
  readonly text: string
  /** How many of its code units are drawn. The rest only take their room. */
  readonly shown: number
  readonly style?: SpanStyle
  readonly sprite?: Sprite
}

/** As much of a span as lies on one line and runs one way. */
interface Piece {
  /** What shows of it. */
  text: string
  whole: boolean
  sprite: Sprite | undefined
  face: Face
  style: PieceStyle
  level: number
  width: number
  x: number
  y: number
}

interface Block {
  face: Face
  size: number
  lines: { pieces: Piece[]; width: number }[]
  /** From line to line. */
  step: number
  height: number
}

/** A sprite up to this many lines high keeps its pixels as large as those of a bitmap font. */
const TALLEST = 1.5

function spansOf(words: Words): readonly Span[] {
  return (words as { spans?: Span[] })?.spans ?? [{ text: `${words}`, shown: Infinity }]
}

function splitLines(spans: readonly Span[]): Span[][] {
  const lines: Span[][] = [[]]
  for (const span of spans) {
    let start = 0
    for (const [i, text] of span.text.split(LINE_END).entries()) {
      if (i) lines.push([])
      if (text) lines.at(-1)!.push(text === span.text ? span : { ...span, text, shown: span.shown - start })
      start = span.text.indexOf('\n', start) + 1
    }
  }
  return lines
}

function widthOf(sprite: Sprite, face: Face, size: number): number {
  const fits = face.pixels && sprite.height <= face.size * face.height * TALLEST
  return (sprite.width * size) / (fits ? face.size : sprite.height)
}

/** The style of a piece. It is spelt out, as a spread would cost more than all the rest of its layout. */
function styleOf(
  outer: TextStyle,
  own: SpanStyle | undefined,
  size: number,
  direction: 'ltr' | 'rtl',
): PieceStyle {
  const { outlineWidth, lineHeight } = outer
  const { font = outer.font, color = outer.color, outline = outer.outline } = own ?? outer
  const { bold = outer.bold, italic = outer.italic } = own ?? outer
  return {
    size,
    font,
    bold,
    italic,
    color,
    outline,
    outlineWidth,
    direction,
    align: 'left',
    baseline: 'top',
    lineHeight,
  }
}

/** A line's pieces from left to right. */
function piecesOf(g: Graphics, spans: Span[], outer: TextStyle, size: number): Piece[] {
  const line = spans.reduce((sum, { text }) => sum + text, '')
  const levels = levelsOf(line, readsLeftwards(outer))
  const cut = (from: number, to: number): string => (levels ? joined(line, from, to) : line.slice(from, to))
  const pieces: Piece[] = []
  let from = 0
  for (const { text, shown, style: own, sprite } of spans) {
    const end = from + text.length
    const hidden = from + shown
    for (let to = end; from < end; from = to) {
      const level = levels?.[from] ?? 0
      if (levels) for (to = from; to < end && levels[to] === level; ) to++
      const style = styleOf(outer, own, size, level % 2 ? 'rtl' : 'ltr')
      const face = faceOf(style)
      const all = cut(from, to)
      const width = sprite ? widthOf(sprite, face, size) * (own?.scale ?? 1) : face.width(g, all, style)
      const whole = hidden >= to
      const text = whole ? all : hidden > from ? cut(from, hidden) : ''
      pieces.push({ text, whole, sprite, face, style, level, width, x: 0, y: 0 })
    }
  }
  if (levels) reorder(pieces)
  return pieces
}

function layOut(g: Graphics, words: Words, style: TextStyle): Block {
  const face = faceOf(style)
  const size = finite('text size', style.size ?? face.size, 0)
  const step = size * finite('text lineHeight', style.lineHeight ?? face.lineHeight)
  const lines = splitLines(spansOf(words)).map((spans) => {
    const pieces = piecesOf(g, spans, style, size)
    return { pieces, width: pieces.reduce((sum, { width }) => sum + width, 0) }
  })
  return { face, size, lines, step, height: size * face.height + (lines.length - 1) * step }
}

/** The pieces that show, each with its top left. */
function place(g: Graphics, block: Block, x: number, y: number, style: TextStyle): Piece[] {
  const { face, size, lines, step, height } = block
  const pixel = size / face.size
  const snap = (length: number): number => (face.pixels ? Math.round(length / pixel) * pixel : length)
  const shown: Piece[] = []
  for (const [i, { pieces, width }] of lines.entries()) {
    const top = i * step - height * shareAbove(style)
    let left = x - snap(width * shareBefore(style))
    for (const piece of pieces) {
      const { text, sprite } = piece
      const growsLeftwards = text && !piece.whole && piece.level % 2
      piece.x = growsLeftwards ? left + piece.width - piece.face.width(g, text, piece.style) : left
      const down = sprite
        ? (size * face.height - (piece.width * sprite.height) / sprite.width) / 2
        : size * (face.base - piece.face.base)
      piece.y = y + snap(top + down)
      left += piece.width
      if (text) shown.push(piece)
    }
  }
  return shown
}

function fill(g: Graphics, pieces: Piece[]): void {
  for (const { text, sprite, face, style, x, y, width } of pieces)
    if (sprite) g.sprite(sprite, rect(x, y, width, (width * sprite.height) / sprite.width))
    else face.fill(g, text, x, y, style)
}

export const typesetter: Typesetter = {
  measure(g, words, style) {
    const { lines, height } = layOut(g, words, style)
    return { width: lines.reduce((widest, { width }) => Math.max(widest, width), 0), height }
  },

  draw(g, words, x, y, style) {
    const block = layOut(g, words, style)
    const pieces = block.size ? place(g, block, x, y, style) : []
    const rimmed = pieces.filter(({ sprite, style }) => style.outline && !sprite)
    const { shadow, smooth } = g
    g.smooth = false
    // Every shadow and outline lies under every letter.
    if (shadow && rimmed.length) fill(g, pieces)
    for (const { text, face, style, x, y } of rimmed) face.outline(g, text, x, y, style)
    if (rimmed.length) g.shadow = undefined
    fill(g, pieces)
    g.shadow = shadow
    g.smooth = smooth
  },
}
