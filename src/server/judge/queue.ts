// A queue and a channel for messages on PostgreSQL, which go on by themselves after the database has been away.
import { randomBytes } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { Logger, type Runner, run, type WorkerEvents } from 'graphile-worker'
import pg from 'pg'
import type { Report } from './crew.ts'

const SCHEMA = 'tickwright_queue'
/** The milliseconds between two looks at the queue, between two tries to reach it, and that closing waits for it. */
const POLL = 250
const RETRY = 1000
const CLOSING = 2000
/** The milliseconds after which an entry is taken to be left behind, and between two sweeps for such entries. */
const STALE = 15_000
const SWEEP = 5000

/** What a server does with a queue. */
export interface Reader<Entry, Message> {
  /** Only entries of this kind are taken. */
  kind: string
  /** The flags of the entries that it does not want just now. */
  unwanted(): string[]
  /** Is given an entry, which then leaves the queue. */
  take(entry: Entry): void
  hear(message: Message): void
}

/** One server's end of the queue. Anything sent may be lost, and nothing rejects. */
export class Queue<Entry, Message> {
  /** Where others send it messages. */
  readonly name = `tickwright_${randomBytes(12).toString('hex')}`
  /** Whether messages can be heard now. */
  listening = false
  readonly #pool: pg.Pool
  readonly #reader: Reader<Entry, Message>
  readonly #report: Report
  readonly #closing = new AbortController()
  readonly #running: Promise<void>
  readonly #sweeper = setInterval(() => this.#sweep(), SWEEP).unref()
  #runner: Runner | undefined

  constructor(database: string, reader: Reader<Entry, Message>, report: Report) {
    this.#reader = reader
    this.#report = report
    this.#pool = new pg.Pool({ connectionString: database, max: 4, connectionTimeoutMillis: 5000 })
    // A lost connection is an event too, and one with no listener would end the process.
    this.#pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))
    this.#running = this.#keepRunning().then(() => this.#pool.end())
  }

  /** Adds an entry for other servers. If none takes it, it is gone after {@link STALE}. */
  async add(key: string, entry: Entry, flags: string[]): Promise<void> {
    const spec = { jobKey: key, maxAttempts: 1, flags: [this.name, ...flags] }
    await this.#runner?.addJob(this.#reader.kind, entry, spec).catch(() => {})
  }

  remove(key: string): Promise<void> {
    return this.#query(`select ${SCHEMA}.remove_job($1)`, [key])
  }

  tell(name: string, message: Message): Promise<void> {
    return this.#query('select pg_notify($1, $2)', [name, JSON.stringify(message)])
  }

  async close(): Promise<void> {
    this.#closing.abort()
    clearInterval(this.#sweeper)
    await Promise.race([this.#running, sleep(CLOSING, 0, { ref: false })])
  }

  async #query(text: string, values: unknown[]): Promise<void> {
    await this.#pool.query(text, values).catch(() => {})
  }

  /** An entry whose taker lost its connection stays locked, and the library deletes no locked entry. */
  async #sweep(): Promise<void> {
    const stale = `from ${SCHEMA}.jobs where created_at < now() - $1 * interval '1 millisecond'`
    await this.#query(`select ${SCHEMA}.force_unlock_workers(array(select locked_by ${stale}))`, [STALE])
    await this.#query(`select ${SCHEMA}.complete_jobs(array(select id ${stale}))`, [STALE])
  }

  async #keepRunning(): Promise<void> {
    const { signal } = this.#closing
    const closed = new Promise((resolve) => signal.addEventListener('abort', resolve))
    for (let failures = 0; !signal.aborted; )
      try {
        const runner = await this.#start()
        this.#runner = runner
        failures = 0
        await Promise.race([runner.promise, closed])
        if (signal.aborted) await runner.stop()
      } catch (error) {
        if (!failures++ && !signal.aborted) this.#report('The shared queue could not start', error)
      } finally {
        this.listening = false
        await sleep(RETRY, 0, { signal }).catch(() => {})
      }
  }

  #start(): Promise<Runner> {
    const reader = this.#reader
    const events: WorkerEvents = new EventEmitter()
    // Messages come on the library's own listening connection, once its query there has ended.
    events.on('pool:listen:success', ({ client }) =>
      client.once('drain', async () => {
        this.listening = await client.query(`listen ${this.name}`).then(Boolean, () => false)
      }),
    )
    events.on('pool:listen:error', ({ error }) => {
      if (this.listening) this.#report('The shared queue was lost', error)
      this.listening = false
    })
    events.on('pool:listen:notification', ({ message }) => {
      if (message.channel === this.name) reader.hear(JSON.parse(message.payload!))
    })
    return run({
      pgPool: this.#pool,
      schema: SCHEMA,
      events,
      logger: new Logger(() => () => {}),
      noHandleSignals: true,
      pollInterval: POLL,
      parsedCronItems: [],
      forbiddenFlags: () => [this.name, ...reader.unwanted()],
      taskList: { [reader.kind]: (entry) => reader.take(entry as Entry) },
      // Outside a batch, a failure to note the end of a job is an unhandled rejection.
      preset: { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } },
    })
  }
}
