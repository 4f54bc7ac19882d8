import { Stage } from '../core/stage.ts'
import { FullCanvasBackend } from './full/canvas.ts'
import { FullPainter } from './full/painter.ts'
import { Studio } from './studio.ts'
import type { MakeCanvas } from './surface.ts'

/**
 * A Canvas2D painter outside a page. `painter.frame(run)` fills the canvas with the run's picture, and
 * `painter.stage.perform(run)` after each step plays its effects.
 */
export function createCanvasPainter(
  canvas: object,
  makeCanvas: (width: number, height: number) => object,
): FullPainter {
  const painter = new FullPainter(
    canvas as HTMLCanvasElement,
    new Studio(makeCanvas as MakeCanvas),
    new Stage(),
  )
  painter.backend = new FullCanvasBackend(painter)
  return painter
}
