import { fail, oneOf } from '../../math/check.ts'
import type { MatchEvents } from './types.ts'

type Name = keyof MatchEvents

/** A match's listeners. They are called apart from its own work, so one that throws or leaves upsets nothing. */
export class Events {
  readonly #listeners: Record<Name, Set<(event: never) => void>> = {
    change: new Set(),
    start: new Set(),
    over: new Set(),
    result: new Set(),
    desync: new Set(),
    refused: new Set(),
    error: new Set(),
  }
  /** What happens before whoever awaits `join` has had a turn to listen. */
  #held: (() => void)[] | undefined = []

  on(name: Name, listener: (event: never) => void): () => void {
    oneOf('on', name, Object.keys(this.#listeners))
    if (typeof listener !== 'function') fail('on', 'a function', listener)
    this.#listeners[name].add(listener)
    return () => void this.#listeners[name].delete(listener)
  }

  /** Tells the listeners, or calls `unheard` if there are none. */
  emit<N extends Name>(name: N, event: MatchEvents[N], unheard?: () => void): void {
    const listeners = this.#listeners[name]
    const tell = (): void => {
      if (!listeners.size) unheard?.()
      for (const listener of listeners)
        queueMicrotask(() => listeners.has(listener) && listener(event as never))
    }
    if (this.#held) this.#held.push(tell)
    else tell()
  }

  /** Stops holding events back, once the present task is done. */
  open(): void {
    setTimeout(() => {
      const held = this.#held ?? []
      this.#held = undefined
      for (const tell of held) tell()
    })
  }
}
