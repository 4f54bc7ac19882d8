import { fail } from '../math/check.ts'
import { cached } from './surface.ts'

/** Reads CSS colours, each once, by having the platform paint them. */
export class Colors {
  /** The last colour read: red, green, blue and alpha, from the lowest byte up. */
  readonly rgba = new Int32Array(1)
  /** The last colour read, as it was written. */
  last = ''
  readonly #known = new Map<string, number>()
  readonly #context: CanvasRenderingContext2D

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context
  }

  /** Sets `rgba` to a colour. */
  read(color: string): void {
    if (color !== this.last || !color) this.rgba[0] = this.#known.get(color) ?? this.#parse(color)
    this.last = color
  }

  #parse(color: string): number {
    const context = this.#context
    // The canvas ignores a colour that it does not know, and keeps the one before.
    const [pixel, again] = ['red', 'blue'].map((before) => {
      context.fillStyle = before
      context.fillStyle = color
      context.clearRect(0, 0, 1, 1)
      context.fillRect(0, 0, 1, 1)
      return new Int32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0]
    })
    if (pixel !== again) fail('colour', 'a CSS colour', color)
    return cached(this.#known, color, () => pixel, 200_000)
  }
}
