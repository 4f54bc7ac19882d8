import { Stage } from '../core/types/game.ts'
import type { Backend } from './backend.ts'
import { CanvasBackend } from './canvas.ts'
import { Colors } from './colors.ts'
import { Fonts } from './fonts.ts'
import { Painter } from './painter.ts'
import { type MakeCanvas, scratch } from './scratch.ts'
import { WebGlBackend } from './webgl/backend.ts'

export { ShaderRefusal } from './webgl/link.ts'
export type { Painter }

function createPainter(
  makeCanvas: MakeCanvas,
  stage: Stage,
  makeBackend: (colors: Colors) => Backend,
): Painter {
  const context = scratch(makeCanvas, 1, 1)
  const colors = new Colors(context)
  return new Painter(makeBackend(colors), colors, new Fonts(context), stage)
}

/**
 * A painter on Canvas2D. `painter.frame(run)` fills the canvas with the run's picture, and
 * `painter.stage.perform(run)` after each step plays its effects.
 */
export function createCanvasPainter(
  canvas: object,
  makeCanvas: (width: number, height: number) => object,
  stage = new Stage(),
): Painter {
  const make = makeCanvas as MakeCanvas
  return createPainter(make, stage, (colors) => new CanvasBackend(canvas as HTMLCanvasElement, make, colors))
}

/** A painter on WebGL2, for the life of one context. Its `frame` throws a `ShaderRefusal` if the device refuses a shader. */
export function createWebGlPainter(
  gl: WebGL2RenderingContext,
  makeCanvas: MakeCanvas,
  stage: Stage,
): Painter {
  return createPainter(makeCanvas, stage, (colors) => new WebGlBackend(gl, makeCanvas, colors))
}
