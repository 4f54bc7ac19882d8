// Light goes into a wall, and stops where it would come out again. So walls are lit, and what is behind them is not.
import type { Graphics } from '../../core/types/game.ts'
import { CORNER, first, signedSquaredDistance } from '../../geometry/outline.ts'
import { type Circle, type Polygon, type Rect, rect, type Shape } from '../../geometry/shapes.ts'
import { gather, isList, isShape, type Targets } from '../../geometry/targets.ts'
import { trace } from '../../geometry/trace.ts'
import { clamp } from '../../math/scalar.ts'
import { rotated } from '../../math/vector.ts'
import { horizonOf } from './horizon.ts'
import type { Lamp } from './light.ts'

/** Walls, apart by whether they have to be blended between ticks. */
export interface Walls {
  fixed: Targets[]
  moving: Targets[]
}

/** Sorts what an author gives as walls. */
export function sortWalls(targets: Targets, walls: Walls = { fixed: [], moving: [] }): Walls {
  if (isList(targets)) for (const target of targets) sortWalls(target, walls)
  else if (!isShape(targets) && targets.fixedWithin) walls.fixed.push(targets)
  else walls.moving.push(targets)
  return walls
}

/** Ends of edges that are this near, in shares of a light's radius, are the same. */
const SAME = 1e-6

/** A number for the middle of an edge, which is the same from either end. */
function keyOf(edges: readonly number[], i: number): number {
  // The offset keeps round coordinates away from the steps.
  const x = Math.floor((edges[i] + edges[i + 2]) * 8191 + 0.37)
  const y = Math.floor((edges[i + 1] + edges[i + 3]) * 8191 + 0.37)
  return ((y & 0x7fff) << 15) | (x & 0x7fff)
}

/** The edges of the walls near one lamp, from its middle and in shares of its radius. Each runs clockwise about it. */
class Edges {
  readonly #lamp: Lamp
  /** Where its light goes into a shape, and where it comes out. */
  readonly #entries: number[] = []
  readonly #exits: number[] = []

  constructor(lamp: Lamp) {
    this.#lamp = lamp
  }

  /** Adds a shape, unless it holds the lamp or is a one-way platform. */
  add(shape: Shape): void {
    if ((shape as { oneWay?: boolean }).oneWay) return
    if (shape.shape === 'circle') this.#addCircle(shape)
    else if (shape.shape === 'polygon' && shape.polyline) this.#addLine(shape)
    else if (shape.shape === 'rect' && !shape.angle) this.#addBox(shape)
    else this.#addRim(shape)
  }

  /** The edges that stop light: not those at which it goes straight on into the next shape, as from tile to tile. */
  stops(): number[] {
    const entries = this.#entries
    const exits = this.#exits
    const places = new Map<number, number>()
    const stops: number[] = []
    for (let i = 0; i < entries.length; i += 4) places.set(keyOf(entries, i), i)
    for (let i = 0; i < exits.length; i += 4) {
      const j = places.get(keyOf(exits, i))
      if (j === undefined || Math.abs(exits[i] - entries[j]) + Math.abs(exits[i + 1] - entries[j + 1]) > SAME)
        stops.push(exits[i], exits[i + 1], exits[i + 2], exits[i + 3])
    }
    return stops
  }

  /** Adds a side of a shape whose corners run clockwise. */
  #addSide(fromX: number, fromY: number, toX: number, toY: number): void {
    const { x, y, r } = this.#lamp
    const ax = (fromX - x) / r
    const ay = (fromY - y) / r
    const bx = (toX - x) / r
    const by = (toY - y) / r
    const turn = ax * by - ay * bx
    if (turn > 1e-12) this.#exits.push(ax, ay, bx, by)
    else if (turn < -1e-12) this.#entries.push(bx, by, ax, ay)
  }

  #addBox({ x, y, w, h }: Rect): void {
    const lamp = this.#lamp
    if (lamp.x > x && lamp.x < x + w && lamp.y > y && lamp.y < y + h) return
    // One with no inside is a line, whose two sides would cancel each other.
    const right = x + Math.max(w, lamp.r * SAME * 4)
    const bottom = y + Math.max(h, lamp.r * SAME * 4)
    this.#addSide(x, y, right, y)
    this.#addSide(right, y, right, bottom)
    this.#addSide(right, bottom, x, bottom)
    this.#addSide(x, bottom, x, y)
  }

  #addRim(shape: Shape): void {
    const { corners, rim } = trace(first, shape)
    if (signedSquaredDistance(first, this.#lamp) < 0) return
    for (let i = 0, before = rim - CORNER; i < rim; before = i, i += CORNER)
      this.#addSide(corners[before], corners[before + 1], corners[i], corners[i + 1])
  }

  #addLine({ x, y, points, angle = 0 }: Polygon): void {
    const lamp = this.#lamp
    const placed = points.map((point) => rotated(point, angle))
    for (let i = 1; i < placed.length; i++) {
      const [a, b] = [placed[i - 1], placed[i]]
      const clockwise = (x + a.x - lamp.x) * (b.y - a.y) > (y + a.y - lamp.y) * (b.x - a.x)
      if (clockwise) this.#addSide(x + a.x, y + a.y, x + b.x, y + b.y)
      else this.#addSide(x + b.x, y + b.y, x + a.x, y + a.y)
    }
  }

  /** Adds the far side of a circle, from one tangent to the other. */
  #addCircle({ x, y, r }: Circle): void {
    const lamp = this.#lamp
    const distance = Math.sqrt((x - lamp.x) ** 2 + (y - lamp.y) ** 2)
    if (distance < r) return
    const half = Math.acos(-r / distance)
    const steps = clamp(Math.ceil(half * Math.sqrt(r * 2)), 6, 48)
    const start = Math.atan2(y - lamp.y, x - lamp.x) - half
    const cos = Math.cos((half * 2) / steps)
    const sin = Math.sin((half * 2) / steps)
    let dx = Math.cos(start) * r
    let dy = Math.sin(start) * r
    for (let i = 0; i < steps; i++) {
      const nextX = dx * cos - dy * sin
      const nextY = dx * sin + dy * cos
      this.#addSide(x + dx, y + dy, x + nextX, y + nextY)
      dx = nextX
      dy = nextY
    }
  }
}

/** A shape where it is drawn in this frame. */
function blended(g: Graphics, shape: Shape): Shape {
  const { x, y, angle } = g.locate(shape)
  return x === shape.x && y === shape.y && angle === (shape.angle ?? 0) ? shape : { ...shape, x, y, angle }
}

/** Cuts the shadows of walls out of a lamp's reach, as far as they can fall on `seen`. */
export function castShadows(g: Graphics, lamp: Lamp, { fixed, moving }: Walls, seen: Rect): void {
  const { x, y, r } = lamp
  const left = clamp(seen.x, x - r, x)
  const top = clamp(seen.y, y - r, y)
  const area = rect(
    left,
    top,
    clamp(seen.x + seen.w, x, x + r) - left,
    clamp(seen.y + seen.h, y, y + r) - top,
  )
  const edges = new Edges(lamp)
  for (const source of fixed) for (const shape of gather(source, area)) edges.add(shape)
  for (const shape of gather(moving, area)) edges.add(blended(g, shape))
  const stops = edges.stops()
  if (stops.length) lamp.reach = horizonOf(stops)
}
