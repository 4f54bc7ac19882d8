import { checkSettings } from '../../core/definition/settings.ts'
import type { Graphics } from '../../core/types/game.ts'
import type { Targets } from '../../geometry/targets.ts'
import { fail } from '../../math/check.ts'
import type { RunnableFilter } from '../../render/surface.ts'
import { shineOnCanvas } from './canvas.ts'
import { type Lamp, type Light, lampOf } from './light.ts'
import { castShadows, sortWalls } from './walls.ts'
import { shineOnTexture } from './webgl.ts'

/** What `drawLights` draws. */
export interface Lighting {
  /** The light where no lamp shines: a dark blue unless given. Black hides everything, and white nothing. */
  ambient?: string
  /** The lamps. Where they overlap, they add up. */
  lights?: readonly Light[]
  /** What casts shadows: a shape, a tile map, an index, or a list of these. */
  walls?: Targets
  /** The share of the screen's pixels along each side at which light is worked out: 0.25, or 0.5 with walls. */
  resolution?: number
}

/** The red, green and blue of an ambient colour, from 0 to 255. As far as it is transparent, it darkens nothing. */
function levelsOf(rgba: number): number[] {
  return [0, 8, 16].map((shift) => Math.round(255 - ((255 - ((rgba >> shift) & 255)) * (rgba >>> 24)) / 255))
}

/**
 * Darkens all that has been drawn, but for where lights shine. They are in the current coordinates.
 * @example
 * drawLights(g, { ambient: '#223', lights: [{ at: player, r: 160, color: 'wheat' }], walls: map })
 */
export function drawLights(g: Graphics, lighting: Lighting = {}): void {
  checkSettings('drawLights', lighting, 'ambient lights walls resolution')
  const { ambient = '#223', lights = [], walls, resolution = walls ? 0.5 : 0.25 } = lighting
  if (typeof ambient !== 'string') fail('drawLights ambient', 'a CSS colour', ambient)
  if (!Array.isArray(lights)) fail('drawLights lights', 'an array', lights)
  const seen = { ...g.visible() }
  const sorted = walls && sortWalls(walls)
  const lamps: Lamp[] = []
  for (const light of lights) {
    const lamp = lampOf(g, light, seen)
    if (!lamp) continue
    if (sorted && light.shadows !== false) castShadows(g, lamp, sorted, seen)
    lamps.push(lamp)
  }
  const filter: RunnableFilter = {
    filter: 'lights',
    run: (pass) => (pass.gl ? shineOnTexture : shineOnCanvas)(pass, levelsOf(pass.rgba(ambient)), lamps),
  }
  // Whatever their depths, what came before is darkened and what follows is not.
  g.settle()
  g.layer({ blend: 'multiply', resolution, filter }, () => {})
  g.settle()
}
