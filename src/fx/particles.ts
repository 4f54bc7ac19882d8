import { checkSettings } from '../core/definition/settings.ts'
import type { Asset } from '../core/types/assets.ts'
import type { Effect, Sprite, Stage } from '../core/types/game.ts'
import { fail, finite, oneOf, whole } from '../math/check.ts'
import { createRandom, type Random } from '../math/random.ts'
import { lerp } from '../math/scalar.ts'
import { TAU } from '../math/trig.ts'
import { middleOf } from './centre.ts'
import { createClock } from './clock.ts'
import { createOverlay } from './overlay.ts'
import { MOST_PARTICLES, Pool } from './pool.ts'

/** One value, or the least and the most, between which each particle takes its own. */
export type Range = number | readonly [number, number]

/** What a burst of particles looks like. Times are in seconds. */
export interface ParticleSettings {
  /** How many one `emit` makes: 12 unless given. */
  count?: number
  /** A CSS colour, or several to take in turn: white unless given. It tints a sprite. */
  color?: string | readonly string[]
  /** What each one is: `'circle'` unless given. A picture is a sprite or an `image(url)`. */
  shape?: 'circle' | 'square' | Sprite | Asset<Sprite, false>
  /** The width: 4, or the picture's own, unless given. */
  size?: Range
  /** How long each lasts: [0.3, 0.6] unless given. */
  life?: Range
  /** Units a second: [40, 160] unless given. */
  speed?: Range
  /** The direction, added to the `angle` of the place that was emitted: 0, to the right, unless given. */
  angle?: number
  /** The width of the fan about that direction, in radians: a whole turn unless given. */
  spread?: number
  /** They start anywhere within this distance of the place: 0 unless given. */
  radius?: number
  /** Units a second gained downward each second: 0 unless given. */
  gravity?: number
  /** How quickly they slow: 0 unless given, and 3 takes 95 % of the speed in a second. */
  drag?: number
  /** Radians a second, for squares and pictures: 0 unless given. */
  spin?: Range
  /** Whether they fade away: true unless given. */
  fade?: boolean
  /** Whether they shrink away. */
  shrink?: boolean
  /** Whether they add their light to the picture, as sparks do. */
  additive?: boolean
}

function range(name: string, value: Range, least?: number): readonly [number, number] {
  const [min, max] = Array.isArray(value) ? value : [value, value]
  return [finite(`particles ${name}`, min, least), finite(`particles ${name}`, max, min)]
}

function within(random: Random, range: readonly [number, number]): number {
  return range[0] < range[1] ? random.float(range[0], range[1]) : range[0]
}

function createChance(): Random {
  return createRandom(1)
}

/**
 * An effect: a burst of particles at the place that the rules emit (the middle, for a rect). Emit it every
 * tick for a trail. Particles have random numbers of their own, so they never change a run.
 */
export function particles(settings: ParticleSettings = {}): Effect {
  checkSettings(
    'particles',
    settings,
    'count color shape size life speed angle spread radius gravity drag spin fade shrink additive',
  )
  const {
    count = 12,
    shape = 'circle',
    angle = 0,
    spread = TAU,
    radius = 0,
    gravity = 0,
    drag = 0,
  } = settings
  const { fade = true, shrink = false, additive = false } = settings
  whole('particles count', count, 1, MOST_PARTICLES)
  if (typeof shape !== 'object') oneOf('particles shape', shape, ['circle', 'square'])
  for (const [name, value] of Object.entries({ angle, gravity })) finite(`particles ${name}`, value)
  for (const [name, value] of Object.entries({ spread, radius, drag })) finite(`particles ${name}`, value, 0)
  const colors = [settings.color].flat()
  if (!colors.length) fail('particles color', 'at least one colour', colors)
  const life = range('life', settings.life ?? [0.3, 0.6], 0.001)
  const speed = range('speed', settings.speed ?? [40, 160])
  const spin = range('spin', settings.spin ?? 0)
  const sizes = settings.size === undefined ? undefined : range('size', settings.size, 0)
  const asset = typeof shape === 'object' && 'load' in shape ? shape : undefined
  let sprite = typeof shape === 'object' && !asset ? (shape as Sprite) : undefined
  const numbers = new Float32Array(7)
  let turn = 0

  // A pool for each colour, so that neighbouring draw calls are alike.
  const createPools = (stage: Stage): Pool[] => {
    const look = { sprite, square: shape === 'square', gravity, drag, fade, shrink, additive }
    const pools = colors.map((color) => new Pool({ ...look, color }))
    stage.use(createOverlay).layers.unshift(...pools)
    return pools
  }

  return {
    load:
      asset &&
      (async (host): Promise<void> => {
        sprite ??= await asset.load(host)
      }),
    play(stage, at = fail('particles', 'a place, as in emit(name, { x, y })', undefined)): void {
      const pools = stage.use(createPools)
      const random = stage.use(createChance)
      const { now } = stage.use(createClock)
      const { x, y } = middleOf(at)
      const facing = angle + (at.angle ?? 0)
      const offset = random.float()
      for (let i = 0; i < count; i++) {
        const heading = facing + (random.float() - 0.5) * spread
        const pace = within(random, speed)
        const out = radius && radius * Math.sqrt(random.float())
        const side = radius && random.float(0, TAU)
        numbers[0] = out ? x + Math.cos(side) * out : x
        numbers[1] = out ? y + Math.sin(side) * out : y
        numbers[2] = Math.cos(heading) * pace
        numbers[3] = Math.sin(heading) * pace
        // Lives rise through a burst, so that its dead are all at the front.
        numbers[4] = 1 / lerp(life[0], life[1], (i + offset) / count)
        numbers[5] = sizes ? within(random, sizes) : (sprite?.width ?? 4)
        numbers[6] = within(random, spin)
        turn = (turn + 1) % pools.length
        pools[turn].add(now, numbers)
      }
    },
  }
}
