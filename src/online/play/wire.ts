// The binary messages of play. Whatever this reads, a run can step and a replay can hold.
import { MOST_COMMANDS } from '../../core/input/commands.ts'
import type { Game } from '../../core/types/game.ts'
import { Reader, Writer } from '../../replay/bytes.ts'
import { isCommand } from '../../replay/commands.ts'
import { ReplayError } from '../../replay/error.ts'
import { MAX_TICKS } from '../../replay/limits.ts'
import { KEY_DOWN } from '../../replay/tracks.ts'
import { ACTION, type Change, type Entry, MOST_EVENTS, type PointerCode } from './change.ts'

/** All that the wire needs to know of a mode. */
export interface Shape {
  seats: number
  actions: number
  /** Ticks a second. */
  rate: number
}

/** The shape of one mode. */
export function shapeOf({ players, controls = {}, rate = 60 }: Game): Shape {
  return { seats: players?.[1] ?? 1, actions: Object.keys(controls).length, rate }
}

/** A message that no honest client sends: it cannot be read, speaks for another's seat, or is past a limit. */
export class WireError extends Error {
  override name = 'WireError'
  readonly code: 'malformed' | 'seat' | 'limit'

  constructor(code: WireError['code'], message: string) {
    super(message)
    this.code = code
  }
}

/** The most bytes in a client's message. */
export const MAX_MESSAGE = 65_536
/** The furthest that a pointer can be from the origin, in grid steps: five hundred screens. */
export const FURTHEST = 2 ** 20

/** A message's first byte is its kind. */
export const CHANGES = 0
export const PING = 1
export const PONG = 2
export const SEATS = 3

/** From a client, `tick` is only where the entries' ticks count from. From the sequencer, all before it are closed. */
interface Changes {
  tick: number
  entries: readonly Entry[]
}

/** A message costs far more than its bytes, so a ping and its answer each carry changes too. */
export type Message =
  | ({ kind: typeof CHANGES } & Changes)
  /** `playing` is false while the client is catching up. */
  | ({ kind: typeof PING; playing: boolean } & Changes)
  /** The sequencer's clock when the ping came, and how long the answer then `waited`, in ticks. */
  | ({ kind: typeof PONG; clock: number; waited: number } & Changes)
  /** The client's own seats. The first of these follows the last of the log. */
  | { kind: typeof SEATS; seats: readonly number[] }

// An entry starts with a byte: its seat in three bits, and then which parts follow.
const HELD = 8
const PRESSES = 16
const EVENTS = 32
const COMMANDS = 64
const PRESENT = 128

/** The parts of a tick in which a clock is sent. */
const CLOCK_STEPS = 64

function writeList<Item>(out: Writer, list: readonly Item[], write: (item: Item) => void): void {
  out.uint(list.length)
  for (const item of list) write(item)
}

/** Adds an entry to a message of changes whose `tick` is `base`. */
export function writeEntry(out: Writer, { tick, seat, change }: Entry, base: number): void {
  const { held, presses, events, commands, present } = change
  const parts =
    (held ? HELD : 0) |
    (presses.length && PRESSES) |
    (events.length && EVENTS) |
    (commands.length && COMMANDS) |
    (present === undefined ? 0 : PRESENT)
  out.word(seat | parts, 8)
  out.int(tick - base)
  if (parts & PRESENT) out.uint(+present!)
  if (held) writeList(out, held, (each) => out.uint(each))
  if (parts & PRESSES) writeList(out, presses, (action) => out.uint(action))
  if (parts & EVENTS)
    writeList(out, events, ([code, x, y]) => {
      out.uint(code)
      out.int(x)
      out.int(y)
    })
  if (parts & COMMANDS) writeList(out, commands, (text) => out.text(text))
}

/** Starts a message. One of changes can be added to with {@link writeEntry}. */
export function startMessage(out: Writer, message: Message): void {
  out.uint(message.kind)
  if (message.kind === SEATS) {
    writeList(out, message.seats, (seat) => out.uint(seat))
    return
  }
  if (message.kind === PING) out.uint(+message.playing)
  else if (message.kind === PONG) {
    out.int(Math.round(message.clock * CLOCK_STEPS))
    out.uint(Math.round(message.waited * CLOCK_STEPS))
  }
  out.uint(message.tick)
  for (const entry of message.entries) writeEntry(out, entry, message.tick)
}

const scratch = /* @__PURE__ */ new Writer()

export function writeMessage(message: Message): Uint8Array {
  // An earlier message may have been refused halfway.
  scratch.clear()
  startMessage(scratch, message)
  return scratch.copy()
}

/** Refuses a message that is not as it should be. */
export function unreadable(why: string): never {
  throw new WireError('malformed', `A message of play cannot be read: ${why}.`)
}

function readList<Item>(input: Reader, most: number, read: () => Item): Item[] {
  const list: Item[] = []
  for (let left = input.uint(most); left > 0; left--) list.push(read())
  return list
}

function readHeld(input: Reader, actions: number): number[] {
  let last = -1
  return readList(input, actions, () => {
    const each = input.uint(actions * ACTION - 1)
    const [action, word] = [Math.floor(each / ACTION), each % ACTION]
    if (action <= last || !word || word > KEY_DOWN) unreadable('what is held is out of order or of range')
    last = action
    return each
  })
}

function readEvent(input: Reader): PointerCode {
  const event = [input.uint(1023), input.int(), input.int()] as const
  if (Math.abs(event[1]) > FURTHEST || Math.abs(event[2]) > FURTHEST) unreadable('a pointer is out of range')
  return event
}

function readCommand(input: Reader): string {
  const text = input.text()
  return isCommand(text) ? text : unreadable('a command is not one that a run can record')
}

function readEntry(input: Reader, { seats, actions }: Shape, base: number): Entry {
  const parts = input.word(8)
  const seat = parts & 7
  const tick = base + input.int()
  if (seat >= seats || tick < 0) unreadable('there is no such seat or tick')
  const present = parts & PRESENT ? input.uint(1) > 0 : undefined
  // The sequencer lets go of every pointer at once.
  const mostEvents = parts & PRESENT ? 256 : MOST_EVENTS
  const change: Change = {
    held: parts & HELD ? readHeld(input, actions) : undefined,
    presses: parts & PRESSES ? readList(input, MOST_EVENTS, () => input.uint(actions - 1)) : [],
    events: parts & EVENTS ? readList(input, mostEvents, () => readEvent(input)) : [],
    commands: parts & COMMANDS ? readList(input, MOST_COMMANDS, () => readCommand(input)) : [],
    present,
  }
  return { tick, seat, change }
}

function readBody(input: Reader, shape: Shape): Message {
  const kind = input.uint(SEATS)
  if (kind === SEATS) return { kind, seats: readList(input, shape.seats, () => input.uint(shape.seats - 1)) }
  const playing = kind === PING && input.uint(1) > 0
  const clock = kind === PONG ? input.int() / CLOCK_STEPS : 0
  const waited = kind === PONG ? input.uint() / CLOCK_STEPS : 0
  const tick = input.uint(2 * MAX_TICKS)
  const entries: Entry[] = []
  while (input.left) entries.push(readEntry(input, shape, tick))
  if (kind === PING) return { kind, playing, tick, entries }
  return kind === PONG ? { kind, clock, waited, tick, entries } : { kind: CHANGES, tick, entries }
}

/** Reads a message, or throws a {@link WireError}. */
export function readMessage(bytes: Uint8Array, shape: Shape): Message {
  const input = new Reader(bytes)
  try {
    const message = readBody(input, shape)
    return input.left ? unreadable('it goes on after its end') : message
  } catch (error) {
    if (error instanceof ReplayError) unreadable('it is cut short, or a number is out of range')
    throw error
  }
}
