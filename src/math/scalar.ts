import { TAU } from './trig.ts'

/** `value`, held between `min` and `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max))
}

/** The value a fraction `t` of the way from `from` to `to`. */
export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t
}

/** `value` moved toward `target` by at most `step`, without passing it. */
export function approach(value: number, target: number, step: number): number {
  return clamp(target, value - step, value + step)
}

/** `value` brought into [0, `size`), as on a screen whose edges join: `wrap(-1, 800)` is 799. */
export function wrap(value: number, size: number): number {
  if (value >= 0 && value < size) return value
  return ((value % size) + size) % size
}

/** The shortest turn, from −π to π, that takes the angle `from` to the angle `to`. */
export function turnBetween(from: number, to: number): number {
  return wrap(to - from + Math.PI, TAU) - Math.PI
}
