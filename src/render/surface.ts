import type { Filter } from '../core/types/styles.ts'
import { fail } from '../math/check.ts'
import type { View } from './view.ts'

/** Pixels off the screen, premultiplied and with the top row first: a `Texture` in WebGL2, and else a canvas. */
export interface Surface {
  readonly width: number
  readonly height: number
}

/** The frames for which a surface that is not in use waits to be taken again. */
const PATIENCE = 60
/** The most pixels that are lent at once: a gigabyte. */
const MOST_PIXELS = 2 ** 28

/** A surface that is kept between frames, with the name and stamp of what it shows and the frame of its last use. */
interface Kept {
  surface: Surface
  name: string
  stamp: string
  used: number
}

/** Lends surfaces for a part of a frame, so that the same few serve every layer and filter. */
export class Surfaces {
  readonly #make: (width: number, height: number) => Surface
  readonly #free: (surface: Surface) => void
  /** Those that can be taken, with the frame of their last use. */
  readonly #idle = new Map<Surface, number>()
  readonly #lent = new Set<Surface>()
  readonly #kept = new Map<string, Kept>()
  #pixels = 0
  #frame = 0

  constructor(make: (width: number, height: number) => Surface, free: (surface: Surface) => void) {
    this.#make = make
    this.#free = free
  }

  /** Starts a frame, and takes back whatever the last one has not given back. */
  begin(): void {
    if (this.#lent.size) for (const surface of this.#lent) this.give(surface)
    if (this.#kept.size) this.forget(this.#frame - PATIENCE)
    if (this.#idle.size) this.#dropUnused(this.#frame - PATIENCE)
    this.#frame++
  }

  /** A surface of just this size. It holds what its last user left. */
  take(width: number, height: number): Surface {
    if (this.#pixels + width * height > MOST_PIXELS)
      fail('g.layer', 'fewer layers open or waiting for their depth, or an area for each', this.#lent.size)
    for (const surface of this.#idle.keys())
      if (surface.width === width && surface.height === height) return this.#lend(surface)
    // Sizes that change in every frame would otherwise pile up.
    this.#dropUnused(this.#frame - 1)
    return this.#lend(this.#make(width, height))
  }

  /** Lets the next `take` have a surface. What has already been drawn from it is not disturbed. */
  give(surface: Surface): void {
    this.#unlend(surface)
    this.#idle.set(surface, this.#frame)
  }

  /** The surface of a size that is kept under a name. If there is none with this stamp, `paint` takes and fills one. */
  keep(name: string, size: string, stamp: string, paint: () => Surface): Surface {
    const key = `${size} ${name}`
    let kept = this.#kept.get(key)
    if (kept?.stamp !== stamp) {
      // The old one may be waiting for its depth, so it is not given back before the frame ends.
      if (kept) this.#lend(kept.surface)
      this.#kept.delete(key)
      // While a window is dragged larger, each frame would otherwise leave a size behind.
      this.forget(this.#frame - 1, name)
      kept = { surface: paint(), name, stamp, used: 0 }
      this.#unlend(kept.surface)
      this.#kept.set(key, kept)
    }
    kept.used = this.#frame
    return kept.surface
  }

  /** Gives back the kept surfaces: all, or those not used `since` a frame, or `only` those of them with a name. */
  forget(since = Infinity, only?: string): void {
    for (const [key, { surface, name, used }] of this.#kept)
      if (used < since && name === (only ?? name)) {
        this.#kept.delete(key)
        this.give(surface)
      }
  }

  #lend(surface: Surface): Surface {
    this.#idle.delete(surface)
    this.#lent.add(surface)
    this.#pixels += surface.width * surface.height
    return surface
  }

  #unlend(surface: Surface): void {
    if (this.#lent.delete(surface)) this.#pixels -= surface.width * surface.height
  }

  #dropUnused(since: number): void {
    for (const [surface, used] of this.#idle)
      if (used < since) {
        this.#idle.delete(surface)
        this.#free(surface)
      }
  }
}

/** What a filter works with. */
export interface FilterPass {
  /** Holds the picture, all of it drawn. A filter changes it, or gives it back and puts another of its size here. */
  surface: Surface
  readonly surfaces: Surfaces
  /**
   * None in Canvas2D. A filter may leave any framebuffer, viewport, program, blend function, and texture and
   * sampler of unit 0. Unit 0 must be active again, `BLEND` on, the scissor test off and no vertex array bound.
   * Unit 1 is taken. `surfaces` is new with each restored context, so it is the key under which to keep programs.
   */
  readonly gl: WebGL2RenderingContext | undefined
  /** From the layer's coordinates to the surface's pixels. */
  readonly view: View
  /** Where the top left of the game lies on the surface, in its pixels. */
  readonly left: number
  readonly top: number
  /** As `g.time`. */
  readonly time: number
  /** A CSS colour's red, green, blue and alpha, from the lowest byte up. */
  rgba(color: string): number
}

/** A filter, as the renderer runs it. It brings its own code for both back ends. */
export interface RunnableFilter extends Filter {
  run(pass: FilterPass): void
}
