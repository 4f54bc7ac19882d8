import {
  type Circle,
  circle,
  type InitContext,
  length,
  limit,
  move,
  overlapsWrapped,
  type Point,
  type Random,
  removeWhere,
  type Seat,
  TAU,
  wrappedOffset,
} from 'tickwright'
import { firstHit } from '../arcade/hits.ts'
import { split } from '../arcade/rules.ts'
import { type Bullet, LARGE, makeBullet, makeRock, type Rock } from '../arcade/things.ts'
import { type controls, drift, exhaust, fly, launch, type Ship, SIZE, TOP_SPEED } from '../flight.ts'
import { CREWS, type Tick } from './setup.ts'

export const HITS_TO_WIN = 5
/** Ticks before the first shot may be fired. */
export const COUNTDOWN_TICKS = 180
export const RELOAD_TICKS = 20
export const SHOT_SPEED = 7
export const SHOT_TICKS = 44
export const RESPAWN_TICKS = 80
export const SHIELD_TICKS = 120
export const TRIPLE_TICKS = 420
export const STAR_TICKS = 600
/** Ticks in which a new rock takes shape, and touches nothing. */
export const FORMING_TICKS = 90
/** Ticks from the winning hit to the end. */
export const ENDING_TICKS = 150
/** Another large rock comes while the rocks would make fewer small ones than this. */
const RUBBLE = 10
/** Ships bounce off each other as discs, when their centres come this near. */
const BUMP_DISTANCE = 24
/** By seat: a corner each, the first two opposite each other. None starts with another in its sights. */
const STARTS = [
  { x: 200, y: 130, angle: 0.3 },
  { x: 600, y: 350, angle: TAU / 2 + 0.3 },
  { x: 600, y: 130, angle: TAU / 2 - 0.3 },
  { x: 200, y: 350, angle: TAU - 0.3 },
]

export interface Pilot {
  seat: number
  present: boolean
  /** Whether anyone has had the seat in this round. */
  joined: boolean
  /** None in an empty seat, or between a wreck and the respawn. */
  ship: Ship | null
  hits: number
  /** Ticks until each of these happens or, for the shield and the triple shot, ends. */
  timers: { reload: number; shield: number; triple: number; respawn: number }
}

export interface Shot extends Bullet {
  seat: number
}

/** Whoever takes it fires three shots at a time for a while. */
export interface Star extends Circle {
  ticksLeft: number
}

export interface Duel {
  pilots: Pilot[]
  rocks: Rock[]
  /** The next rock, while it takes shape. */
  forming: { rock: Rock; ticksLeft: number } | null
  shots: Shot[]
  star: Star | null
  countdown: number
  /** The winner's seat. */
  winner: number | null
  /** Ticks since the winning hit. */
  ending: number
}

export function init({ random }: Pick<InitContext, 'random'>): Duel {
  // The first rocks drift along the lanes between the corners, so that no start is worse than another.
  const rocks = [0, 0.5, 0.5].map((across, i) =>
    makeRock({ x: SIZE[0] * across, y: i < 2 ? 240 : 15 }, LARGE, i ? TAU / 4 : -TAU / 4, 1, random),
  )
  const pilots = CREWS.map((_, seat) => ({
    seat,
    present: false,
    joined: false,
    ship: null,
    hits: 0,
    timers: { reload: 0, shield: 0, triple: 0, respawn: 0 },
  }))
  const countdown = COUNTDOWN_TICKS
  return { pilots, rocks, forming: null, shots: [], star: null, countdown, winner: null, ending: 0 }
}

export function update(duel: Duel, tick: Tick): void {
  if (duel.countdown && --duel.countdown % 60 === 0)
    tick.emit('count', { x: 0, y: 0, pitch: duel.countdown ? 1 : 2 })
  for (const pilot of duel.pilots) attend(duel, pilot, tick.players[pilot.seat], tick)
  bump(duel, tick)
  // Every shot of a tick lands before any ship goes, so that no seat has the better of a tie.
  const struck = new Set<Pilot>()
  removeWhere(duel.shots, (shot) => strike(duel, shot, struck, tick) || --shot.ticksLeft === 0)
  for (const thing of [...duel.shots, ...duel.rocks]) drift(thing)
  for (const rock of duel.rocks) rock.angle += rock.spin
  for (const pilot of duel.pilots) if (struck.has(pilot) || crashes(duel, pilot, tick)) wreck(pilot, tick)
  offerStar(duel, tick)
  formRock(duel, tick)
  if (duel.winner === null) judge(duel, tick)
  else duel.ending++
}

/** Follows a seat as it fills and empties, and flies its ship. Its hits wait for its return. */
function attend(duel: Duel, pilot: Pilot, seat: Seat<keyof typeof controls>, tick: Tick): void {
  const { ship, timers } = pilot
  pilot.present = seat.present
  if (!seat.present) {
    if (ship) tick.emit(`warp${CREWS[pilot.seat].name}`, ship)
    pilot.ship = null
    timers.triple = 0
  } else if (!ship) {
    if (!timers.respawn || --timers.respawn === 0) spawn(duel, pilot, tick)
  } else {
    fly(ship, seat)
    exhaust(ship, tick)
    if (duel.countdown) return
    for (const name of ['reload', 'shield', 'triple'] as const) if (timers[name]) timers[name]--
    const fires = seat.input.down('fire') || seat.input.pressed('fire')
    if (fires && !timers.reload) shoot(duel, pilot, ship, tick)
  }
}

/** A shot ends the shield, so that nobody attacks from behind one. */
function shoot({ shots }: Duel, { seat, timers }: Pilot, ship: Ship, { emit }: Tick): void {
  timers.reload = RELOAD_TICKS
  timers.shield = 0
  for (const aside of timers.triple ? [-0.2, 0, 0.2] : [0])
    shots.push({ ...makeBullet(ship, ship.angle + aside, SHOT_SPEED, SHOT_TICKS, false), seat })
  emit('laser', { x: ship.x, y: ship.y, pitch: 1.1 - 0.12 * seat })
}

/** Of a few places by chance, the one with most room from these things. */
function clearing(things: Point[], random: Random): Point {
  const room = (place: Point): number =>
    Math.min(SIZE[0], ...things.map((thing) => length(wrappedOffset(place, thing, SIZE))))
  return Array.from({ length: 12 }, () => ({
    x: random.float(60, SIZE[0] - 60),
    y: random.float(90, SIZE[1] - 50),
  })).reduce((best, place) => (room(place) > room(best) ? place : best))
}

function obstacles({ pilots, rocks }: Duel): Point[] {
  return [...rocks, ...pilots.flatMap(({ ship }) => ship ?? [])]
}

function spawn(duel: Duel, pilot: Pilot, { random, emit }: Tick): void {
  const start = STARTS[pilot.seat]
  const { x, y } = duel.countdown ? start : clearing(obstacles(duel), random)
  pilot.ship = { ...launch(x, y), angle: start.angle }
  pilot.joined = true
  pilot.timers.shield = SHIELD_TICKS
  emit(`warp${CREWS[pilot.seat].name}`, pilot.ship)
}

function bump({ pilots }: Duel, { emit }: Tick): void {
  const ships = pilots.flatMap(({ ship }) => ship ?? [])
  ships.forEach((a, i) => {
    for (const b of ships.slice(i + 1)) {
      const offset = wrappedOffset(a, b, SIZE)
      const distance = length(offset)
      const closing = (a.velocity.x - b.velocity.x) * offset.x + (a.velocity.y - b.velocity.y) * offset.y
      if (distance >= BUMP_DISTANCE || closing <= 0) continue
      limit(move(a.velocity, offset, -closing / (distance * distance)), TOP_SPEED)
      limit(move(b.velocity, offset, closing / (distance * distance)), TOP_SPEED)
      emit('bump', move({ x: a.x, y: a.y }, offset, 0.5))
    }
  })
}

/** Lands a shot on the first rock or rival that it meets in this tick, and tells whether there was one. */
function strike(duel: Duel, shot: Shot, struck: Set<Pilot>, tick: Tick): boolean {
  const rivals = duel.pilots.flatMap(({ ship, seat }) => (ship && seat !== shot.seat ? ship : []))
  const hit = firstHit<Rock | Ship>(shot, [...duel.rocks, ...rivals])
  if (!hit) return false
  const { x, y } = hit
  if ('size' in hit) {
    split({ rocks: duel.rocks, wave: 1 }, hit, tick)
    if (!hit.size) duel.star ??= { ...circle(x, y, 13), ticksLeft: STAR_TICKS }
    return true
  }
  const victim = duel.pilots.find(({ ship }) => ship === hit)!
  if (victim.timers.shield || duel.winner !== null) tick.emit('bump', { x: shot.x, y: shot.y })
  else if (!struck.has(victim)) {
    struck.add(victim)
    duel.pilots[shot.seat].hits++
    tick.emit(`hit${CREWS[shot.seat].name}`, { x, y })
  }
  return true
}

function crashes({ rocks, winner }: Duel, { ship, timers }: Pilot, tick: Tick): boolean {
  if (!ship || timers.shield || winner !== null) return false
  const rock = rocks.find((rock) => overlapsWrapped(ship, rock, SIZE))
  if (rock) split({ rocks, wave: 1 }, rock, tick)
  return !!rock
}

function wreck(pilot: Pilot, { emit }: Tick): void {
  const { x, y } = pilot.ship!
  emit(`wreck${CREWS[pilot.seat].name}`, { x, y, seat: pilot.seat })
  pilot.ship = null
  pilot.timers.respawn = RESPAWN_TICKS
  pilot.timers.triple = 0
}

function offerStar(duel: Duel, { emit }: Tick): void {
  const { star } = duel
  if (!star) return
  const takers = duel.pilots.filter(({ ship }) => ship && overlapsWrapped(ship, star, SIZE))
  for (const { timers } of takers) timers.triple = TRIPLE_TICKS
  if (takers.length) emit('star', star)
  if (takers.length || --star.ticksLeft === 0) duel.star = null
}

function formRock(duel: Duel, { random }: Tick): void {
  const { forming, rocks } = duel
  if (forming) {
    if (--forming.ticksLeft) return
    rocks.push(forming.rock)
    duel.forming = null
  } else if (rocks.reduce((sum, { size }) => sum + (1 << size), 0) < RUBBLE) {
    const rock = makeRock(clearing(obstacles(duel), random), LARGE, random.float(0, TAU), 1, random)
    duel.forming = { rock, ticksLeft: FORMING_TICKS }
  }
}

/** Two who reach five in one tick play on, until somebody leads. */
function judge(duel: Duel, { emit }: Tick): void {
  const [first, second] = standings(duel)
  if (!first || first.hits < HITS_TO_WIN || first.hits === second?.hits) return
  duel.winner = first.seat
  emit('cleared')
}

/** All who have taken part, the best first. */
export function standings({ pilots }: Duel): Pilot[] {
  return pilots.filter(({ joined }) => joined).sort((a, b) => b.hits - a.hits || a.seat - b.seat)
}

export function isOver({ ending }: Duel): boolean {
  return ending >= ENDING_TICKS
}
