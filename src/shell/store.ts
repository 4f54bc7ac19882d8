import * as v from 'valibot'
import { volume } from './services.ts'

/** Part of every key, so that a page never touches what another version of the format wrote. */
const FORMAT = 1

const ROOT = `tickwright:${FORMAT}:`

/** These hear of each write by this page, for which the browser sends it no event. */
const watchers = /* @__PURE__ */ new Set<() => void>()

/** Calls `changed` whenever what is stored may have changed: here, in another tab, or while the page was away. */
export function watchStorage(changed: () => void, signal: AbortSignal): void {
  watchers.add(changed)
  signal.addEventListener('abort', () => watchers.delete(changed))
  // With no key, all was cleared.
  addEventListener('storage', ({ key }) => (key ?? ROOT).startsWith(ROOT) && changed(), { signal })
  addEventListener('pageshow', ({ persisted }) => persisted && changed(), { signal })
}

/** Runs a call to the browser's storage, which throws when it is blocked or full. */
function attempt<T>(call: () => T): T | undefined {
  try {
    return call()
  } catch {
    return undefined
  }
}

/**
 * One game's part of `localStorage`. Each value has a key of its own, so two tabs that change different
 * things never undo each other. What the browser refuses is kept in memory for as long as the page lives.
 */
export class Store {
  readonly #prefix: string
  readonly #refused = new Map<string, string>()

  constructor(id: string) {
    this.#prefix = `${ROOT}${encodeURIComponent(id)}:`
  }

  /** The value under `name`, or undefined if there is none or it is junk. */
  read<Value>(name: string, schema: v.GenericSchema<Value>): Value | undefined {
    return attempt(() => v.parse(schema, JSON.parse(this.#refused.get(name) ?? this.#stored(name)!)))
  }

  /** Stores a value, after setting aside any junk in its place. Returns whether it will outlive the page. */
  write<Value>(name: string, schema: v.GenericSchema<Value>, value: Value): boolean {
    const text = JSON.stringify(value)
    this.#refused.delete(name)
    const kept = attempt(() => {
      const old = this.#stored(name)
      if (old !== null && this.read(name, schema) === undefined) {
        let copy = 1
        while (this.#stored(`unread:${copy}:${name}`) !== null) copy++
        localStorage.setItem(`${this.#prefix}unread:${copy}:${name}`, old)
      }
      localStorage.setItem(this.#prefix + name, text)
      return true
    })
    if (!kept) this.#refused.set(name, text)
    for (const changed of watchers) queueMicrotask(changed)
    return !!kept
  }

  remove(name: string): void {
    this.#refused.delete(name)
    attempt(() => localStorage.removeItem(this.#prefix + name))
  }

  /** The names that begin with `start`. */
  names(start: string): string[] {
    const stored = (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length))
    return [...new Set([...this.#refused.keys(), ...stored])].filter((name) => name.startsWith(start))
  }

  #stored(name: string): string | null {
    return localStorage.getItem(this.#prefix + name)
  }
}

/** The player's choices. */
interface Preferences {
  bindings: Record<string, string[]>
  muted: boolean
  /** Volumes, from 0 to 1. */
  music: number
  sounds: number
  /** Whether on-screen controls show. */
  touch: boolean
  /** Signs challenge links. */
  name: string
}

const FORMS: { [K in keyof Preferences]: v.GenericSchema<Preferences[K]> } = {
  bindings: v.record(v.string(), v.array(v.pipe(v.string(), v.regex(/^[A-Z]\w+$/)))),
  muted: v.boolean(),
  music: volume(),
  sounds: volume(),
  touch: v.boolean(),
  name: v.string(),
}

/** The choices that hold for every game of the site, and the part of the storage that no game's id names. */
const SITE_WIDE = ['muted', 'music', 'sounds', 'name']
const site = /* @__PURE__ */ new Store('')

/** What the player chose for `name`, if anything. */
export function preference<K extends keyof Preferences>(store: Store, name: K): Preferences[K] | undefined {
  // A game's own value stands until a choice is made for the site.
  return site.read(name, FORMS[name]) ?? store.read(name, FORMS[name])
}

/** The keys and pad controls that were chosen at a seat among several. Until then, the first has a lone player's. */
export function seatBindings(store: Store, index: number): Preferences['bindings'] | undefined {
  return (
    store.read(`bindings:${index + 1}`, FORMS.bindings) ?? (index ? undefined : preference(store, 'bindings'))
  )
}

export function preferAtSeat(store: Store, index: number, bindings: Preferences['bindings']): void {
  store.write(`bindings:${index + 1}`, FORMS.bindings, bindings)
}

/** Remembers a choice of the player's. */
export function prefer<K extends keyof Preferences>(store: Store, name: K, value: Preferences[K]): void {
  const home = SITE_WIDE.includes(name) ? site : store
  home.write(name, FORMS[name], value)
}
