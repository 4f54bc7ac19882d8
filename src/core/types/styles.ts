import type { Rect } from '../../geometry/shapes.ts'
import type { Point } from '../../math/vector.ts'

/** A place, and perhaps a turn. Every shape is one. */
export interface Placed extends Point {
  angle?: number
}

/** Colours that run into each other across whatever they paint: from `linearGradient` or `radialGradient`. */
export interface Gradient {
  readonly gradient: 'linear' | 'radial'
}

/** A CSS colour, or a gradient. */
export type Color = string | Gradient

/** A colour that takes the place of a sprite's own, within its outline. */
export interface Flash {
  /** A CSS colour: white unless given. */
  color?: string
  /** How far the sprite is replaced, from 0 to 1: wholly unless given. */
  amount?: number
}

/** How a sprite is drawn. */
export interface SpriteStyle {
  /** Times its size: 1 unless given. */
  scale?: number
  /** Radians, added to the angle of what it is drawn at. */
  angle?: number
  /** A colour that multiplies its own. */
  tint?: Color
  /** A colour that replaces its own, as when it is hit. */
  flash?: string | Flash
  /** The spot that lies on a point, in shares of its width and height: the sprite's own `origin` unless given. */
  origin?: Point
  /** From 0 to 1; multiplies `g.alpha`. */
  alpha?: number
  /** Mirrors it left to right, before it is turned. */
  flipX?: boolean
  /** Mirrors it top to bottom, before it is turned. */
  flipY?: boolean
}

/** How `g.scatter` draws its copies. Those that are filled with a colour take only `scales` and `angles`. */
export interface ScatterStyle extends SpriteStyle {
  /** For each copy, times its size. */
  scales?: Float32Array
  /** For each copy, radians that are added to its angle. */
  angles?: Float32Array
}

/** A drop shadow. Its offset and blur are in the units of the game's `size`, whatever the transform. */
export interface Shadow extends Point {
  blur: number
  color: string
}

/** How a layer is laid over the picture. `'erase'` removes what it covers, and `'mask'` all else. */
export type Blend = 'normal' | 'add' | 'multiply' | 'screen' | 'erase' | 'mask'

/** Something that changes a finished picture, such as `blur(4)`. */
export interface Filter {
  /** Its name. */
  readonly filter: string
}

/** How `g.layer` treats a group. */
export interface LayerStyle {
  /** The opacity of the group as a whole; multiplies `g.alpha`. */
  alpha?: number
  /** `'normal'` unless given. */
  blend?: Blend
  /** What changes the group before it is laid on, in order. */
  filter?: Filter | readonly Filter[]
  /** The part of the current coordinates that it covers: all that can be seen unless given. */
  area?: Rect
  /** Its share of the screen's pixels along each side: 1 unless given. What is soft anyway is quicker with less. */
  resolution?: number
  /** A name under which the layer is kept between frames, and not drawn again. It needs an `area`. */
  keep?: string
  /** A kept layer is drawn again when this changes. */
  version?: number | string
}
