import type { Placed } from '../../core/types/styles.ts'
import { angleOf, checkShape, type Rect, type Shape } from '../../geometry/shapes.ts'
import { fail, finite } from '../../math/check.ts'
import { clamp, lerp, wrap } from '../../math/scalar.ts'
import { TAU } from '../../math/trig.ts'
import { angleTo, distance, move, type Point, rotated } from '../../math/vector.ts'
import { middleOf } from '../centre.ts'
import { rim } from './round.ts'

/** A rect's outline about its middle, clockwise from the left end of its top. */
function cornersOf({ w, h }: Rect, corner: number): Point[] {
  const r = Math.min(corner, w / 2, h / 2)
  const points = [0, 1, 2, 3].flatMap((i) => {
    const middle = { x: (i < 2 ? 1 : -1) * (w / 2 - r), y: (i % 3 ? 1 : -1) * (h / 2 - r) }
    return r ? rim(r, r, ((i - 1) * TAU) / 4, TAU / 4).map((point) => move(point, middle)) : [middle]
  })
  return [points.pop()!, ...points]
}

function outlineOf(shape: Shape, corner: number): readonly Point[] {
  if (shape.shape === 'circle') return rim(shape.r, shape.r, 0, TAU).slice(0, -1)
  return shape.shape === 'rect' ? cornersOf(shape, corner) : shape.points
}

/** A shape's outline, measured. Its points are about the spot on which the shape turns, before it is turned. */
export class Track {
  readonly closed: boolean
  readonly length: number
  /** No two in a row are the same. A closed track ends with its first. */
  readonly #points: Point[] = []
  /** How far along the track each point is. */
  readonly #marks: number[] = []

  constructor(where: string, shape: Shape, corner = 0) {
    if (!shape?.shape) fail(where, 'a shape', shape)
    checkShape(shape)
    const outline = outlineOf(shape, corner)
    if (!outline?.length) fail(where, 'a polygon with points', outline)
    this.closed = !(shape.shape === 'polygon' && shape.polyline)
    let length = 0
    for (let i = 0; i < outline.length + +this.closed; i++) {
      const point = outline[i % outline.length]
      const further = length + distance(this.#points.at(-1) ?? point, point)
      if (!(further < Infinity)) fail(`${where} points[${i}]`, 'finite { x, y }', [point.x, point.y])
      if (i && further === length) continue
      length = further
      this.#points.push(point)
      this.#marks.push(length)
    }
    this.length = length
  }

  /** The point so far along: round and round a closed track, and no further than the ends of an open one. */
  at(along: number): Point {
    const held = this.#hold(along)
    const side = this.#sideAt(held)
    const [from, to] = this.#endsOf(side)
    const t = to === from ? 0 : (held - this.#marks[side]) / (this.#marks[side + 1] - this.#marks[side])
    return { x: lerp(from.x, to.x, t), y: lerp(from.y, to.y, t) }
  }

  /** The direction in which the track runs there. */
  heading(along: number): number {
    return angleTo(...this.#endsOf(this.#sideAt(this.#hold(along))))
  }

  /** The points of a stretch that starts on the track and, on a closed one, may pass its start once. */
  stretch(from: number, to: number): Point[] {
    const marks = this.#marks
    const sides = marks.length - 1
    const points = [this.at(from)]
    for (let i = this.#sideAt(from) + 1; i < (this.closed ? sides * 2 : sides); i++) {
      if (marks[i % sides] + (i < sides ? 0 : this.length) >= to) break
      points.push(this.#points[i % sides])
    }
    points.push(this.at(to))
    return points
  }

  #hold(along: number): number {
    return this.closed && this.length ? wrap(along, this.length) : clamp(along, 0, this.length)
  }

  #endsOf(side: number): [Point, Point] {
    return [this.#points[side], this.#points[side + 1] ?? this.#points[side]]
  }

  /** The last side that starts at or before `along`. */
  #sideAt(along: number): number {
    let low = 0
    for (let high = this.#marks.length - 2; low < high; ) {
      const middle = (low + high + 1) >> 1
      if (this.#marks[middle] <= along) low = middle
      else high = middle - 1
    }
    return low
  }
}

/** The length of an open line, or of the way round any other shape. */
export function pathLength(shape: Shape): number {
  return new Track('pathLength', shape).length
}

/** The point `along` units from the start of a line or an outline, with the `angle` in which it runs there. */
export function pointAlong(shape: Shape, along: number): Required<Placed> {
  const track = new Track('pointAlong', shape)
  const angle = angleOf(shape)
  const { x, y } = move(rotated(track.at(finite('pointAlong', along)), angle), middleOf(shape))
  return { x, y, angle: track.heading(along) + angle }
}
