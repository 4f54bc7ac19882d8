import { Stage } from '../core/stage.ts'
import { CanvasPainter } from './canvas.ts'
import type { Painter } from './painter.ts'
import { Studio } from './studio.ts'
import type { MakeCanvas } from './surface.ts'

/**
 * A Canvas2D painter outside a page. `painter.frame(run)` fills the canvas with the run's picture, and
 * `painter.stage.perform(run)` after each step plays its effects.
 */
export function createCanvasPainter(
  canvas: object,
  makeCanvas: (width: number, height: number) => object,
): Painter {
  return new CanvasPainter(canvas as HTMLCanvasElement, new Studio(makeCanvas as MakeCanvas, new Stage()))
}
