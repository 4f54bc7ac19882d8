// Writes that arrive together share one transaction, and so one wait for the disk. Only one transaction
// writes at a time, among all processes, so whatever it has read stays true until it commits.
import { type Engine, transact } from './engine.ts'
import type { Db } from './schema.ts'

/** Does many writes of one kind in a few queries, and gives a result for each. */
export type Batch<Item, Result> = (db: Db, items: Item[]) => Promise<Result[]>

export interface Writer {
  /** Resolves once the item's write is durable. */
  write<Item, Result>(batch: Batch<Item, Result>, item: Item): Promise<Result>
  /** The same, for a write that gains nothing from others of its kind. */
  run<Result>(work: (db: Db) => Promise<Result>): Promise<Result>
  /** Resolves when nothing is waiting. */
  idle(): Promise<void>
}

interface Job {
  batch: Batch<unknown, unknown>
  item: unknown
  result?: unknown
  resolve(result: unknown): void
  reject(error: unknown): void
}

/** Keeps a group's queries under the databases' limits on parameters. */
export const LARGEST_GROUP = 128

export function createWriter(engine: Engine): Writer {
  const waiting: Job[] = []
  let draining: Promise<void> | undefined

  async function commit(group: Job[]): Promise<void> {
    try {
      await transact(engine, 'write', async (db) => {
        for (const batch of new Set(group.map((job) => job.batch))) {
          const jobs = group.filter((job) => job.batch === batch)
          const items = jobs.map((job) => job.item)
          for (const [i, result] of (await batch(db, items)).entries()) jobs[i].result = result
        }
      })
      for (const job of group) job.resolve(job.result)
    } catch (error) {
      if (engine.isDown(error)) for (const job of [...group, ...waiting.splice(0)]) job.reject(error)
      else if (group.length === 1) group[0].reject(error)
      // One write is at fault, and must not take the others with it.
      else for (const job of group) await commit([job])
    }
  }

  async function drain(): Promise<void> {
    do {
      await new Promise(setImmediate)
      await commit(waiting.splice(0, LARGEST_GROUP))
    } while (waiting.length)
    draining = undefined
  }

  const write: Writer['write'] = (batch, item) =>
    new Promise((resolve, reject) => {
      waiting.push({ batch, item, resolve, reject } as Job)
      draining ??= drain()
    })
  return {
    write,
    run: (work) => write(async (db) => [await work(db)], undefined),
    idle: async () => draining,
  }
}
