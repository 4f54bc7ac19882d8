import type { TextStyle } from '../core/types/text.ts'
import { keep } from './cache.ts'

/** Whether a character can be set on its own. Any other may need shaping, so its line is set in one piece. */
const isLatin = (code: number): boolean =>
  code < 127 ? code >= 32 : code >= 0xa0 && code <= 0xff && code !== 0xad

/** Larger text is magnified, so that it cannot fill the atlas. */
const LARGEST = 400
/** Once this many new sizes have come in quick succession, text is taken to be changing in size. */
const RESTLESS = 24
/** The frames in a row after which a size has settled. */
const SETTLED = 20
/** Past this many fonts, those that the last frame did not use are dropped. */
const KEPT = 500

/** A family, weight and slant at one size on the screen. Its lengths are in pixels. */
export class Font {
  readonly size: number
  /** Whether text is set in this very font, and not scaled from a near one. */
  exact = false
  /** The first and the last frame of its latest stretch of use. */
  since = 0
  used = -2
  /** If it paints the outline of letters and not their inside, how far that reaches from their edges. */
  rim = 0
  readonly #style: TextStyle
  readonly #css: string
  readonly #context: CanvasRenderingContext2D
  readonly #outlines = new Map<number, Font>()
  #lines = new Map<string, TextMetrics>()
  /** By a letter's code and the next one's, how far after the first the second starts; NaN until measured. */
  #steps: Float32Array[] = new Array(256)
  /** The last line of which `starts` was asked, and the answer: it is asked again as that line is drawn. */
  #line = ''
  #starts = new Float64Array(16)

  constructor(context: CanvasRenderingContext2D, size: number, { font, bold, italic }: TextStyle) {
    // A name such as 04b03 or Press Start 2P is valid CSS only in quotes, and sans-serif only without.
    const families = `${font ?? 'sans-serif'}`.replace(/"[^"]*"|'[^']*'|[^,\s]([^,]*[^,\s])?/g, (name) =>
      /^["']|^[a-z-]+$/i.test(name) ? name : JSON.stringify(name),
    )
    this.size = size
    this.#style = { font, bold, italic }
    this.#css = `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${size}px ${families}`
    this.#context = context
  }

  /** Sets a canvas to write in this font, whatever the direction of its page. */
  apply(context: CanvasRenderingContext2D): CanvasRenderingContext2D {
    context.font = this.#css
    context.direction = 'ltr'
    context.textRendering = 'geometricPrecision'
    return context
  }

  /** Paints a line whose baseline starts at `x`, `y`, in the context's `fillStyle`. */
  write(context: CanvasRenderingContext2D, text: string, x: number, y: number): void {
    this.apply(context)
    if (this.rim) {
      context.strokeStyle = context.fillStyle
      context.lineWidth = this.rim * 2
      context.lineJoin = 'round'
      context.strokeText(text, x, y)
    } else context.fillText(text, x, y)
  }

  /** The font that paints this one's outline. They share their measures. */
  outline(reach: number): Font {
    const rim = Math.ceil(reach * 8) / 8
    let font = this.#outlines.get(rim)
    if (!font) {
      font = keep(this.#outlines, rim, new Font(this.#context, this.size, this.#style), 64)
      font.rim = rim
      font.#lines = this.#lines
      font.#steps = this.#steps
    }
    return font
  }

  /** Where each letter of a line starts, and then where it ends, until the next call. None unless it is all Latin. */
  starts(text: string): Float64Array | undefined {
    const { length } = text
    if (text === this.#line) return this.#starts
    for (let i = 0; i < length; i++) if (!isLatin(text.charCodeAt(i))) return undefined
    if (length >= this.#starts.length) this.#starts = new Float64Array(length * 2)
    const starts = this.#starts
    const steps = this.#steps
    for (let i = 1, code = length && text.charCodeAt(0); i <= length; i++) {
      const next = i < length ? text.charCodeAt(i) : 0
      if (!steps[code] || Number.isNaN(steps[code][next])) this.#kern(code, next)
      starts[i] = starts[i - 1] + steps[code][next]
      code = next
    }
    this.#line = text
    return starts
  }

  /** The measures of text that is set in one piece. */
  metrics(text: string): TextMetrics {
    return this.#lines.get(text) ?? keep(this.#lines, text, this.apply(this.#context).measureText(text), 1000)
  }

  /** The width of a line. Latin text that changes in every frame needs no new measuring. */
  width(text: string): number {
    const starts = this.starts(text)
    return starts ? starts[text.length] : this.metrics(text).width
  }

  /** Measures how far after a letter the next starts, kerning included. A `next` of 0 ends the line. */
  #kern(code: number, next: number): void {
    const second = next ? String.fromCharCode(next) : ''
    this.#steps[code] ??= new Float32Array(256).fill(NaN)
    this.#steps[code][next] =
      this.metrics(String.fromCharCode(code) + second).width - this.metrics(second).width
  }
}

/** The fonts in use. Text is set at its exact size on the screen, unless that keeps changing. */
export class Fonts {
  readonly #context: CanvasRenderingContext2D
  /** By family, then by size, weight and slant. */
  readonly #families = new Map<TextStyle['font'], Map<number, Font>>()
  /** The font that was last asked for, as the next is mostly the same. No font has the key 0. */
  #last: Font | undefined
  #lastKey = 0
  #lastFamily: TextStyle['font']
  #frame = 0
  #made = 0
  /** Rises with each size that is not yet exact, the more for a large one, and sinks slowly. */
  #unrest = 0

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context
  }

  /** Starts a frame. */
  begin(): void {
    if (this.#made > KEPT) {
      for (const sizes of this.#families.values())
        for (const [key, font] of sizes) if (font.used < this.#frame && !isRung(font.size)) sizes.delete(key)
      this.#made = this.#lastKey = 0
    }
    this.#frame++
    this.#unrest = Math.min(this.#unrest * 0.98, RESTLESS * 2)
  }

  forget(): void {
    this.#families.clear()
    this.#lastKey = 0
  }

  /** The font for text that is `pixels` high. Text that is painted `once` is always exact. */
  get(style: TextStyle, pixels: number, once: boolean): Font {
    const font = this.#sized(style, pixels)
    if (font.used !== this.#frame) {
      const { exact } = font
      if (font.used < this.#frame - 1) font.since = this.#frame
      font.used = this.#frame
      font.exact ||= this.#frame - font.since > SETTLED || this.#unrest < RESTLESS
      if (!exact) this.#unrest += 1 + (font.size / 100) ** 2
    }
    return font.exact || once ? font : this.#sized(style, rungAbove(pixels))
  }

  #sized(style: TextStyle, pixels: number): Font {
    const eighths = Math.round(Math.min(pixels, LARGEST) * 8) || 1
    const key = eighths * 4 + (style.bold ? 1 : 0) + (style.italic ? 2 : 0)
    if (key === this.#lastKey && style.font === this.#lastFamily) return this.#last!
    const sizes = this.#families.get(style.font) ?? keep(this.#families, style.font, new Map(), 200)
    let font = sizes.get(key)
    if (!font) {
      font = new Font(this.#context, eighths / 8, style)
      sizes.set(key, font)
      this.#made++
    }
    this.#last = font
    this.#lastKey = key
    this.#lastFamily = style.font
    return font
  }
}

/** The next of the few sizes from which changing text is scaled down. */
function rungAbove(pixels: number): number {
  return Math.floor(LARGEST / 1.5 ** Math.floor(Math.log(LARGEST / pixels) / Math.log(1.5)))
}

const isRung = (size: number): boolean => rungAbove(size) === size
