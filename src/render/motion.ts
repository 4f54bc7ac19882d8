import type { Placed } from '../core/types/styles.ts'
import { fail } from '../math/check.ts'
import { lengthen } from '../math/lengthen.ts'
import { TAU } from '../math/trig.ts'

/** The objects of one frame's calls, in order. */
export class Calls {
  readonly things: Placed[] = []
  /** Each thing's x, y and angle at that time. */
  places = new Float64Array(768)

  set(i: number, thing: Placed, x: number, y: number, angle: number): void {
    if (i === this.things.length) this.#add(thing)
    else if (thing !== this.things[i]) this.things[i] = thing
    const { places } = this
    places[i * 3] = x
    places[i * 3 + 1] = y
    places[i * 3 + 2] = angle
  }

  #add(thing: Placed): void {
    if (this.things.push(thing) * 3 <= this.places.length) return
    this.places = lengthen(this.places, this.places.length * 2)
  }
}

/** A 30-bit hash of a place. */
function hashOf(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x * 256, 0x9e3779b1) + ((y * 256) | 0), 0x85ebca6b)
  return (mixed ^ (mixed >>> 16)) >>> 2
}

/** The most objects at one spot that a search goes through, so that a pile cannot take quadratic time. */
const PILE = 64
/** How many places from the expected one a scan goes, and the most scans in a frame. */
const REACH = 24
const SCANS = 64

/**
 * The objects of a past frame that have moved since, by where they are now. Unlike a `Map`, it costs next to
 * nothing for what stands still or was made in `draw`, which needs no blending anyway.
 */
class Movers {
  /** Whether it holds the current past frame. */
  built = false
  /** For each hash, one more than the place of the last such call; and for each call, the same for the one before. */
  #heads = new Int32Array(0)
  #next = new Int32Array(0)
  #mask = 0

  build({ things, places }: Calls): void {
    const size = 2 << (32 - Math.clz32(things.length))
    if (this.#heads.length < size) {
      this.#heads = new Int32Array(size)
      this.#next = new Int32Array(size)
    }
    const heads = this.#heads.fill(0, 0, size)
    this.#mask = size - 1
    for (let i = 0; i < things.length; i++) {
      const thing = things[i]
      const { x, y } = thing
      if (x === places[i * 3] && y === places[i * 3 + 1] && (thing.angle ?? 0) === places[i * 3 + 2]) continue
      const hash = hashOf(x, y) & (size - 1)
      this.#next[i] = heads[hash]
      heads[hash] = i + 1
    }
    this.built = true
  }

  /** The place of `thing` among `things`, or -1, given the hash of where it is now. */
  find(things: Placed[], thing: Placed, hash: number): number {
    let i = this.#heads[hash & this.#mask] - 1
    for (let tries = PILE; i >= 0 && thing !== things[i]; tries--) i = tries ? this.#next[i] - 1 : -1
    return i
  }
}

/**
 * Blends drawn objects between ticks without touching the state. It lists the objects of each frame's calls,
 * and finds each in the list that the tick before left: mostly right after the one that it found last.
 */
export class Motion {
  /** A place for `locate` to fill in. It is between ticks already, so it is never blended again. */
  readonly located: Required<Placed> = { x: 0, y: 0, angle: 0 }
  #now = new Calls()
  #past = new Calls()
  readonly #movers = new Movers()
  #count = 0
  /** Where in the past list the next object is expected. */
  #expected = 0
  #scans = 0
  #tick = 0
  #gap = 0
  /** The part of the way back to the past places at which things are drawn. */
  #back = 0
  #jump = 0

  /** Starts a frame. A move longer than `jump` is a wrap or a teleport, and is not blended. */
  begin(tick: number, between: number, jump: number): void {
    if (tick !== this.#tick) {
      const now = this.#now
      now.things.length = this.#count
      this.#now = this.#past
      this.#past = now
      this.#movers.built = false
      this.#gap = tick - this.#tick
      this.#tick = tick
    }
    this.#back = this.#gap > 0 ? (1 - between) / this.#gap : 0
    this.#jump = jump
    this.#count = this.#expected = this.#scans = 0
  }

  /** Sets `at` to where `thing` is drawn. */
  locate(thing: Placed, smooth: boolean, at: Required<Placed>): void {
    const { located } = this
    // A game's things are of many shapes, and slow to read. This one is of one.
    const own = thing === located
    let x = own ? +located.x : +thing.x
    let y = own ? +located.y : +thing.y
    let angle = +((own ? located.angle : thing.angle) ?? 0)
    if (Number.isNaN(x + y + angle)) misplaced(thing)
    if (smooth && !own) {
      this.#now.set(this.#count++, thing, x, y, angle)
      const { things, places } = this.#past
      let i = this.#expected
      if (!(i < things.length && thing === things[i])) i = this.#search(thing, hashOf(x, y))
      this.#expected = (i < 0 ? this.#expected : i) + 1
      if (i >= 0) {
        const back = this.#back
        const dx = places[i * 3] - x
        const dy = places[i * 3 + 1] - y
        if (Math.abs(dx) + Math.abs(dy) < this.#jump) {
          x += dx * back
          y += dy * back
        }
        angle += spin(places[i * 3 + 2] - angle) * back
      }
    }
    at.x = x
    at.y = y
    at.angle = angle
  }

  /** The lists of this tick and the one before, for the caller to change. */
  protected revise(): Calls[] {
    this.#movers.built = false
    return [this.#now, this.#past]
  }

  #search(thing: Placed, hash: number): number {
    if (!this.#back) return -1
    if (!this.#movers.built) this.#movers.build(this.#past)
    const i = this.#movers.find(this.#past.things, thing, hash)
    return i < 0 && this.#scans < SCANS ? this.#scan(thing) : i
  }

  /** Finds what `draw` itself has moved since the movers were listed, as it does with a camera's zoom. */
  #scan(thing: Placed): number {
    const { things } = this.#past
    const end = Math.min(this.#expected + REACH, things.length)
    this.#scans++
    for (let i = Math.max(this.#expected - REACH, 0); i < end; i++) if (thing === things[i]) return i
    return -1
  }
}

/** A turn the short way round. A quarter turn or more is a change of direction, not a spin, and gives 0. */
export function spin(turn: number): number {
  if (Math.abs(turn) < 1.5) return turn
  const short = turn - Math.round(turn / TAU) * TAU
  return Math.abs(short) < 1.5 ? short : 0
}

/** Fails for a thing whose place is not a number. */
export function misplaced({ x, y, angle }: Placed): never {
  return fail('drawing', 'numbers for [x,y,angle]', [x, y, angle])
}
