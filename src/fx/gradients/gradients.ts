import { checkSettings } from '../../core/definition/settings.ts'
import type { Gradient } from '../../core/types/styles.ts'
import { fail, finite } from '../../math/check.ts'
import { Ramp, type Stop } from './ramp.ts'

/** A gradient's CSS colours, evenly spread. A pair of a colour and a share from 0 to 1 puts that colour there. */
export type GradientColors = readonly (string | readonly [color: string, at: number])[]

/** Where a radial gradient lies in the bounds of what it paints. */
export interface RadialSettings {
  /** Its centre, in shares of the width: 0.5 unless given. */
  x?: number
  /** Its centre, in shares of the height: 0.5 unless given. */
  y?: number
  /** Its radius, in shares of the longer side: 0.5 unless given. */
  r?: number
}

const MOST_COLORS = 16

/**
 * Colours that run across the bounds of whatever they paint. `angle` is the way that they run, in radians:
 * 0 is to the right, and unless it is given they run down.
 */
export function linearGradient(colors: GradientColors, settings: { angle?: number } = {}): Gradient {
  checkSettings('linearGradient', settings, 'angle')
  const angle = finite('linearGradient angle', settings.angle ?? Math.PI / 2)
  return new Ramp('linear', stopsOf('linearGradient', colors), [angle], ({ x, y, w, h }) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
    // As in CSS, the first and the last colour just reach the corners.
    const length = Math.abs(w * cos) + Math.abs(h * sin)
    const [dx, dy] = [cos * length, sin * length]
    return { x: x + (w - dx) / 2, y: y + (h - dy) / 2, dx, dy }
  })
}

/** Colours that run outward in circles, from the middle of whatever they paint. */
export function radialGradient(colors: GradientColors, settings: RadialSettings = {}): Gradient {
  checkSettings('radialGradient', settings, 'x y r')
  const across = finite('radialGradient x', settings.x ?? 0.5)
  const down = finite('radialGradient y', settings.y ?? 0.5)
  const r = finite('radialGradient r', settings.r ?? 0.5, 0)
  return new Ramp('radial', stopsOf('radialGradient', colors), [across, down, r], ({ x, y, w, h }) => ({
    x: x + w * across,
    y: y + h * down,
    dx: Math.max(w, h) * r,
    dy: 0,
  }))
}

/** Gives each colour its place. Those that have none are spread evenly between those that have. */
function stopsOf(where: string, colors: GradientColors): Stop[] {
  if (!Array.isArray(colors) || colors.length < 2 || colors.length > MOST_COLORS)
    fail(where, `a list of 2 to ${MOST_COLORS} colours`, colors)
  const places = colors.map((color) =>
    Array.isArray(color) ? finite(`${where} share`, color[1]) : undefined,
  )
  places[0] ??= 0
  places[places.length - 1] ??= 1
  return colors.map((color, i) => {
    const before = places[i - 1] ?? 0
    const next = places.findIndex((place, j) => j >= i && place !== undefined)
    const at = places[i] ?? before + (places[next]! - before) / (next - i + 1)
    if (at < before || at > 1) fail(where, 'shares that rise from 0 to 1', colors)
    places[i] = at
    return { color: Array.isArray(color) ? color[0] : color, at }
  })
}
