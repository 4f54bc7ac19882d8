import type { Surface } from '../render/surface.ts'

/** Paints on a surface of Canvas2D, and leaves its context with the default settings, as the renderer expects. */
export function paintOn(surface: Surface, paint: (context: CanvasRenderingContext2D) => void): void {
  const context = (surface as HTMLCanvasElement).getContext('2d')!
  context.save()
  try {
    paint(context)
  } finally {
    context.restore()
  }
}
