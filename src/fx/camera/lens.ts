// Stored replays depend on every bit of what an upright camera on the whole screen computes from these.
import type { Rect } from '../../geometry/shapes.ts'
import { fail, finite } from '../../math/check.ts'
import { clamp } from '../../math/scalar.ts'
import { cos, sin } from '../../math/trig.ts'
import { type Point, rotated } from '../../math/vector.ts'

/** A view of a world, as plain data for the state. Its `x`, `y` is the point in the middle of the view. */
export interface Camera extends Point {
  /** How many screen units a world unit takes. */
  zoom: number
  /** How far it is turned: radians, clockwise. The world seems to turn the other way. */
  angle?: number
  /** The screen's width, in the units of the game's `size`. */
  width: number
  /** The screen's height. */
  height: number
  /** The part of the screen that it fills: all of it unless given. */
  area?: Rect
  /** The part of the world that the view stays inside. One smaller than the view is centred. */
  bounds?: Pick<Rect, 'x' | 'y' | 'w' | 'h'>
}

/** Fails unless a box has finite numbers. */
export function checkBox(where: string, box: NonNullable<Camera['bounds']>): void {
  for (const key of ['x', 'y', 'w', 'h'] as const) finite(`${where}.${key}`, box[key])
}

/** The part of the screen that a camera fills. */
export function areaOf({ area, width, height }: Camera): Rect {
  if (area && !Number.isFinite(area.x + area.y + area.w + area.h)) checkBox('camera area', area)
  return area ?? { shape: 'rect', x: 0, y: 0, w: width, h: height }
}

/** What a camera takes in at one zoom and angle. */
export interface Lens {
  zoom: number
  angle: number
  /** The middle of the view, on the screen. */
  middle: Point
  /** The width and height, in the world, of the upright box around the view. */
  across: number
  down: number
  bounds: Camera['bounds']
}

/** A camera's lens: at its own zoom and angle, unless others are given. */
export function lensOf(camera: Camera, zoom = camera.zoom, angle = camera.angle ?? 0): Lens {
  if (!(zoom > 0 && zoom < Infinity)) fail('camera zoom', 'a finite number above 0', zoom)
  const { x, y, w, h } = areaOf(camera)
  const level = finite('camera angle', angle) ? Math.abs(cos(angle)) : 1
  const tilt = angle ? Math.abs(sin(angle)) : 0
  return {
    zoom,
    angle,
    middle: { x: x + w / 2, y: y + h / 2 },
    across: (w * level + h * tilt) / zoom,
    down: (h * level + w * tilt) / zoom,
    bounds: camera.bounds,
  }
}

/** As `rotated`, but no turn changes no bit, not even the sign of a zero. */
export function turned(vector: Point, angle: number): Point {
  return angle ? rotated(vector, angle) : vector
}

/** The way in the world from the middle of the view to what is at a place on the screen. */
export function fromMiddle({ middle, zoom, angle }: Lens, { x, y }: Point): Point {
  return turned({ x: (x - middle.x) / zoom, y: (y - middle.y) / zoom }, angle)
}

function hold(middle: number, start: number, length: number, view: number): number {
  return length > view ? clamp(middle, start + view / 2, start + length - view / 2) : start + length / 2
}

/** The nearest point to look at from which the view is inside the bounds. */
export function held({ bounds, across, down }: Lens, { x, y }: Point): Point {
  return bounds ? { x: hold(x, bounds.x, bounds.w, across), y: hold(y, bounds.y, bounds.h, down) } : { x, y }
}
