import { type Entry, isEntry, listed, type Whole } from './entry.ts'
import { SaveError } from './error.ts'

/** Part of the database's name, so that a page never touches what another version of the format wrote. */
const FORMAT = 1

/** Entries lie apart from their bytes, so that a list reads little. Both go by the save's id. */
const STORES = ['entries', 'bytes']

function refusal(cause: unknown): SaveError {
  return (cause as Error)?.name === 'QuotaExceededError'
    ? new SaveError('full', 'There is no room left for saves on this device.', {}, cause)
    : new SaveError('blocked', 'The browser does not let this page store saves.', {}, cause)
}

/** One game's saves in IndexedDB, whose room is apart from that of the bests and the progress in `localStorage`. */
export class Database {
  /** Every entry, spares too, as last read. */
  entries: Entry[] = []
  /** Those that a player sees. */
  list: Entry[] = []
  readonly #name: string
  readonly #changed: () => void
  readonly #tabs: BroadcastChannel
  /** The ids that each write under way deletes. */
  readonly #deletions = new Set<readonly string[]>()
  #open: IDBDatabase | undefined
  #opening: Promise<IDBDatabase> | undefined
  #closed = false

  constructor(id: string, changed: () => void) {
    this.#name = `tickwright:${FORMAT}:${encodeURIComponent(id)}:saves`
    this.#changed = changed
    this.#tabs = new BroadcastChannel(this.#name)
    this.#tabs.onmessage = this.catchUp
  }

  /** Reads the entries, once every write that has been begun is through. One that is junk is left where it is. */
  async refresh(): Promise<void> {
    const all = await this.#transact('readonly', (entries) => entries.getAll())
    const entries = all.result.filter(isEntry)
    if (JSON.stringify(entries) === JSON.stringify(this.entries)) return
    this.entries = entries
    this.list = listed(entries)
    queueMicrotask(this.#changed)
  }

  /** Reads the entries if it can. The list is otherwise as it was. */
  catchUp = (): Promise<void> => this.refresh().catch(() => {})

  async bytes(id: string): Promise<unknown> {
    return (await this.#transact('readonly', (_, bytes) => bytes.get(id))).result
  }

  /** Adds some saves and deletes others: all of that, or none. */
  async write(added: readonly Whole[], deleted: readonly string[]): Promise<void> {
    this.#deletions.add(deleted)
    try {
      await this.#transact('readwrite', (entries, bytes) => {
        for (const id of deleted) {
          entries.delete(id)
          bytes.delete(id)
        }
        for (const save of added) {
          entries.put(save.entry, save.entry.id)
          bytes.put(save.bytes, save.entry.id)
        }
      })
      await this.catchUp()
    } finally {
      this.#deletions.delete(deleted)
    }
  }

  /** Whether a save is listed only until a write is through. */
  isLeaving({ id }: Entry): boolean {
    return [...this.#deletions].some((ids) => ids.includes(id))
  }

  /** Lets go of the database, when what has been begun is through. */
  close(): void {
    this.#closed = true
    this.#tabs.close()
    this.#disconnect()
  }

  /**
   * A page that is closing runs no later task. So with the database open, this hands the browser the whole
   * transaction and its commit before it returns, and the browser completes it without the page.
   */
  async #transact<Result>(
    mode: IDBTransactionMode,
    work: (entries: IDBObjectStore, bytes: IDBObjectStore) => Result,
  ): Promise<Result> {
    let transaction: IDBTransaction | undefined
    try {
      const begun = (this.#open ?? (await this.#connect())).transaction(STORES, mode, {
        durability: 'strict',
      })
      transaction = begun
      const result = work(begun.objectStore(STORES[0]), begun.objectStore(STORES[1]))
      // Chromium calls a read that is committed complete before a large value has arrived.
      if (mode === 'readwrite') begun.commit()
      transaction = undefined
      if (mode === 'readwrite' && !this.#closed) this.#tabs.postMessage(0)
      await new Promise((resolve, reject) => {
        begun.oncomplete = resolve
        begun.onabort = () => reject(begun.error)
      })
      return result
    } catch (error) {
      transaction?.abort()
      throw refusal(error)
    } finally {
      if (this.#closed) this.#disconnect()
    }
  }

  #connect(): Promise<IDBDatabase> {
    this.#opening ??= new Promise<IDBDatabase>((resolve, reject) => {
      const request = indexedDB.open(this.#name)
      request.onupgradeneeded = () => STORES.map((name) => request.result.createObjectStore(name))
      request.onerror = () => reject(request.error)
      request.onsuccess = () => {
        this.#open = request.result
        // The site's data is being cleared. The next call starts afresh.
        this.#open.onclose = this.#open.onversionchange = () => this.#disconnect()
        resolve(this.#open)
      }
    }).finally(() => {
      this.#opening = undefined
    })
    return this.#opening
  }

  #disconnect(): void {
    this.#open?.close()
    this.#open = undefined
  }
}
