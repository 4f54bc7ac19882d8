// What several filters are made of.
import { fail } from '../../math/check.ts'
import type { FilterPass, RunnableFilter, Surface } from '../../render/surface.ts'
import { paintOn } from '../paint-on.ts'
import { channels, shade } from './programs.ts'

/** A filter of this name. */
export function createFilter(filter: string, run: (pass: FilterPass) => void): RunnableFilter {
  return { filter, run }
}

/** Returns `value` if it is from 0 to 1; otherwise fails. */
export function share(where: string, value: number): number {
  if (!(typeof value === 'number' && value >= 0 && value <= 1)) fail(where, 'a number from 0 to 1', value)
  return value
}

/** Fails unless `settings` is an object, as when a number or a colour is given by itself. */
export function needObject(where: string, settings: object, example: string): void {
  if (typeof settings !== 'object' || !settings) fail(where, `settings such as ${example}`, settings)
}

/** Takes a surface as large as another. */
export function takeLike({ surfaces }: FilterPass, { width, height }: Surface): Surface {
  return surfaces.take(width, height)
}

/** Makes `surface` the picture, and gives the old one back. */
export function replace(pass: FilterPass, surface: Surface): void {
  pass.surfaces.give(pass.surface)
  pass.surface = surface
}

/** A surface of Canvas2D, as the canvas that it is. */
export function canvasOf(surface: Surface): HTMLCanvasElement {
  return surface as HTMLCanvasElement
}

/** As `paintOn`, on a surface that is cleared first. */
export function paintAfresh(surface: Surface, paint: (context: CanvasRenderingContext2D) => void): void {
  paintOn(surface, (context) => {
    context.clearRect(0, 0, surface.width, surface.height)
    paint(context)
  })
}

/** Fills all of a context's canvas. */
export function flood(context: CanvasRenderingContext2D, color: string, way: GlobalCompositeOperation): void {
  context.globalCompositeOperation = way
  context.fillStyle = color
  context.fillRect(0, 0, context.canvas.width, context.canvas.height)
}

/** Where a copy lies: with its top left on `x`, `y`, and `scale` times as large. */
export interface Placing {
  scale: number
  x?: number
  y?: number
  /** Whether pixels become squares, where they would be blended. */
  nearest?: boolean
}

const COPY = /* glsl */ `
  uniform vec4 window;
  void main() {
    fragColor = texture(picture, window.xy + uv * window.zw);
  }`

/** Covers `to` with a copy of `from`, whose edge pixels go on for as far as is needed. */
export function resample(pass: FilterPass, from: Surface, to: Surface, placing: Placing): void {
  const { scale, x = 0, y = 0, nearest } = placing
  const width = from.width * scale
  const height = from.height * scale
  if (pass.gl) {
    const window = [-x / width, -y / height, to.width / width, to.height / height]
    shade(pass, { code: COPY, values: { window }, from, to, nearest })
    return
  }
  const gap = Math.max(x, y, to.width - x - width, to.height - y - height, 0)
  const margin = Math.ceil(gap / scale)
  const source = margin ? extended(pass, from, margin) : from
  paintAfresh(to, (context) => {
    context.imageSmoothingEnabled = !nearest
    context.setTransform(scale, 0, 0, scale, x, y)
    context.drawImage(canvasOf(source), -margin, -margin)
  })
  if (margin) pass.surfaces.give(source)
}

/** A copy of a canvas, in a margin that repeats its edge pixels. */
export function extended({ surfaces }: FilterPass, from: Surface, margin: number): Surface {
  const to = surfaces.take(from.width + margin * 2, from.height + margin * 2)
  // Along one side: where a piece starts and how long it is, in the canvas and in the copy.
  const pieces = (length: number): number[][] => [
    [0, 1, 0, margin],
    [0, length, margin, length],
    [length - 1, 1, margin + length, margin],
  ]
  paintAfresh(to, (context) => {
    context.imageSmoothingEnabled = false
    for (const [x, w, toX, toW] of pieces(from.width))
      for (const [y, h, toY, toH] of pieces(from.height))
        context.drawImage(canvasOf(from), x, y, w, h, toX, toY, toW, toH)
  })
  return to
}

const SILHOUETTE = /* glsl */ `
  uniform vec4 color;
  uniform float gain;
  void main() {
    fragColor = vec4(color.rgb, 1) * color.a * min(texture(picture, uv).a * gain, 1.0);
  }`

/** Lays the silhouette of `shape`, which is spoilt, behind the picture. Only WebGL2 multiplies its alpha by `gain`. */
export function layBehind(pass: FilterPass, shape: Surface, color: string, gain = 1): void {
  const { gl, surface } = pass
  const values = { color: channels(pass, color), gain }
  if (gl)
    shade(pass, {
      code: SILHOUETTE,
      values,
      from: shape,
      to: surface,
      blend: [gl.ONE_MINUS_DST_ALPHA, gl.ONE],
    })
  else {
    paintOn(shape, (context) => flood(context, color, 'source-in'))
    paintOn(surface, (context) => {
      context.globalCompositeOperation = 'destination-over'
      context.drawImage(canvasOf(shape), 0, 0)
    })
  }
}
