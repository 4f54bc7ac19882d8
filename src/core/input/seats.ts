import { fail } from '../../math/check.ts'
import type { Frame, Seat } from '../types/input.ts'
import { TAPE_PRESENT, TAPE_SEAT, type Tape } from '../types/tape.ts'
import { Actions } from './actions.ts'
import { commandTexts, writeCommand } from './commands.ts'
import { Pointers, stepsOf } from './pointers.ts'

/** The commands of a tick that has none. */
export const NO_COMMANDS: readonly unknown[] = /* @__PURE__ */ Object.freeze([])

/** What a snapshot keeps of a seat. */
export type SeatMark = readonly [input: object, pointer: object, present: boolean]

/** Turns one player's frames into the {@link Seat} that rules read, and writes them on a tape. */
export class SeatInput implements Seat {
  readonly input: Actions
  readonly pointer: Pointers
  commands = NO_COMMANDS
  present: boolean
  /** What is added to the codes of its entries on a tape. */
  readonly #code: number

  constructor(index: number, actions: readonly string[], size: readonly number[]) {
    this.#code = index * TAPE_SEAT
    this.input = new Actions(actions, this.#code)
    this.pointer = new Pointers(size, this.#code)
    this.present = !index
  }

  /** Makes a frame the current one; throws for a wrong one before anything has changed. */
  advance(frame: Frame, tick: number, tape: Tape | undefined): void {
    const actions = this.input.repeats(frame) ? undefined : this.input.read(frame)
    const texts = frame.commands && commandTexts(frame.commands)
    this.pointer.advance(frame, tick, tape)
    if (actions) this.input.advance(frame, actions, tick, tape)
    if (texts || this.commands !== NO_COMMANDS) this.#command(texts, tick, tape)
  }

  /** As `advance`. With no frame the seat is empty, and lets go of all that it held. */
  attend(frame: Frame | undefined, tick: number, tape: Tape | undefined): void {
    if (this.present !== !!frame) tape?.push(tick, this.#code + TAPE_PRESENT, +!!frame, 0)
    this.present = !!frame
    const events = frame
      ? undefined
      : this.pointer.present.map(({ id, x, y }) => ({ type: 'leave' as const, id, x, y }))
    this.advance(frame ?? { events }, tick, tape)
  }

  mark(): SeatMark {
    return [{ ...this.input }, { ...this.pointer }, this.present]
  }

  restore([input, pointer, present]: SeatMark): void {
    Object.assign(this.input, input)
    Object.assign(this.pointer, pointer)
    this.present = present
  }

  #command(texts: string[] | undefined, tick: number, tape: Tape | undefined): void {
    // Read back from their text, so that rules get just what a replay will give them.
    this.commands = texts?.length ? texts.map((text) => JSON.parse(text)) : NO_COMMANDS
    if (tape) for (const text of texts ?? []) writeCommand(tape, tick, this.#code, text)
  }
}

/** Gives each seat its part of a frame; throws for a wrong one before anything has changed. */
export function advanceSeats(seats: SeatInput[], frame: Frame, tick: number, tape: Tape | undefined): void {
  const { players = [frame] } = frame
  if (!Array.isArray(players) || players.slice(seats.length).some(Boolean))
    fail('frame.players', `a list of at most ${seats.length}, as the game's \`players\` says`, players)
  if (frame.players && (frame.down?.length || frame.commands?.length || frame.pointer))
    fail('a frame with players', "all input inside the players' own frames", frame)
  for (const [i, own] of players.entries())
    if (own) {
      seats[i].input.read(own)
      stepsOf(own)
      if (own.commands) commandTexts(own.commands)
    }
  for (const [i, seat] of seats.entries()) seat.attend(players[i] ?? undefined, tick, tape)
}
