import type { Graphics } from '../core/types/game.ts'
import type { TextStyle, Words } from '../core/types/text.ts'
import { finite, oneOf } from '../math/check.ts'
import type { Backend } from './backend.ts'
import type { Colors } from './colors.ts'
import type { Font, Fonts } from './fonts.ts'
import { misplaced } from './motion.ts'
import type { Primitive } from './primitive.ts'

const ALIGNS = ['left', 'center', 'right']
const BASELINES = ['top', 'middle', 'bottom']
const DIRECTIONS = ['ltr', 'rtl']
export const LINE_END = /\r?\n/
export const SIZE = 16
export const LINE_HEIGHT = 1.25

/** In nearly every font, a baseline this far down centres capitals and digits in a line as high as the size. */
export const BASELINE = 0.86

/** The code that rich text and bitmap fonts bring with them, as their `typesetter`. It draws through `g`. */
export interface Typesetter {
  measure(g: Graphics, words: Words, style: TextStyle): { width: number; height: number }
  draw(g: Graphics, words: Words, x: number, y: number, style: TextStyle): void
}

/** Breaks text into lines, and aligns them. */
export class TextLayout {
  /** The colour of text that is given none. */
  color = '#000'
  readonly #g: Graphics
  readonly #backend: Pick<Backend, 'text'>
  readonly #colors: Colors
  readonly #fonts: Fonts
  readonly #primitive: Primitive
  readonly #once: boolean

  /** `once` is for a painter of sprites, whose text is not drawn again in each frame. */
  constructor(
    g: Graphics,
    backend: Pick<Backend, 'text'>,
    colors: Colors,
    fonts: Fonts,
    primitive: Primitive,
    once: boolean,
  ) {
    this.#g = g
    this.#backend = backend
    this.#colors = colors
    this.#fonts = fonts
    this.#primitive = primitive
    this.#once = once
  }

  measure(words: Words, style: TextStyle): { width: number; height: number } {
    const typesetter = typesetterOf(words, style)
    if (typesetter) return typesetter.measure(this.#g, words, style)
    const { size = SIZE, lineHeight = LINE_HEIGHT } = style
    const font = this.#font(style, size)
    const lines = directed(`${words}`, style).split(LINE_END)
    return {
      width: (lines.reduce((widest, line) => Math.max(widest, font.width(line)), 0) * size) / font.size,
      height: size * (1 + (lines.length - 1) * lineHeight),
    }
  }

  draw(words: Words, x: number, y: number, style: TextStyle): void {
    if (!Number.isFinite(x + y)) misplaced({ x, y, angle: 0 })
    const typesetter = typesetterOf(words, style)
    if (typesetter) typesetter.draw(this.#g, words, x, y, style)
    else if (style.outline) this.#writeOutlined(`${words}`, x, y, style)
    else this.#write(`${words}`, x, y, style, 0)
  }

  #writeOutlined(text: string, x: number, y: number, style: TextStyle): void {
    const g = this.#g
    const { shadow } = g
    const rim = rimOf(style, finite('text size', style.size ?? SIZE, 0))
    // The letters cast their shadow first, or it would fall on their own outline.
    if (shadow) this.#write(text, x, y, style, 0)
    if (rim) this.#write(text, x, y, style, rim)
    g.shadow = undefined
    this.#write(text, x, y, style, 0)
    g.shadow = shadow
  }

  /** Writes the letters or, with a `rim`, their outline. */
  #write(words: string, x: number, y: number, style: TextStyle, rim: number): void {
    const text = style.direction ? directed(words, style) : words
    const color = rim ? style.outline! : (style.color ?? this.color)
    const primitive = this.#primitive
    primitive.angle = 0
    primitive.alpha = this.#g.alpha
    this.#colors.apply(color, primitive)
    const { size = SIZE, lineHeight = LINE_HEIGHT } = style
    const letters = this.#font(style, size)
    const scale = size / letters.size
    const font = rim ? letters.outline(rim / scale) : letters
    const before = shareBefore(style)
    const above = shareAbove(style)
    const lines = text.includes('\n') ? text.split(LINE_END) : undefined
    const count = lines ? lines.length : 1
    for (let i = 0; i < count && size && primitive.rgba; i++) {
      const line = lines ? lines[i] : text
      primitive.x = before ? x - font.width(line) * scale * before : x
      primitive.y = y + size * (BASELINE - above + (i - (count - 1) * above) * lineHeight)
      // Hardly any character is wider than four times its size.
      if (primitive.project((line.length + 1) * size * 4)) this.#backend.text(primitive, line, font, scale)
    }
  }

  #font(style: TextStyle, size: number): Font {
    return this.#fonts.get(style, finite('text size', size, 0) * this.#primitive.view.zoom, this.#once)
  }
}

function typesetterOf(words: Words, { font }: TextStyle): Typesetter | undefined {
  const owner = typeof words === 'object' ? words : font
  return typeof owner === 'object' ? (owner as { typesetter?: Typesetter } | null)?.typesetter : undefined
}

/** Text with Unicode's marks round each line that reads leftwards. The last keeps a final space on the left. */
function directed(text: string, style: TextStyle): string {
  return readsLeftwards(style) ? text.replace(/.+/g, '\u202b$&\u200f') : text
}

export function readsLeftwards({ direction }: TextStyle): boolean {
  return direction !== undefined && oneOf('text direction', direction, DIRECTIONS) > 0
}

/** The share of a line that lies to the left of x. */
export function shareBefore({ direction, align }: TextStyle): number {
  return align === undefined ? +(direction === 'rtl') : oneOf('text align', align, ALIGNS) / 2
}

/** The share of all the lines that lies above y. */
export function shareAbove({ baseline }: TextStyle): number {
  return baseline === undefined ? 0 : oneOf('text baseline', baseline, BASELINES) / 2
}

/** How far the outline of text of a size reaches. */
export function rimOf({ outlineWidth }: TextStyle, size: number): number {
  return Math.min(finite('text outlineWidth', outlineWidth ?? size * 0.075, 0), size / 2)
}
