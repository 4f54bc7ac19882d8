import {
  type Context,
  center,
  type InitContext,
  keepInside,
  limit,
  move,
  overlaps,
  type Random,
  type Rect,
  rect,
} from 'tickwright'
import type { effects } from '../effects.ts'

export const FIELD = rect(0, 0, 800, 600)
export const HUD = rect(0, 0, 800, 56)
export const SECOND = 60
const ROUND_TICKS = 30 * SECOND
export const PLAYER_SIZE = 10
/** Pixels a tick. At this speed a bot with a good player's reactions scores about 100. */
export const SPEED = 2.5
export const MARK_TO_BEAT = 113

/** The most valuable first. */
const KINDS = [
  { metal: 'gold', size: 10, points: 10 },
  { metal: 'silver', size: 25, points: 5 },
  { metal: 'bronze', size: 50, points: 2 },
] as const

export const controls = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
}

export type Tick = Context<{ controls: typeof controls; effects: typeof effects }>

export interface Coin extends Rect {
  metal: (typeof KINDS)[number]['metal']
  points: number
}

export interface Round {
  player: Rect
  /** Gold, silver and bronze, in that order. */
  coins: Coin[]
  /** Ticks since the coins were placed. */
  age: number
  points: number
  ticksLeft: number
}

export function init({ random }: Pick<InitContext, 'random'>): Round {
  const player = rect(395, 295, PLAYER_SIZE, PLAYER_SIZE)
  return { player, coins: placeCoins(player, random), age: 0, points: 0, ticksLeft: ROUND_TICKS }
}

export function update(round: Round, tick: Tick): void {
  walk(round.player, SPEED, tick)
  takeCoin(round, tick)
  countDown(round, tick)
}

export function walk(player: Rect, speed: number, { input }: Tick): void {
  move(player, limit({ x: input.axis('left', 'right'), y: input.axis('up', 'down') }, 1), speed)
  keepInside(player, FIELD)
}

/** Takes the most valuable coin that the player touches, and tells whether there was one. */
export function takeCoin(round: Round, { random, emit }: Tick): boolean {
  round.age++
  const coin = round.coins.find((coin) => overlaps(round.player, coin))
  if (!coin) return false
  emit(coin.metal, center(coin))
  round.points += coin.points
  round.coins = placeCoins(round.player, random)
  round.age = 0
  return true
}

export function countDown(round: Round, { emit }: Tick): void {
  round.ticksLeft--
  if (round.ticksLeft <= 5 * SECOND && round.ticksLeft % SECOND === 0) emit(isOver(round) ? 'end' : 'hurry')
}

/** A square at a random place in the field, clear of the HUD and of the player. */
export function freePlace(size: number, player: Rect, random: Random): Rect {
  for (;;) {
    const place = rect(random.int(0, FIELD.w - size), random.int(HUD.h, FIELD.h - size), size, size)
    if (!overlaps(place, player)) return place
  }
}

function placeCoins(player: Rect, random: Random): Coin[] {
  return KINDS.map(({ metal, size, points }) =>
    Object.assign(freePlace(size, player, random), { metal, points }),
  )
}

export function secondsLeft(round: Pick<Round, 'ticksLeft'>): number {
  return Math.ceil(round.ticksLeft / SECOND)
}

export function isOver(round: Round): boolean {
  return round.ticksLeft <= 0
}

export function remark(points: number, mark = MARK_TO_BEAT): string {
  if (points > mark) return `You beat the mark of ${mark}!`
  if (points === mark) return `Level with the mark of ${mark}!`
  if (points >= mark * 0.8) return `So close! The mark to beat is ${mark}.`
  if (points >= mark * 0.4) return `Not bad. The mark to beat is ${mark}.`
  return `Small change. The mark to beat is ${mark}.`
}
