import { MOST_SEATS } from '../core/definition/game.ts'
import { LEVELS } from '../core/input/actions.ts'
import { readCommand } from '../core/input/commands.ts'
import { type Frame, POINTER_EVENTS, type PointerStep } from '../core/types/input.ts'
import {
  CARRIED,
  TAPE_ACTION,
  TAPE_COMMAND,
  TAPE_POINTER,
  TAPE_PRESENT,
  TAPE_PRESS,
  TAPE_SEAT,
} from '../core/types/tape.ts'
import { commandSpan } from './commands.ts'
import type { Replay } from './replay.ts'
import { KEY_DOWN } from './tracks.ts'

/** What happened at a seat in one tick, besides changes of what it holds. */
interface News {
  presses?: string[]
  carried?: string[]
  events?: PointerStep[]
  commands?: unknown[]
}

/** One seat, as far as the tape has been read. */
interface Place {
  present: boolean
  readonly words: number[]
  /** Most ticks change nothing, and share this frame. */
  held?: Frame
  news?: News
}

/** Adds an item to one of the lists of a seat's news. */
function tell<Key extends keyof News>(place: Place, key: Key, item: Required<News>[Key][number]): void {
  place.news ??= {}
  place.news[key] ??= []
  place.news[key].push(item as never)
}

/**
 * A function that gives a replay's input for any tick from 0, and nothing past its end. It is quickest in
 * order. With `only`, other actions are left out; with `seats`, so are the seats past that many.
 */
export function framesOf(
  { tape, actions, grid, ticks }: Replay,
  only: readonly string[] = actions,
  seats: number = MOST_SEATS,
): (tick: number) => Frame | undefined {
  const known = actions.map((action) => only.includes(action))
  const newPlace = (present: boolean): Place => ({ present, words: actions.map(() => 0) })
  let places = [newPlace(true)]
  let at = 0

  const hold = (words: number[]): Frame => {
    const down: string[] = []
    let analog: Record<string, number> | undefined
    for (let i = 0; i < words.length; i++) {
      if (!known[i]) continue
      if (words[i] & 1) down.push(actions[i])
      if (words[i] % KEY_DOWN) analog = { ...analog, [actions[i]]: (words[i] >> 1) / LEVELS }
    }
    return analog ? { down, analog } : { down }
  }

  /** Takes in the entry at `at`. Of an earlier tick than `now`, only what lasts counts. */
  const read = (place: Place, code: number, now: boolean): void => {
    const a = tape[at + 2]
    const b = tape[at + 3]
    if (code === TAPE_ACTION) {
      place.words[a] = b % CARRIED
      place.held = undefined
      if (now && b >= CARRIED) tell(place, 'carried', actions[a])
    } else if (code === TAPE_PRESENT) place.present = a > 0
    else if (!now) return
    else if (code >= TAPE_POINTER) {
      const type = POINTER_EVENTS[(code - TAPE_POINTER) & 3]
      tell(place, 'events', { type, id: (code - TAPE_POINTER) >> 2, x: a * grid, y: b * grid })
    } else if (code === TAPE_PRESS && known[a]) tell(place, 'presses', actions[a])
    else if (code === TAPE_COMMAND) {
      const text = readCommand(tape, at)
      tell(place, 'commands', JSON.parse(text))
      at += commandSpan(text)
    }
  }

  const frameOf = (place: Place): Frame | undefined => {
    const { news } = place
    place.news = undefined
    if (!place.present) return undefined
    place.held ??= hold(place.words)
    return news ? Object.assign(news, place.held) : place.held
  }

  return (tick) => {
    if (!(tick >= 0 && tick < ticks)) return undefined
    if (at && tape[at - 4] >= tick) {
      at = 0
      places = [newPlace(true)]
    }
    for (; at < tape.length && tape[at] <= tick; at += 4) {
      const seat = Math.floor(tape[at + 1] / TAPE_SEAT)
      if (seat >= seats) continue
      while (places.length <= seat) places.push(newPlace(false))
      read(places[seat], tape[at + 1] % TAPE_SEAT, tape[at] === tick)
    }
    return places.length === 1 && places[0].present ? frameOf(places[0]) : { players: places.map(frameOf) }
  }
}
