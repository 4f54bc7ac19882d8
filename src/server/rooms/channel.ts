// Messages between processes, through PostgreSQL's NOTIFY. No process needs an address at which the others reach it.
import pg from 'pg'
import { Lanes } from './lanes.ts'

/** A notification holds under 8,000 bytes. */
const PIECE = 7800
const NOTIFY = 'select pg_notify(name, piece) from unnest($1::text[], $2::text[]) as pieces(name, piece)'

/** What a process does with its channel. */
export interface Listener<Message> {
  hear(from: string, message: Message): void
  /** Messages from or to a process may have been lost; with no name, those of any. */
  lost(name?: string): void
}

/** JSON in ASCII, which can be cut anywhere and suits a database of any encoding. */
const ascii = (data: unknown): string =>
  JSON.stringify(data).replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** One process's end. A lane's messages arrive in order, and a batch goes in one statement. */
export class Channel<Message> {
  readonly #database: string
  readonly #me: string
  readonly #listener: Listener<Message>
  #lanes = new Lanes()
  /** For each process: how many pieces it has been sent, which comes next from it, and those of an unfinished batch. */
  readonly #others = new Map<string, { sent: number; next: number; text: string }>()
  #client: pg.Client | undefined
  #listening = false
  #sending = false

  constructor(database: string, me: string, listener: Listener<Message>) {
    this.#database = database
    this.#me = me
    this.#listener = listener
  }

  get listening(): boolean {
    return this.#listening
  }

  /** Connects, unless it is connected. Never rejects. */
  async open(): Promise<void> {
    if (this.#client) return
    const client = new pg.Client({
      connectionString: this.#database,
      connectionTimeoutMillis: 5000,
      query_timeout: 5000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
    })
    this.#client = client
    client.on('error', () => this.#lose(client)).on('notification', ({ payload }) => this.#hear(payload!))
    try {
      await client.connect()
      await client.query(`set synchronous_commit = off; listen ${this.#me}`)
      this.#listening = this.#client === client
    } catch {
      this.#lose(client)
    }
  }

  /** Sends a message in a lane. If the answer is false, all that waited there has been dropped. */
  send(to: string, message: Message, lane: string = to): boolean {
    if (!this.#listening) return true
    if (!this.#sending) setImmediate(() => this.#flush())
    this.#sending = true
    return this.#lanes.add(lane, to, ascii(message))
  }

  /** Sends what waits, and disconnects. */
  async close(): Promise<void> {
    const client = this.#client
    while (this.#sending) await new Promise((resolve) => setTimeout(resolve, 5))
    this.#client = undefined
    this.#listening = false
    await client?.end()
  }

  #other(name: string): { sent: number; next: number; text: string } {
    if (!this.#others.has(name)) this.#others.set(name, { sent: 0, next: 0, text: '' })
    return this.#others.get(name)!
  }

  async #flush(): Promise<void> {
    while (!this.#lanes.empty) {
      const names: string[] = []
      const pieces: string[] = []
      for (const [to, messages] of this.#lanes.take()) {
        const batch = `[${messages}]`
        for (let at = 0; at < batch.length; at += PIECE) {
          const place = `${+!at}${+(at + PIECE >= batch.length)}`
          names.push(to)
          pieces.push(`${this.#me} ${this.#other(to).sent++} ${place} ${batch.slice(at, at + PIECE)}`)
        }
      }
      const client = this.#client!
      await client
        .query({ name: 'notify', text: NOTIFY, values: [names, pieces] })
        .catch(() => this.#lose(client))
    }
    this.#sending = false
  }

  /** A batch is one transaction, so it comes whole or not at all. */
  #hear(payload: string): void {
    const [head, from, count, first, last] = /^(\w+) (\d+) (\d)(\d) /.exec(payload) ?? []
    if (!head) return
    const other = this.#other(from)
    if (+count !== other.next) this.#listener.lost(from)
    other.next = +count + 1
    other.text = (+first ? '' : other.text) + payload.slice(head.length)
    if (!+last) return
    const batch: Message[] = JSON.parse(other.text)
    other.text = ''
    for (const message of batch) this.#listener.hear(from, message)
  }

  #lose(client: pg.Client | undefined): void {
    if (!client || client !== this.#client) return
    this.#client = undefined
    this.#listening = false
    this.#lanes = new Lanes()
    // The gap in the count tells the others that something was lost.
    for (const other of this.#others.values()) other.sent++
    client.end().catch(() => {})
    this.#listener.lost()
  }
}
