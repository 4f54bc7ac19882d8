import type { Sprite } from '../core/sprite.ts'
import { cached } from './surface.ts'

/** A character, or a whole line, that is set as one piece. Lengths are in screen pixels. */
export interface Glyph {
  readonly text: string
  readonly color: string
  readonly metrics: TextMetrics
  readonly width: number
  /** For a character: how far each following one starts from it, kerning included, by code. */
  readonly steps: number[]
  /** Its picture and the offset of that picture's centre, once WebGL has drawn it. */
  sprite: Sprite | undefined
  x: number
  y: number
}

/** Text whose characters can be set one by one. Any other may need shaping, so it is set a line at a time. */
export const LATIN = /^[ -~\xa0-\xac\xae-\xff]*$/

/** One font at one size on the screen: measures text, and keeps what it has measured. */
export class Font {
  declare readonly css: string
  /** How far the baseline lies below the middle of a line: half the height of a capital. */
  declare readonly drop: number
  readonly #characters: Glyph[] = []
  readonly #lines = new Map<string, Map<string, Glyph>>()
  readonly #context: CanvasRenderingContext2D

  constructor(context: CanvasRenderingContext2D, css: string) {
    this.#context = context
    this.css = css
    this.drop = this.character(72).metrics.actualBoundingBoxAscent / 2
  }

  /** Sets a canvas to write in this font. */
  use(context: CanvasRenderingContext2D): CanvasRenderingContext2D {
    context.font = this.css
    context.textRendering = 'geometricPrecision'
    return context
  }

  /** One {@link LATIN} character, in white. */
  character(code: number): Glyph {
    this.#characters[code] ??= this.#measure(String.fromCharCode(code))
    return this.#characters[code]
  }

  /** A whole line in a colour of its own, since emoji in it must keep theirs. */
  line(text: string, color = '#fff'): Glyph {
    return this.#lines.get(color)?.get(text) ?? this.#addLine(text, color)
  }

  /** How far after the start of `glyph` the character `code` starts. */
  step(glyph: Glyph, code: number): number {
    if (glyph.steps[code] === undefined) {
      const next = this.character(code)
      glyph.steps[code] = this.#measure(glyph.text + next.text).width - next.width
    }
    return glyph.steps[code]
  }

  /** The width of one line. */
  width(text: string): number {
    if (!LATIN.test(text)) return this.line(text).width
    let width = 0
    for (let i = 0; i < text.length; ) {
      const glyph = this.character(text.charCodeAt(i++))
      width += i < text.length ? this.step(glyph, text.charCodeAt(i)) : glyph.width
    }
    return width
  }

  #addLine(text: string, color: string): Glyph {
    const lines = cached(this.#lines, color, () => new Map(), 64)
    return cached(lines, text, () => this.#measure(text, color), 2000)
  }

  #measure(text: string, color = '#fff'): Glyph {
    const metrics = this.use(this.#context).measureText(text)
    return { text, color, metrics, width: metrics.width, steps: [], sprite: undefined, x: 0, y: 0 }
  }
}
