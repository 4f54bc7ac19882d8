import { crop, sprite } from '../../core/assets/sprite.ts'
import type { Graphics } from '../../core/types/game.ts'
import { Sprite } from '../../core/types/game.ts'
import type { SpriteStyle } from '../../core/types/styles.ts'
import { type Rect, rect } from '../../geometry/shapes.ts'
import { fail } from '../../math/check.ts'
import { confine, ID } from '../blocks.ts'
import type { TileLayer } from '../layer.ts'
import { type Decal, type Frame, type Kind, kindOfTile, type OwnGrid, type Plan } from '../model.ts'
import { Placement } from '../placement.ts'

/** What is done with each tile that a drawer finds; the drawer's `placement` says where the tile lies. */
export type Visitor = (drawer: TileDrawer, picture: Sprite, kind: Kind) => void

/** A sprite that is painted once; pixel for pixel if `exact`, and otherwise as sharp as the screen. */
export function painted(width: number, height: number, exact: boolean, paint: (g: Graphics) => void): Sprite {
  return new Sprite({ width, height, density: exact ? 1 : undefined, paint })
}

/** Stands for a picture that was not loaded. It fails only on a real screen, so headless tests can run `draw`. */
function missing(): Sprite {
  return sprite(1, 1, () =>
    fail(
      'drawMap',
      'pictures: declare the map as a `tiled` or `ldtk` asset, or give a `sheet`',
      'a tile without one',
    ),
  )
}

/** Finds the pictures of a map's tiles and draws them. Its fields are reused from tile to tile. */
export class TileDrawer {
  readonly placement = new Placement()
  declare g: Graphics
  /** The time for animations, in milliseconds. */
  time = 0.5
  tint: string | undefined
  alpha = 0.5
  readonly #plan: Plan
  readonly #sheet: Sprite | undefined
  /** Null for a frame whose number lies outside its sheet: Tiled keeps such tiles when a picture shrinks. */
  readonly #pictures = new Map<Frame, Sprite | null>()
  readonly #transposed = new WeakMap<Sprite, Sprite>()
  readonly #style: SpriteStyle = { tint: undefined, alpha: 0.5, angle: 0.5, flipX: false, flipY: false }
  readonly #around = rect(0, 0, 0, 0)
  readonly #range = { left: 0, top: 0, right: 0, bottom: 0 }

  constructor(plan: Plan, sheet: Sprite | undefined) {
    this.#plan = plan
    this.#sheet = sheet
  }

  /** Visits the tiles of a layer that show in `area`, in the order in which Tiled draws them. */
  sweep(layer: TileLayer, area: Rect, visit: Visitor): void {
    const { layout, palette, range } = layer.plan
    const { orientation, staggerX, leftward, upward } = layout.grid
    const around = this.#around
    around.x = area.x - layer.offset.x - palette.reach
    around.y = area.y - layer.offset.y - palette.reach
    around.w = area.w + palette.reach * 2
    around.h = area.h + palette.reach * 2
    layout.cover(around, this.#range)
    confine(this.#range, range)
    const { left, top, right, bottom } = this.#range
    this.tint = layer.tint
    this.alpha = layer.opacity
    const { decals } = layer.plan as OwnGrid
    if (decals) this.#decals(layer, decals, area, visit)
    else if (orientation === 'isometric')
      for (let depth = left + top; depth <= right + bottom; depth++)
        for (let column = Math.max(left, depth - bottom); column <= Math.min(right, depth - top); column++)
          this.#cell(layer, column, depth - column, area, visit)
    else if (staggerX)
      // In each row the columns that lie higher come first.
      for (let half = top * 2; half <= bottom * 2 + 1; half++)
        for (let column = left + (layout.shift(left) ^ (half & 1)); column <= right; column += 2)
          this.#cell(layer, column, half >> 1, area, visit)
    else
      for (let row = top; row <= bottom; row++)
        for (let column = left; column <= right; column++)
          this.#cell(
            layer,
            leftward ? left + right - column : column,
            upward ? top + bottom - row : row,
            area,
            visit,
          )
  }

  /** Draws a picture where `placement` says. */
  put(picture: Sprite): void {
    const { box, transposed, flipX, flipY, angle } = this.placement
    const shown = transposed ? (this.#transposed.get(picture) ?? this.#transpose(picture)) : picture
    if (flipX || flipY || angle || this.tint || this.alpha !== 1) {
      const style = this.#style
      style.flipX = flipX
      style.flipY = flipY
      style.angle = angle
      style.tint = this.tint
      style.alpha = this.alpha
      this.g.sprite(shown, box, style)
    } else this.g.sprite(shown, box)
  }

  /** The place among a tile's frames of the one that shows at `time`. */
  frameOf({ frames }: Kind): number {
    if (frames.length < 2) return 0
    const time = this.time % frames[frames.length - 1].until
    let i = 0
    while (frames[i].until <= time) i++
    return i
  }

  /** What a tile shows at `time`, if anything. */
  picture(kind: Kind, layer?: TileLayer, column = 0, row = 0): Sprite | null {
    if (!kind.frames.length) return null
    const frame = kind.frames[this.frameOf(kind)]
    const { look } = frame
    if (typeof look === 'object') return look
    if (typeof look === 'function')
      return look(
        layer ?? fail(`the tile ${kind.tile.type}`, 'a cell for its look', 'an object'),
        column,
        row,
      )
    let picture = this.#pictures.get(frame)
    if (picture === undefined) {
      picture = typeof look === 'string' ? this.#plain(kind, look) : this.#cut(kind, look)
      this.#pictures.set(frame, picture)
    }
    return picture
  }

  #cell(layer: TileLayer, column: number, row: number, area: Rect, visit: Visitor): void {
    const word = layer.word(column, row)
    const kind = word && kindOfTile(layer.plan.palette, word & ID)
    if (!kind) return
    this.placement.inCell(layer.plan.layout, kind, word, column, row)
    this.#offer(layer, kind, column, row, area, visit)
  }

  /** Visits the decals of the cells in range, over the tiles of those that have been changed. */
  #decals(layer: TileLayer, decals: NonNullable<OwnGrid['decals']>, area: Rect, visit: Visitor): void {
    const { left, top, right, bottom } = this.#range
    const { layout, range } = layer.plan
    const { placement } = this
    const near: Decal[] = []
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++)
        if (layer.changedAt(column, row)) this.#cell(layer, column, row, area, visit)
        else for (const decal of decals.get(row * (range.right + 1) + column) ?? []) near.push(decal)
    for (const { word, x, y, alpha } of near.sort((a, b) => a.order - b.order)) {
      const kind = kindOfTile(this.#plan.palette, word & ID)!
      placement.box.x = x
      placement.box.y = y
      placement.box.w = kind.width
      placement.box.h = kind.height
      placement.inBox(layout, kind, word)
      this.alpha = layer.opacity * alpha
      this.#offer(layer, kind, 0, 0, area, visit)
    }
  }

  /** Visits the tile that has been placed, if it shows in `area`. */
  #offer(layer: TileLayer, kind: Kind, column: number, row: number, area: Rect, visit: Visitor): void {
    const { placement } = this
    const { box } = placement
    box.x += layer.offset.x
    box.y += layer.offset.y
    const swing = placement.angle ? Math.max(box.w, box.h) / 2 : 0
    if (box.x - swing >= area.x + area.w || box.x + box.w + swing <= area.x) return
    if (box.y - swing >= area.y + area.h || box.y + box.h + swing <= area.y) return
    const picture = this.picture(kind, layer, column, row)
    if (picture) visit(this, picture, kind)
  }

  /** A colour is drawn as a sprite too, because filled boxes that abut leave a faint line. */
  #plain({ width: w, height: h, shapes }: Kind, color: string): Sprite {
    const { orientation } = this.#plan.layout.grid
    const side = orientation === 'hexagonal' ? h / 4 : h / 2
    const xs = [w / 2, w, w, w / 2, 0, 0]
    const ys = [0, side, h - side, h, h - side, side]
    const points = xs.map((x, i) => ({ x, y: ys[i] }))
    const cell =
      orientation === 'orthogonal' ? rect(0, 0, w, h) : ({ shape: 'polygon', x: 0, y: 0, points } as const)
    return sprite(w, h, (g) => {
      for (const shape of shapes.length ? shapes : [cell]) g.fill(shape, color)
    })
  }

  #cut(
    { sheet: { picture = this.#sheet, margin, spacing }, width, height }: Kind,
    index: number,
  ): Sprite | null {
    if (!picture || index < 0) return missing()
    const columns = Math.floor((picture.width - margin + spacing) / (width + spacing))
    const x = margin + (index % columns) * (width + spacing)
    const y = margin + Math.floor(index / columns) * (height + spacing)
    return columns > 0 && y + height <= picture.height ? crop(picture, x, y, width, height) : null
  }

  /** A copy with x and y swapped. It is drawn upright, so it meets its neighbours exactly. */
  #transpose(picture: Sprite): Sprite {
    const { width, height } = picture
    const copy = painted(height, width, !!picture.picture.bitmap, (g) =>
      g.sprite(picture, { x: height / 2, y: width / 2, angle: Math.PI / 2 }, { flipY: true }),
    )
    this.#transposed.set(picture, copy)
    return copy
  }
}
