import { checkSettings } from '../core/definition/settings.ts'
import type { Graphics } from '../core/types/game.ts'
import type { Color } from '../core/types/styles.ts'
import { circle, type Shape } from '../geometry/shapes.ts'
import { fail } from '../math/check.ts'
import { drawJoint, INK } from './draw-joint.ts'
import type { RigidBody, World } from './types.ts'

/** What `drawWorld` paints. The colours are for bodies with no `color` field of their own. */
export interface WorldStyle {
  /** The colour of a body that moves freely: orange unless given. */
  color?: Color
  /** That of one which is asleep: `color` if that is given, and otherwise a paler orange. */
  asleep?: Color
  /** That of a fixed body: grey unless given. */
  fixed?: Color
  /** That of a kinematic body: blue unless given. */
  kinematic?: Color
  /** That of a sensor, which can be seen through: green unless given. */
  sensor?: Color
  /** False leaves the joints out. */
  joints?: boolean
}

function colorOf(body: RigidBody, style: WorldStyle): Color {
  if (body.sensor) return style.sensor ?? '#22b07d'
  if (body.fixed) return style.fixed ?? '#78839c'
  if (body.kinematic) return style.kinematic ?? '#4d9bf0'
  return body.asleep ? (style.asleep ?? style.color ?? '#d6ae85') : (style.color ?? '#f5a040')
}

/** A shape's own colour. A game may use the same name for a number, such as a place in its palette. */
function ownColor({ color }: Shape & { color?: Color }): Color | undefined {
  return typeof color === 'number' ? undefined : color
}

function drawBody(body: RigidBody, g: Graphics, style: WorldStyle): void {
  const shapes = body.parts ? [body, ...body.parts] : [body]
  const shared = ownColor(body) ?? colorOf(body, style)
  const { alpha } = g
  // The fills cover the inner half of every edge, so that several shapes look like one thing.
  if (!body.sensor) for (const shape of shapes) g.stroke(shape, INK, 1.5)
  for (const shape of shapes) {
    const color = ownColor(shape) ?? shared
    const line = shape.shape === 'polygon' && shape.polyline
    if (line || body.sensor) g.stroke(shape, color, line ? 3 : 1.5)
    if (body.sensor) g.alpha = alpha / 4
    if (!line) g.fill(shape, color)
    g.alpha = alpha
  }
  if (body.shape !== 'circle' || body.fixed || body.sensor || body.lockRotation) return
  const spot = circle(body.r * 0.56, 0, body.r * 0.2)
  g.push(body)
  g.smooth = false
  g.stroke(spot, '#0003', body.r * 0.1)
  g.fill(spot, '#fffc')
  g.pop()
}

/** Draws a world's bodies in their order, and then its joints. A body or a part may have a `color` of its own. */
export function drawWorld(world: World, g: Graphics, style: WorldStyle = {}): void {
  if (!world?.bodies) fail('drawWorld', 'a world, and then g', world)
  checkSettings('drawWorld', style, 'color asleep fixed kinematic sensor joints')
  for (const body of world.bodies) drawBody(body, g, style)
  if (style.joints ?? true) for (const joint of world.joints) drawJoint(joint, g, world.gravity)
}
