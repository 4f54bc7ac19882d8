// What happens in one stall: a throw, and all that follows from it.
import {
  type Context,
  center,
  circle,
  contains,
  distance,
  length,
  type Point,
  raycast,
  rect,
  removeWhere,
  sin,
  TAU,
} from 'tickwright'
import {
  applyImpulse,
  blast,
  contactsOf,
  createWorld,
  removeBody,
  removeJoint,
  stepWorld,
} from 'tickwright/physics'
import type { effects } from './effects.ts'
import { COUNTER, FIELD } from './field.ts'
import { add, type Piece, piecesOf, type Stall } from './pieces.ts'
import type { Plan } from './stalls.ts'

export const BALL_RADIUS = 15
export const FASTEST = 17
const IN_PLAY = rect(-30, -600, FIELD.w + 60, 600 + COUNTER + 20)
/** A stall is put up this many ticks before it is shown, so that its ropes have taken the weight. */
const SETTLING_TICKS = 150
const TROLLEY = { speed: 1.1, period: 400 }
/** The impulses that make a noise, break glass and light a keg. */
const KNOCK = { heard: 0.6, glass: 1.4, keg: 1.5 }
/** The share of its lost speed that a thing gets back when glass gives way. */
const FOLLOW_THROUGH = 0.8
const KEG = { fuse: 16, reach: 210, speed: 8 }

export type Emit = Context<{ effects: typeof effects }>['emit']

export function openStall({ build }: Plan, hand: Point): Stall {
  const stall: Stall = { world: createWorld<Piece>(), cords: [], hand, ticks: 0 }
  build(stall)
  while (stall.ticks < SETTLING_TICKS) stepStall(stall, () => {})
  return stall
}

/** The throw that goes through `aim`, and the ticks it takes: `aim` is the top of its arc, unless that is too fast. */
export function flight({ world, hand }: Stall, aim: Point): { velocity: Point; ticks: number } {
  const gravity = world.gravity.y
  const rise = hand.y - aim.y
  const ticks = Math.max(Math.sqrt((2 * Math.max(rise, 0)) / gravity), distance(hand, aim) / FASTEST)
  return { velocity: { x: (aim.x - hand.x) / ticks, y: -rise / ticks - (gravity * ticks) / 2 }, ticks }
}

export function throwBall(stall: Stall, aim: Point): void {
  const { hand } = stall
  add(stall, 'ball', circle(hand.x, hand.y, BALL_RADIUS), {
    velocity: flight(stall, aim).velocity,
    spin: 0.15,
  })
}

export function stepStall(stall: Stall, emit: Emit): void {
  for (const trolley of piecesOf(stall, 'trolley'))
    trolley.velocity.x = TROLLEY.speed * sin((TAU * stall.ticks) / TROLLEY.period)
  stepWorld(stall.world)
  stall.ticks++
  clatter(stall, emit)
  cutCords(stall, emit)
  breakGlass(stall, emit)
  burnFuses(stall, emit)
  dropFallen(stall, emit)
}

/** Whether nothing more is about to happen. Things that only ride along do not count. */
export function isCalm({ world }: Stall): boolean {
  return !world.bodies.some(
    ({ kind, velocity, spin, fuse }) =>
      fuse || (kind === 'can' ? length(velocity) > 2 || Math.abs(spin) > 0.01 : length(velocity) > 2.5),
  )
}

function clatter({ world }: Stall, emit: Emit): void {
  for (const { a, b, point, impulse } of world.begun) {
    if (impulse < KNOCK.heard) continue
    if (a.kind !== 'can' && b.kind !== 'can') emit('thud', point)
    else emit(a.kind === 'ball' || b.kind === 'ball' ? 'clang' : 'clink', point)
  }
  for (const joint of world.broken) emit('snap', joint.to)
}

function cutCords(stall: Stall, emit: Emit): void {
  const balls = piecesOf(stall, 'ball')
  removeWhere(stall.cords, (cord) => {
    const cut = raycast(cord.from, cord.to, balls)
    if (cut) emit('snap', { x: cut.x, y: cut.y })
    return !!cut && removeJoint(stall.world, cord)
  })
}

function breakGlass(stall: Stall, emit: Emit): void {
  for (const pane of piecesOf(stall, 'glass')) {
    const blow = contactsOf(stall.world, pane).find(({ impulse }) => impulse > KNOCK.glass)
    if (!blow || pane.shape !== 'rect') continue
    const back = blow.impulse * FOLLOW_THROUGH
    applyImpulse(blow.b, { x: blow.normal.x * back, y: blow.normal.y * back })
    removeBody(stall.world, pane)
    for (const share of [0.1, 0.3, 0.5, 0.7, 0.9])
      emit('shatter', { x: pane.x + pane.w * share, y: pane.y + pane.h * share })
  }
}

function burnFuses(stall: Stall, emit: Emit): void {
  const { world } = stall
  for (const keg of piecesOf(stall, 'keg')) {
    const { x, y } = center(keg)
    if (contactsOf(world, keg).some(({ impulse }) => impulse > KNOCK.keg)) keg.fuse ??= KEG.fuse
    if (keg.fuse === undefined) continue
    emit('fizz', { x, y: y - 28 })
    if (--keg.fuse > 0) continue
    removeBody(world, keg)
    for (const piece of blast(world, circle(x, y, KEG.reach), KEG.speed))
      if (piece.kind === 'keg') piece.fuse ??= KEG.fuse
    emit('boom', { x, y })
  }
}

function dropFallen(stall: Stall, emit: Emit): void {
  const { world } = stall
  for (const piece of world.bodies) {
    const at = center(piece)
    if (piece.kind === 'plank' || contains(IN_PLAY, at)) continue
    removeBody(world, piece)
    // The note rises as the cans run out.
    if (piece.kind === 'can')
      emit('down', { x: at.x, y: COUNTER, pitch: 1 + 1 / (1 + piecesOf(stall, 'can').length) })
  }
}
