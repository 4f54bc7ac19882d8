import type { Context, InitContext, Point, Random } from 'tickwright'
import type { effects } from '../effects.ts'
import { FIELD, fly, follow, knockDown, openRange, placeTarget, RADIUS, type Range } from '../range.ts'

const TARGETS = 10
/** Speeds are whole pixels a frame, at 30 frames a second. */
const TICKS_A_FRAME = 2
/** By the number of targets hit; the last is for any more. */
const MESSAGES = [
  'MISS',
  'HIT!',
  'DOUBLE HIT!!',
  'HAT-TRICK!!!',
  'UN~BELIEVABLE!!!!',
  'OH MY GOSH!!',
  'TOO GOOOOOOOOD..',
]

export interface Round extends Range {
  ticks: number
}

type Tick = Context<{ effects: typeof effects }>

export function init({ random }: Pick<InitContext, 'random'>): Round {
  const targets = Array.from({ length: TARGETS }, () =>
    placeTarget(RADIUS, { x: speed(random), y: speed(random) }, FIELD, random),
  )
  return { ...openRange(targets), ticks: 0 }
}

function speed(random: Random): number {
  return (random.pick([-1, 1]) * random.int(1, 10)) / TICKS_A_FRAME
}

export function update(round: Round, tick: Tick): void {
  round.ticks++
  follow(round, tick.pointer)
  // Shots come before the move, so that they meet the targets where the player saw them.
  for (const press of tick.pointer.presses) if (!isOver(round)) shoot(round, press, tick)
  fly(round.targets, FIELD)
}

function shoot(round: Round, { x, y }: Point, { emit }: Tick): void {
  const hit = knockDown(round.targets, { x, y })
  round.shots++
  if (hit.length) round.hits++
  emit('shot', { x, y })
  emit('message', { x, y, text: MESSAGES[Math.min(hit.length, MESSAGES.length - 1)] })
  for (const target of hit) emit('shatter', target)
  if (isOver(round)) emit('end')
}

export function isOver(round: Round): boolean {
  return round.targets.length === 0
}
