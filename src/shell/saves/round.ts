import type { Run } from '../../core/types/game.ts'
import { POINTER_EVENTS } from '../../core/types/input.ts'
import { TAPE_POINTER, TAPE_PRESENT, TAPE_PRESS, TAPE_SEAT } from '../../core/types/tape.ts'
import { saveRunNow } from '../../replay/save/save.ts'
import type { Database } from './database.ts'
import { type Entry, labelled, newId, surplus, type Whole, withSpare } from './entry.ts'
import { asSaveError } from './error.ts'

/** Whether anyone has pressed an action or the pointer in a run. */
function wasPlayed({ tape }: Run): boolean {
  if (!tape) return true
  for (let at = 1; at < tape.length; at += 4) {
    const code = tape[at] % TAPE_SEAT
    const pointer = code >= TAPE_POINTER && code < TAPE_PRESENT
    if (pointer ? POINTER_EVENTS[code % 4] === 'down' : code === TAPE_PRESS) return true
  }
  return false
}

/** A run in this tab, and its automatic saves. It deletes only those that it has made or was loaded from. */
export class Round {
  readonly run: Run
  /** The same in every tab and visit in which the round is played. */
  id: string = newId()
  /** Whether it is never to be saved: someone else has played it, it has crashed, or it was gone back on. */
  spoiled = false
  /** Whether it is saved although it started from other progress than the player's. */
  borrowed: true | undefined
  /** Whether it has been played since it was last saved. */
  unsaved = false
  /** Its tick when it was last looked at. */
  tick: number
  readonly #database: Database
  #origin: string | undefined
  /** The saves of its own that may be stored. */
  #ids: string[] = []
  /** The last of them that is known to be. */
  #good: string | undefined

  constructor(run: Run, database: Database) {
    this.run = run
    this.tick = run.tick
    this.#database = database
  }

  /** The round of a run that came from the save `asked`, or from its spare, to be shown in place of `shown`. */
  static continued(run: Run, database: Database, asked: Entry, loaded: Entry, shown?: Round): Round {
    const round = new Round(run, database)
    const isSlot = asked.name !== undefined
    round.id = asked.round
    round.borrowed = loaded.borrowed
    // To go back in the round on show is to give up what came after, which would otherwise pay out as well.
    if (isSlot ? shown?.id === asked.round : shown?.owns(asked)) {
      round.#ids = shown!.#ids.splice(0)
      round.#good = shown!.#good
      shown!.spoiled = true
    }
    if (!isSlot) {
      round.#ids.push(...withSpare(asked))
      round.#good = loaded.id
      round.#origin = asked.origin
    }
    return round
  }

  /** Whether a stored save is one that this round carries on from. */
  owns({ id }: Entry): boolean {
    return this.#ids.includes(id)
  }

  /** This moment as a save, for the slot `name` if there is one. */
  capture(name?: string): Whole {
    const { run } = this
    const label = { id: newId(), name, date: Date.now(), round: this.id, played: wasPlayed(run) }
    try {
      return labelled({ ...label, origin: this.#origin, borrowed: this.borrowed }, saveRunNow(run))
    } catch (error) {
      throw asSaveError(error, 'rules')
    }
  }

  /** Stores this moment as the automatic save, and keeps the last good one as its spare. */
  async save(): Promise<Entry> {
    const database = this.#database
    const { entry, bytes } = this.capture()
    entry.before = this.#good
    const old = this.#ids.filter((id) => id !== entry.before)
    const crowded = entry.before ? [] : surplus(database.list, entry).flatMap(withSpare)
    this.#ids.push(entry.id)
    this.unsaved = false
    try {
      await database.write([{ entry, bytes }], [...old, ...crowded])
    } catch (error) {
      this.unsaved ||= this.owns(entry)
      throw error
    }
    // It may have been discarded meanwhile.
    if (this.owns(entry)) this.#good = entry.id
    this.#ids = this.#ids.filter((id) => !old.includes(id))
    return entry
  }

  /** Deletes its automatic saves. */
  async discard(): Promise<void> {
    const ids = this.#ids
    this.#ids = []
    this.#good = undefined
    this.unsaved = false
    if (ids.length) await this.#database.write([], ids)
  }
}
