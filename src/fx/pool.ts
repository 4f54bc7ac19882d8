import type { Graphics, SpriteStyle } from '../core/graphics.ts'
import type { Sprite } from '../core/sprite.ts'
import { circle, rect } from '../geometry/shapes.ts'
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
  readonly #dot = circle(0, 0, 1)
  readonly #box = rect(0, 0, 1, 1)
  readonly #at = { x: 0, y: 0, angle: 0 }
  readonly #style: SpriteStyle

  constructor(look: Look) {
    this.#look = look
    this.#style = { tint: look.color, scale: 1 }
  }

  /** Adds a particle: x, y, vx, vy, one over its life, size and spin. */
  add(birth: number, numbers: Float32Array): void {
    if (this.#end === this.#births.length) this.#makeRoom()
    this.#numbers.set(numbers, this.#end * STRIDE)
    this.#births[this.#end++] = birth
  }

  expire(time: number): void {
    let i = this.#first
    while (i < this.#end && (time - this.#births[i]) * this.#numbers[i * STRIDE + RATE] >= 1) i++
    if (i < this.#end) this.#first = i
    else this.#first = this.#end = 0
  }

  draw(g: Graphics, time: number): void {
    const { color = 'white', sprite, square, gravity, drag, fade, shrink, additive } = this.#look
    const numbers = this.#numbers
    const births = this.#births
    const dot = this.#dot
    const box = this.#box
    const at = this.#at
    const style = this.#style
    const width = sprite ? sprite.width : 1
    const tinted = this.#look.color !== undefined
    const alpha = g.alpha
    g.additive = additive
    let birth = -1
    let age = 0
    let travel = 0
    let fall = 0
    for (let i = this.#first, end = this.#end; i < end; i++) {
      if (births[i] !== birth) {
        birth = births[i]
        age = time - birth
        travel = drag ? -Math.expm1(-drag * age) / drag : age
        fall = gravity * (drag ? (age - travel) / drag : (age * age) / 2)
      }
      const n = i * STRIDE
      const left = 1 - age * numbers[n + RATE]
      if (left <= 0) continue
      const x = numbers[n] + numbers[n + VX] * travel
      const y = numbers[n + Y] + numbers[n + VY] * travel + fall
      const size = shrink ? numbers[n + SIZE] * left : numbers[n + SIZE]
      if (fade) g.alpha = alpha * left
      if (sprite) {
        at.x = x
        at.y = y
        at.angle = numbers[n + SPIN] * age
        if (size === width && !tinted) g.sprite(sprite, at)
        else {
          style.scale = size / width
          g.sprite(sprite, at, style)
        }
      } else if (square) {
        box.x = x - size / 2
        box.y = y - size / 2
        box.w = box.h = size
        box.angle = numbers[n + SPIN] * age
        g.fill(box, color)
      } else {
        dot.x = x
        dot.y = y
        dot.r = size / 2
        g.fill(dot, color)
      }
    }
  }

  #makeRoom(): void {
    const capacity = this.#births.length
    if (capacity === MOST_PARTICLES) this.#first = Math.max(this.#first, capacity / 8)
    else if (this.#first < capacity / 4) {
      const numbers = new Float32Array(capacity * 2 * STRIDE)
      const births = new Float64Array(capacity * 2)
      numbers.set(this.#numbers)
      births.set(this.#births)
      this.#numbers = numbers
      this.#births = births
    }
    this.#numbers.copyWithin(0, this.#first * STRIDE, this.#end * STRIDE)
    this.#births.copyWithin(0, this.#first, this.#end)
    this.#end -= this.#first
    this.#first = 0
  }
}
