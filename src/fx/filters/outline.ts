import { checkSettings } from '../../core/definition/settings.ts'
import type { Filter } from '../../core/types/styles.ts'
import { finite } from '../../math/check.ts'
import { clamp } from '../../math/scalar.ts'
import type { FilterPass, Surface } from '../../render/surface.ts'
import { shade } from './programs.ts'
import { canvasOf, createFilter, flood, layBehind, needObject, paintAfresh, takeLike } from './steps.ts'

/** How things are outlined. */
export interface OutlineSettings {
  /** In game units: 2 unless given. It is rounded to whole pixels, and to no less than one. */
  width?: number
  /** A CSS colour: white unless given. */
  color?: string
}

/** What is no more opaque than this, such as smoke or a soft shadow, gets no outline. */
const FAINT = 0.25

const GROW = /* glsl */ `
  uniform vec2 pixel;
  uniform vec4 across;
  uniform vec4 down;
  uniform float spokes;
  uniform vec2 ramp;
  float cross4(float x, float y) {
    vec2 a = vec2(x, y) * pixel;
    vec2 b = vec2(-y, x) * pixel;
    return max(max(textureLod(picture, uv + a, 0.0).a, textureLod(picture, uv - a, 0.0).a),
      max(textureLod(picture, uv + b, 0.0).a, textureLod(picture, uv - b, 0.0).a));
  }
  void main() {
    float most = max(texture(picture, uv).a, cross4(across.x, down.x));
    if (spokes > 1.0) most = max(most, cross4(across.y, down.y));
    if (spokes > 2.0) most = max(most, max(cross4(across.z, down.z), cross4(across.w, down.w)));
    fragColor = vec4((most - ramp.x) * ramp.y);
  }`

/** Takes a canvas, and gives it the picture's alpha with what is faint left out. */
function solidPart(pass: FilterPass): Surface {
  const to = takeLike(pass, pass.surface)
  // A canvas cannot subtract, so this adds to the inverse until what is faint is full, and inverts that.
  paintAfresh(to, (context) => {
    flood(context, '#000', 'source-over')
    context.globalCompositeOperation = 'destination-out'
    context.drawImage(canvasOf(pass.surface), 0, 0)
    context.globalCompositeOperation = 'lighter'
    context.globalAlpha = FAINT / (1 - FAINT)
    context.drawImage(canvasOf(to), 0, 0)
    context.globalAlpha = 1
    flood(context, '#000', 'xor')
  })
  return to
}

/** Takes a surface, and gives it the alpha of `from` both where it is and moved to spots on a ring. */
function grown(pass: FilterPass, from: Surface, radius: number): Surface {
  const to = takeLike(pass, from)
  // The spots of a quarter of the ring lie on whole pixels, so that nothing is blurred.
  const spokes = radius > 2 ? 4 : radius
  const angles = [0, 1, 2, 3].map((spoke) => ((spoke / spokes) * Math.PI) / 2)
  const across = angles.map((angle) => Math.round(radius * Math.cos(angle)))
  const down = angles.map((angle) => Math.round(radius * Math.sin(angle)))
  if (pass.gl) {
    const ramp = from === pass.surface ? [FAINT, 2] : [0, 1]
    const values = { pixel: [1 / from.width, 1 / from.height], across, down, spokes, ramp }
    shade(pass, { code: GROW, values, from, to, nearest: true })
  } else
    paintAfresh(to, (context) => {
      const stamp = (x: number, y: number): void => context.drawImage(canvasOf(from), x, y)
      stamp(0, 0)
      for (let i = 0; i < spokes; i++)
        for (const sign of [1, -1]) {
          stamp(across[i] * sign, down[i] * sign)
          stamp(-down[i] * sign, across[i] * sign)
        }
    })
  return to
}

/** A filter: a line round all that a layer holds, as if it were one thing. */
export function outline(settings: OutlineSettings = {}): Filter {
  needObject('outline', settings, '{ width: 2 }')
  checkSettings('outline', settings, 'width color')
  const { width = 2, color = 'white' } = settings
  finite('outline width', width, 0)
  return createFilter('outline', (pass) => {
    if (!width) return
    const { surface, surfaces } = pass
    const pixels = clamp(Math.round(width * pass.view.density), 1, surface.width + surface.height)
    let shape = pass.gl ? surface : solidPart(pass)
    // A ring leaves no holes if it is at most a pixel wider than the rings before it together.
    for (let done = 0; done < pixels; done = done * 2 + 1) {
      const wider = grown(pass, shape, Math.min(done + 1, pixels - done))
      if (shape !== surface) surfaces.give(shape)
      shape = wider
    }
    layBehind(pass, shape, color)
    surfaces.give(shape)
  })
}
