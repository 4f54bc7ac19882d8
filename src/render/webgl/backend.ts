import type { Point } from '../../math/vector.ts'
import type { Backend } from '../backend.ts'
import { type Colors, faded } from '../colors.ts'
import type { Copies } from '../copies.ts'
import type { Font } from '../fonts.ts'
import { cornersOf } from '../gradient.ts'
import type { Part, Raster } from '../part.ts'
import { Primitive, toPixel } from '../primitive.ts'
import { type MakeCanvas, scratch } from '../scratch.ts'
import { type Surface, Surfaces } from '../surface.ts'
import { Atlas } from './atlas.ts'
import { Batches } from './batch.ts'
import { FAR, recentre, trimBox } from './far.ts'
import { addLetter, lettersOf, stripsOf } from './glyphs.ts'
import { type Band, bandsOf, isIntricate, texelsOf, writePolygon } from './polygons.ts'
import type { Quads } from './quads.ts'
import { Records } from './records.ts'
import { BOX, FLASH, PICTURE, POLYGON, SHADOW } from './shaders.ts'
import { Texture } from './texture.ts'

/** Draws with WebGL2: each primitive becomes a quad, or a few, in a batch. */
export class WebGlBackend implements Backend {
  readonly canvas: Backend['canvas']
  readonly gl: WebGL2RenderingContext
  readonly surfaces: Surfaces
  readonly #colors: Colors
  readonly #batches: Batches
  readonly #quads: Quads
  readonly #atlas: Atlas
  readonly #records: Records
  /** The shadow of the primitive that is being drawn. */
  readonly #shadow = new Primitive()

  constructor(gl: WebGL2RenderingContext, makeCanvas: MakeCanvas, colors: Colors) {
    this.canvas = gl.canvas
    this.gl = gl
    this.surfaces = new Surfaces(
      (width, height) => new Texture(gl, width, height),
      (texture) => (texture as Texture).delete(),
    )
    this.#colors = colors
    const clip = { left: 0, top: 0, right: 0, bottom: 0 }
    this.#batches = new Batches(gl, {
      target: undefined,
      source: undefined,
      blend: 'normal',
      pixelArt: false,
      clip,
    })
    this.#quads = this.#batches.quads
    this.#atlas = new Atlas(gl, () => this.#batches.flush())
    this.#records = new Records(this.#batches, this.#atlas, colors, scratch(makeCanvas, 1, 1))
  }

  begin({ rgba }: Primitive): void {
    const { gl } = this
    const alpha = (rgba >>> 24) / 255
    const scale = alpha / 255
    this.#batches.programs.begin()
    this.#batches.discard()
    this.#batches.settings.source = undefined
    this.#atlas.begin()
    this.#records.opaque = alpha === 1
    gl.bindFramebuffer(gl.FRAMEBUFFER, null)
    gl.clearColor((rgba & 255) * scale, ((rgba >> 8) & 255) * scale, ((rgba >> 16) & 255) * scale, alpha)
    gl.clear(gl.COLOR_BUFFER_BIT)
  }

  flush(): void {
    this.#batches.flush()
  }

  onto(surface: Surface, draw: () => void): void {
    const { target } = this.#batches.settings
    const opaque = this.#records.opaque
    this.#batches.aim(surface as Texture, true)
    this.#records.opaque = false
    try {
      draw()
    } finally {
      this.#batches.aim(target, false)
      this.#records.opaque = opaque
    }
  }

  capture(surface: Surface): void {
    const { gl } = this
    const { width, height } = surface
    this.flush()
    ;(surface as Texture).bindAsTarget()
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null)
    // The canvas counts its rows from the bottom.
    gl.blitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST)
  }

  paint(raster: Raster, paint: () => void): void {
    // Not straight into the atlas, which `paint` may read from.
    const texture = new Texture(this.gl, raster.width, raster.height)
    try {
      this.onto(texture, paint)
      this.flush()
      const { page, x, y } = this.#atlas.add(raster, raster.width, raster.height, false)
      page!.texture.copy(texture, x, y)
    } finally {
      this.flush()
      texture.delete()
    }
  }

  box(primitive: Primitive): void {
    const { view } = primitive
    const kind = BOX | this.#records.gradient(primitive)
    if ((primitive.halfWidth + primitive.halfHeight) * view.zoom > FAR) trimBox(primitive)
    if (view.shadow) this.#addBox(this.#shadowOf(primitive), kind | SHADOW)
    this.#addBox(primitive, kind)
  }

  boxes(primitive: Primitive, { points, count, scales, angles }: Copies): boolean {
    const { view, x, y, halfWidth, halfHeight, angle, rgba, alpha } = primitive
    const { a, b, c, d, e, f } = view
    const quads = this.#quads
    if (view.shadow) return false
    for (let i = 0; i < count; ) {
      const record = this.#records.box(primitive)
      for (const end = Math.min(count, i + quads.room()); i < end; i++) {
        const across = x + points[i * 3]
        const down = y + points[i * 3 + 1]
        const scale = scales ? scales[i] : 1
        const turn = angles ? angle + angles[i] : angle
        const color = faded(rgba, alpha * points[i * 3 + 2])
        quads.write(
          a * across + c * down + e,
          b * across + d * down + f,
          halfWidth * scale,
          halfHeight * scale,
          turn,
          color,
          BOX,
          record,
        )
      }
    }
    return true
  }

  polygon(primitive: Primitive, points: readonly Point[]): void {
    const kind = POLYGON | this.#records.gradient(primitive, points)
    const far = Math.abs(primitive.x) + Math.abs(primitive.y) > FAR
    const near = far ? recentre(primitive, points) : points
    if (primitive.view.shadow) this.#addPolygon(this.#shadowOf(primitive), near, kind | SHADOW)
    this.#addPolygon(primitive, near, kind)
  }

  picture(primitive: Primitive, part: Part): boolean {
    const { view } = primitive
    if (part.batch !== this.#batches.id && !this.#records.slotOf(part, primitive)) return false
    if (view.pixelArt && primitive.upright()) primitive.snap()
    const kind = PICTURE | this.#records.gradient(primitive)
    if (view.shadow) this.#addPicture(this.#shadowOf(primitive), part, kind | SHADOW)
    if (primitive.flash) this.#quads.add(primitive, kind | FLASH, this.#records.flashing(part, primitive))
    else this.#addPicture(primitive, part, kind)
    if (view.blend === 'multiply' && !this.#records.opaque) this.#addUnder(primitive, part)
    return true
  }

  text(primitive: Primitive, text: string, font: Font, scale: number): void {
    // Text is sharp where its texels lie on pixels.
    if (primitive.upright()) {
      primitive.x = toPixel(primitive.x)
      primitive.y = toPixel(primitive.y)
    }
    const plain = typeof primitive.color === 'string'
    const kind = plain ? PICTURE : PICTURE | this.#records.gradient(primitive, cornersOf(text, font, scale))
    if (primitive.view.shadow)
      this.#addText(this.#shadowOf(primitive), text, font, scale, kind | SHADOW, primitive)
    this.#addText(primitive, text, font, scale, kind, primitive)
  }

  /** The shadow of a primitive: itself, moved, and in one colour. */
  #shadowOf(primitive: Primitive): Primitive {
    const shadow = this.#shadow
    const { view } = primitive
    const { x, y, blur, color } = view.shadow!
    // A smooth step of this half-width is nearest to the Gaussian that Canvas2D uses.
    const reach = blur * view.density * 1.1
    this.#records.setBlur(reach)
    shadow.view = view
    shadow.color = primitive.color
    shadow.x = primitive.x + x * view.density
    shadow.y = primitive.y + y * view.density
    shadow.angle = primitive.angle
    shadow.halfWidth = primitive.halfWidth
    shadow.halfHeight = primitive.halfHeight
    shadow.corner = primitive.corner
    shadow.outline = primitive.outline
    shadow.rgba = this.#colors.rgba(color)
    shadow.alpha = (Math.min(primitive.alpha, 1) * (primitive.rgba >>> 24)) / 255
    return shadow
  }

  #addBox(primitive: Primitive, kind: number): void {
    this.#quads.add(primitive, kind, this.#records.box(primitive))
  }

  #addPolygon(primitive: Primitive, points: readonly Point[], kind: number, band?: Band): void {
    const { view, outline } = primitive
    const margin = outline / 2 + (kind & SHADOW ? 1 + this.#records.blur : 1) / view.zoom
    if (!band && isIntricate(points))
      for (const each of bandsOf(points, margin, !primitive.upright()))
        this.#addPolygon(primitive, each.points, kind, each)
    else {
      this.#records.open(primitive, texelsOf(points))
      this.#quads.add(primitive, kind, writePolygon(this.#quads, primitive, points, margin, band))
    }
  }

  #addPicture(primitive: Primitive, part: Part, kind: number): void {
    this.#quads.add(primitive, kind, this.#records.picture(part, primitive))
  }

  /** Multiplying leaves out the paint where there is nothing to multiply, so that is added from beneath. */
  #addUnder(primitive: Primitive, part: Part): void {
    primitive.view.mix('under')
    this.#addPicture(primitive, part, PICTURE)
    primitive.view.mix('multiply')
  }

  /** Adds a line, or its shadow: letter by letter or else in strips, which have the colour of the `original`. */
  #addText(
    line: Primitive,
    text: string,
    font: Font,
    scale: number,
    kind: number,
    original: Primitive,
  ): void {
    const { view, x, y } = line
    const { a, b, c, d } = view
    const records = this.#records
    const quads = this.#quads
    const starts = font.starts(text)
    const glyphs = starts ? lettersOf(font) : stripsOf(font, text, original.rgba)
    const rgba = faded(starts || kind & SHADOW ? line.rgba : line.rgba | 0xffffff, line.alpha)
    for (let i = 0, count = starts ? text.length : glyphs.length; i < count; i++) {
      const code = starts ? text.charCodeAt(i) : i
      if (starts && code === 32) continue
      const glyph = glyphs[code] ?? addLetter(font, code)
      // Each letter starts a whole number of pixels from the first, and so is as sharp.
      const across = ((starts ? toPixel(starts[i]) : 0) + glyph.across) * scale
      const down = glyph.down * scale
      const middleX = x + a * across + c * down
      const middleY = y + b * across + d * down
      if (!starts && Math.abs(middleX) + Math.abs(middleY) > FAR) continue
      const record = records.picture(glyph, line)
      quads.write(
        middleX,
        middleY,
        glyph.width * scale * 0.5,
        glyph.height * scale * 0.5,
        0,
        rgba,
        kind,
        record,
      )
    }
  }
}
