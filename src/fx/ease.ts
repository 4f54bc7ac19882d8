// Tweens are part of the state, so stored replays depend on every bit of these curves.
import { fail, finite } from '../math/check.ts'
import { pow } from '../math/powers.ts'
import { clamp } from '../math/scalar.ts'
import { cos, sin, TAU } from '../math/trig.ts'

/** The name of a curve. `in` starts slowly, `out` ends slowly, and `inOut` does both. */
export type Easing =
  'linear' | `${'in' | 'out' | 'inOut'}${'Quad' | 'Cubic' | 'Sine' | 'Expo' | 'Back' | 'Elastic' | 'Bounce'}`

/** Each curve's `in` form. */
const CURVES: Record<string, (t: number) => number> = {
  Quad: (t) => t * t,
  Cubic: (t) => t * t * t,
  Sine: (t) => 1 - cos((t * TAU) / 4),
  Expo: (t) => (pow(2, 10 * t) - 1) / 1023,
  Back: (t) => t * t * (2.70158 * t - 1.70158),
  Elastic: (t) => CURVES.Expo(t) * sin(t * 3.25 * TAU),
  Bounce(t) {
    // Arcs of one parabola, each twice as wide as the last; the fourth is cut at its top.
    const x = t * 22
    const half = x < 2 ? 1 : x < 6 ? 2 : x < 14 ? 4 : 8
    const off = x - (3 * half - 2)
    return (half * half - off * off) / 64
  },
}

/** Bends `t`, from 0 to 1, along a curve. It gives the same bits everywhere, so rules may use it. */
export function ease(easing: Easing, t: number): number {
  const share = clamp(finite('ease', t), 0, 1)
  if (easing === 'linear') return share
  const [, side, name] = /^(inOut|in|out)([A-Z][a-z]+)$/.exec(easing) ?? []
  const curve =
    CURVES[name] ?? fail('easing', `linear, or in, out or inOut and one of ${Object.keys(CURVES)}`, easing)
  if (share === 0 || share === 1) return share
  if (side === 'in') return curve(share)
  if (side === 'out') return 1 - curve(1 - share)
  return share < 0.5 ? curve(share * 2) / 2 : 1 - curve(2 - share * 2) / 2
}
