// The section "Run": all of a run's present moment but its state.
import { MOST_SEATS } from '../../core/definition/game.ts'
import { resolveProgress } from '../../core/definition/progress.ts'
import type { Run, Tables } from '../../core/types/game.ts'
import type { Touch } from '../../core/types/input.ts'
import type { Progress } from '../../core/types/progress.ts'
import { readJson } from '../bytes.ts'
import { malformed } from '../error.ts'
import { restOf } from '../record.ts'
import { KEY_DOWN } from '../tracks.ts'
import type { Origins } from './constants.ts'

/** What a seat holds: whether it is taken, each action's word, the pointer's place, and every pointer over the game. */
interface Held {
  present: boolean
  words: number[]
  x: number
  y: number
  pointers: Touch[]
}

/** The section, as JSON. */
export interface Moment extends Origins {
  /** Whether the save holds all the input since the start. */
  recorded: boolean
  /** The generator's words. */
  random: number[]
  seats: Held[]
  /** The progress, with all that the run has kept. */
  kept: Progress
}

/** The fields of a snapshot's seat that outlast a tick. */
type Lasting = [
  input: { words: number[] },
  pointer: { x: number; y: number; present: Touch[] },
  present: boolean,
]

/** The bits of an action's word that outlast a tick. */
const HELD = 127

/** A run's random numbers, held input and kept progress. */
export function momentOf(run: Run): Pick<Moment, 'random' | 'seats' | 'kept'> {
  const [random, seats, kept] = restOf(run)
  return {
    random: [...random],
    seats: (seats as Lasting[]).map(([{ words }, { x, y, present: pointers }, present]) => ({
      present,
      words: words.map((word) => word & HELD),
      x,
      y,
      pointers,
    })),
    kept: kept as Progress,
  }
}

function isList<Item>(list: Item[], most: number, test: (item: Item, place: number) => boolean): boolean {
  return (
    Array.isArray(list) &&
    list.length <= most &&
    list.every((item, place) => item !== null && test(item, place))
  )
}

const isWhole = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most

const isPoint = ({ x, y }: Touch | Held): boolean => Number.isFinite(x) && Number.isFinite(y)

function isHeld(held: Held): boolean {
  return (
    typeof held.present === 'boolean' &&
    isPoint(held) &&
    isList(held.words, Infinity, (word) => isWhole(word, 0, KEY_DOWN)) &&
    isList(
      held.pointers,
      256,
      (touch) => isPoint(touch) && isWhole(touch.id, 0, 255) && typeof touch.down === 'boolean',
    )
  )
}

/** Reads the section, and refuses one that no run could have had. */
export function readMoment(bytes: Uint8Array): Moment {
  const moment: Moment = Object(readJson(bytes, 'its run'))
  const sound =
    isList(moment.random, 4, Number.isInteger) &&
    isList(moment.seats, MOST_SEATS, isHeld) &&
    isList(
      moment.steps,
      Infinity,
      (step, place) => Array.isArray(step) && isWhole(step[0], -1, place - 1) && typeof step[1] === 'string',
    ) &&
    isList(moment.links, Infinity, (link) => isList(link, 3, Number.isInteger))
  return sound ? moment : malformed('its run cannot be read')
}

/** Takes a new run to a saved moment. `actions` names the words that each seat holds. */
export function resume(run: Run, moment: Moment, tick: number, actions: readonly string[]): void {
  const { controls = {}, progress } = run.game as Tables
  const seats = restOf(run)[1].map((fresh, seat): object => {
    const held = moment.seats[seat]
    if (!held) return fresh
    const words = Object.keys(controls).map((action) => held.words[actions.indexOf(action)] ?? 0)
    const pointers = held.pointers.map(({ id, x, y, down }) => ({ id, x, y, down }))
    return [{ words }, { x: held.x, y: held.y, present: pointers }, held.present] satisfies Lasting
  })
  let kept: Progress
  try {
    kept = resolveProgress(progress, moment.kept)
  } catch {
    malformed('its progress cannot be read')
  }
  run.restore({ tick, state: {}, rest: [Int32Array.from(moment.random), seats, kept] })
}
