import type { Sprite } from '../core/types/game.ts'
import type { Rect } from '../geometry/shapes.ts'
import { fail } from '../math/check.ts'
import { mix } from '../math/mix.ts'
import type { Point } from '../math/vector.ts'
import { AREA, type Blocks, change, cornerOf, ID, keyOf, placeOf, SHIFT, type TileChanges } from './blocks.ts'
import { Board, checkCell, type TileShape } from './board.ts'
import type { Cell, Range } from './layout.ts'
import {
  type Kind,
  kindOfTile,
  type LayerInfo,
  type LayerPlan,
  type Plan,
  type Properties,
  type Tile,
} from './model.ts'
import { addSolids } from './solids.ts'

/**
 * How a tile looks: a CSS colour that fills its shape, a sprite that is stretched over its cell, the number
 * of a picture in the `sheet` given to `drawMap` (from 0), or a function that chooses a sprite by its
 * neighbours.
 */
export type Look = string | Sprite | number | ((layer: TileLayer, column: number, row: number) => Sprite)

/** A layer of tiles. As something to collide with, all its tiles block, except those marked as not solid. */
export class TileLayer extends Board implements LayerInfo {
  declare readonly kind: 'tiles'
  declare readonly name: string
  declare readonly path: string
  declare readonly type: string
  declare readonly visible: boolean
  declare readonly opacity: number
  declare readonly offset: Readonly<Point>
  declare readonly parallax: Readonly<Point>
  declare readonly tint: string | undefined
  declare readonly additive: boolean
  declare readonly properties: Properties
  readonly #blocks: Blocks
  readonly #index: number
  readonly #changes: TileChanges | undefined

  /** @internal */
  constructor(plan: Plan, index: number, changes?: TileChanges) {
    const { blocks, own, scale: _, ...info } = plan.layers[index] as LayerPlan & { kind: 'tiles' }
    super(own ? { ...plan, ...own } : plan, info.offset)
    Object.assign(this, info)
    this.#blocks = blocks
    this.#index = index
    this.#changes = changes
  }

  /** The id of the tile in a cell, without its flip flags; 0 where it is empty, and outside the map. */
  at(column: number, row: number): number {
    checkCell('layer.at', column, row)
    return this.#holds(column, row) ? this.word(column, row) & ID : 0
  }

  /** The tile in a cell, with its type and properties; nothing where it is empty. */
  tile(column: number, row: number): Tile | undefined {
    return this.#kind(column, row)?.tile
  }

  /** Puts a tile, given by id or type, in a cell; 0 empties it. The map must come from `map.with(changes)`. */
  set(column: number, row: number, tile: number | string): void {
    const { range, palette } = this.plan
    const changes =
      this.#changes ?? fail('layer.set', 'a layer of map.with(state.changes)', 'a read-only one')
    checkCell('layer.set', column, row)
    if (!this.#holds(column, row))
      fail('layer.set', `a cell from [${range.left},${range.top}] to [${range.right},${range.bottom}]`, [
        column,
        row,
      ])
    const word = typeof tile === 'string' ? this.#ids('layer.set', tile)[0] : tile
    if (word !== 0 && !(Number.isInteger(word) && word & ID && kindOfTile(palette, word & ID)))
      fail('layer.set', 'the id of a tile, or 0', tile)
    const changed = changes.get(this.#index) ?? new Map()
    change(this.#blocks, changed, column, row, word | 0)
    if (changed.size) changes.set(this.#index, changed)
    else changes.delete(this.#index)
  }

  /** Every cell that holds a tile of an id or a type, row by row. */
  find(tile: number | string): Cell[] {
    const ids = typeof tile === 'string' ? this.#ids('layer.find', tile) : [tile]
    if (!(ids[0] > 0)) fail('layer.find', 'the id or type of a tile', tile)
    const cells: Cell[] = []
    for (const [key, block] of new Map([...this.#blocks, ...(this.#changes?.get(this.#index) ?? [])])) {
      const [left, top] = cornerOf(key)
      for (let i = 0; i < AREA; i++)
        if (ids.includes(block[i] & ID)) cells.push(this.cell(left + (i & 15), top + (i >> SHIFT)))
    }
    return cells.sort((a, b) => a.row - b.row || a.column - b.column)
  }

  /** `unmarked` says whether a tile that is not marked either way blocks. */
  solidAt(column: number, row: number, unmarked = true): boolean {
    const kind = this.#kind(column, row)
    return !!kind && (kind.solid ?? unmarked) && !kind.oneWay
  }

  solidsIn(area: Rect): TileShape[] {
    return addSolids([], this, area, true)
  }

  /** What it is made from, which is the same with any changes. @internal */
  get source(): LayerPlan {
    return this.plan.layers[this.#index]
  }

  /** Its blocks that differ from the file's. @internal */
  get changedBlocks(): Blocks | undefined {
    return this.#changes?.get(this.#index)
  }

  /** The id and flip flags in a cell of the map. @internal */
  word(column: number, row: number): number {
    const block = this.block(keyOf(column, row))
    return block ? block[placeOf(column, row)] : 0
  }

  /** The words of the block with a key, unless it is empty. @internal */
  block(key: number): Int32Array | undefined {
    return this.#changes?.get(this.#index)?.get(key) ?? this.#blocks.get(key)
  }

  /** Whether a cell differs from the file's. @internal */
  changedAt(column: number, row: number): boolean {
    return this.word(column, row) !== (this.#blocks.get(keyOf(column, row))?.[placeOf(column, row)] ?? 0)
  }

  /** A number that follows the changes in a range; unless `exact`, also those nearby, but much sooner. @internal */
  checksum({ left, top, right, bottom }: Range, exact: boolean): number {
    const changed = this.#changes?.get(this.#index)
    let sum = 0
    if (changed)
      for (let y = top & ~15; y <= bottom; y += 16)
        for (let x = left & ~15; x <= right; x += 16) {
          const key = keyOf(x, y)
          const block = changed.get(key)
          if (block && !exact) sum ^= mix(key, block[AREA])
          else if (block) {
            const original = this.#blocks.get(key)
            for (let row = Math.max(y, top); row <= Math.min(y + 15, bottom); row++)
              for (let column = Math.max(x, left); column <= Math.min(x + 15, right); column++) {
                const place = placeOf(column, row)
                if (block[place] !== (original?.[place] ?? 0)) sum ^= mix(mix(key, place), block[place])
              }
          }
        }
    return sum
  }

  #holds(column: number, row: number): boolean {
    const { left, top, right, bottom } = this.plan.range
    return column >= left && column <= right && row >= top && row <= bottom
  }

  #kind(column: number, row: number): Kind | undefined {
    const id = this.at(column, row)
    return id ? kindOfTile(this.plan.palette, id) : undefined
  }

  #ids(where: string, type: string): number[] {
    const { types } = this.plan.palette
    return types.get(type) ?? fail(where, `a type of tile, one of [${[...types.keys()].slice(0, 20)}]`, type)
  }
}
