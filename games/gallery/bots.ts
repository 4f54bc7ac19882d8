import { type Bot, clamp, distance, length, lerp, type Random } from 'tickwright'
import { FIELD, type Range, type Target } from './range.ts'

/**
 * A bot that follows the nearest target that no dove is near, and shoots at most once in `pace` ticks. Its shots
 * stray by about `shakiness` pixels, and more at a fast target.
 */
function shooter(pace: number, shakiness: number): Bot<Range & { doves?: Target[] }> {
  return ({ targets, doves = [], aim, rest }, { random }) => {
    const guarded = (target: Target): boolean => doves.some((dove) => distance(dove, target) < dove.r * 1.6)
    const [target] = targets
      .filter((one) => !guarded(one))
      .sort((a, b) => distance(a, aim) - distance(b, aim))
    if (!target || rest < pace / 3) return { pointer: aim }
    if (rest < pace || distance(aim, target) > target.r)
      return { pointer: { x: lerp(aim.x, target.x, 0.2), y: lerp(aim.y, target.y, 0.2) } }
    const error = shakiness * (1 + length(target.velocity) / 2)
    const x = clamp(target.x + error * bell(random), 0, FIELD.w)
    const y = clamp(target.y + error * bell(random), 0, FIELD.h)
    return { pointer: { x, y, down: true } }
  }
}

/** A roughly normal number, with mean 0 and standard deviation 1. */
function bell(random: Random): number {
  return random.float(-1, 1) + random.float(-1, 1) + random.float(-1, 1)
}

export const shooters = { expert: shooter(36, 4.5), regular: shooter(48, 8), novice: shooter(66, 13) }
