import type { Placed, Shadow } from '../core/types/styles.ts'
import { type Rect, rect } from '../geometry/shapes.ts'
import { fail, finite } from '../math/check.ts'
import { Motion } from './motion.ts'
import { Primitive } from './primitive.ts'
import { View } from './view.ts'

/** The part of `g` that draws nothing: the transform, the clip and the settings, and their stack. */
export class Pen {
  motion = new Motion()
  /** What is being drawn. It holds the current view. */
  readonly primitive = new Primitive()
  /** Whether depth 0 waits its turn too, as it must once a lower depth has been set. */
  sortsAll = false
  /** One view for each level of `push`. */
  readonly #views = [this.primitive.view]
  #level = 0
  /** The level below which `pop` must not go. */
  #floor = 0
  readonly #visible = rect(0, 0, 0, 0)

  /** Goes back to the first view, and returns it. */
  popAll(): View {
    this.#level = this.#floor = 0
    this.primitive.view = this.#views[0]
    return this.primitive.view
  }

  /** Calls `draw` with a view of its own, which no `pop` can leave and no `push` can outlast. */
  apart(draw: (view: View) => void): void {
    const level = this.#level
    const floor = this.#floor
    this.push()
    this.#floor = this.#level
    try {
      draw(this.primitive.view)
    } finally {
      this.#level = level
      this.#floor = floor
      this.primitive.view = this.#views[level]
    }
  }

  push(at?: Placed): void {
    const { primitive } = this
    if (++this.#level === this.#views.length) this.#views.push(new View())
    const view = this.#views[this.#level]
    view.copy(primitive.view)
    primitive.view = view
    if (!at) return
    const { x, y, angle } = this.locate(at)
    view.translate(x, y)
    if (angle) view.rotate(angle)
  }

  pop(): void {
    if (this.#level === this.#floor) fail('g.pop', 'a g.push before it', 'none')
    this.primitive.view = this.#views[--this.#level]
  }

  translate(x: number, y: number): void {
    this.primitive.view.translate(x, y)
  }

  rotate(angle: number): void {
    this.primitive.view.rotate(angle)
  }

  scale(x: number, y = x): void {
    this.primitive.view.scale(x, y)
  }

  clip(area: Rect): void {
    this.primitive.view.clip(area)
  }

  locate(thing: Placed): Required<Placed> {
    const { located } = this.motion
    this.motion.locate(thing, this.smooth, located)
    return located
  }

  visible(): Rect {
    return this.primitive.view.visible(this.#visible)
  }

  get angle(): number {
    const { c, d } = this.primitive.view
    return Math.atan2(0 - c, d)
  }

  get pixel(): number {
    return 1 / this.primitive.view.zoom
  }

  get alpha(): number {
    return this.primitive.view.alpha
  }

  set alpha(alpha: number) {
    if (Number.isNaN(+alpha)) finite('g.alpha', alpha)
    this.primitive.view.alpha = +alpha
  }

  get depth(): number {
    return this.primitive.view.depth
  }

  set depth(depth: number) {
    const { view } = this.primitive
    if (Number.isNaN(+depth)) finite('g.depth', depth)
    if (depth < 0) this.sortsAll = true
    view.depth = +depth
    view.waits = depth > 0 || this.sortsAll
  }

  get smooth(): boolean {
    return this.primitive.view.smooth
  }

  set smooth(smooth: boolean) {
    this.primitive.view.smooth = smooth
  }

  get additive(): boolean {
    return this.primitive.view.blend === 'add'
  }

  set additive(additive: boolean) {
    this.primitive.view.mix(additive ? 'add' : 'normal')
  }

  get shadow(): Shadow | undefined {
    return this.primitive.view.shadow
  }

  set shadow(shadow: Shadow | undefined) {
    const { view } = this.primitive
    if (shadow || view.shadow) view.changed()
    view.shadow = shadow || undefined
  }
}
