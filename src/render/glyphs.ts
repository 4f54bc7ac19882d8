import { Sprite } from '../core/sprite.ts'
import type { CanvasPainter } from './canvas.ts'
import type { Font, Glyph } from './font.ts'

/** Gives a glyph its sprite: its ink with a clear pixel all round, at one texel to a screen pixel. */
export function inkGlyph(glyph: Glyph, font: Font): Sprite {
  const { metrics } = glyph
  const left = Math.ceil(metrics.actualBoundingBoxLeft) + 1
  const top = Math.ceil(metrics.actualBoundingBoxAscent) + 1
  const width = Math.max(1, left + Math.ceil(metrics.actualBoundingBoxRight) + 1)
  const height = Math.max(1, top + Math.ceil(metrics.actualBoundingBoxDescent) + 1)
  glyph.x = width / 2 - left
  glyph.y = height / 2 - top
  glyph.sprite = new Sprite({
    width,
    height,
    exact: true,
    paint(g): void {
      const context = font.use((g as CanvasPainter).context)
      context.fillStyle = glyph.color
      context.fillText(glyph.text, left, top)
    },
  })
  return glyph.sprite
}
