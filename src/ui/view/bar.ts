import { checkSettings } from '../../core/definition/settings.ts'
import type { Graphics } from '../../core/types/game.ts'
import type { Color } from '../../core/types/styles.ts'
import type { TextStyle } from '../../core/types/text.ts'
import type { Rect } from '../../geometry/shapes.ts'
import { fail, finite } from '../../math/check.ts'
import { clamp } from '../../math/scalar.ts'
import { region } from '../model/region.ts'
import { inset } from './parts.ts'
import { drawFitted } from './text.ts'
import { lookOf } from './theme.ts'

/** How a bar is drawn. */
export interface BarStyle {
  /** The colour of its full part. */
  color?: Color
  /** The colour of the rest, and of its rim. */
  track?: Color
  /** Words across its middle. */
  label?: string | number
  font?: TextStyle['font']
  /** How round its corners are. Unless given, wholly, or not at all with a bitmap font. */
  corner?: number
}

/** Draws a bar for health or progress, of which `share` (0 to 1) is full. */
export function drawBar(g: Graphics, area: Rect, share: number, style: BarStyle = {}): void {
  checkSettings('drawBar', style, 'color track label font corner')
  if (typeof share !== 'number') fail('drawBar', 'a share from 0 to 1', share)
  const box = region(0, 0, finite('drawBar w', area?.w, 0), finite('drawBar h', area.h, 0))
  const { font, accent, panel, text } = lookOf({ font: style.font }, box.h)
  const pixels = typeof font === 'object'
  const { color = accent, track = panel, label = '', corner = pixels ? 0 : box.h / 2 } = style
  const rim = box.h < 4 ? 0 : Math.round(box.h / 8)
  const room = inset(box, rim)
  const full = room.w * clamp(share || 0, 0, 1)
  g.push(area)
  g.smooth = false
  g.fill(box, track, corner)
  if (full) g.fill({ ...room, w: corner ? full : Math.ceil(full) }, color, Math.max(corner - rim, 0))
  drawFitted(g, `${label}`, box, {
    font,
    size: box.h * 0.65,
    bold: true,
    align: 'center',
    color: text,
    outline: panel,
  })
  g.pop()
}
