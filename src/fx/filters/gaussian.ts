// Variances add up, and many small blurs make a Gaussian one. So a wide blur halves the picture until a few
// small ones are enough, and then doubles it again. Halving weighs four pixels by 1, 3, 3, 1 and not two alike,
// which keeps the middle of a thin line where it is: that is why nothing shimmers as it moves.
import type { FilterPass, Surface } from '../../render/surface.ts'
import { shade } from './programs.ts'
import { canvasOf, extended, paintAfresh, resample, takeLike } from './steps.ts'

/** The variance, in pixels squared, that halving and doubling add between them. */
const ROUND_TRIP = 1.5
/** The most that one small blur adds: it then weighs three pixels by 1, 2, 1. */
const STEP = 0.5
/** A copy is halved again only if that leaves a whole step to do, which hides its coarse grid. */
const COARSE = ROUND_TRIP + 4 * STEP
/** The first halving saves the most and has the finest grid, so half a step is enough. */
const FINE = ROUND_TRIP + 2 * STEP
/** The pixels round a canvas that moving it may spoil. */
const MARGIN = 3

const CORNERS = /* glsl */ `
  uniform vec2 scale;
  uniform vec2 reach;
  void main() {
    vec2 at = uv * scale;
    vec2 other = vec2(reach.x, -reach.y);
    fragColor = 0.25 * (texture(picture, at - reach) + texture(picture, at + reach)
      + texture(picture, at - other) + texture(picture, at + other));
  }`

/** Gives each pixel of `to` the mean of four spots of `from`, each `reach` pixels away along both axes. */
function meanOfCorners(pass: FilterPass, from: Surface, to: Surface, reach: number, shrink: number): void {
  const scale = [(to.width * shrink) / from.width, (to.height * shrink) / from.height]
  shade(pass, {
    code: CORNERS,
    values: { scale, reach: [reach / from.width, reach / from.height] },
    from,
    to,
  })
}

/** A canvas blends neighbours when it is drawn between pixels, so moving it there and back blurs it. */
function thereAndBack(pass: FilterPass, from: Surface, to: Surface, variance: number, shrink: number): void {
  // A canvas in software knows only sixteenths of a pixel, and would come back to another place.
  const shift = Math.round((1 - Math.sqrt(1 - 2 * variance)) * 8) / 16
  const move = (source: Surface, target: Surface, by: number): void =>
    paintAfresh(target, (context) => {
      // Plain drawing is the quickest but rounds down, which over many steps would eat a blur's faint rim.
      if (shrink === 1) context.globalCompositeOperation = 'lighter'
      context.drawImage(canvasOf(source), by, by)
    })
  const wide = extended(pass, from, MARGIN)
  const moved = takeLike(pass, wide)
  move(wide, moved, shift)
  if (shrink === 1) move(moved, to, -MARGIN - shift)
  else {
    move(moved, wide, -shift)
    resample(pass, wide, to, { scale: 0.5, x: -MARGIN / 2, y: -MARGIN / 2 })
  }
  pass.surfaces.give(wide)
  pass.surfaces.give(moved)
}

function halved(pass: FilterPass, from: Surface): Surface {
  const to = pass.surfaces.take(Math.ceil(from.width / 2), Math.ceil(from.height / 2))
  if (pass.gl) meanOfCorners(pass, from, to, 0.75, 2)
  else thereAndBack(pass, from, to, STEP, 2)
  return to
}

function softened(pass: FilterPass, picture: Surface, variance: number): Surface {
  const steps = Math.max(1, Math.ceil(variance / STEP))
  const soften = pass.gl ? meanOfCorners : thereAndBack
  let from = picture
  for (let i = 0; i < steps; i++) {
    const to = takeLike(pass, from)
    soften(pass, from, to, Math.min(variance - i * STEP, STEP), 1)
    if (i) pass.surfaces.give(from)
    from = to
  }
  return from
}

function spread(pass: FilterPass, from: Surface, variance: number, least: number): Surface {
  if (variance < least) return softened(pass, from, variance)
  const half = halved(pass, from)
  const soft = spread(pass, half, half.width * half.height > 1 ? (variance - ROUND_TRIP) / 4 : 0, COARSE)
  const to = takeLike(pass, from)
  resample(pass, soft, to, { scale: 2 })
  pass.surfaces.give(half)
  pass.surfaces.give(soft)
  return to
}

/** Takes a surface, and fills it with the picture under a Gaussian blur that deviates by `radius` game units. */
export function blurred(pass: FilterPass, radius: number): Surface {
  return spread(pass, pass.surface, (radius * pass.view.density) ** 2, FINE)
}
