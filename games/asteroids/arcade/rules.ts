import {
  atan2,
  type InitContext,
  length,
  overlapsWrapped,
  type Point,
  type Random,
  remove,
  removeWhere,
  TAU,
  wrappedOffset,
} from 'tickwright'
import { drift, exhaust, fly, launch, type Ship, SIZE, type Tick } from '../flight.ts'
import { firstHit } from './hits.ts'
import {
  type Bullet,
  LARGE,
  makeBullet,
  makeRock,
  makeSaucer,
  ROCKS,
  type Rock,
  type Saucer,
} from './things.ts'

export const LIVES = 3
export const RELOAD_TICKS = 11
export const BULLET_SPEED = 9
export const BULLET_TICKS = 44
/** Ticks between a wreck and the next ship or the end, and between waves. */
export const PAUSE_TICKS = 100
export const SHIELD_TICKS = 180
/** New rocks and ships keep this far apart. */
export const SAFE_DISTANCE = 130
const MOST_LARGE_ROCKS = 10
const SAUCER_POINTS = 500
/** Ticks before a saucer comes, so that hiding from the last rock does not pay. */
const SAUCER_WAIT = [720, 1200] as const

export interface Arcade {
  /** None between a wreck and the respawn. */
  ship: Ship | null
  /** Ships left, counting the one in flight. */
  lives: number
  rocks: Rock[]
  bullets: Bullet[]
  saucer: Saucer | null
  wave: number
  points: number
  /** Ticks until each of these happens or, for the shield, ends. */
  timers: { reload: number; shield: number; respawn: number; wave: number; saucer: number }
}

export function init({ random }: Pick<InitContext, 'random'>): Arcade {
  const ship = launch()
  const timers = { reload: 0, shield: SHIELD_TICKS, respawn: 0, wave: 0, saucer: SAUCER_WAIT[1] }
  return {
    ship,
    lives: LIVES,
    rocks: makeWave(1, ship, random),
    bullets: [],
    saucer: null,
    wave: 1,
    points: 0,
    timers,
  }
}

export function update(game: Arcade, tick: Tick): void {
  const { timers } = game
  if (game.ship) pilot(game, game.ship, tick)
  else if (--timers.respawn === 0 && game.lives) respawn(game, tick)
  if (game.saucer) hunt(game, game.saucer, tick)
  else if (game.ship && game.rocks.length && --timers.saucer === 0) sendSaucer(game, game.ship, tick)
  removeWhere(game.bullets, (bullet) => strike(game, bullet, tick) || --bullet.ticksLeft === 0)
  for (const thing of [...game.bullets, ...game.rocks]) drift(thing)
  for (const rock of game.rocks) rock.angle += rock.spin
  if (game.ship && !timers.shield) crash(game, game.ship, tick)
  if (!game.rocks.length) nextWave(game, tick)
  else if (game.ship && tick.tick % 48 === 0)
    tick.emit('beat', { x: 0, y: 0, pitch: tick.tick % 96 ? 0.89 : 1 })
}

function pilot({ timers, bullets }: Arcade, ship: Ship, tick: Tick): void {
  fly(ship, tick)
  exhaust(ship, tick)
  if (timers.shield) timers.shield--
  if (timers.reload) timers.reload--
  if (timers.reload || !(tick.input.down('fire') || tick.input.pressed('fire'))) return
  timers.reload = RELOAD_TICKS
  bullets.push(makeBullet(ship, ship.angle, BULLET_SPEED, BULLET_TICKS, false))
  tick.emit('laser')
}

function sendSaucer(game: Arcade, ship: Ship, { random }: Tick): void {
  game.saucer = makeSaucer(ship, random)
  game.timers.saucer = random.int(...SAUCER_WAIT)
}

/** The saucer zigzags across, and shoots at the ship: better and more often in each wave. */
function hunt(game: Arcade, saucer: Saucer, { random, emit }: Tick): void {
  const { ship, wave } = game
  drift(saucer)
  if (--saucer.ticksLeft === 0) game.saucer = null
  else if (saucer.ticksLeft % 60 === 0) {
    saucer.velocity.y = random.int(-1, 1)
    emit('siren')
  }
  if (!ship || saucer.ticksLeft % Math.max(45, 110 - 8 * wave) !== 20) return
  const angle = atan2(ship.y - saucer.y, ship.x - saucer.x) + random.float(-0.7, 0.7) / wave
  game.bullets.push(makeBullet(saucer, angle, Math.min(2.8 + 0.2 * wave, 5), 110, true))
  emit('zap')
}

/** Destroys the first thing that a bullet meets in this tick, and tells whether there was one. */
function strike(game: Arcade, bullet: Bullet, tick: Tick): boolean {
  const foe = bullet.hostile ? !game.timers.shield && game.ship : game.saucer
  const hit = firstHit(bullet, foe ? [...game.rocks, foe] : game.rocks)
  if (hit) destroy(game, hit, !bullet.hostile, tick)
  return !!hit
}

function crash(game: Arcade, ship: Ship, tick: Tick): void {
  const hit = [...game.rocks, game.saucer].find((thing) => thing && overlapsWrapped(ship, thing, SIZE))
  if (!hit) return
  destroy(game, hit, true, tick)
  destroy(game, ship, false, tick)
}

function destroy(game: Arcade, thing: Rock | Saucer | Ship, scores: boolean, tick: Tick): void {
  const { x, y } = thing
  if ('size' in thing) {
    if (scores) game.points += ROCKS[thing.size].points
    split(game, thing, tick)
    return
  }
  tick.emit('wreck', { x, y })
  if (thing === game.saucer) {
    game.saucer = null
    game.points += SAUCER_POINTS
    tick.emit('points', { x, y, text: `+${SAUCER_POINTS}` })
  } else {
    game.ship = null
    game.lives--
    game.timers.respawn = PAUSE_TICKS
  }
}

/** Breaks a rock into two smaller ones or, if it is small, into dust. */
export function split(
  { rocks, wave }: Pick<Arcade, 'rocks' | 'wave'>,
  rock: Rock,
  { random, emit }: Tick,
): void {
  const heading = atan2(rock.velocity.y, rock.velocity.x)
  remove(rocks, rock)
  emit('crack', { x: rock.x, y: rock.y, pitch: 1.6 - rock.size * 0.45 })
  if (rock.size === LARGE) emit('quake')
  if (rock.size)
    for (const side of [-1, 1])
      rocks.push(makeRock(rock, rock.size - 1, heading + side * random.float(0.4, 1.2), wave, random))
}

/** A new ship comes, under a shield, at the centre or else wherever there is most room. */
function respawn(game: Arcade, { emit }: Tick): void {
  const room = (ship: Ship): number =>
    Math.min(SAFE_DISTANCE, ...game.rocks.map((rock) => length(wrappedOffset(ship, rock, SIZE))))
  game.ship = launch()
  for (const x of [400, 250, 550, 100, 700])
    for (const y of [225, 110, 340]) if (room(launch(x, y)) > room(game.ship)) game.ship = launch(x, y)
  game.timers.shield = SHIELD_TICKS
  emit('respawn', game.ship)
}

function nextWave(game: Arcade, { random, emit }: Tick): void {
  if (!game.timers.wave) {
    game.wave++
    game.timers.wave = PAUSE_TICKS
    emit('cleared')
  } else if (--game.timers.wave === 0) game.rocks = makeWave(game.wave, game.ship ?? launch(), random)
}

function makeWave(wave: number, ship: Point, random: Random): Rock[] {
  return Array.from({ length: Math.min(2 + wave, MOST_LARGE_ROCKS) }, () => {
    for (;;) {
      const place = { x: random.float(0, SIZE[0]), y: random.float(0, SIZE[1]) }
      if (length(wrappedOffset(ship, place, SIZE)) >= SAFE_DISTANCE + 2 * ROCKS[LARGE].radius)
        return makeRock(place, LARGE, random.float(0, TAU), wave, random)
    }
  })
}

/** The round ends once the last wreck has burnt out. */
export function isOver({ lives, timers }: Arcade): boolean {
  return lives === 0 && timers.respawn === 0
}
