// Keys, pads and pointers as single presses, which is what menus need.
import type { Player } from '../player.ts'
import type { Input } from './input.ts'
import { readPads } from './pads.ts'

/** A control is pressed past the first level and let go under the second, so a trembling stick presses once. */
const PRESSED = 0.6
const LET_GO = 0.3
/** A held direction repeats after the first of these and then at the second, in milliseconds. */
const DELAY = 450
const REPEAT = 140
/** Every seat that there can be, and then the place of the pads that have none. */
const SEATS = [0, 1, 2, 3, 4, 5, 6, 7, undefined]

/** Hears a key or a pad control go down. Only a key has an event. A device that has not joined has no seat. */
export type OnPress = (code: string, repeat: boolean, event?: KeyboardEvent, seat?: number) => void

/** Turns the levels of pad controls into presses. Call the result at each frame. */
function padPresses(press: OnPress): (levels: ReadonlyMap<string, number>, time: number) => void {
  /** When each held control next repeats. What is held from the start was pressed for another page. */
  const held = new Map([...readPads().keys()].map((code) => [code, Infinity]))
  return (levels, time) => {
    for (const code of held.keys()) if ((levels.get(code) ?? 0) < LET_GO) held.delete(code)
    for (const [code, level] of levels) {
      const due = held.get(code)
      if (due === undefined ? level < PRESSED : time < due) continue
      const repeats = /^(Pad|Stick)(Left|Right|Up|Down)$/.test(code)
      held.set(code, repeats ? time + (due === undefined ? DELAY : REPEAT) : Infinity)
      press(code, due !== undefined)
    }
  }
}

function levelsAt({ pads }: Input, seat: number | undefined): Map<string, number> {
  return [...pads].find(([at]) => at?.index === seat)?.[1] ?? new Map()
}

/** Reports each press in the page for as long as the player lives, whether or not it is `active`. */
export function watchPresses({ input, on }: Player, press: OnPress): void {
  for (const seat of SEATS) {
    const follow = padPresses((code, repeat) => press(code, repeat, undefined, seat))
    on('frame', (time) => follow(levelsAt(input, seat), time))
  }
  input.keyListeners.push((event) => {
    press(event.code, event.repeat, event, input.seatOf(event.code)?.index)
  })
}

/** Like `watchPresses`, but heard first. Nothing else hears of a press for which `take` returns true. */
export function takePresses({ input }: Player, take: (...press: Parameters<OnPress>) => boolean): void {
  for (const seat of SEATS) {
    const taken = new Set<string>()
    const follow = padPresses((code, repeat) => take(code, repeat, undefined, seat) && taken.add(code))
    input.padListeners.push((time) => {
      const levels = levelsAt(input, seat)
      follow(levels, time)
      for (const code of taken) if (!levels.delete(code)) taken.delete(code)
    })
  }
  input.keyListeners.unshift((event) =>
    take(event.code, event.repeat, event, input.seatOf(event.code)?.index),
  )
}

/** Gives a function that tells whether a finger or a mouse button has been down in `area` since its last call. */
export function watchPointers({ input: { screen } }: Player, area: Element): () => boolean {
  const held = new Set<number>()
  let pressed = false
  const onDown = ({ isPrimary, pointerId }: PointerEvent): void => {
    // A first finger means that no other is down, whatever events were lost.
    if (isPrimary) held.clear()
    held.add(pointerId)
    pressed = true
  }
  const onChange = ({ buttons, pointerId }: PointerEvent): unknown => buttons || held.delete(pointerId)
  screen.listen(area, 'pointerdown', onDown, true)
  screen.listen(window, 'pointerup pointercancel pointermove', onChange, true)
  return () => {
    const touched = pressed || held.size > 0
    pressed = false
    return touched
  }
}

/** For a page with no game: reports the presses of pads, and each `click` or touch. Returns what stops it. */
export function watchPagePresses(press: OnPress, click: () => void): () => void {
  const follow = padPresses(press)
  let request = requestAnimationFrame(function poll(time): void {
    request = requestAnimationFrame(poll)
    follow(readPads(), time)
  })
  addEventListener('pointerdown', click)
  return () => {
    cancelAnimationFrame(request)
    removeEventListener('pointerdown', click)
  }
}
