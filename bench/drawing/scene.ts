// What a scene is, and what it asks of a peer. It runs in the page.
import type { Atlas, Size } from './atlas.ts'

export const WIDTH = 800
export const HEIGHT = 600
export const WHITE = 0xffffff

export interface Screen extends Size {
  background: string
}

export const SCREEN: Screen = { width: WIDTH, height: HEIGHT, background: '#000000' }

/** A file in `scenes/` exports one of these as its default. `Setup` tells its rows apart: a count, for most. */
export interface Scene<Setup = number> {
  /** Works out the rest of a setup, in a page of its own so that the work leaves no trace in a timed one. */
  survey?(setup: Setup): Promise<Setup>
  /** Starts it in Tickwright, written as an author would write it. */
  ours(setup: Setup): Promise<unknown>
  /** Starts it in a peer. */
  theirs(start: Peer, setup: Setup): Promise<void>
}

/** Starts another engine. */
export type Peer = (screen: Screen) => Promise<Engine>

/** Each way in which a scene can use another engine. Things lie in the order in which they were made. */
export interface Engine {
  /** Calls `work` in each of the engine's frames. */
  onFrame(work: () => void): void
  /** For pictures that all change from frame to frame. */
  layer(atlas: Atlas, settings: LayerSettings): Layer
  /** For things that only move and turn, so that the rest can stay on the GPU. */
  movers?(atlas: Atlas, things: Mover[], turning: boolean): Movers
  /** The engine's own tile layers, of tiles numbered from 1. Gives a function that shows them from a corner. */
  tiles?(sheet: Atlas, layers: number[][][]): (x: number, y: number) => void
  /**
   * Objects that the engine itself sorts by y, one for each of `cells`. The second half of the atlas is the first in
   * white, for an engine that cannot fill a picture with a colour.
   */
  sorted?(atlas: Atlas, cells: number[]): (index: number, x: number, y: number, flashing: boolean) => void
  /** A layer whose pictures are added to an ambient colour. The sum multiplies what lies below. */
  lights?(atlas: Atlas, settings: LightSettings): Layer
  /** A layer that is blurred. */
  blurred?(atlas: Atlas, settings: LayerSettings & Blur): Layer
}

export interface LayerSettings {
  /** The most pictures in one frame. */
  capacity: number
  turning?: boolean
  additive?: boolean
}

export interface Blur {
  /** The standard deviation, in the screen's pixels. */
  radius: number
  /** The layer's share of the screen's pixels along each side. Ours has the same. */
  resolution: number
  /** How often a peer blurs each way: as seldom as leaves no grid of copies to be seen. */
  passes: number
}

export interface LightSettings extends LayerSettings {
  ambient: string
  /** The share of the screen's pixels along each side at which light is summed. */
  resolution: number
}

/** A pool of an engine's objects, filled afresh in each frame. */
export interface Layer {
  begin(): void
  /** Shows a cell of the atlas, centred on `x`, `y`. */
  put(
    cell: number,
    x: number,
    y: number,
    scaleX: number,
    scaleY: number,
    angle: number,
    rgb: number,
    alpha: number,
  ): void
  end(): void
}

export interface Mover {
  x: number
  y: number
  vx: number
  vy: number
  rotation: number
  cell: number
  rgb: number
}

export interface Movers {
  /** What the scene moves: the engine's own objects where it has any, so that nothing is copied. */
  things: Mover[]
  /** Tells the engine, after they have moved. */
  show(): void
}
