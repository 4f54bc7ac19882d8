import type { Graphics, Sprite } from '../../core/types/game.ts'
import { type Rect, rect } from '../../geometry/shapes.ts'
import { mix } from '../../math/mix.ts'
import { confine } from '../blocks.ts'
import type { TileLayer } from '../layer.ts'
import type { Range } from '../layout.ts'
import type { TileMap } from '../map.ts'
import type { Kind } from '../model.ts'
import { painted, type TileDrawer, type Visitor } from './drawer.ts'
import { grown } from './grown.ts'
import { overlapFor, overlapping, turnedOverlap } from './joints.ts'

/** A view is at least this many chunks wide, and less than twice as many. */
const ACROSS = 4
/** The chunks that are kept; when there are more, the half that was seen longest ago is dropped. */
const KEPT = 256
/** While chunks go out of date faster than about a tenth of this a frame, painting them does not pay. */
const RESTLESS = 20
/** The moments of its animations for which a chunk of slanted cells keeps a picture. */
const MOMENTS = 8

/** The frames after which a chunk beside the view is drawn again, as the renderer drops what is not. */
const REMIND = 60

/** A box of the map, with all of its layers' tiles as one picture. */
interface Chunk {
  box: Rect
  /** The size of its picture, as a part of its own. */
  detail: number
  /** How far its tiles overlap where they cannot be laid pixel for pixel; 0 if cells are not slanted. */
  overlap: number
  /** The cells on which its picture depends. */
  range: Range
  /** The checksums of their changes: the quick one and the exact one. */
  near: number
  exact: number
  /** Whether the next five have been worked out. */
  surveyed: boolean
  empty: boolean
  /** Whether all its tiles are bitmaps at their own size. */
  bitmaps: boolean
  /** Those of its tiles that are seen to move. */
  animated: Kind[]
  /** Its pictures, by a number for the frames that those tiles show. */
  pictures: Map<number, Sprite>
  /** Whether a tile in it also shows in another. */
  spills: boolean
  /** The last frames in which it was looked at, and drawn. */
  seen: number
  drawn: number
}

const put: Visitor = (drawer, picture) => drawer.put(picture)

/** The greatest power of two that is at most `value`, which is from 1 to 2³⁰. */
function powerBelow(value: number): number {
  return 1 << (31 - Math.clz32(Math.max(1, Math.min(value, 1 << 30))))
}

/** Draws tile layers that scroll together, as a few cached pictures whatever the number of tiles. */
export class Chunks {
  /** The places of its layers in the map's list. */
  readonly indices: number[] = []
  readonly #drawer: TileDrawer
  readonly #chunks = new Map<number, Chunk>()
  readonly #shown: Chunk[] = []
  /** What chunks measure at the current zoom, and a number that stands for it. */
  readonly #size = { w: 0, h: 0, detail: 0.5, overlap: 0.5, level: 0 }
  /** Where the view was in the last frame. */
  readonly #last = { x: 0.5, y: 0.5 }
  #frame = 0
  #unrest = 0.5
  #map!: TileMap

  constructor(drawer: TileDrawer) {
    this.#drawer = drawer
  }

  draw(g: Graphics, view: Rect, map: TileMap): void {
    this.#map = map
    this.#frame++
    this.#unrest *= 0.9
    // Chunks follow the zoom, so that their number and their pixels are bounded. The odd factor keeps a
    // usual view away from the point at which rounding could flip between two sizes.
    const span = Math.max(view.w, view.h) * 0.993
    const across = powerBelow(span / ACROSS / map.tileWidth)
    const shrink = powerBelow(span / Math.max(g.width, g.height))
    const size = this.#size
    size.w = across * map.tileWidth
    size.h = powerBelow(span / ACROSS / map.tileHeight) * map.tileHeight
    size.detail = 1 / shrink
    // Slanted cells meet without a joint only in one picture, so they are never drawn one by one.
    const slanted = map.orientation !== 'orthogonal'
    size.overlap = slanted ? overlapFor(g, view, map.cellSize) : 0
    size.level = (Math.clz32(across) * 8 + Math.clz32(shrink)) & 255
    const { offset } = map.layers[this.indices[0]]
    const left = Math.floor((view.x - offset.x) / size.w)
    const top = Math.floor((view.y - offset.y) / size.h)
    const columns = Math.min(Math.ceil((view.x + view.w - offset.x) / size.w) - left, ACROSS * 4)
    const rows = Math.min(Math.ceil((view.y + view.h - offset.y) / size.h) - top, ACROSS * 4)

    let direct = !slanted && this.#unrest > RESTLESS
    for (let i = 0; i < columns * rows; i++) {
      const chunk = this.#chunk(left + (i % columns), top + ((i / columns) | 0))
      if (!chunk.surveyed && !direct) this.#survey(chunk)
      // Overlapping tiles must keep their order, which drawing chunk by chunk would not.
      direct ||= !slanted && chunk.animated.length > 0 && chunk.spills
      this.#shown[i] = chunk
    }
    const lap = turnedOverlap(g)
    const visit = lap ? overlapping(lap, lap) : put
    // Where a layer is see-through, an overlap would show more than a joint.
    const chunkLap = lap && this.indices.every((i) => map.layers[i].opacity === 1) ? lap : 0
    if (direct) {
      this.#paint(g, view, visit)
      return
    }
    for (let i = 0; i < columns * rows; i++) {
      const chunk = this.#shown[i]
      chunk.drawn = this.#frame
      const picture = this.#pictureOf(chunk)
      if (picture) g.sprite(picture, chunkLap ? grown(chunk.box, chunkLap) : chunk.box)
      else if (!chunk.empty) this.#paint(g, chunk.box, visit)
    }

    // The chunks round a moving view are painted one in a frame, and not a whole row as it comes into view.
    // Those ahead go first; the others are for when it turns.
    const last = this.#last
    const column = left - 1 + (this.#frame % (columns + 2))
    const row = top - 1 + (this.#frame % (rows + 2))
    for (let side = 0; side < 4 && (view.x !== last.x || view.y !== last.y); side++) {
      const ahead = side < 2
      const chunk =
        side & 1
          ? this.#chunk(column, view.y > last.y === ahead ? top + rows : top - 1)
          : this.#chunk(view.x > last.x === ahead ? left + columns : left - 1, row)
      if (this.#prepare(g, view, chunk)) break
    }
    last.x = view.x
    last.y = view.y
  }

  /** Has the renderer paint or keep a chunk that is out of view, by drawing it unseen. Says whether it had to. */
  #prepare(g: Graphics, view: Rect, chunk: Chunk): boolean {
    if (chunk.surveyed && this.#frame - chunk.drawn < REMIND) return false
    if (!chunk.surveyed) this.#survey(chunk)
    chunk.drawn = this.#frame
    const picture = this.#pictureOf(chunk)
    if (picture) g.sprite(picture, { ...chunk.box, x: view.x, y: view.y }, { alpha: 0 })
    return true
  }

  #chunk(column: number, row: number): Chunk {
    const { w, h, detail, overlap, level } = this.#size
    const { offset } = this.#map.layers[this.indices[0]]
    const x = offset.x + column * w
    const y = offset.y + row * h
    const key = (level << 22) | ((row & 2047) << 11) | (column & 2047)
    let chunk = this.#chunks.get(key)
    if (
      chunk?.overlap !== overlap ||
      chunk.box.x !== x ||
      chunk.box.y !== y ||
      chunk.box.w !== w ||
      chunk.box.h !== h
    )
      chunk = this.#add(key, rect(x, y, w, h), detail, overlap)
    chunk.seen = this.#frame
    this.#refresh(chunk)
    return chunk
  }

  #add(key: number, box: Rect, detail: number, overlap: number): Chunk {
    if (this.#chunks.size >= KEPT)
      for (const [old] of [...this.#chunks].sort((a, b) => b[1].seen - a[1].seen).slice(KEPT / 2))
        this.#chunks.delete(old)
    const layers = this.indices.map((index) => this.#map.layers[index] as TileLayer)
    const { plan, offset, cellSize } = layers[0]
    // A look may depend on the cells beside its own.
    const margin = Math.max(...layers.map((layer) => layer.plan.palette.reach)) + cellSize
    const range = { left: 0, top: 0, right: 0, bottom: 0 }
    const around = rect(
      box.x - offset.x - margin,
      box.y - offset.y - margin,
      box.w + margin * 2,
      box.h + margin * 2,
    )
    plan.layout.cover(around, range)
    confine(range, plan.range)
    const chunk = {
      box,
      detail,
      overlap,
      range,
      near: 0,
      exact: 0,
      surveyed: false,
      empty: true,
      bitmaps: true,
      animated: [],
      pictures: new Map(),
      spills: false,
      seen: 0,
      drawn: 0,
    }
    this.#chunks.set(key, chunk)
    return chunk
  }

  /** Notices changed tiles by what they are, not by when they came, so a rewind is seen too. */
  #refresh(chunk: Chunk): void {
    const near = this.#checksum(chunk, false)
    if (near === chunk.near) return
    chunk.near = near
    const exact = this.#checksum(chunk, true)
    if (exact === chunk.exact) return
    if (chunk.surveyed || this.#unrest > RESTLESS) this.#unrest++
    chunk.exact = exact
    chunk.surveyed = false
  }

  #checksum({ range }: Chunk, exact: boolean): number {
    let sum = 0
    if (this.#map.changed)
      for (const index of this.indices) {
        const own = (this.#map.layers[index] as TileLayer).checksum(range, exact)
        if (own) sum ^= mix(index, own)
      }
    return sum >> 1
  }

  #survey(chunk: Chunk): void {
    const { box, detail, animated } = chunk
    chunk.surveyed = chunk.empty = chunk.bitmaps = true
    chunk.spills = false
    chunk.pictures.clear()
    animated.length = 0
    this.#sweep(this.#reaching(box, chunk.overlap), ({ placement }, { picture, width, height }, kind) => {
      const { x, y, w, h } = placement.box
      chunk.empty = false
      chunk.bitmaps &&= !!picture.bitmap && width * height === w * h
      // From far away an animation cannot be made out, and would cost a call for each of a great many tiles.
      if (kind.frames.length > 1 && detail > 1 / 8 && !animated.includes(kind)) animated.push(kind)
      chunk.spills ||=
        !!placement.angle || x < box.x || y < box.y || x + w > box.x + box.w || y + h > box.y + box.h
    })
  }

  /** A chunk as it looks now. Nothing if it is empty, or if its tiles are squares that move. */
  #pictureOf({ box, detail, overlap, empty, bitmaps, animated, pictures }: Chunk): Sprite | undefined {
    if (empty || (animated.length && !overlap)) return undefined
    let moment = 0
    for (let i = 0; i < animated.length; i++) moment = mix(moment, this.#drawer.frameOf(animated[i])) >> 1
    if (!pictures.has(moment)) {
      if (pictures.size === MOMENTS) pictures.delete(pictures.keys().next().value!)
      pictures.set(moment, this.#pictureNow(box, detail, bitmaps, bitmaps && detail === 1 ? 0 : overlap))
    }
    return pictures.get(moment)
  }

  /** A picture of a box of the map, in which tiles reach `overlap` beyond their places. */
  #pictureNow(box: Rect, detail: number, bitmaps: boolean, overlap: number): Sprite {
    const drawer = this.#drawer
    const { time } = drawer
    const area = this.#reaching(box, overlap)
    return painted(box.w * detail, box.h * detail, bitmaps, (g) => {
      // The renderer may ask for it again at any later time.
      const now = drawer.time
      drawer.time = time
      g.scale(detail)
      g.translate(-box.x, -box.y)
      this.#paint(g, area, overlap ? overlapping(box.x - area.x, box.y - area.y) : put)
      drawer.time = now
    })
  }

  /** The area whose tiles reach into a box when they overlap, in the proportions of a cell. */
  #reaching(box: Rect, overlap: number): Rect {
    const { tileWidth, tileHeight, cellSize } = this.#map
    return grown(box, (overlap * tileWidth) / cellSize, (overlap * tileHeight) / cellSize)
  }

  #paint(g: Graphics, area: Rect, visit = put): void {
    this.#drawer.g = g
    this.#sweep(area, visit)
  }

  #sweep(area: Rect, visit: Visitor): void {
    for (const index of this.indices) this.#drawer.sweep(this.#map.layers[index] as TileLayer, area, visit)
  }
}
