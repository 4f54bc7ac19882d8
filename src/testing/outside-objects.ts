import { isConstant } from '../core/state/exact.ts'
import { isReference, pathTo } from '../core/state/plain.ts'

/** The objects in a state, nearest the root first. It does not look inside those that `stop` accepts. */
function objectsIn(state: object, stop: (value: object) => boolean): Set<object> {
  const objects = new Set([state])
  for (const value of objects) {
    if (ArrayBuffer.isView(value) || stop(value)) continue
    const parts =
      value instanceof Map ? [...value].flat() : value instanceof Set ? value : Object.values(value)
    for (const part of parts) if (isReference(part) && !isConstant(part, state)) objects.add(part)
  }
  return objects
}

/** Learns which objects in a run's state were made outside it and are not frozen, so that a snapshot copies them. */
export class OutsideObjects {
  /** Whether one has been seen. */
  any = false
  readonly #known = new WeakSet<object>()

  /** Notes what the states of two separate simulations have in common. */
  note(state: object, other: object): void {
    const theirs = objectsIn(other, () => false)
    objectsIn(state, (value) => {
      if (theirs.has(value)) this.#known.add(value)
      this.any ||= theirs.has(value)
      return this.#known.has(value)
    })
  }

  /** The cause and the fix, for rules that tell such objects from their copies. */
  advice(state: object): string {
    const isKnown = (value: object): boolean => this.#known.has(value)
    const paths = [...objectsIn(state, isKnown)]
      .filter(isKnown)
      .slice(0, 3)
      .map((one) => pathTo(one, state))
    return (
      `The state holds a constant from outside it${paths.length ? `, at ${paths.join(' and ')}` : ''}. ` +
      'A snapshot copies it, and then ===, indexOf and Map keys no longer find it. ' +
      'Wrap the constant, and each object or list inside it, in Object.freeze: then it stays itself. ' +
      'If the rules look for no such constant, they use a variable outside the state.'
    )
  }
}
