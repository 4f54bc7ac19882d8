// Which process holds which room, in PostgreSQL. A name is held on a lease, so a dead process's names come free.
import pg from 'pg'
import { RoomRefused } from './line.ts'

/** The milliseconds after which every living process has renewed its names. */
const RECOVERY = 4000
/** The milliseconds for which a name that has been claimed is kept, so that its room can be made. */
const MAKING = 2000
const LEASE = "now() + interval '15 seconds'"
const HOLD = `insert into tw_rooms select unnest($2::text[]), $1, ${LEASE}
  on conflict (name) do update set holder = $1, until = ${LEASE} where tw_rooms.holder = $1 or tw_rooms.until < now()`
const RELEASE = 'delete from tw_rooms where (holder = $1 and name <> all($2)) or until < now()'
const FIND = 'select holder from tw_rooms where name = $1 and until >= now()'

const away = (): RoomRefused => new RoomRefused('busy', 'The server cannot reach its database.')

/** One process's view of the directory. */
export class Directory {
  readonly #me: string
  /** One connection, so that statements take effect in the order in which they are made. */
  readonly #pool: pg.Pool
  /** Names that are being claimed or have just been, for rooms that may be yet to be made. */
  readonly #claims = new Set<{ name: string; until: number }>()
  #renewing = false
  /** When the database first answered after it was last away. Until it has, this is `Infinity`. */
  #back = -Infinity

  constructor(database: string, me: string) {
    this.#me = me
    this.#pool = new pg.Pool({
      connectionString: database,
      max: 1,
      connectionTimeoutMillis: 5000,
      query_timeout: 5000,
    })
    // A lost connection is an event too, and one with no listener would end the process.
    const lose = (): void => {
      this.#back = Infinity
    }
    this.#pool.on('error', lose).on('connect', (client) => client.on('error', lose))
  }

  /** The process that holds a name, if any does. */
  async find(name: string): Promise<string | undefined> {
    const holder = (await this.#query(FIND, [name])).rows[0]?.holder
    // A database that has been away may have forgotten rooms, until their holders next renew them.
    if (!holder && performance.now() < this.#back + RECOVERY) throw away()
    return holder
  }

  /** The process that holds a name: this one, unless another does already. */
  async claim(name: string): Promise<string> {
    const claim = { name, until: Infinity }
    this.#claims.add(claim)
    let holder: string | undefined
    try {
      while (!holder) {
        const { rowCount } = await this.#query(HOLD, [this.#me, [name]])
        holder = rowCount ? this.#me : await this.find(name)
      }
      return holder
    } finally {
      if (holder === this.#me) claim.until = performance.now() + MAKING
      else this.#claims.delete(claim)
    }
  }

  /** Holds these names, and no others. To be called every second. Never rejects. */
  async renew(names: Iterable<string>): Promise<void> {
    if (this.#renewing) return
    this.#renewing = true
    for (const claim of this.#claims) if (claim.until < performance.now()) this.#claims.delete(claim)
    const values = [this.#me, [...new Set([...names, ...[...this.#claims].map(({ name }) => name)])].sort()]
    await Promise.allSettled([this.#query(HOLD, values), this.#query(RELEASE, values)])
    this.#renewing = false
  }

  async close(): Promise<void> {
    await this.#query(RELEASE, [this.#me, []]).catch(() => {})
    await this.#pool.end()
  }

  async #query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    const result = await this.#pool.query(text, values).catch(() => {
      this.#back = Infinity
      throw away()
    })
    this.#back = Math.min(this.#back, performance.now())
    return result
  }
}
