// Portable like the functions of trig.ts, and part of the replay format like them.

// ln 2 in two parts; the first has 32 bits, so its product with an exponent is exact.
const LN2_HIGH = 0.6931471803691238
const LN2_LOW = 1.9082149292705877e-10

/** `base` to a whole power, by repeated squaring. */
function wholePower(base: number, exponent: number): number {
  let result = 1
  let square = base
  for (let rest = Math.abs(exponent); rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2) result *= square
    square *= square
  }
  return exponent < 0 ? 1 / result : result
}

/** e to the power `x`, with the same bits in every JavaScript engine. */
export function exp(x: number): number {
  if (x > 710) return Infinity
  if (x < -746) return 0
  const twos = Math.round(x / Math.LN2)
  const rest = x - twos * LN2_HIGH - twos * LN2_LOW
  let sum = 1
  for (let n = 14; n > 0; n--) sum = 1 + (rest / n) * sum
  // In two halves, because 2 to the whole power can overflow when the result does not.
  const half = twos >> 1
  return sum * wholePower(2, half) * wholePower(2, twos - half)
}

/** The natural logarithm of `x`, with the same bits in every JavaScript engine. */
export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : NaN
  let twos = 0
  let rest = x
  for (; rest > Math.SQRT2; twos++) rest /= 2
  for (; rest < Math.SQRT1_2; twos--) rest *= 2
  const s = (rest - 1) / (rest + 1)
  let sum = 0
  for (let n = 23; n > 1; n -= 2) sum = s * s * (1 / n + sum)
  return twos * LN2_HIGH + (2 * s + (2 * s * sum + twos * LN2_LOW))
}

/** `base` to the power `exponent`: the portable form of `**` and `Math.pow`. */
export function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base))
}

/** The length of (`x`, `y`): the portable form of `Math.hypot`. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y)
}
