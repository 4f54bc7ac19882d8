import { readPads } from '../browser/pads.ts'
import { controlsIn, type Direction, moveFocus } from './focus.ts'

/** A control is pressed past the first level and let go under the second, so a trembling stick presses once. */
const PRESSED = 0.6
const LET_GO = 0.3
/** A held direction repeats after the first of these and then at the second, in milliseconds. */
const DELAY = 450
const REPEAT = 140

/** The direction of a D-pad or left stick control. */
export function directionOf(code: string): Direction | undefined {
  return /^(?:Pad|Stick)(Left|Right|Up|Down)$/.exec(code)?.[1].toLowerCase() as Direction | undefined
}

/** Turns the levels of pad controls into presses. Call the result at each frame. */
export function padPresses(
  press: (code: string, repeat: boolean) => void,
): (levels: Map<string, number>, time: number) => void {
  /** When each held control next repeats. What is held from the start was pressed for another page. */
  const held = new Map([...readPads().keys()].map((code) => [code, Infinity]))
  return (levels, time) => {
    for (const code of held.keys()) if ((levels.get(code) ?? 0) < LET_GO) held.delete(code)
    for (const [code, level] of levels) {
      const due = held.get(code)
      if (due === undefined ? level < PRESSED : time < due) continue
      held.set(code, directionOf(code) ? time + (due === undefined ? DELAY : REPEAT) : Infinity)
      press(code, due !== undefined)
    }
  }
}

/** Works the controls under `scope` by one press: a direction moves the focus, and A clicks. */
export function steer(code: string, scope: Document | ShadowRoot, first: HTMLElement | undefined): void {
  const controls = controlsIn(scope)
  const focused = controls.find((control) => control === scope.activeElement)
  const direction = directionOf(code)
  if (!direction && code !== 'PadA') return
  if (!focused) first?.focus()
  else if (direction) moveFocus(focused, direction, controls)
  // A slider takes left and right, so A is the way past it.
  else if (focused.matches('[type=range]')) controls[controls.indexOf(focused) + 1]?.focus()
  else focused.click()
}

/**
 * Lets a gamepad work the links and buttons of the page, starting from `first`. While it does, the root
 * element has the attribute `data-by-pad`, for a focus ring. Returns a function that stops it.
 */
export function navigateByPad(first?: HTMLElement): () => void {
  const life = new AbortController()
  const mark = (byPad: boolean): unknown => document.documentElement.toggleAttribute('data-by-pad', byPad)
  const poll = padPresses((code) => {
    mark(true)
    steer(code === 'PadStart' ? 'PadA' : code, document, first ?? controlsIn(document)[0])
  })
  let request = requestAnimationFrame(function frame(time): void {
    request = requestAnimationFrame(frame)
    poll(readPads(), time)
  })
  addEventListener('pointerdown', () => mark(false), { signal: life.signal })
  return () => {
    life.abort()
    cancelAnimationFrame(request)
    mark(false)
  }
}
