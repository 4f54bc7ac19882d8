import type { Graphics, Sprite } from '../core/types/game.ts'
import { circle, rect, type Shape } from '../geometry/shapes.ts'
import { lengthen } from '../math/lengthen.ts'
import type { Layer } from './overlay.ts'

/** What all the particles of a pool have in common. */
export interface Look {
  color: string | undefined
  sprite: Sprite | undefined
  square: boolean
  gravity: number
  drag: number
  fade: boolean
  shrink: boolean
  additive: boolean
}

/** The most particles of one effect and colour. Past it, the oldest make way. */
export const MOST_PARTICLES = 262_144

// A particle's numbers, after its x. `RATE` is one over its life.
const Y = 1
const VX = 2
const VY = 3
const RATE = 4
const SIZE = 5
const SPIN = 6
const STRIDE = 7

/** The most particles in one call of `g.scatter`. */
const AT_ONCE = 1024

/**
 * Particles in the order of their birth. A particle is written once: its place follows from its age, so a
 * tick costs nothing and motion is even at any refresh rate.
 */
export class Pool implements Layer {
  #numbers = new Float32Array(64 * STRIDE)
  #births = new Float64Array(64)
  #first = 0
  #end = 0
  readonly #look: Look
  /** A particle of width 1, about the origin. */
  readonly #shape: Shape
  /** The x, y and alpha of the particles that wait to be drawn. Their sizes and angles are in the style. */
  readonly #points = new Float32Array(AT_ONCE * 3)
  readonly #style: { tint: string | undefined; scales: Float32Array; angles: Float32Array }

  constructor(look: Look) {
    const { sprite, square, color } = look
    const height = sprite ? sprite.height / sprite.width : 1
    this.#look = look
    this.#style = { tint: color, scales: new Float32Array(AT_ONCE), angles: new Float32Array(AT_ONCE) }
    this.#shape = square || sprite ? rect(-0.5, -height / 2, 1, height) : circle(0, 0, 0.5)
  }

  /** Adds a particle: x, y, vx, vy, one over its life, size and spin. */
  add(birth: number, numbers: Float32Array): void {
    if (this.#end === this.#births.length) this.#makeRoom()
    for (let i = 0; i < STRIDE; i++) this.#numbers[this.#end * STRIDE + i] = numbers[i]
    this.#births[this.#end++] = birth
  }

  expire(time: number): void {
    let i = this.#first
    while (i < this.#end && (time - this.#births[i]) * this.#numbers[i * STRIDE + RATE] >= 1) i++
    if (i < this.#end) this.#first = i
    else this.#first = this.#end = 0
  }

  draw(g: Graphics, time: number): void {
    const { gravity, drag, fade, shrink, additive } = this.#look
    const { scales, angles } = this.#style
    const numbers = this.#numbers
    const births = this.#births
    const points = this.#points
    const end = this.#end
    const fading = fade ? 1 : 0
    const shrinking = shrink ? 1 : 0
    let count = 0
    g.additive = additive
    for (let i = this.#first; i < end; ) {
      const birth = births[i]
      const age = time - birth
      const travel = drag ? -Math.expm1(-drag * age) / drag : age
      const fall = gravity * (drag ? (age - travel) / drag : (age * age) / 2)
      // The hot loop, over the particles of one tick. It makes no calls, so its numbers stay in registers.
      for (let n = i * STRIDE; i < end && count < AT_ONCE && births[i] === birth; i++, n += STRIDE) {
        const spent = age * numbers[n + RATE]
        if (spent >= 1) continue
        points[count * 3] = numbers[n] + numbers[n + VX] * travel
        points[count * 3 + 1] = numbers[n + Y] + numbers[n + VY] * travel + fall
        points[count * 3 + 2] = 1 - spent * fading
        scales[count] = numbers[n + SIZE] * (1 - spent * shrinking)
        angles[count++] = numbers[n + SPIN] * age
      }
      if (count === AT_ONCE || (count && i === end)) {
        this.#scatter(g, count)
        count = 0
      }
    }
  }

  #scatter(g: Graphics, count: number): void {
    const { sprite, color = 'white' } = this.#look
    g.scatter(this.#shape, sprite ?? color, this.#points, count, this.#style)
  }

  #makeRoom(): void {
    const capacity = this.#births.length
    if (capacity === MOST_PARTICLES) this.#first = Math.max(this.#first, capacity / 8)
    else if (this.#first < capacity / 4) {
      this.#numbers = lengthen(this.#numbers, capacity * 2 * STRIDE)
      this.#births = lengthen(this.#births, capacity * 2)
    }
    this.#numbers.copyWithin(0, this.#first * STRIDE, this.#end * STRIDE)
    this.#births.copyWithin(0, this.#first, this.#end)
    this.#end -= this.#first
    this.#first = 0
  }
}
