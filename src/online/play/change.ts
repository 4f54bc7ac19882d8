// What one seat does in one tick, and how such changes add up to the frames of a run.
import { LEVELS } from '../../core/input/actions.ts'
import { MOST_COMMANDS } from '../../core/input/commands.ts'
import { pointerGrid } from '../../core/input/pointers.ts'
import type { Run } from '../../core/types/game.ts'
import { type Frame, POINTER_EVENTS } from '../../core/types/input.ts'
import { momentOf } from '../../replay/save/moment.ts'
import { KEY_DOWN } from '../../replay/tracks.ts'

/** A pointer event as a tape has it: 4 × its id plus its place in `POINTER_EVENTS`, and its place in grid steps. */
export type PointerCode = readonly [code: number, x: number, y: number]

export const MOVE = 0
export const DOWN = 1
export const LEAVE = 3

/** A held action is this times its index, plus its word as a tape has it. */
export const ACTION = 128

/** What is new at a seat. It is never changed once made. */
export interface Change {
  /** Every action that is held from now on, in order, if that has changed. */
  readonly held?: readonly number[]
  /** Every press, by the action's index: being newly held is not one. */
  readonly presses: readonly number[]
  readonly events: readonly PointerCode[]
  /** As JSON. */
  readonly commands: readonly string[]
  /** Set in the sequencer's own changes, and only in those. */
  readonly present?: boolean
}

/** A change, and where it belongs. A seat may have several in a tick. */
export interface Entry {
  readonly tick: number
  readonly seat: number
  readonly change: Change
}

export const NOTHING: Change = { presses: [], events: [], commands: [] }

/** The most presses, and the most pointer events, of a seat in a tick. */
export const MOST_EVENTS = 64

/** Whether two changes are few enough for one tick. */
export function fit(a: Change, b: Change): boolean {
  return (
    a.presses.length + b.presses.length <= MOST_EVENTS &&
    a.events.length + b.events.length <= MOST_EVENTS &&
    a.commands.length + b.commands.length <= MOST_COMMANDS
  )
}

/** One change and then another, as one. */
export function merge(a: Change, b: Change): Change {
  if (a === NOTHING) return b
  return {
    held: b.held ?? a.held,
    presses: [...a.presses, ...b.presses],
    events: [...a.events, ...b.events],
    commands: [...a.commands, ...b.commands],
    present: b.present ?? a.present,
  }
}

/** The `held` of a change, from a word for each action. */
export function heldOf(words: readonly number[]): number[] {
  return words.flatMap((word, action) => (word ? [action * ACTION + word] : []))
}

/** Gives a run its frames. A seat with no change goes on holding what it held, and does nothing else. */
export class Feed {
  readonly run: Run
  readonly #actions: readonly string[]
  readonly #grid: number
  /** Each seat's frame in a tick with no change. The list is replaced, never changed. */
  #steady: readonly (Frame | undefined)[]

  constructor(run: Run) {
    this.run = run
    this.#actions = Object.keys(run.game.controls ?? {})
    this.#grid = pointerGrid(run.game.size)
    this.#steady = momentOf(run).seats.map(({ present, words }) =>
      present && run.tick ? this.#holding(heldOf(words)) : undefined,
    )
  }

  /** Holds what another feed holds. */
  copy(other: Feed): void {
    this.#steady = other.#steady
  }

  /** The frame of the next tick, which has these entries. */
  next(entries: readonly Entry[] = []): Frame {
    if (!entries.length) return { players: this.#steady }
    const changes = this.#steady.map(() => NOTHING)
    for (const { seat, change } of entries) changes[seat] = merge(changes[seat], change)
    this.#steady = this.#steady.map((was, seat) => {
      const { held, present = !!was } = changes[seat]
      return present ? (held ? this.#holding(held) : (was ?? {})) : undefined
    })
    return { players: this.#steady.map((steady, seat) => steady && this.#doing(steady, changes[seat])) }
  }

  #holding(held: readonly number[]): Frame {
    const down: string[] = []
    let analog: Frame['analog']
    for (const each of held) {
      const name = this.#actions[Math.floor(each / ACTION)]
      const word = each % ACTION
      if (word & 1) down.push(name)
      if (word !== KEY_DOWN) analog = { ...analog, [name]: (word >> 1) / LEVELS }
    }
    return { down, carried: down, analog }
  }

  #doing(steady: Frame, { presses, events, commands }: Change): Frame {
    if (!presses.length && !events.length && !commands.length) return steady
    const { down, carried, analog } = steady
    return {
      down,
      carried,
      analog,
      presses: presses.map((action) => this.#actions[action]),
      events: events.map(([code, x, y]) => ({
        type: POINTER_EVENTS[code & 3],
        id: code >> 2,
        x: x * this.#grid,
        y: y * this.#grid,
      })),
      commands: commands.length ? commands.map((text) => JSON.parse(text)) : undefined,
    }
  }
}

/** Entries by their tick, each tick's in the order in which they came. */
export class Timeline extends Map<number, Entry[]> {
  add(entry: Entry): void {
    const entries = this.get(entry.tick)
    if (entries) entries.push(entry)
    else this.set(entry.tick, [entry])
  }

  /** Removes the entries of a tick, and gives them. */
  take(tick: number): Entry[] | undefined {
    const entries = this.get(tick)
    this.delete(tick)
    return entries
  }
}
