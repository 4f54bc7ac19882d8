import type { Sprite } from '../core/types/game.ts'
import type { Rect, Shape } from '../geometry/shapes.ts'
import type { Point } from '../math/vector.ts'
import type { Blocks } from './blocks.ts'
import type { Layout, Range } from './layout.ts'

/** Custom properties by name. Classes are objects, lists are arrays, and colours are CSS colours. */
// biome-ignore lint/suspicious/noExplicitAny: their types are chosen in the map file
export type Properties = Readonly<Record<string, any>>

/** What all cells with one id have in common. */
export interface Tile {
  /** Its global id, or its value in an int-grid; in a map of rows, its number or its character's code point. */
  readonly id: number
  /** Its class in Tiled, its name or first tag in LDtk; in a map of rows, the type in its rule, or else its character or number. */
  readonly type: string
  readonly properties: Properties
}

/** An object from Tiled, or an entity from LDtk. It is a shape in the map's own coordinates, ready for `overlaps`; copy it to change it. */
export type MapObject = Readonly<Shape> & {
  readonly id: number
  readonly name: string
  /** Its class, or else its tile's. */
  readonly type: string
  /** What was drawn in Tiled. A point is a circle of radius 0, and a polyline is a polygon with `polyline: true`. */
  readonly kind: 'rect' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile'
  /** The id of its tile; 0 if it has none. */
  readonly tile: number
  /** The words of a text object. */
  readonly text: string
  readonly visible: boolean
  /** Its own properties, over those of its template and its tile. */
  readonly properties: Properties
}

/** What every layer has. The offset, opacity, visibility, tint and parallax of its groups are worked in. */
export interface LayerInfo {
  readonly kind: 'tiles' | 'objects' | 'image'
  readonly name: string
  /** The names of its groups and its own, joined by `/`. */
  readonly path: string
  /** Its class in Tiled. */
  readonly type: string
  readonly visible: boolean
  readonly opacity: number
  readonly offset: Readonly<Point>
  /** How fast it scrolls: 1 with the map, 0 not at all. */
  readonly parallax: Readonly<Point>
  /** A CSS colour that multiplies its own, if any. */
  readonly tint: string | undefined
  /** Whether it adds its light to what is under it. */
  readonly additive: boolean
  /** Its own properties, over those of its groups. */
  readonly properties: Properties
}

/** A shape that blocks, from all sides or only from above. */
export type Solid = Shape & { oneWay?: boolean }

/** One picture of a tile, and the time in its animation at which the next takes over, if ever, in milliseconds. */
export interface Frame {
  /** A `Look`. The layer that a function takes is built on this model, so it is not named here. */
  // biome-ignore lint/suspicious/noExplicitAny: a `TileLayer`
  look: string | Sprite | number | ((layer: any, column: number, row: number) => Sprite)
  until: number
}

/** How the pictures of a tileset lie in its sheet, which `drawMap` is given where none was loaded. */
export interface Sheet {
  picture?: Sprite
  margin: number
  spacing: number
}

/** All that is known of a tile. */
export interface Kind {
  tile: Tile
  /** Whether it blocks. If that is not said, it does as part of a layer that blocks. */
  solid: boolean | undefined
  oneWay: boolean
  /** What of its picture blocks; with none, its whole cell does. */
  shapes: readonly Solid[]
  /** Its shapes as they lie in a cell, by flip flags, as far as they have been needed. */
  placed: (readonly Solid[])[]
  /** The size of its picture. */
  width: number
  height: number
  offset: Point
  /** Whether it is drawn at the size of a cell, whatever its own. */
  fitted: boolean
  /** Whether it keeps its proportions when it is drawn at another size. */
  proportional: boolean
  /** None for a tile that is not seen, several for one that is animated. */
  frames: readonly Frame[]
  sheet: Sheet
}

/** A map's tiles by id. */
export interface Palette {
  /** The tiles that the map says something about. */
  described: readonly Kind[]
  /** Makes the tile of an id; nothing for one that is in no tileset. */
  make(id: number): Kind | undefined
  /** The tiles made so far, by id. */
  cache: (Kind | undefined)[]
  /** The ids of each type of tile. */
  types: ReadonlyMap<string, number[]>
  /** How far a tile can reach out of its cell. */
  reach: number
}

/** A tile object, as it is drawn. */
export interface Prop {
  word: number
  /** Where it lies, and how it is turned. */
  box: Rect
  alpha: number
}

/** A text object, as it is drawn. */
export interface Caption extends Omit<Prop, 'word'> {
  picture: Sprite
}

/** A picture that belongs to a cell, but may lie off it and share it with others. */
export interface Decal {
  word: number
  /** Its top left corner in its layer. */
  x: number
  y: number
  alpha: number
  /** Higher ones lie on top. */
  order: number
}

/** What a tile layer has for itself where a map's layers do not share a grid and its tiles. */
export interface OwnGrid extends Pick<Plan, 'layout' | 'range' | 'palette'> {
  /** What cells show in place of their tiles until they are changed, by their number row by row. */
  decals?: ReadonlyMap<number, readonly Decal[]>
}

/** A layer's contents. With a `scale` it is drawn at that size, and its parallax starts from (0, 0). */
export type LayerPlan = LayerInfo & { scale?: number } & (
    | { kind: 'tiles'; blocks: Blocks; own?: OwnGrid }
    | { kind: 'objects'; objects: readonly MapObject[]; props: readonly Prop[] }
    | {
        kind: 'image'
        picture: Sprite | undefined
        repeatX: boolean
        repeatY: boolean
        /** The size at which the picture is drawn, if not its own. */
        size?: Point
        /** The only part of the map in which it shows. */
        within?: Rect
      }
  )

/** All that a map holds but its changes. */
export interface Plan {
  layout: Layout
  range: Range
  palette: Palette
  layers: readonly LayerPlan[]
  properties: Properties
  background: string | undefined
  parallaxOrigin: Point
  /** The tile and text objects of the layers that have text, by place. A layer of objects itself is plain data. */
  captioned?: ReadonlyMap<number, readonly (Prop | Caption)[]>
  /** Its size, where that need not be a whole number of cells. */
  bounds?: Rect
}

/** Freezes plain data at every depth, so that rules cannot change a map behind a snapshot's back. */
export function frozen<T>(value: T): T {
  if (Object(value) === value && !Object.isFrozen(value)) Object.values(Object.freeze(value)!).forEach(frozen)
  return value
}

/** What the first of some properties that is there says, as yes or no. Tiled's default type is text, so that counts too. */
export function flagOf(properties: Properties, ...names: string[]): boolean | undefined {
  const value = names.map((name) => properties[name]).find((value) => value !== undefined && value !== null)
  return value === undefined
    ? value
    : typeof value === 'string'
      ? !/^(false|no|off|0|)$/i.test(value.trim())
      : !!value
}

/** The tile of an id, if there is one. */
export function kindOfTile(palette: Palette, id: number): Kind | undefined {
  palette.cache[id] ??= palette.make(id)
  return palette.cache[id]
}
