import { isDeepStrictEqual } from 'node:util'
import type { Outline } from './catalogue.ts'
import { Verifier } from './verifier.ts'
import type { Orders } from './worker.ts'

/** Tells the operator of something that has gone wrong. */
export type Report = (message: string, error?: unknown) => void

/** The milliseconds after a worker has failed to start in which no other is tried. */
const REST = 5000

/** The worker processes: it starts them, and replaces those that end. */
export class Crew {
  /** Workers that have loaded the games and have no job. */
  readonly idle: Verifier[] = []
  /** The games, as the first worker found them. */
  outlines: Outline[] | undefined
  restarts = 0
  /** Called when a worker has become ready. */
  onReady = (): void => {}
  readonly #all = new Set<Verifier>()
  readonly #ready = new Set<Verifier>()
  readonly #orders: Orders
  readonly #report: Report
  #wanted = 0
  #failed = -Infinity
  #closed = false

  constructor(orders: Orders, report: Report) {
    this.#orders = orders
    this.#report = report
  }

  /** How many workers have loaded the games. */
  get ready(): number {
    return this.#ready.size
  }

  /** Starts the first workers, or rejects with the reason why the games do not load. */
  async open(count: number): Promise<void> {
    this.#wanted = count
    try {
      await Promise.all(Array.from({ length: count }, () => this.#start()))
    } catch (error) {
      await this.close()
      throw error
    }
  }

  /** Starts workers until there are as many as have ever been asked for. It never rejects. */
  async fill(count = 0): Promise<void> {
    this.#wanted = Math.max(this.#wanted, count)
    if (this.#closed || performance.now() < this.#failed + REST) return
    const starts = Array.from({ length: this.#wanted - this.#all.size }, () =>
      this.#start().catch((error) => {
        this.#failed = performance.now()
        if (!this.#closed) this.#report('A worker could not start', error)
      }),
    )
    await Promise.all(starts)
  }

  /** Takes back a worker that has done its job. */
  release(verifier: Verifier): void {
    if (this.#ready.has(verifier)) this.idle.push(verifier)
  }

  /** Ends a worker, and waits for the one that takes its place. */
  async replace(verifier: Verifier): Promise<void> {
    this.#drop(verifier)
    await Promise.all([verifier.kill(), this.fill()])
  }

  async close(): Promise<void> {
    this.#closed = true
    await Promise.all([...this.#all].map((verifier) => verifier.kill()))
  }

  async #start(): Promise<void> {
    const verifier = new Verifier(this.#orders)
    this.#all.add(verifier)
    try {
      const outlines = await verifier.ready
      this.outlines ??= outlines
      if (!isDeepStrictEqual(outlines, this.outlines))
        throw new Error("The games' files have changed since the server started. Start it again.")
    } catch (error) {
      await verifier.kill()
      this.#drop(verifier)
      throw error
    }
    verifier.ended.then(({ how }) => {
      const wasIdle = this.idle.includes(verifier)
      this.#drop(verifier)
      if (this.#closed) return
      this.restarts++
      this.#report(`A worker ended: ${how}`)
      if (wasIdle) this.fill()
    })
    this.#ready.add(verifier)
    this.idle.unshift(verifier)
    this.onReady()
  }

  #drop(verifier: Verifier): void {
    this.#all.delete(verifier)
    this.#ready.delete(verifier)
    if (this.idle.includes(verifier)) this.idle.splice(this.idle.indexOf(verifier), 1)
  }
}
