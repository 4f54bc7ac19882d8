import { fail } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import { BOX, writeBox } from './boxes.ts'
import { checkPoint } from './measure.ts'
import { angleOf, checkShape, isCircle, isRect, type Rect, type Shape } from './shapes.ts'

/** The least and the greatest x and y that keep a shape inside an area, laid out as a box. */
const room = /* @__PURE__ */ new Float64Array(BOX)

function measureRoom(shape: Shape, area: Rect): void {
  if (!isRect(area) || angleOf(area)) refuseArea(area)
  const { x, y, w, h } = area
  let left = 0
  let top = 0
  let right: number
  let bottom: number
  if (isRect(shape) && !angleOf(shape)) {
    right = shape.w
    bottom = shape.h
  } else if (isCircle(shape)) left = top = right = bottom = shape.r
  else {
    checkShape(shape)
    writeBox(room, 0, shape, 0)
    left = shape.x - room[0]
    top = shape.y - room[1]
    right = room[2] - shape.x
    bottom = room[3] - shape.y
  }
  room[0] = x + left
  room[1] = y + top
  room[2] = x + w - right
  room[3] = y + h - bottom
}

function refuseArea(area: Shape): never {
  checkShape(area)
  return fail('area', 'an upright rect', area)
}

/** Moves `shape` just enough to lie wholly inside `area`. Returns whether it had to. */
export function keepInside(shape: Shape, area: Rect): boolean {
  measureRoom(shape, area)
  return place(shape, shape.x, shape.y)
}

function place(shape: Shape, x: number, y: number): boolean {
  if (shape.x >= room[0] && shape.x <= room[2] && shape.y >= room[1] && shape.y <= room[3]) return false
  shape.x = Math.max(room[0], Math.min(x, room[2]))
  shape.y = Math.max(room[1], Math.min(y, room[3]))
  return true
}

/**
 * Bounces a body off the walls of `area`: it is mirrored back by as much as it sticks out, and its velocity is
 * pointed inward, so it never sticks to a wall. Returns whether it bounced.
 */
export function bounceInside(body: Shape & { velocity: Point }, area: Rect): boolean {
  const { x, y, velocity } = body
  checkPoint('velocity', velocity)
  measureRoom(body, area)
  const overX = x < room[0] ? x - room[0] : x > room[2] ? x - room[2] : 0
  const overY = y < room[1] ? y - room[1] : y > room[3] ? y - room[3] : 0
  if (overX * velocity.x > 0) velocity.x = -velocity.x
  if (overY * velocity.y > 0) velocity.y = -velocity.y
  return place(body, x - 2 * overX, y - 2 * overY)
}
