import { pointerGrid } from '../../core/input/pointers.ts'
import { SeatInput } from '../../core/input/seats.ts'
import type { Game } from '../../core/types/game.ts'
import type { Frame } from '../../core/types/input.ts'
import { CARRIED, TAPE_ACTION, TAPE_POINTER, TAPE_PRESS, type Tape } from '../../core/types/tape.ts'
import { fail } from '../../math/check.ts'
import { clamp } from '../../math/scalar.ts'
import { type Change, DOWN, type Entry, heldOf, MOST_EVENTS, MOVE, type PointerCode } from './change.ts'
import { FURTHEST, MAX_MESSAGE } from './wire.ts'

/** The most presses, and the most commands, that may wait to be sent. */
const MOST_WAITING = 4096
/** The characters of commands that a seat sends at once. Eight seats' fit in a message, at three bytes each. */
const COMMAND_ROOM = MAX_MESSAGE / 32

/** A seat that is played here. It turns frames into changes, and keeps each until the sequencer has placed it. */
export class OwnSeat {
  /** Changes that have been sent, at the ticks that they are expected to get. */
  pending: Entry[] = []
  /** Reads frames just as a run would. */
  readonly #input: SeatInput
  readonly #grid: number
  readonly #words: number[]
  #heldChanged = true
  readonly #presses: number[] = []
  readonly #events: PointerCode[] = []
  readonly #commands: string[] = []

  constructor({ controls = {}, size }: Game) {
    const actions = Object.keys(controls)
    this.#input = new SeatInput(0, actions, size)
    this.#grid = pointerGrid(size)
    this.#words = actions.map(() => 0)
  }

  /** Notes what is new in a frame, or throws for a wrong one. */
  read(frame: Frame): void {
    if (frame.players) fail('a frame of a match', "one seat's input, with no players", frame)
    if (frame.commands?.length && this.#commands.length >= MOST_WAITING)
      fail('frame.commands', `at most ${MOST_WAITING} commands waiting to be sent`, frame.commands)
    const tape: Tape = []
    this.#input.advance(frame, 0, tape)
    for (let at = 0; at < tape.length; at += 4) {
      const [, code, a, b] = tape.slice(at, at + 4)
      if (code === TAPE_ACTION) {
        this.#words[a] = b % CARRIED
        this.#heldChanged = true
      } else if (code === TAPE_PRESS && this.#presses.length < MOST_WAITING) this.#presses.push(a)
      else if (code >= TAPE_POINTER) this.#point(code - TAPE_POINTER, a, b)
    }
    for (const command of this.#input.commands) this.#commands.push(JSON.stringify(command))
  }

  /** Says again all that is held, as the sequencer has let go of it. */
  restate(): void {
    this.#heldChanged = true
    for (const { id, x, y, down } of this.#input.pointer.present)
      this.#point(id * 4 + (down ? DOWN : MOVE), x / this.#grid, y / this.#grid)
  }

  /** As much of what is waiting as one tick can take, if anything is. */
  take(): Change | undefined {
    if (!this.#heldChanged && !this.#presses.length && !this.#events.length && !this.#commands.length)
      return undefined
    const held = this.#heldChanged ? heldOf(this.#words) : undefined
    this.#heldChanged = false
    let room = COMMAND_ROOM
    const commands = this.#commands.slice(0, MOST_EVENTS).filter((text) => {
      room -= text.length
      return room >= 0
    })
    this.#commands.splice(0, commands.length)
    return {
      held,
      presses: this.#presses.splice(0, MOST_EVENTS),
      events: this.#events.splice(0, MOST_EVENTS),
      commands,
    }
  }

  /** A move takes the place of that pointer's last one, so a mouse of 1,000 Hz costs no more than one of 60. */
  #point(code: number, x: number, y: number): void {
    const events = this.#events
    const event = [code, clamp(x, -FURTHEST, FURTHEST), clamp(y, -FURTHEST, FURTHEST)] as const
    let at = events.length - 1
    while (at >= 0 && events[at][0] !== code && (events[at][0] & 3) === MOVE) at--
    if ((code & 3) === MOVE && events[at]?.[0] === code) events[at] = event
    else events.push(event)
  }
}
