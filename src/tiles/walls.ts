// Which cells of a map block the way, as a flat array. It is remembered, and compared word for word with the
// map's changes at each use, so that it never depends on what was asked before.
import { fail } from '../math/check.ts'
import { type Blocks, confine, cornerOf, SHIFT } from './blocks.ts'
import type { Board } from './board.ts'
import { TileLayer } from './layer.ts'
import type { Range } from './layout.ts'
import type { TileMap } from './map.ts'

/** The most cells of a map with a flow field. */
const MOST_CELLS = 1 << 22

/** A map's blocked cells at one moment. Cells are numbered row by row, with a blocked border round the map. */
export class Walls {
  /** The cells in a row, with the border. */
  readonly width: number
  readonly height: number
  /** 1 for each blocked cell. */
  readonly solid: Uint8Array
  /** For each cell, how many of those above it and to its left are blocked, itself included. */
  readonly #sums: Int32Array

  constructor(solid: Uint8Array, width: number) {
    this.solid = solid
    this.width = width
    this.height = solid.length / width
    const sums = new Int32Array(solid.length)
    for (let first = 0; first < solid.length; first += width)
      for (let cell = first, inRow = 0; cell < first + width; cell++) {
        inRow += solid[cell]
        sums[cell] = inRow + (first ? sums[cell - width] : 0)
      }
    this.#sums = sums
  }

  /** Whether nothing blocks in the box of which two cells of the map are opposite corners. */
  clearBetween(a: number, b: number): boolean {
    const { width } = this
    const sums = this.#sums
    const columnA = a % width
    const columnB = b % width
    const left = Math.min(columnA, columnB) - 1
    const right = Math.max(columnA, columnB)
    const top = Math.min(a - columnA, b - columnB) - width
    const bottom = Math.max(a - columnA, b - columnB)
    return sums[bottom + right] - sums[bottom + left] === sums[top + right] - sums[top + left]
  }

  /** The open cell that holds a place, given in cells, or else the nearest one; −1 if the map has none. */
  openNear(x: number, y: number): number {
    const { width, height, solid } = this
    const column = Math.max(0, Math.min(Math.floor(x), width - 1))
    const row = Math.max(0, Math.min(Math.floor(y), height - 1))
    return solid[row * width + column] ? this.#openAround(column, row, x, y) : row * width + column
  }

  /** The open cell that is nearest to a place in or beyond a blocked one. */
  #openAround(column: number, row: number, x: number, y: number): number {
    const { width, height, solid } = this
    if (this.#sums[solid.length - 1] === solid.length) return -1
    // From far off the map, what counts is the nearest place on its border.
    const fromX = Math.max(0, Math.min(x, width)) - 0.5
    const fromY = Math.max(0, Math.min(y, height)) - 0.5
    let best = -1
    let least = Infinity
    for (let ring = 1; (ring - 0.5) * (ring - 0.5) < least; ring++)
      for (let down = Math.max(0, row - ring); down <= Math.min(height - 1, row + ring); down++) {
        const stride = Math.abs(down - row) === ring ? 1 : ring * 2
        for (let across = column - ring; across <= column + ring; across += stride) {
          if (across < 0 || across >= width || solid[down * width + across]) continue
          const squared = (across - fromX) * (across - fromX) + (down - fromY) * (down - fromY)
          if (squared >= least) continue
          least = squared
          best = down * width + across
        }
      }
    return best
  }
}

/** The walls that were last worked out for a board, and a copy of each layer's changed blocks at that time. */
interface Survey {
  walls: Walls
  seen: Blocks[]
}

const surveys = /* @__PURE__ */ new WeakMap<object, Survey>()

/** Whether two lists hold the same numbers. */
export function sameNumbers(a: ArrayLike<number>, b: ArrayLike<number> | undefined): boolean {
  if (a.length !== b?.length) return false
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}

/** Brings a copy of a layer's changed blocks up to date, and gives the keys of those that were not. */
function catchUp(seen: Blocks, changed: Blocks | undefined): number[] {
  const keys = [...seen.keys()].filter((key) => !changed?.has(key) && seen.delete(key))
  changed?.forEach((block, key) => {
    if (sameNumbers(block, seen.get(key))) return
    seen.set(key, block.slice())
    keys.push(key)
  })
  return keys
}

/** The cells of a board that a block of one of its layers covers. The layer's cells may be of another size. */
function covered(board: Board, layer: TileLayer, key: number): Range {
  const [column, row] = cornerOf(key)
  const scaled = (cells: number): number => (cells * layer.cellSize) / board.cellSize
  const range = {
    left: Math.floor(scaled(column)),
    top: Math.floor(scaled(row)),
    right: Math.ceil(scaled(column + (1 << SHIFT))),
    bottom: Math.ceil(scaled(row + (1 << SHIFT))),
  }
  confine(range, board.plan.range)
  return range
}

/** The walls of a map or a layer as it is now. While they stay the same, so does the object. */
export function wallsOf(board: Board): Walls {
  const { range } = board.plan
  const width = Math.max(0, range.right - range.left + 1) + 2
  const height = Math.max(0, range.bottom - range.top + 1) + 2
  if ((width - 2) * (height - 2) > MOST_CELLS)
    fail('flowField', `a map of at most ${MOST_CELLS} cells`, (width - 2) * (height - 2))
  const alone = board instanceof TileLayer
  const layers = alone ? [board] : (board as TileMap).layers.filter((layer) => layer instanceof TileLayer)
  const source = alone ? board.source : board.plan
  const last = surveys.get(source)
  const seen = last?.seen ?? layers.map((): Blocks => new Map())
  const stale = layers.flatMap((layer, i) =>
    catchUp(seen[i], layer.changedBlocks).map((key) => covered(board, layer, key)),
  )
  if (last && !stale.length) return last.walls

  const solid = last?.walls.solid.slice() ?? new Uint8Array(width * height).fill(1)
  for (const { left, top, right, bottom } of last ? stale : [range])
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++)
        solid[(row - range.top + 1) * width + column - range.left + 1] = +board.solidAt(column, row)
  const walls = last && sameNumbers(solid, last.walls.solid) ? last.walls : new Walls(solid, width)
  surveys.set(source, { walls, seen })
  return walls
}
