import { checkSettings } from '../../core/definition/settings.ts'
import type { Graphics } from '../../core/types/game.ts'
import { rect } from '../../geometry/shapes.ts'
import { fail, finite } from '../../math/check.ts'
import { clamp, turnBetween } from '../../math/scalar.ts'
import type { Point } from '../../math/vector.ts'
import { blended } from '../blended.ts'
import { middleOf } from '../centre.ts'
import { shakeOffset } from '../shake.ts'
import { areaOf, type Camera, checkBox, fromMiddle, held, type Lens, lensOf, turned } from './lens.ts'

export type { Camera }

/** How a camera starts. */
export interface CameraSettings extends Partial<Pick<Camera, 'zoom' | 'angle' | 'area' | 'bounds'>> {
  /** The point or shape that it looks at. */
  at?: Point
}

/** How a camera follows. */
export interface FollowSettings {
  /** The share of the way that it goes in each tick: 1, all of it, unless given; 0.1 is soft. */
  ease?: number
  /** The width and height of a box about the middle, in which the target moves without moving the camera. */
  deadZone?: readonly [number, number]
  /** An angle to turn to, the short way round and with the same `ease`. */
  angle?: number
}

/** A camera for a game of `size`, looking at `at`. With no settings, the world and the screen coincide. */
export function createCamera<Settings extends CameraSettings = Pick<CameraSettings, 'at'>>(
  size: readonly [number, number],
  settings?: Settings,
): Camera & Pick<Settings, keyof Settings & ('angle' | 'area')> {
  checkSettings<CameraSettings, 'at zoom angle area bounds'>(
    'createCamera',
    settings,
    'at zoom angle area bounds',
  )
  const { at, zoom = 1, angle, area, bounds }: CameraSettings = settings ?? {}
  const width = finite('camera width', size?.[0], 1)
  const height = finite('camera height', size[1], 1)
  // The state's hash sees every field, so a camera has only those that were asked for.
  const camera: Camera = { x: width / 2, y: height / 2, zoom, width, height }
  if (angle !== undefined) camera.angle = angle
  if (area) {
    checkBox('camera area', area)
    camera.area = rect(area.x, area.y, area.w, area.h)
  }
  if (bounds) {
    checkBox('camera bounds', bounds)
    camera.bounds = bounds
  }
  follow(camera, at ?? camera)
  return camera as Camera & Settings
}

/** The nearest point to the camera from which `target` is in the dead zone, which turns with the view. */
function goalOf(camera: Camera, target: Point, deadZone: FollowSettings['deadZone'], angle: number): Point {
  const slackX = deadZone ? finite('follow deadZone', deadZone[0], 0) / 2 : 0
  const slackY = deadZone ? finite('follow deadZone', deadZone[1], 0) / 2 : 0
  const from = turned(camera, -angle)
  const { x, y } = turned(target, -angle)
  return turned({ x: clamp(from.x, x - slackX, x + slackX), y: clamp(from.y, y - slackY, y + slackY) }, angle)
}

/** Moves a camera toward a point or the middle of a shape, within its bounds. Call it after the target has moved. */
export function follow(camera: Camera, target: Point, settings: FollowSettings = {}): void {
  const { ease = 1, deadZone, angle } = settings
  if (!(ease > 0 && ease <= 1)) fail('follow ease', 'a number above 0 and at most 1', ease)
  const middle = middleOf(target)
  finite('follow x', middle.x)
  finite('follow y', middle.y)
  if (angle !== undefined) {
    const from = camera.angle ?? 0
    camera.angle = from + turnBetween(from, finite('follow angle', angle)) * ease
  }
  const lens = lensOf(camera)
  const { x, y } = goalOf(camera, middle, deadZone, deadZone ? lens.angle : 0)
  Object.assign(
    camera,
    held(lens, { x: x + (camera.x - x) * (1 - ease), y: y + (camera.y - y) * (1 - ease) }),
  )
}

/** Sets the zoom. The world stays put under `anchor`, a place on the screen such as the pointer, or else the middle. */
export function zoomTo(camera: Camera, zoom: number, anchor?: Point): void {
  const lens = lensOf({ ...camera, zoom })
  const fixed = anchor ?? lens.middle
  const { x, y } = toWorld(camera, fixed)
  const way = fromMiddle(lens, fixed)
  camera.zoom = zoom
  follow(camera, { x: x - way.x, y: y - way.y })
}

/** The point of the world at a place on the screen: `toWorld(camera, pointer)`. A shake never moves it. */
export function toWorld(camera: Camera, place: Point): Point {
  const lens = lensOf(camera)
  const { x, y } = held(lens, camera)
  const way = fromMiddle(lens, place)
  return { x: x + way.x, y: y + way.y }
}

/** The place on the screen of a point of the world. */
export function toScreen(camera: Camera, point: Point): Point {
  const lens = lensOf(camera)
  const from = held(lens, camera)
  const { x, y } = turned({ x: point.x - from.x, y: point.y - from.y }, -lens.angle)
  return { x: x * lens.zoom + lens.middle.x, y: y * lens.zoom + lens.middle.y }
}

/** Where a camera that looks at `x`, `y` is shaken to. One that shares the screen feels only what it can see. */
function shaken(g: Graphics, camera: Camera, lens: Lens, { x, y }: Point): Point {
  const { zoom, bounds, across, down } = lens
  const offset = shakeOffset(g, camera.area && rect(x - across / 2, y - down / 2, across, down))
  const free = { x: x - offset.x / zoom, y: y - offset.y / zoom }
  const inside = held(lens, free)
  // A shake stops at the bounds, except along a side on which the view has no room to move at all.
  return {
    x: bounds && bounds.w > across ? inside.x : free.x,
    y: bounds && bounds.h > down ? inside.y : free.y,
  }
}

/**
 * Draws what follows as the camera sees it, inside its `area` and shaken by any `shake`, until `g.pop()`. With a
 * `parallax` under 1 it moves that much less, as a far background does.
 */
export function pushCamera(g: Graphics, camera: Camera, parallax = 1): void {
  // Checked before they are blended, so that an error names them.
  lensOf(camera)
  const zoom = blended(g, camera, 'zoom')
  const seen = g.locate(camera)
  const lens = lensOf(camera, zoom, seen.angle)
  const { x, y } = shaken(g, camera, lens, held(lens, seen))
  const area = areaOf(camera)
  g.push()
  if (camera.area) g.clip(area)
  g.translate(lens.middle.x, lens.middle.y)
  if (lens.angle) g.rotate(-lens.angle)
  g.translate(
    (area.w / 2) * (parallax - 1) - x * zoom * parallax,
    (area.h / 2) * (parallax - 1) - y * zoom * parallax,
  )
  g.scale(zoom)
}
