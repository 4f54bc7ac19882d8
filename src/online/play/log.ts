// All that happened in a match, kept as the messages that tell it.
import type { Run } from '../../core/types/game.ts'
import type { Frame } from '../../core/types/input.ts'
import { Reader, Writer } from '../../replay/bytes.ts'
import { type Entry, Feed, Timeline } from './change.ts'
import { CHANGES, readMessage, shapeOf, startMessage, unreadable, writeEntry, writeMessage } from './wire.ts'

const PAGE_BYTES = 4096

/** Entries in the order of their coming, in pages. Each page is a message of changes. */
export class Log {
  /** Full pages, each with the latest tick in the log so far. */
  readonly #pages: { bytes: Uint8Array; latest: number }[] = []
  #open: Writer | undefined
  #base = 0
  #latest = 0

  /** Adds an entry that comes when `closed` ticks are closed, and gives the bytes that it takes. */
  add(entry: Entry, closed: number): number {
    if (!this.#open) {
      this.#base = closed
      this.#open = new Writer()
      startMessage(this.#open, { kind: CHANGES, tick: closed, entries: [] })
    }
    const before = this.#open.length
    writeEntry(this.#open, entry, this.#base)
    this.#latest = Math.max(this.#latest, entry.tick)
    const { length } = this.#open
    if (length >= PAGE_BYTES) {
      this.#pages.push({ bytes: this.#open.copy(), latest: this.#latest })
      this.#open = undefined
    }
    return length - before
  }

  /** Messages that hold every entry from a tick on, perhaps after a few earlier ones, and then close `closed` ticks. */
  from(tick: number, closed: number): Uint8Array[] {
    const pages = this.#pages.filter(({ latest }) => latest >= tick).map(({ bytes }) => bytes)
    if (this.#open) pages.push(this.#open.bytes)
    return [...pages, writeMessage({ kind: CHANGES, tick: closed, entries: [] })]
  }

  /** The whole log, for {@link playLog}. */
  bytes(closed: number): Uint8Array<ArrayBuffer> {
    const out = new Writer()
    for (const page of this.from(0, closed)) out.block(page)
    return out.copy()
  }
}

/** The frames of a match's log, for a new run that is stepped with each. They stop when the run is over. */
export function* framesOfLog(run: Run, log: Uint8Array): Generator<Frame> {
  const shape = shapeOf(run.game)
  const feed = new Feed(run)
  const timeline = new Timeline()
  let tick = 0
  for (const input = new Reader(log); input.left; ) {
    const page = readMessage(input.block(), shape)
    if (page.kind !== CHANGES) unreadable('a log holds only changes')
    for (const entry of page.entries) timeline.add(entry)
    for (; tick < page.tick; tick++) {
      if (run.over) return
      yield feed.next(timeline.take(tick))
    }
  }
}

/** Records a new run, and plays a match's log on it until either ends. */
export function playLog(run: Run, log: Uint8Array): void {
  run.tape ??= []
  for (const frame of framesOfLog(run, log)) run.step(frame)
}
