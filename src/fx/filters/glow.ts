import { checkSettings } from '../../core/definition/settings.ts'
import type { Filter } from '../../core/types/styles.ts'
import { finite } from '../../math/check.ts'
import type { FilterPass, Surface } from '../../render/surface.ts'
import { paintOn } from '../paint-on.ts'
import { blurred } from './gaussian.ts'
import { shade } from './programs.ts'
import { canvasOf, createFilter, layBehind, needObject, paintAfresh, takeLike } from './steps.ts'

/** How things glow. */
export interface GlowSettings {
  /** How far the light spreads, as the radius of a `blur`: 8 unless given. */
  radius?: number
  /** Times the brightness of the light: 1.5 unless given. */
  strength?: number
  /** The CSS colour of a halo behind things. Unless given, they shine in their own colours. */
  color?: string
}

const SHINE = /* glsl */ `
  uniform float strength;
  void main() {
    fragColor = texture(picture, uv) * strength;
  }`

/** Takes a canvas, and adds another to it `strength` times. */
function amplified(pass: FilterPass, from: Surface, strength: number): Surface {
  const to = takeLike(pass, from)
  paintAfresh(to, (context) => {
    context.globalCompositeOperation = 'lighter'
    context.globalAlpha = Math.min(strength, 1)
    context.drawImage(canvasOf(from), 0, 0)
    // Past 255 times, all that shows at all is as bright as it can be.
    for (let times = 1; times < Math.min(strength, 255); times *= 2) {
      context.globalAlpha = Math.min(strength / times - 1, 1)
      context.drawImage(canvasOf(to), 0, 0)
    }
  })
  return to
}

/** A filter: things shine in their own colours, as neon does, or get a halo of one colour. */
export function glow(settings: GlowSettings = {}): Filter {
  needObject('glow', settings, '{ radius: 8 }')
  checkSettings('glow', settings, 'radius strength color')
  const { radius = 8, strength = 1.5, color } = settings
  finite('glow radius', radius, 0)
  finite('glow strength', strength, 0)
  return createFilter('glow', (pass) => {
    if (!strength) return
    const { gl, surface, surfaces } = pass
    const soft = blurred(pass, radius)
    const light = gl ? soft : amplified(pass, soft, strength)
    if (color !== undefined) layBehind(pass, light, color, strength)
    else if (gl) {
      const blend = [gl.ONE, gl.ONE_MINUS_SRC_COLOR] as const
      shade(pass, { code: SHINE, values: { strength }, from: light, to: surface, blend })
    } else
      paintOn(surface, (context) => {
        context.globalCompositeOperation = 'screen'
        context.drawImage(canvasOf(light), 0, 0)
      })
    surfaces.give(soft)
    surfaces.give(light)
  })
}
