// Lines between a socket in one process and a room in another.
import { revived } from '../../online/options.ts'
import { Channel } from './channel.ts'
import { type Data, type Line, type Notes, RoomRefused, refuse, type Visitor } from './line.ts'

/** The milliseconds for which a process may be silent before its lines are given up. */
const SILENCE = 6000
/** The most characters of a message that go in one word. */
const FRAGMENT = 16_000

/** Word of a line. One with no `id` only shows that its sender is alive. */
interface Word {
  id?: string
  open?: Visitor
  /** A message ends with `text` or `bytes`, after any number of parts. */
  part?: string
  text?: string
  bytes?: string
  close?: true
}

/** The lines to one other process, each by what it leads to in this one. */
interface Link {
  readonly ends: Map<string, Line>
  heard: number
}

/** One process's lines to the others. A line that breaks closes its socket, and the client comes back. */
export class Exchange {
  readonly #me: string
  readonly #channel: Channel<Word>
  readonly #links = new Map<string, Link>()
  readonly #enter: (visitor: Visitor, client: Line) => Promise<Line>
  readonly #notes: Notes
  /** What has come of each line's next message. */
  readonly #parts = new WeakMap<Line, string>()
  #count = 0

  constructor(
    database: string,
    me: string,
    enter: (visitor: Visitor, client: Line) => Promise<Line>,
    notes: Notes,
  ) {
    this.#me = me
    this.#enter = enter
    this.#notes = notes
    this.#channel = new Channel(database, me, {
      hear: (from, word) => this.#hear(from, word),
      lost: (name) => this.#cut(name),
    })
  }

  /** How many lines pass through the database. */
  get size(): number {
    return [...this.#links.values()].reduce((sum, { ends }) => sum + ends.size, 0)
  }

  /** Takes a client to the process that holds its room. */
  call(holder: string, visitor: Visitor, client: Line): Line {
    if (!this.#channel.listening) throw new RoomRefused('busy', 'The server cannot reach its database.')
    const id = `${this.#me.slice(-8)}${(this.#count++).toString(36)}`
    this.#channel.send(holder, { id, open: visitor }, id)
    return this.#line(holder, id, client)
  }

  /** To be called every second: connects if need be, and gives up the lines of a process that is silent. */
  review(): Promise<void> {
    for (const [name, { ends, heard }] of this.#links)
      if (!ends.size) this.#links.delete(name)
      else if (performance.now() > heard + SILENCE) this.#cut(name)
      else this.#channel.send(name, {})
    return this.#channel.open()
  }

  close(): Promise<void> {
    return this.#channel.close()
  }

  /** The far end of a line whose near end is `end`. */
  #line(to: string, id: string, end: Line): Line {
    if (!this.#links.get(to)?.ends.size) this.#links.set(to, { ends: new Map(), heard: performance.now() })
    const { ends } = this.#links.get(to)!
    const channel = this.#channel
    ends.set(id, end)
    const close = (): void => {
      if (!ends.delete(id)) return
      channel.send(to, { id, close: true }, id)
      queueMicrotask(() => end.close())
    }
    function send(data: Data): void {
      const binary = typeof data !== 'string'
      const whole = binary ? Buffer.from(data).toString('base64') : data
      for (let at = 0; at < whole.length && ends.has(id); at += FRAGMENT) {
        const kind = at + FRAGMENT < whole.length ? 'part' : binary ? 'bytes' : 'text'
        if (!channel.send(to, { id, [kind]: whole.slice(at, at + FRAGMENT) }, id)) close()
      }
    }
    return {
      send,
      close,
      get closed(): boolean {
        return !ends.has(id)
      },
    }
  }

  #answer(from: string, id: string, visitor: Visitor): void {
    const early: Data[] = []
    let room: Line | undefined
    let closed = false
    const client = this.#line(from, id, {
      send: (data) => (room ? room.send(data) : early.push(data)),
      close(): void {
        closed = true
        room?.close()
      },
    })
    this.#enter({ ...visitor, options: revived(visitor.options) }, client).then(
      (entered) => {
        room = entered
        for (const data of early.splice(0)) room.send(data)
        if (closed) room.close()
      },
      (error) => refuse(client, error, this.#notes),
    )
  }

  #hear(from: string, { id, open, part, text, bytes, close }: Word): void {
    const link = this.#links.get(from)
    if (link) link.heard = performance.now()
    if (!id) return
    const end = link?.ends.get(id)
    if (open) this.#answer(from, id, open)
    else if (close) {
      link?.ends.delete(id)
      end?.close()
    } else if (!end) this.#channel.send(from, { id, close: true }, id)
    else {
      const whole = (this.#parts.get(end) ?? '') + (part ?? text ?? bytes)
      this.#parts.set(end, part ? whole : '')
      if (!part) end.send(bytes ? Buffer.from(whole, 'base64') : whole)
    }
  }

  #cut(only?: string): void {
    for (const [name, { ends }] of this.#links) {
      if ((only ?? name) !== name) continue
      const cut = [...ends]
      ends.clear()
      for (const [id, end] of cut) {
        this.#channel.send(name, { id, close: true }, id)
        end.close()
      }
    }
  }
}
