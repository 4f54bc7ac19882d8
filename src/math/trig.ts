// `Math.sin` and its kin give different bits in different JavaScript engines. These use only
// + − × ÷, `%` and `Math.sqrt`, which every engine rounds alike. Stored replays depend on every bit.

/** A full turn in radians: 2π. */
export const TAU = 6.283185307179586

// π/2 in three parts. The first two have 33 bits, so their products with a count below 2²⁰ are exact.
const QUARTER_HIGH = 1.5707963267341256
const QUARTER_MIDDLE = 6.077100506303966e-11
const QUARTER_LOW = 2.0222662487959506e-21

/** The sine of `angle` plus a number of quarter turns, from the Taylor series around the nearest one. */
function wave(angle: number, quarters: number): number {
  const near = Math.abs(angle) < 1e6 ? angle : angle % TAU
  const count = Math.round(near / (Math.PI / 2))
  const x = near - count * QUARTER_HIGH - count * QUARTER_MIDDLE - count * QUARTER_LOW
  const z = x * x
  const quadrant = count + quarters
  // biome-ignore format: one term after another reads best on a line
  const value = quadrant & 1
    ? 1 - z * (1 / 2 - z * (1 / 24 - z * (1 / 720 - z * (1 / 40320 - z * (1 / 3628800 - z * (1 / 479001600 - z * (1 / 87178291200 - z / 20922789888e3)))))))
    : x - x * z * (1 / 6 - z * (1 / 120 - z * (1 / 5040 - z * (1 / 362880 - z * (1 / 39916800 - z * (1 / 6227020800 - z / 1307674368e3))))))
  return quadrant & 2 ? -value : value
}

/** The sine of an angle in radians, with the same bits in every JavaScript engine. */
export function sin(angle: number): number {
  return wave(angle, 0)
}

/** The cosine of an angle in radians, with the same bits in every JavaScript engine. */
export function cos(angle: number): number {
  return wave(angle, 1)
}

/** The tangent of an angle in radians, with the same bits in every JavaScript engine. */
export function tan(angle: number): number {
  return sin(angle) / cos(angle)
}

const ROOT_THREE = 1.7320508075688772

/** The angle, from −π/2 to π/2, whose tangent is `slope`. Portable, like {@link sin}. */
export function atan(slope: number): number {
  if (slope < 0) return -atan(-slope)
  if (slope > 1) return Math.PI / 2 - atan(1 / slope)
  // Turning back by 30° leaves at most tan 15°, where the series is short.
  const turned = slope > 2 - ROOT_THREE
  const x = turned ? (slope * ROOT_THREE - 1) / (slope + ROOT_THREE) : slope
  const z = x * x
  let sum = 0
  for (let n = 27; n > 1; n -= 2) sum = z * (1 / n - sum)
  const angle = x - x * sum
  return turned ? Math.PI / 6 + angle : angle
}

/** The angle, from −π to π, of the direction (`x`, `y`); 0 for (0, 0). Portable, like {@link sin}. */
export function atan2(y: number, x: number): number {
  if (x === 0) return Math.sign(y) * (Math.PI / 2) + 0
  const angle = atan(y / x)
  return x > 0 ? angle : y < 0 ? angle - Math.PI : angle + Math.PI
}

/** The angle, from −π/2 to π/2, whose sine is `x`. Portable, like {@link sin}. */
export function asin(x: number): number {
  return atan2(x, Math.sqrt((1 - x) * (1 + x)))
}

/** The angle, from 0 to π, whose cosine is `x`. Portable, like {@link sin}. */
export function acos(x: number): number {
  return atan2(Math.sqrt((1 - x) * (1 + x)), x)
}
