// What rules may not do, and the fix: for the guards at run time and for the check of the source.
const INEXACT = 'gives different bits in different JavaScript engines'
const CHANCE =
  'gives other numbers in a replay. Use random from the context: random.float(), random.int(1, 6)'
const LOCALE = "depends on the player's language. Compare with < and >, and format text in draw"
const DERIVED = `${INEXACT}. Build it from exp, log or pow of 'tickwright'`

export const CLOCK =
  'reads the clock, which a replay cannot repeat. Count ticks: use tick and dt from the context'

export const POWER = `The rules use **, which ${INEXACT}. Write x * x, or import pow from 'tickwright'.`

const math = (names: string, why: (name: string) => string): Record<string, string> =>
  Object.fromEntries(names.split(' ').map((name) => [`Math.${name}`, why(name)]))

/** Each call, by its path from the global object, and why not. */
export const FORBIDDEN: Readonly<Record<string, string>> = {
  'Math.random': CHANCE,
  ...math(
    'sin cos tan asin acos atan atan2 exp log pow hypot',
    (name) => `${INEXACT}. Import ${name} from 'tickwright'`,
  ),
  ...math('sinh cosh tanh asinh acosh atanh expm1 log1p log2 log10 cbrt', () => DERIVED),
  'Date.now': CLOCK,
  'performance.now': CLOCK,
  'crypto.getRandomValues': CHANCE,
  'crypto.randomUUID': CHANCE,
  'String.prototype.localeCompare': LOCALE,
  'Number.prototype.toLocaleString': LOCALE,
}
