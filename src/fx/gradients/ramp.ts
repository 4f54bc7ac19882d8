import { type Rect, rect } from '../../geometry/shapes.ts'
import { lerp } from '../../math/scalar.ts'
import type { Point } from '../../math/vector.ts'
import type { Colors } from '../../render/colors.ts'
import type { RunnableGradient } from '../../render/gradient.ts'
import type { Primitive } from '../../render/primitive.ts'
import { GLSL } from './shaders.ts'

/** A colour, and its share of the way. */
export interface Stop {
  color: string
  at: number
}

/** The way from a gradient's first colour to its last. */
interface Span extends Point {
  dx: number
  dy: number
}

/** The pieces into which a fade is cut for Canvas2D. */
const PIECES = 12

/** A gradient, with its code for both back ends. */
export class Ramp implements RunnableGradient {
  readonly gradient: 'linear' | 'radial'
  readonly plain: string
  readonly glsl = GLSL
  readonly #stops: Stop[]
  readonly #settings: number[]
  readonly #spanIn: (bounds: Rect) => Span

  constructor(kind: 'linear' | 'radial', stops: Stop[], settings: number[], spanIn: (bounds: Rect) => Span) {
    this.gradient = kind
    this.plain = stops[(stops.length - 1) >> 1].color
    this.#stops = stops
    this.#settings = settings
    this.#spanIn = spanIn
  }

  isOpaque(colors: Colors): boolean {
    return this.#stops.every(({ color }) => colors.rgba(color) >> 24 === -1)
  }

  /** The same for gradients that look the same, so that what is cached for one serves the next. */
  toString(): string {
    return `${this.gradient}(${this.#settings};${this.#stops.map(({ color, at }) => `${color} ${at}`)})`
  }

  record(colors: Colors, primitive: Primitive, points: readonly Point[] | undefined): number[] {
    const { a, b, c, d } = primitive.view
    const span = this.#span(primitive, points)
    // A mirrored sprite mirrors its tint.
    const [flipX, flipY] = [primitive.halfWidth, primitive.halfHeight].map((half) =>
      !points && half < 0 ? -1 : 1,
    )
    const [cos, sin] = [Math.cos(primitive.angle), Math.sin(primitive.angle)]
    const toPixels = (along: number, down: number): number[] => {
      const x = along * flipX * cos - down * flipY * sin
      const y = along * flipX * sin + down * flipY * cos
      return [a * x + c * y, b * x + d * y]
    }
    const [x, y] = toPixels(span.x, span.y)
    const [ux, uy] = toPixels(span.dx, span.dy)
    const [vx, vy] = toPixels(-span.dy, span.dx)
    const area = ux * vy - uy * vx || Infinity
    const record = [vy / area, -uy / area, -vx / area, ux / area]
    record.push(primitive.x + x, primitive.y + y, +(this.gradient === 'radial'), this.#stops.length)
    for (const { color, at } of this.#stops) record.push(...premultiplied(colors.rgba(color)), at, 0, 0, 0)
    return record
  }

  style(
    context: CanvasRenderingContext2D,
    colors: Colors,
    primitive: Primitive,
    points: readonly Point[] | undefined,
    opaque = false,
  ): CanvasGradient {
    const { x, y, dx, dy } = this.#span(primitive, points)
    const style =
      this.gradient === 'radial'
        ? context.createRadialGradient(x, y, 0, x, y, dx)
        : context.createLinearGradient(x, y, x + dx, y + dy)
    // A canvas mixes colour and alpha apart, so a fade to 'transparent' would pass through grey.
    for (let i = 1; i < this.#stops.length; i++) {
      const [from, to] = [this.#stops[i - 1], this.#stops[i]]
      const [first, last] = [from, to].map(({ color }) => premultiplied(colors.rgba(color)))
      const pieces = first[3] === last[3] || !first[3] || !last[3] ? 1 : PIECES
      for (let piece = 0; piece <= pieces; piece++) {
        const mixed = first.map((value, channel) => lerp(value, last[channel], piece / pieces))
        // What is wholly clear takes the colour of the other end.
        const shown = mixed[3] ? mixed : first[3] ? first : last
        const rgb = shown.slice(0, 3).map((value) => Math.round((value / shown[3]) * 255) || 0)
        style.addColorStop(
          Math.min(lerp(from.at, to.at, piece / pieces), to.at),
          `rgba(${rgb},${opaque ? 1 : mixed[3].toFixed(4)})`,
        )
      }
    }
    return style
  }

  #span({ halfWidth, halfHeight }: Primitive, points: readonly Point[] | undefined): Span {
    const [across, down] = [Math.abs(halfWidth), Math.abs(halfHeight)]
    const span = this.#spanIn(points ? boundsOf(points) : rect(-across, -down, across * 2, down * 2))
    // A canvas paints nothing with a gradient of no length.
    if (Math.abs(span.dx) + Math.abs(span.dy) < 1e-3) span.dx = 1e-3
    return span
  }
}

/** Red, green, blue and alpha from 0 to 1, the first three times the last. */
function premultiplied(rgba: number): number[] {
  const alpha = (rgba >>> 24) / 255
  return [...[0, 8, 16].map((shift) => (((rgba >> shift) & 255) / 255) * alpha), alpha]
}

function boundsOf(points: readonly Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { x, y } of points) {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = Math.max(bottom, y)
  }
  return rect(left, top, right - left, bottom - top)
}
