// A layer's tiles are kept in square blocks, so that finite, infinite and changed layers read alike.
// Changed blocks live in the state: stored replays depend on their form.
import { mix } from '../math/mix.ts'
import type { Range } from './layout.ts'

/** A block's side is `1 << SHIFT` cells. */
export const SHIFT = 4
/** The cells in a block. A changed block has one more word after them: a checksum of its changes. */
export const AREA = 256
/** Columns and rows lie between minus this and this. */
export const FARTHEST = 100_000
/** The most cells that a map may hold, in all its layers. */
export const MOST_CELLS = 1 << 26

// The bits of a cell's word, as Tiled writes them.
export const ID = 0x0fffffff
export const FLIP_X = 1 << 31
export const FLIP_Y = 1 << 30
/** Swaps x and y; on a hexagonal map, turns by 60°. */
export const FLIP_DIAGONAL = 1 << 29
/** On a hexagonal map, turns by 120°. */
export const TURN_HEX = 1 << 28

/** The blocks of a layer that are not empty, by {@link keyOf}. */
export type Blocks = Map<number, Int32Array>

/** The tiles of one map that a round has changed. It is plain data, to keep in the state. */
export type TileChanges = Map<number, Map<number, Int32Array>>

/** An empty set of changes, for `map.with`. */
export function tileChanges(): TileChanges {
  return new Map()
}

/** The key of the block that holds a cell. */
export function keyOf(column: number, row: number): number {
  return ((row >> SHIFT) << 15) + (column >> SHIFT)
}

/** The [column, row] of the top left cell of the block with a key. */
export function cornerOf(key: number): [number, number] {
  const top = (key + (1 << 14)) >> 15
  return [(key - (top << 15)) << SHIFT, top << SHIFT]
}

/** A cell's place in its block. */
export function placeOf(column: number, row: number): number {
  return ((row & 15) << SHIFT) | (column & 15)
}

/** Writes `words`, row after row, into a block of cells. */
export function fill(blocks: Blocks, range: Range, words: ArrayLike<number>): void {
  let i = 0
  for (let row = range.top; row <= range.bottom; row++) {
    let block: Int32Array | undefined
    for (let column = range.left; column <= range.right; column++) {
      const word = words[i++]
      if (!(column & 15)) block = undefined
      if (!(word & ID)) continue
      block ??= blocks.get(keyOf(column, row))
      if (!block) {
        block = new Int32Array(AREA)
        blocks.set(keyOf(column, row), block)
      }
      block[placeOf(column, row)] = word
    }
  }
}

/** Changes one cell, in a copy of its block that `changed` holds for as long as the two differ. */
export function change(blocks: Blocks, changed: Blocks, column: number, row: number, word: number): void {
  const key = keyOf(column, row)
  const place = placeOf(column, row)
  const original = blocks.get(key)
  let block = changed.get(key)
  if (!block) {
    block = new Int32Array(AREA + 1)
    if (original) block.set(original)
    changed.set(key, block)
  }
  block[AREA] += mix(place, word) - mix(place, block[place])
  block[place] = word
  if (!block[AREA] && block.every((each, i) => each === (original?.[i] ?? 0))) changed.delete(key)
}

/** Shrinks `range` to the part of it that lies in `limit`. */
export function confine(range: Range, limit: Range): void {
  range.left = Math.max(range.left, limit.left)
  range.top = Math.max(range.top, limit.top)
  range.right = Math.min(range.right, limit.right)
  range.bottom = Math.min(range.bottom, limit.bottom)
}
