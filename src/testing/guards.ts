/** The rules did something that would not replay the same everywhere. The message names it, and the fix. */
export class DeterminismError extends Error {
  override name = 'DeterminismError'
}

const INEXACT = 'gives different bits in different JavaScript engines'
const CLOCK = 'reads the clock, which a replay cannot repeat. Count ticks: use tick and dt from the context'
const CHANCE =
  'gives other numbers in a replay. Use random from the context: random.float(), random.int(1, 6)'
const LOCALE = "depends on the player's language. Compare with < and >, and format text in draw"

/** Functions of `Math` that the engine exports under the same name. */
const PORTABLE = ['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'exp', 'log', 'pow', 'hypot']
const DERIVED = ['sinh', 'cosh', 'tanh', 'asinh', 'acosh', 'atanh', 'expm1', 'log1p', 'log2', 'log10', 'cbrt']

/** Each call that rules may not make: its owner, the owner's name, its own name, and why not. */
function forbidden(): (readonly [owner: object | undefined, label: string, name: string, why: string])[] {
  return [
    [Math, 'Math', 'random', CHANCE],
    ...PORTABLE.map((name) => [Math, 'Math', name, `${INEXACT}. Import ${name} from 'tickwright'`] as const),
    ...DERIVED.map(
      (name) => [Math, 'Math', name, `${INEXACT}. Build it from exp, log or pow of 'tickwright'`] as const,
    ),
    [Date, 'Date', 'now', CLOCK],
    [globalThis.performance, 'performance', 'now', CLOCK],
    [globalThis.crypto, 'crypto', 'getRandomValues', CHANCE],
    [globalThis.crypto, 'crypto', 'randomUUID', CHANCE],
    [String.prototype, 'text', 'localeCompare', LOCALE],
    [Number.prototype, 'number', 'toLocaleString', LOCALE],
  ]
}

type Compare = (a: unknown, b: unknown) => number

/** Wraps a comparator so that one that does not give an order is refused. */
function consistent(compare: Compare, refuse: (what: string) => never): Compare {
  return (a, b) => {
    const order = compare(a, b)
    if (typeof order !== 'number' || Number.isNaN(order))
      refuse(`a comparator that returns ${order}. Return a number, as (a, b) => a.x - b.x does`)
    // `a < b ? -1 : 1` leaves ties to the engine's algorithm, which is why both orders are asked.
    if (Math.sign(order) !== -Math.sign(compare(b, a)) || Math.sign(order) !== Math.sign(compare(a, b)))
      refuse(
        'a comparator that contradicts itself. To shuffle, use random.shuffle(list); to sort, return 0 for a tie',
      )
    return order
  }
}

/** Runs `rules` with the calls that differ between runs or engines replaced by errors, then puts them back. */
export function guarded<T>(where: string, rules: () => T): T {
  const undo: (() => unknown)[] = []
  const replace = (owner: object, name: string, value: unknown): void => {
    const was = Object.getOwnPropertyDescriptor(owner, name)
    undo.push(() => (was ? Object.defineProperty(owner, name, was) : Reflect.deleteProperty(owner, name)))
    Object.defineProperty(owner, name, { value, configurable: true, writable: true })
  }
  // Kept as well as thrown, in case the rules catch it.
  let fault: DeterminismError | undefined
  const refuse = (message: string): never => {
    fault ??= new DeterminismError(`${where} ${message}.`)
    throw fault
  }

  for (const [owner, label, name, why] of forbidden())
    if (owner) replace(owner, name, () => refuse(`calls ${label}.${name}(), which ${why}`))
  replace(
    globalThis,
    'Date',
    new Proxy(Date, {
      apply: () => refuse(`calls Date(), which ${CLOCK}`),
      construct: (date, args) =>
        args.length ? Reflect.construct(date, args) : refuse(`calls new Date(), which ${CLOCK}`),
    }),
  )
  for (const owner of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)])
    for (const name of ['sort', 'toSorted']) {
      const sort = owner[name]
      const unordered = (what: string): never => refuse(`calls ${name}() with ${what}`)
      replace(owner, name, function (this: unknown, compare?: Compare): unknown {
        return sort.call(this, compare && consistent(compare, unordered))
      })
    }
  try {
    const result = rules()
    if (fault) throw fault
    return result
  } finally {
    for (const restore of undo) restore()
  }
}
