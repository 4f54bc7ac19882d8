import { checkSettings } from '../../core/definition/settings.ts'
import { fail, finite, oneOf } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'
import { middleOf } from '../centre.ts'
import { wholeTicks } from '../timer.ts'

/** How a transition looks. */
export interface TransitionSettings {
  /** How long it takes in all: 40 unless given. */
  ticks?: number
  /** The CSS colour that it goes to and comes back from: black unless given. */
  color?: string
  /** Whether it goes straight from one picture to the other, with no colour between them. */
  cross?: boolean
  /** The way in which a wipe's edge moves: `'right'` unless given. */
  direction?: 'left' | 'right' | 'up' | 'down'
  /** The point or shape on which an iris closes: the middle of the screen unless given. */
  at?: Point
}

/** A change from one picture to another, as plain data for the state. */
export interface Transition extends Required<Omit<TransitionSettings, 'ticks' | 'at'>> {
  kind: 'fade' | 'wipe' | 'iris'
  /** Whether it has started and not yet ended. */
  running: boolean
  /** Ticks since it started. */
  ticks: number
  /** Ticks from start to end. */
  length: number
  /** The middle of an iris. Set it at the swap, to open somewhere else. */
  at?: Point
}

function aim(transition: Transition, at: Point): void {
  const { x, y } = middleOf(at)
  transition.at = { x: finite('transition at.x', x), y: finite('transition at.y', y) }
}

/** A transition, for `goTo` or `startTransition`. A `'crossfade'` is a `'fade'` with `cross`. */
export function transition(
  kind: Transition['kind'] | 'crossfade' = 'fade',
  settings: TransitionSettings = {},
): Transition {
  oneOf('transition', kind, ['fade', 'crossfade', 'wipe', 'iris'])
  checkSettings('transition', settings, 'ticks color cross direction at')
  const { ticks = 40, color = 'black', cross = kind === 'crossfade', direction = 'right', at } = settings
  if (typeof color !== 'string') fail('transition color', 'a CSS colour', color)
  oneOf('transition cross', cross, [true, false])
  oneOf('transition direction', direction, ['left', 'right', 'up', 'down'])
  const made: Transition = {
    kind: kind === 'crossfade' ? 'fade' : kind,
    running: false,
    ticks: 0,
    length: wholeTicks('transition', ticks, 4),
    color,
    cross,
    direction,
  }
  if (at) aim(made, at)
  return made
}

/** Fails for anything that `transition` has not made. */
export function checkTransition(where: string, transition: Transition): void {
  if (typeof transition?.running !== 'boolean')
    fail(where, "a transition, such as transition('fade')", transition)
}

/** Starts a transition, unless it is running. `at` is where an iris closes. */
export function startTransition(transition: Transition, at?: Point): void {
  checkTransition('startTransition', transition)
  if (transition.running) return
  if (at) aim(transition, at)
  transition.running = true
  transition.ticks = 0
}

/** The tick of a transition in which the new picture takes the old one's place. */
export function swapTick({ cross, length }: Transition): number {
  return cross ? 1 : Math.floor(length / 2)
}

/** Has a transition start with as much colour as one that is clearing has left, so that the picture does not jump. */
export function takeOver(next: Transition, last: Transition): void {
  if (next.cross || last.cross) return
  const left = (last.length - 1 - last.ticks) / (last.length - 1 - swapTick(last))
  next.ticks = Math.round(left * (swapTick(next) - 1))
}

/** Counts one tick. True in the tick in which to swap: when the colour hides everything or, with `cross`, the first. */
export function stepTransition(transition: Transition): boolean {
  checkTransition('stepTransition', transition)
  if (!transition.running) return false
  transition.running = ++transition.ticks < transition.length
  return transition.ticks === swapTick(transition)
}
