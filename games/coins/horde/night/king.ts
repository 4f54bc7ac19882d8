// The Moth King chases as the crowd does. This is what he does besides.
import { angleTo, circle, move, overlaps, polar, removeWhere, TAU } from 'tickwright'
import { SECOND } from '../setup.ts'
import { hurt, nearestOf, standing } from './heroes.ts'
import type { Foe, Night, Tick } from './state.ts'
import { NIGHT_TICKS } from './waves.ts'

const THROW_TICKS = 2.5 * SECOND
const DUST = { r: 2.5, speed: 1.1, damage: 18, life: 4 * SECOND }
/** A ring has this many motes at first, and one more with every throw, so that no one can put the end off. */
const MOTES = { first: 10, most: 90 }

export function kingOf(night: Night): Foe | undefined {
  return night.ticks < NIGHT_TICKS ? undefined : night.crowd.find((foe) => foe.kind === 'king')
}

/** Ticks until he next throws. */
export function untilThrow({ ticks }: Night): number {
  return THROW_TICKS - 1 - (ticks % THROW_TICKS)
}

function throwRing(night: Night, king: Foe, { emit }: Tick): void {
  const motes = Math.min(MOTES.first + Math.floor((night.ticks - NIGHT_TICKS) / THROW_TICKS), MOTES.most)
  const aim = angleTo(
    king,
    nearestOf(
      night.heroes.filter((hero) => hero.present),
      king,
    ),
  )
  for (let i = 0; i < motes; i++)
    night.dust.push({
      ...circle(king.x, king.y, DUST.r),
      velocity: polar(aim + (i * TAU) / motes, DUST.speed),
      age: 0,
    })
  emit('dust', king)
}

export function reign(night: Night, tick: Tick): void {
  const king = kingOf(night)
  if (!king) return
  if (!untilThrow(night)) throwRing(night, king, tick)
  for (const mote of night.dust) move(mote, mote.velocity)
  for (const hero of standing(night))
    if (night.dust.some((mote) => overlaps(mote, hero))) hurt(night, hero, DUST.damage, tick)
  removeWhere(night.dust, (mote) => ++mote.age > DUST.life)
}
