import type { Stage } from '../core/stage.ts'
import { CanvasPainter } from '../render/canvas.ts'
import type { Painter } from '../render/painter.ts'
import { Studio } from '../render/studio.ts'
import { WebGlPainter } from '../render/webgl.ts'
import { element, type Listen } from './dom.ts'
import type { MountSettings, Player } from './player.ts'

/** The best back end that the browser has for a canvas, and its name; none if it cannot draw at all. */
export function choosePainter(
  canvas: HTMLCanvasElement,
  wish: MountSettings['renderer'],
  stage: Stage,
  listen: Listen,
): [Painter | undefined, Player['renderer']] {
  if (!element('canvas', '').getContext?.('2d')) return [undefined, 'canvas']
  const studio = new Studio((width, height) => Object.assign(element('canvas', ''), { width, height }), stage)
  // Text that was set before its web font arrived was set in another.
  listen(document.fonts, 'loadingdone', () => studio.forgetFonts())
  // WebGL2 that is emulated in software is slower than Canvas2D, so it is used only on request.
  const gl =
    wish !== 'canvas' &&
    canvas.getContext('webgl2', { antialias: false, depth: false, failIfMajorPerformanceCaveat: !wish })
  return gl ? [new WebGlPainter(gl, studio), 'webgl2'] : [new CanvasPainter(canvas, studio), 'canvas']
}
