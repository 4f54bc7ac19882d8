import { checkSettings } from '../core/definition/settings.ts'
import type { Graphics } from '../core/types/game.ts'
import type { Color, LayerStyle } from '../core/types/styles.ts'
import { rect } from '../geometry/shapes.ts'
import { fail, finite, oneOf } from '../math/check.ts'
import { clamp } from '../math/scalar.ts'
import type { Backend } from './backend.ts'
import type { Colors } from './colors.ts'
import type { Output } from './output.ts'
import { Part } from './part.ts'
import type { Pen } from './pen.ts'
import { LARGEST, STRETCH } from './pictures.ts'
import type { FilterPass, RunnableFilter, Surface } from './surface.ts'
import type { Mix, View } from './view.ts'

const BLENDS = ['normal', 'add', 'multiply', 'screen', 'erase', 'mask']

/** Draws groups on surfaces of their own, and lays those over the picture. */
export class Layers {
  /** The opaque colour that shows where a layer takes the picture away. Inside a layer there is none. */
  background: Color | undefined
  readonly #g: Pen & Graphics
  readonly #backend: Backend
  readonly #output: Output
  readonly #colors: Colors

  constructor(g: Pen & Graphics, backend: Backend, output: Output, colors: Colors) {
    this.#g = g
    this.#backend = backend
    this.#output = output
    this.#colors = colors
  }

  draw(style: LayerStyle, draw: () => void): void {
    checkSettings('g.layer', style, 'alpha blend filter area resolution keep version')
    const g = this.#g
    const { alpha = 1, blend = g.additive ? 'add' : 'normal', area, resolution = 1, keep } = style
    oneOf('layer blend', blend, BLENDS)
    if (typeof draw !== 'function') fail('g.layer', 'a function after its style', draw)
    if (!(resolution > 0 && resolution <= 1)) fail('layer resolution', 'above 0 and at most 1', resolution)
    g.apart((view) => {
      if (area) view.clip(area)
      view.alpha *= finite('layer alpha', alpha)
      if (blend !== 'normal') g.shadow = undefined
      view.mix(blend)
      if (keep === undefined) this.#drawFresh(style, resolution, draw)
      // A kept layer may be turned, and a mask must reach into the corners of the clip.
      else if (blend === 'mask') this.#drawFresh({}, 1, () => this.#drawKept(style, resolution, draw))
      else this.#drawKept(style, resolution, draw)
      if (this.background && (blend === 'erase' || blend === 'mask')) {
        view.usePixels()
        view.mix('under')
        view.alpha = 1
        g.smooth = false
        // A gradient spans the canvas, whatever the clip.
        const { width, height } = this.#backend.canvas
        g.fill(rect(0, 0, width, height), this.background)
      }
    })
  }

  /** Filters all that is on the canvas. */
  filterAll(filter: LayerStyle['filter']): void {
    const { view } = this.#g.primitive
    const { surfaces, canvas } = this.#backend
    const copy = surfaces.take(canvas.width, canvas.height)
    this.#backend.capture(copy)
    view.waits = false
    this.#cover(this.#filter(copy, filter, view), view, 'copy')
  }

  #drawFresh({ filter }: LayerStyle, resolution: number, draw: () => void): void {
    const { view } = this.#g.primitive
    const width = Math.ceil((view.right - view.left) * resolution)
    const height = Math.ceil((view.bottom - view.top) * resolution)
    // Nothing can show, but `draw` may do more than paint, as `drawParticles` does.
    if (!width || !height) this.#g.apart(() => draw())
    else {
      const surface = this.#paint(width, height, filter, draw, (inner) =>
        inner.enter(width, height, resolution),
      )
      this.#cover(surface, view, view.blend)
    }
  }

  #drawKept({ keep, version, area, filter }: LayerStyle, resolution: number, draw: () => void): void {
    const { primitive } = this.#g
    const { view } = primitive
    const { surfaces } = this.#backend
    const { x, y, w, h } = area ?? fail('a kept layer', 'an area', area)
    if (view.left === view.right || view.top === view.bottom) return
    // As for a sprite, sizes go in doublings, so that a zoom seldom paints anew.
    const level = Math.ceil(Math.log2(view.stretch / view.density / STRETCH))
    const scale = Math.min(view.density * 2 ** level * resolution, LARGEST / Math.max(w, h))
    const [width, height] = [w, h].map((side) => clamp(Math.round(side * scale), 1, LARGEST))
    const surface = surfaces.keep(`${keep}`, `${width} ${height}`, `${x} ${y} ${w} ${h} ${version}`, () =>
      this.#paint(width, height, filter, draw, (inner) => {
        inner.reset([w, h], { width, height })
        inner.translate(-x, -y)
        inner.smooth = false
      }),
    )
    if (resolution < 1) view.pixelArt = false
    view.changed()
    this.#lay(surface, x, y, w, h)
  }

  /** A surface that holds what `draw` draws, filtered. `aim` turns the current view into that of the surface. */
  #paint(
    width: number,
    height: number,
    filter: LayerStyle['filter'],
    draw: () => void,
    aim: (view: View) => void,
  ): Surface {
    const g = this.#g
    const output = this.#output
    const { background } = this
    const { outer } = output
    let surface = this.#backend.surfaces.take(width, height)
    this.background = undefined
    output.outer = output.count
    try {
      g.apart((view) => {
        aim(view)
        g.depth = 0
        this.#backend.onto(surface, () => {
          g.apart(() => draw())
          output.flush()
        })
        if (filter) surface = this.#filter(surface, filter, view)
      })
    } finally {
      output.discard()
      output.outer = outer
      this.background = background
    }
    return surface
  }

  #filter(surface: Surface, filters: LayerStyle['filter'], view: View): Surface {
    const { surfaces, gl } = this.#backend
    const pass: FilterPass = {
      surface,
      surfaces,
      gl,
      view,
      left: view.originX,
      top: view.originY,
      time: this.#g.time,
      rgba: (color) => this.#colors.rgba(color),
    }
    this.#backend.flush()
    for (const filter of [filters].flat() as RunnableFilter[]) {
      if (!filter?.run) fail('filter', 'a filter, such as blur(4)', filter)
      filter.run(pass)
    }
    return pass.surface
  }

  /** Stretches a surface over the clip, and gives it back. */
  #cover(surface: Surface, view: View, blend: Mix): void {
    view.usePixels()
    view.mix(blend)
    this.#lay(surface, view.left, view.top, view.right - view.left, view.bottom - view.top)
    // One that waits for its depth stays taken for the rest of the frame.
    if (!view.waits) this.#backend.surfaces.give(surface)
  }

  #lay(surface: Surface, x: number, y: number, w: number, h: number): void {
    const { primitive } = this.#g
    const { width, height } = surface
    primitive.halfWidth = w / 2
    primitive.halfHeight = h / 2
    primitive.x = x + w / 2
    primitive.y = y + h / 2
    primitive.angle = primitive.flash = 0
    primitive.alpha = primitive.view.alpha
    primitive.whiten()
    primitive.project(0)
    this.#output.picture(primitive, new Part({ width, height, size: [w, h], pixelArt: false, surface }))
  }
}
