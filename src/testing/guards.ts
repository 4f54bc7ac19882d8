import { CLOCK, FORBIDDEN } from './forbidden.ts'

/** The rules did something that would not replay the same everywhere. The message names it, and the fix. */
export class DeterminismError extends Error {
  override name = 'DeterminismError'
}

type Compare = (a: unknown, b: unknown) => number

/** Wraps a comparator so that one that does not give an order is refused. */
function consistent(compare: Compare, refuse: (what: string) => never): Compare {
  const side = (order: number): number => Math.sign(order) || 0
  return (a, b) => {
    const order = compare(a, b)
    if (typeof order !== 'number')
      refuse(`a comparator that returns ${order}. Return a number, as (a, b) => a.x - b.x does`)
    // `a < b ? -1 : 1` leaves ties to the engine's algorithm, which is why both orders are asked.
    if (side(order) !== -side(compare(b, a)) || side(order) !== side(compare(a, b)))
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

  for (const [call, why] of Object.entries(FORBIDDEN)) {
    const path = call.split('.')
    const name = path.pop()!
    const owner = path.reduce<object | undefined>((parent, key) => parent?.[key as never], globalThis)
    if (owner) replace(owner, name, () => refuse(`calls ${call}(), which ${why}`))
  }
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
