// Stored replays depend on every bit of these directions.
import { center } from '../geometry/measure.ts'
import type { Shape } from '../geometry/shapes.ts'
import { fail } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import type { Board } from './board.ts'
import { type Flood, floodOf, IN_SIGHT, NEVER, SIDE, UNIT } from './flood.ts'
import type { Layout } from './layout.ts'
import { type Walls, wallsOf } from './walls.ts'

/** The ways from everywhere on a map to the nearest of some targets. For a shape, its centre counts. */
export interface FlowField<Target = Point | Shape> {
  /** The way to go from a place, with a length of 1. It is (0, 0) where there is no way, and on a target. */
  direction(from: Point | Shape): Point
  /** About how many cells long the way from a place is; Infinity where there is none. */
  steps(from: Point | Shape): number
  /** The target that the way from a place leads to, if there is one. */
  target(from: Point | Shape): Target | undefined
}

/** All its places and directions are in cells, counted from the corner of the walls' border. */
class Field<Target extends Point | Shape> implements FlowField<Target> {
  readonly #layout: Layout
  /** The top left corner of the border, in the map's units. */
  readonly #corner: Point
  readonly #walls: Walls
  readonly #flood: Flood
  readonly #targets: readonly Target[]
  /** Where each target was when the field was made. */
  readonly #places: readonly Point[]
  // Vectors are kept as numbers: an `{ x, y }` shares its layout with the game's own, so a write may allocate.
  /** The place that `#locate` was last given. */
  #atX = 0.5
  #atY = 0.5
  // Scratch for `direction`: the way to the target, that of the place's own cell, and the one being worked on.
  #straightX = 0.5
  #straightY = 0.5
  #ownX = 0.5
  #ownY = 0.5
  #wayX = 0.5
  #wayY = 0.5

  constructor(board: Board, targets: readonly Target[]) {
    const { layout, range } = board.plan
    const { across, down } = layout
    const { x, y } = board.cell(range.left, range.top)
    this.#layout = layout
    this.#corner = { x: x - (across.x + down.x) * 1.5, y: y - (across.y + down.y) * 1.5 }
    this.#walls = wallsOf(board)
    this.#targets = [...targets]
    const goals: number[] = []
    this.#places = targets.map((target) => {
      const cell = this.#locate('flowField target', target)
      if (cell >= 0) goals.push(cell)
      return { x: this.#atX, y: this.#atY }
    })
    this.#flood = floodOf(this.#walls, goals)
  }

  steps(from: Point | Shape): number {
    const cell = this.#locate('field.steps', from)
    const length = cell < 0 ? NEVER : this.#flood.lengthAt(cell)
    return length === NEVER ? Infinity : length / SIDE
  }

  target(from: Point | Shape): Target | undefined {
    const cell = this.#locate('field.target', from)
    const goal = cell < 0 ? -1 : this.#flood.survey(cell)
    return goal < 0 ? undefined : this.#targets[this.#nearest(goal)]
  }

  direction(from: Point | Shape): Point {
    const cell = this.#locate('field.direction', from)
    const goal = cell < 0 ? -1 : this.#flood.survey(cell)
    if (goal < 0) return { x: 0, y: 0 }
    const place = this.#places[this.#nearest(goal)]
    const column = Math.floor(this.#atX)
    const row = Math.floor(this.#atY)
    const inside = this.#holds(cell, column, row)
    const beside = column === Math.floor(place.x) && row === Math.floor(place.y)
    if (beside || (inside && cell === this.#flood.goals[goal])) this.#aimAt(place.x, place.y)
    else if (!inside) this.#aimAtCell(cell)
    else {
      this.#blend(cell, goal, place)
      return this.#toMap(this.#wayX, this.#wayY)
    }
    return this.#toMap(this.#straightX, this.#straightY)
  }

  /** Sets the place, and gives the open cell that holds it or is nearest to it. */
  #locate(where: string, from: Point | Shape): number {
    const kind = (from as Shape)?.shape
    const point = kind && kind !== 'circle' ? center(from as Shape) : from
    if (!Number.isFinite(point?.x + point?.y)) fail(where, 'a point or a shape', from)
    const { across, down } = this.#layout
    const x = point.x - this.#corner.x
    const y = point.y - this.#corner.y
    const area = across.x * down.y - across.y * down.x
    this.#atX = (x * down.y - y * down.x) / area
    this.#atY = (y * across.x - x * across.y) / area
    return this.#walls.openNear(this.#atX, this.#atY)
  }

  /** Whether a cell is the one in a column and row, which may lie off the map. */
  #holds(cell: number, column: number, row: number): boolean {
    const { width } = this.#walls
    return column >= 0 && column < width && row * width + column === cell
  }

  /** Of the targets in the cell of `goal`, the one that is nearest to the place. */
  #nearest(goal: number): number {
    const { sharing } = this.#flood
    let best = goal
    for (let other = sharing[goal]; other; other = sharing[other])
      if (this.#squaredTo(other) < this.#squaredTo(best)) best = other
    return best
  }

  #squaredTo(target: number): number {
    const x = this.#places[target].x - this.#atX
    const y = this.#places[target].y - this.#atY
    return x * x + y * y
  }

  #aimAt(toX: number, toY: number): void {
    const x = toX - this.#atX
    const y = toY - this.#atY
    const size = Math.sqrt(x * x + y * y) || 1
    this.#straightX = x / size
    this.#straightY = y / size
  }

  #aimAtCell(cell: number): void {
    const { width } = this.#walls
    this.#aimAt((cell % width) + 0.5, Math.floor(cell / width) + 0.5)
  }

  /**
   * Sets the way to a mix of those from the four cells round the place, by how near each is. A blocked one pushes
   * away, which brings a body to the middle of a gap before it gets there.
   */
  #blend(cell: number, goal: number, place: Point): void {
    const { solid, width } = this.#walls
    const offX = this.#atX - Math.floor(this.#atX) - 0.5
    const offY = this.#atY - Math.floor(this.#atY) - 0.5
    const sideX = 1 - 2 * +(offX < 0)
    const sideY = 1 - 2 * +(offY < 0)
    const shareX = offX * sideX
    const shareY = offY * sideY
    const inRow = cell + sideX
    const inColumn = cell + sideY * width
    const corner = inColumn + sideX
    const walled = solid[inRow] || solid[inColumn]
    const cornered = !walled && solid[corner]
    // A target that hugs a wall would draw a wider body on to the corner.
    const end = this.#flood.goals[goal]
    if (cornered || !this.#holds(end, Math.floor(place.x), Math.floor(place.y))) this.#aimAtCell(end)
    else this.#aimAt(place.x, place.y)
    this.#read(cell)
    const ownX = this.#wayX
    const ownY = this.#wayY
    this.#ownX = ownX
    this.#ownY = ownY
    let x = ownX * (1 - shareX) * (1 - shareY)
    let y = ownY * (1 - shareX) * (1 - shareY)

    if (solid[inRow]) x -= sideX * shareX
    else {
      this.#readNeighbour(inRow, goal)
      const parts = cornered && ownY * sideY > 0 && this.#wayX * sideX > 0
      x += (parts ? ownX : this.#wayX) * (shareX * (1 - shareY))
      y += (parts ? ownY : this.#wayY) * (shareX * (1 - shareY))
    }
    if (solid[inColumn]) y -= sideY * shareY
    else {
      this.#readNeighbour(inColumn, goal)
      const parts = cornered && ownX * sideX > 0 && this.#wayY * sideY > 0
      x += (parts ? ownX : this.#wayX) * (shareY * (1 - shareX))
      y += (parts ? ownY : this.#wayY) * (shareY * (1 - shareX))
    }
    if (cornered) {
      // What is about to pass the corner is turned aside from it early, as its flank is ahead of its centre.
      const passesX = Math.max(0, ownX * sideX) * Math.min(1, shareX * 8)
      const passesY = Math.max(0, ownY * sideY) * Math.min(1, shareY * 8)
      x -= sideX * shareX * Math.max(passesY, shareY * Math.SQRT1_2)
      y -= sideY * shareY * Math.max(passesX, shareX * Math.SQRT1_2)
    } else if (!walled) {
      this.#readNeighbour(corner, goal)
      x += this.#wayX * (shareX * shareY)
      y += this.#wayY * (shareX * shareY)
    }
    this.#wayX = x
    this.#wayY = y
  }

  /** Sets the way to that of a cell which has been surveyed. */
  #read(cell: number): void {
    const { slopes } = this.#flood
    const seen = slopes[cell * 2] === IN_SIGHT
    this.#wayX = seen ? this.#straightX : slopes[cell * 2] / UNIT
    this.#wayY = seen ? this.#straightY : slopes[cell * 2 + 1] / UNIT
  }

  /** Sets the way to a neighbour's, less what would cancel the own cell's; to the own cell's if their goals differ. */
  #readNeighbour(cell: number, goal: number): void {
    if (this.#flood.survey(cell) !== goal) {
      this.#wayX = this.#ownX
      this.#wayY = this.#ownY
      return
    }
    this.#read(cell)
    const along = this.#wayX * this.#ownX + this.#wayY * this.#ownY
    if (along < 0) {
      this.#wayX -= this.#ownX * along
      this.#wayY -= this.#ownY * along
    }
  }

  #toMap(wayX: number, wayY: number): Point {
    const { across, down } = this.#layout
    const x = wayX * across.x + wayY * down.x
    const y = wayX * across.y + wayY * down.y
    const size = Math.sqrt(x * x + y * y) || 1
    // Adding 0 turns −0 into 0.
    return { x: x / size + 0, y: y / size + 0 }
  }
}

/**
 * The ways round the walls of a map or a layer to a target, or to the nearest of a list, for any number of
 * chasers. Ask for it in every tick, and keep it out of the state: the same map and targets give the same field.
 */
export function flowField<Target extends Point | Shape>(
  board: Board,
  targets: Target | readonly Target[],
): FlowField<Target> {
  const { layout } = board?.plan ?? fail('flowField', 'a map or a tile layer', board)
  if (layout.zigzag) fail('flowField', 'an orthogonal, isometric or oblique map', layout.grid.orientation)
  return new Field(board, Array.isArray(targets) ? targets : [targets])
}
