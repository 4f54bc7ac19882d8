import { checkSettings } from '../../core/definition/settings.ts'
import type { Graphics } from '../../core/types/game.ts'
import type { Color } from '../../core/types/styles.ts'
import type { Shape } from '../../geometry/shapes.ts'
import { fail, finite } from '../../math/check.ts'
import { wrap } from '../../math/scalar.ts'
import { middleOf } from '../centre.ts'
import { Track } from './track.ts'

/** What a dashed line looks like. Lengths are in the current units. */
export interface DashStyle {
  /** The line's width: 2 unless given. */
  width?: number
  /** A dash's length with its round ends: four widths unless given. One width or less makes dots. */
  dash?: number
  /** The room between two dashes: two widths unless given. */
  gap?: number
  /** Units a second at which the dashes march along: 0 unless given. */
  speed?: number
  /** How far along the first dash starts: 0 unless given. */
  offset?: number
  /** The radius of a rect's corners. */
  corner?: number
}

const MOST_DASHES = 100_000

/** Dashes whose middle lines are `length` long. One starts `phase` of a period along the track. */
interface Pattern {
  width: number
  length: number
  period: number
  phase: number
}

function patternOf(g: Graphics, track: Track, style: DashStyle, width: number): Pattern {
  const { dash = width * 4, gap = width * 2, speed = 0, offset = 0 } = style
  const painted = Math.max(finite('strokeDashed dash', dash, 0), width)
  const wanted = painted + finite('strokeDashed gap', gap, 0)
  const count = track.length / wanted
  if (count > MOST_DASHES) fail('strokeDashed', `at most ${MOST_DASHES} dashes`, Math.ceil(count))
  // A whole number of dashes goes round a closed outline, so that it has no seam.
  const period = track.closed && track.length ? track.length / Math.max(Math.round(count), 1) : wanted
  const marched = finite('strokeDashed speed', speed) * (g.stage.calm ? 0 : g.time)
  return {
    width,
    length: ((painted - width) * period) / wanted,
    period,
    phase: wrap((finite('strokeDashed offset', offset) + marched) / wanted, 1),
  }
}

function paint(g: Graphics, track: Track, { width, length, period, phase }: Pattern, color: Color): void {
  const { x, y, w, h } = g.visible()
  const reach = g.shadow ? Infinity : length + width
  const count = track.closed ? Math.round(track.length / period) : track.length / period + 1
  for (let i = track.closed ? 0 : -1; i < count; i++) {
    const start = (i + phase) * period
    if (start + length < 0 || start > track.length) continue
    const points = track.stretch(Math.max(start, 0), start + length)
    const [first] = points
    if (first.x < x - reach || first.x > x + w + reach || first.y < y - reach || first.y > y + h + reach)
      continue
    // Each dash is one shape, so a translucent one is even where it bends.
    if (points.length === 2) g.line(first, points[1], color, width)
    else g.stroke({ shape: 'polygon', x: 0, y: 0, points, polyline: true }, color, width)
  }
}

/** As `g.stroke`, with dashes or dots: along an open line, or round any other shape. */
export function strokeDashed(g: Graphics, shape: Shape, color: Color, style: DashStyle = {}): void {
  checkSettings('strokeDashed', style, 'width dash gap speed offset corner')
  const { width = 2, corner = 0 } = style
  const track = new Track('strokeDashed', shape, finite('strokeDashed corner', corner, 0))
  if (!finite('strokeDashed width', width, 0)) return
  const pattern = patternOf(g, track, style, width)
  const seen = { ...shape, ...g.locate(shape) }
  const paintAll = (color: Color): void => {
    g.push()
    g.smooth = false
    const { x, y } = middleOf(seen)
    g.translate(x, y)
    if (seen.angle) g.rotate(seen.angle)
    paint(g, track, pattern, color)
    g.pop()
  }
  if (typeof color === 'string') paintAll(color)
  // A gradient runs across the whole outline, and not across each dash.
  else
    g.layer({}, () => {
      g.stroke(seen, color, width * 1.5, corner)
      g.layer({ blend: 'mask' }, () => paintAll('#fff'))
    })
}
