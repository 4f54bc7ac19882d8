// What happens in a tick. The rules read seats, and cannot tell a friend online from one beside you, or from a bot.
import type { Circle, Context, Point } from 'tickwright'
import {
  approach,
  atan2,
  bounce,
  circle,
  distance,
  length,
  limit,
  move,
  polar,
  TAU,
  turnBetween,
} from 'tickwright'
import type { effects } from './effects.ts'

export const SIZE = [480, 360] as const
export const MIDDLE = { x: 240, y: 192 }
export const WINS = 3
// Pixels a tick gained in a tick, and the share of its speed that a penguin loses in a tick.
const WADDLE = 0.11
const DASH = 0.5
const DRAG = 0.04
/** The floe's radius, and how much of it melts in a tick. */
const FLOE = 150
const MELT = 0.08
// In ticks. A dash starts after a wind-up, so that online the other player sees it coming in spite of the delay.
const WIND_UP = 10
const BURST = 12
export const REST = 45
const COUNTDOWN = 120
const SINKING = 70

export const controls = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  dash: ['Space'],
} as const
/** A second player's keys, on the same keyboard. */
export const keyboards = [{ left: ['KeyA'], right: ['KeyD'], up: ['KeyW'], down: ['KeyS'], dash: ['KeyF'] }]

type Tick = Context<{ controls: typeof controls; effects: typeof effects }>
/** `dash` counts down through the wind-up, the burst and the rest. `sunk` counts the ticks in the water. */
export type Penguin = Circle & { angle: number; velocity: Point; dash: number; sunk: number }

export interface State {
  /** By seat, as are the points. */
  penguins: Penguin[]
  points: number[]
  floe: Circle
  countdown: number
}

function newBout(points: number[]): State {
  const penguins = [0, TAU / 2].map((angle) => {
    const body = move(circle(MIDDLE.x, MIDDLE.y, 18), polar(angle, -80))
    return { ...body, angle, velocity: { x: 0, y: 0 }, dash: 0, sunk: 0 }
  })
  return { penguins, points, floe: circle(MIDDLE.x, MIDDLE.y, FLOE), countdown: COUNTDOWN }
}

export const init = (): State => newBout([0, 0])
export const isOver = ({ points }: State): boolean => points.includes(WINS)
export const isWindingUp = ({ dash }: Penguin): boolean => dash > BURST + REST

function steer(penguin: Penguin, input: Tick['input'], { emit }: Tick): void {
  const way = limit({ x: input.axis('left', 'right'), y: input.axis('up', 'down') }, 1)
  if (length(way)) penguin.angle += turnBetween(penguin.angle, atan2(way.y, way.x)) * 0.25
  move(penguin.velocity, way, WADDLE)
  penguin.dash = approach(penguin.dash, 0, 1)
  if (input.pressed('dash') && !penguin.dash) penguin.dash = WIND_UP + BURST + REST
  if (penguin.dash === BURST + REST) emit('dash', penguin)
  if (penguin.dash > REST && !isWindingUp(penguin)) move(penguin.velocity, polar(penguin.angle, DASH))
}

export function update(state: State, context: Tick): void {
  const { penguins, floe } = state
  const { players, emit } = context
  if (state.countdown) {
    if (--state.countdown % 40 === 0) emit('count', { ...MIDDLE, pitch: state.countdown ? 1 : 2 })
    return
  }
  floe.r = approach(floe.r, 0, MELT)
  for (const [seat, penguin] of penguins.entries()) {
    if (penguin.sunk || distance(penguin, floe) > floe.r + 4) {
      if (!penguin.sunk++) emit('splash', penguin)
    } else steer(penguin, players[seat].input, context)
    move(penguin.velocity, penguin.velocity, penguin.sunk ? -0.15 : -DRAG)
    move(penguin, penguin.velocity)
  }
  const [a, b] = penguins
  const hard = distance(a.velocity, b.velocity) > 1.5
  if (!a.sunk && !b.sunk && bounce(a, b) && hard) emit('bump')

  // The point waits for a moment: online, a fall may be a wrong guess. Whoever fell last takes it.
  if (Math.max(a.sunk, b.sunk) < SINKING) return
  if (a.sunk !== b.sunk) state.points[a.sunk < b.sunk ? 0 : 1]++
  if (!isOver(state)) Object.assign(state, newBout(state.points))
}
