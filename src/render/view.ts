import type { Shadow } from '../core/graphics.ts'
import { type Rect, rect } from '../geometry/shapes.ts'
import { fail, finite } from '../math/check.ts'

// The places in `View.numbers`: the matrix from the current coordinates to screen pixels, then the clip.
export const A = 0
export const B = 1
export const C = 2
export const D = 3
export const E = 4
export const F = 5
export const LEFT = 6
export const TOP = 7
export const RIGHT = 8
export const BOTTOM = 9

type Settings = Pick<View, 'alpha' | 'additive' | 'shadow' | 'smooth'>

/** The transform, the clip and the settings of `Graphics`, and the stack that saves them. */
export class View {
  alpha = 1
  additive = false
  shadow: Shadow | undefined = undefined
  smooth = true
  protected readonly numbers = new Float64Array(10)
  /** The screen's size in pixels. */
  protected columns = 0
  protected rows = 0
  /** Whether the back end has taken in `numbers` since they last changed. */
  protected known = false
  readonly #saved: (Settings & { numbers: Float64Array })[] = []
  #depth = 0
  readonly #bounds = rect(0, 0, 0, 0)

  /** Starts afresh on a screen of `width` by `height` pixels that shows `size` units. */
  protected reset(width: number, height: number, size: readonly number[], smooth: boolean): void {
    const n = this.numbers.fill(0)
    n[A] = width / size[0]
    n[D] = height / size[1]
    n[RIGHT] = this.columns = width
    n[BOTTOM] = this.rows = height
    this.alpha = 1
    this.additive = this.known = false
    this.shadow = undefined
    this.smooth = smooth
    this.#depth = 0
  }

  /** Screen pixels to one unit of the current coordinates. */
  protected get zoom(): number {
    const n = this.numbers
    return Math.sqrt(Math.abs(n[A] * n[D] - n[B] * n[C]))
  }

  push(): void {
    this.#saved[this.#depth] ??= { numbers: new Float64Array(10) } as never
    const saved = this.#saved[this.#depth++]
    saved.numbers.set(this.numbers)
    copy(this, saved)
  }

  pop(): void {
    if (!this.#depth) fail('g.pop', 'a g.push before it', 'none')
    const saved = this.#saved[--this.#depth]
    this.numbers.set(saved.numbers)
    copy(saved, this)
    this.known = false
  }

  translate(x: number, y: number): void {
    const n = this.numbers
    finite('g.translate', x + y)
    n[E] += n[A] * x + n[C] * y
    n[F] += n[B] * x + n[D] * y
    this.known = false
  }

  rotate(angle: number): void {
    const n = this.numbers
    const cos = Math.cos(finite('g.rotate', angle))
    const sin = Math.sin(angle)
    for (let i = 0; i < 2; i++) {
      const across = n[A + i]
      n[A + i] = across * cos + n[C + i] * sin
      n[C + i] = n[C + i] * cos - across * sin
    }
    this.known = false
  }

  scale(x: number, y = x): void {
    finite('g.scale', x + y)
    for (let i = 0; i < 4; i++) this.numbers[i] *= i < 2 ? x : y
    this.known = false
  }

  clip({ x, y, w, h }: Rect): void {
    const n = this.numbers
    for (let i = 0; i < 2; i++) {
      const middle = n[A + i] * (x + w / 2) + n[C + i] * (y + h / 2) + n[E + i]
      const reach = finite('g.clip', Math.abs(n[A + i] * w) + Math.abs(n[C + i] * h)) / 2
      n[LEFT + i] = Math.max(n[LEFT + i], Math.round(middle - reach))
      n[RIGHT + i] = Math.max(n[LEFT + i], Math.min(n[RIGHT + i], Math.round(middle + reach)))
    }
    this.known = false
  }

  visible(): Rect {
    const n = this.numbers
    const bounds = this.#bounds
    const scale = 1 / (n[A] * n[D] - n[B] * n[C] || Infinity)
    const w = n[RIGHT] - n[LEFT]
    const h = n[BOTTOM] - n[TOP]
    const x = n[LEFT] + w / 2 - n[E]
    const y = n[TOP] + h / 2 - n[F]
    bounds.w = Math.abs(n[D] * w * scale) + Math.abs(n[C] * h * scale)
    bounds.h = Math.abs(n[B] * w * scale) + Math.abs(n[A] * h * scale)
    bounds.x = (n[D] * x - n[C] * y) * scale - bounds.w / 2
    bounds.y = (n[A] * y - n[B] * x) * scale - bounds.h / 2
    return bounds
  }
}

function copy(from: Settings, to: Settings): void {
  to.alpha = from.alpha
  to.additive = from.additive
  to.shadow = from.shadow
  to.smooth = from.smooth
}
