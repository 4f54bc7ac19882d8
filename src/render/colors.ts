import type { Color, Flash } from '../core/types/styles.ts'
import { fail, finite } from '../math/check.ts'
import { keep } from './cache.ts'
import type { Primitive } from './primitive.ts'

/** The CSS for a colour's red, green and blue, without its alpha. */
export function opaqueCss(rgba: number): string {
  return `rgb(${rgba & 255},${(rgba >> 8) & 255},${(rgba >> 16) & 255})`
}

/** A colour with its alpha multiplied. */
export function faded(rgba: number, alpha: number): number {
  return alpha < 1 ? (rgba & 0xffffff) | ((alpha > 0 ? (rgba >>> 24) * alpha + 0.5 : 0) << 24) : rgba | 0
}

/** Reads CSS colours, once each. */
export class Colors {
  readonly #context: CanvasRenderingContext2D
  readonly #known = new Map<string, number>()
  /** The last frame's colours in the order of their use. A frame mostly repeats it, which is quicker than a lookup. */
  readonly #order: Color[] = []
  readonly #values: number[] = []
  #turn = 0

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context
  }

  /** Starts a frame. */
  begin(): void {
    this.#turn = 0
  }

  /** Gives a primitive a colour. */
  apply(color: Color, primitive: Primitive): void {
    const turn = this.#turn++
    if (turn >= this.#order.length || this.#order[turn] !== color) this.#learn(color, turn)
    primitive.rgba = this.#values[turn]
    primitive.color = color
  }

  #learn(color: Color, turn: number): void {
    this.#values[turn] = typeof color === 'object' && color?.gradient ? -1 : this.rgba(color as string)
    this.#order[turn] = color
  }

  /** A flash as a colour whose alpha is its amount, or 0 if it does not show. */
  flash(flash: string | Flash): number {
    const { color = '#fff', amount = 1 }: Flash = typeof flash === 'string' ? { color: flash } : flash
    if (typeof flash === 'number') fail('flash', 'a colour, or { color, amount }', flash)
    const rgba = faded(this.rgba(color), finite('flash amount', amount))
    return rgba >>> 24 ? rgba : 0
  }

  /** A colour's red, green, blue and alpha, from the lowest byte up. */
  rgba(color: string): number {
    return this.#known.get(color) ?? keep(this.#known, color, this.#parse(color), 200_000)
  }

  /** Asks the canvas for text, not for pixels, which browsers that resist fingerprinting scramble. */
  #parse(color: string): number {
    const spell = (value: string, before = '#000'): string => {
      // The canvas ignores a colour that it does not know, and keeps the one before.
      this.#context.fillStyle = before
      this.#context.fillStyle = value
      return this.#context.fillStyle
    }
    let text = spell(color)
    if (text === '#000000' && spell(color, '#fff') !== text) fail('colour', 'a CSS colour', color)
    // Other colour spaces read back as they were written; a mix reads back in its own.
    if (!/^(#|rgb)/.test(text)) text = spell(`color-mix(in srgb,${text},${text})`)
    const [red, green, blue, alpha = 1] =
      text[0] === '#'
        ? text.match(/\w\w/g)!.map((byte) => Number.parseInt(byte, 16))
        : text.match(/-?\d[\d.e-]*|none/g)!.map(Number)
    const scale = text.startsWith('color') ? 255 : 1
    return new Int32Array(
      Uint8ClampedArray.of(red * scale, green * scale, blue * scale, alpha * 255).buffer,
    )[0]
  }
}
