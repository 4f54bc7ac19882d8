import { checkSettings } from '../../core/definition/settings.ts'
import { hasKeys } from '../../core/state/plain.ts'
import type { Graphics } from '../../core/types/game.ts'
import type { Placed } from '../../core/types/styles.ts'
import type { Rect } from '../../geometry/shapes.ts'
import { fail, finite } from '../../math/check.ts'
import { TAU } from '../../math/trig.ts'
import type { Point } from '../../math/vector.ts'

/** How a light shines. */
export interface LightSettings {
  /** The distance at which it has faded to nothing. */
  r: number
  /** A CSS colour: white unless given. */
  color?: string
  /** Times its brightness: 1 unless given. Above 1, more of its middle is fully lit. */
  intensity?: number
  /** Makes it a beam, so many radians wide. */
  cone?: number
  /** Where a beam points: radians, clockwise from the right, added to the angle of what it is `at`. */
  angle?: number
  /** Whether walls stop it: true unless given. */
  shadows?: boolean
}

/** A light `at` something that it follows, or one with an `x` and a `y` of its own. */
export type Light = LightSettings & ({ at: Placed } | Point)

/** A light as it shines in one frame. */
export interface Lamp extends Point {
  r: number
  color: string
  intensity: number
  angle: number
  /** `TAU` for a light that shines all round. */
  cone: number
  /** The corners of what it reaches, clockwise: x and y in turn, from its middle and in shares of `r`. */
  reach: readonly number[]
}

/** The share of a beam's width that is at full strength. */
export const CORE = 0.4

const SIDE = Math.SQRT2 - 1
/** An octagon about the circle, which has a sixth fewer pixels than a square. */
export const ALL_ROUND: readonly number[] = [
  1,
  SIDE,
  SIDE,
  1,
  -SIDE,
  1,
  -1,
  SIDE,
  -1,
  -SIDE,
  -SIDE,
  -1,
  SIDE,
  -1,
  1,
  -SIDE,
]

/** The names of the last light that passed. Most lights have those of the one before, and need no second look. */
let passed: string[] = []

function checkNames(light: Light): void {
  if (hasKeys(light, passed)) return
  if ('at' in light) checkSettings('light', light as LightSettings, 'at r color intensity cone angle shadows')
  // An object of the state has fields of its own, which are easily taken for slips of the shorter names.
  else checkSettings('light', light as Pick<Light, 'color' | 'intensity'>, 'color intensity shadows', 'open')
  passed = Object.keys(light)
}

/** Checks a light and places it between ticks. Gives nothing for one that is out, or does not reach `seen`. */
export function lampOf(g: Graphics, light: Light, seen: Rect): Lamp | undefined {
  if (typeof light !== 'object' || !light) fail('drawLights', 'a light such as { x, y, r }', light)
  const follows = 'at' in light
  const thing = follows ? light.at : light
  if (!Number.isFinite(thing?.x + thing?.y))
    fail('light', 'numbers for its x and y, or an `at` with them', thing)
  const r = finite('light r', light.r, 0)
  let { x, y, angle } = g.locate(thing)
  if ((thing as Rect).shape === 'rect') {
    x += (thing as Rect).w / 2
    y += (thing as Rect).h / 2
  }
  if (x + r < seen.x || y + r < seen.y || x - r > seen.x + seen.w || y - r > seen.y + seen.h) return undefined

  checkNames(light)
  const { color = '#fff', intensity = 1, cone = TAU } = light
  if (typeof color !== 'string') fail('light color', 'a CSS colour', color)
  if (follows) angle += finite('light angle', light.angle ?? 0)
  // A flicker may dip below nothing.
  if (Math.min(finite('light intensity', intensity), finite('light cone', cone, 0), r) <= 0) return undefined
  return { x, y, r, color, intensity, angle, cone: Math.min(cone, TAU), reach: ALL_ROUND }
}
