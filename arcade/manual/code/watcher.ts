// Watches a step's code as it runs, for the mistakes that only show then.
import { didYouMean, Mistake, type Warn } from './mistake.ts'

/**
 * What code needs of a field. It cannot go on without a `function` or an `object`, and goes wrong without a
 * `value`. With `any` it may only be asking, and with `none` it makes the field or has a default for it.
 */
export type Need = 'function' | 'object' | 'value' | 'any' | 'none'

/** A place in the code that is watched. */
export interface Site {
  line: number
  /** The code of the value that is looked at. */
  text: string
  /** The field that is taken from that value, if any. */
  name: string
  need: Need
  /** Whether the code gives a field of this name to anything at all. */
  given: boolean
}

/** How long the loops of one frame may run, in milliseconds. */
const PATIENCE = 1000
/** Taken early, as the checks of determinism replace the clock while rules run. */
const now = performance.now.bind(performance)
/** The most fields that a message lists. */
const LISTED = 10

/** The fields of a value, methods too. */
function namesOf(value: object | null): string[] {
  if (!value || value === Object.prototype) return []
  const own = Object.getOwnPropertyNames(value).filter((name) => !/^(\d|constructor$)/.test(name))
  return [...own, ...namesOf(Object.getPrototypeOf(value))]
}

function lacks(owner: object, { line, text, name }: Site): Mistake {
  const names = namesOf(owner)
  const list = names.length && names.length <= LISTED ? `It has: ${names.join(', ')}.` : 'Check the spelling.'
  return new Mistake(line, `${text} has no "${name}". ${didYouMean(name, names) ?? list}`)
}

/** Instrumented code calls these methods. Those that are given a value return it. */
export class Watcher {
  readonly #sites: Site[]
  readonly #warn: Warn
  /** The sites that have been warned of: once is enough. */
  readonly #told = new Set<Site>()
  #turns = 0
  #began = 0
  /** When the clock was last read, and the longest time between two readings in this frame. */
  #read = 0
  #longest = 0

  constructor(sites: Site[], warn: Warn) {
    this.#sites = sites
    this.#warn = warn
  }

  /** A turn of a loop. A half-typed loop often has no end, and would freeze the page. */
  loop(): void {
    if (!this.#turns++) {
      this.#began = this.#read = now()
      this.#longest = 0
      queueMicrotask(() => {
        this.#turns = 0
      })
    }
    if (this.#turns % 1024) return
    const time = now()
    this.#longest = Math.max(this.#longest, time - this.#read)
    this.#read = time
    // One long pause is not the loop's doing: a breakpoint, a shader being linked, or a busy machine.
    if (time - this.#began - this.#longest > PATIENCE)
      throw new Error('A loop ran for over a second, so it was stopped. Does it ever end?')
  }

  /** A field of `value` is about to be used. */
  field(value: unknown, at: number): unknown {
    const site = this.#sites[at]
    const { line, text, name, need, given } = site
    if (value === undefined || value === null)
      throw new Mistake(line, `${text} is ${value}, so it has no "${name}". Where should it get its value?`)
    const owner = Object(value)
    if (name in owner) {
      if (need === 'function' && typeof owner[name] !== 'function')
        throw new Mistake(line, `${text}.${name} is not a function. Leave out the ( ) after it.`)
    } else if (need === 'function' || need === 'object') throw lacks(owner, site)
    // A field that some things have and others lack is no mistake. One that nothing is ever given is.
    else if (need === 'value' || (need === 'any' && !given)) this.#tell(site, () => lacks(owner, site))
    else if (need === 'none' && namesOf(owner).some((other) => other.toLowerCase() === name.toLowerCase()))
      this.#tell(site, () => lacks(owner, site))
    return value
  }

  /** Something has been given `value`. */
  changed(value: unknown, at: number): unknown {
    const site = this.#sites[at]
    if (Number.isNaN(value))
      this.#tell(
        site,
        () =>
          new Mistake(
            site.line,
            `${site.text} has become NaN, "not a number". Is a part of its sum missing, or not a number?`,
          ),
      )
    return value
  }

  /** `value` is about to be drawn as text. */
  written(value: unknown, at: number): unknown {
    const site = this.#sites[at]
    const junk = /undefined|NaN|\[object Object]/.exec(`${value}`)?.[0]
    if (junk && !site.text.includes(junk))
      this.#tell(
        site,
        () =>
          new Mistake(
            site.line,
            `This writes "${junk}", as ${site.text} is not a text or a number. Does init put it in the state?`,
          ),
      )
    return value
  }

  #tell(site: Site, make: () => Mistake): void {
    if (this.#told.has(site)) return
    this.#told.add(site)
    this.#warn(make())
  }
}
