import type { Sprite } from '../core/sprite.ts'
import type { Point } from '../math/vector.ts'
import { Atlas, type Slot } from './atlas.ts'
import { Batch, QUADS, TEXELS } from './batch.ts'
import { type Font, type Glyph, LATIN } from './font.ts'
import { inkGlyph } from './glyphs.ts'
import { Painter } from './painter.ts'
import { ADDITIVE, BLURRED, BOX, IMAGE, POLYGON } from './shader.ts'
import type { Studio } from './studio.ts'
import { A, B, BOTTOM, C, D, E, F, LEFT, RIGHT, TOP } from './view.ts'

/** A polygon is cut into level bands of about this many edges, so that a pixel never looks at them all. */
const BAND = 12

/** The WebGL2 back end: writes each primitive into a batch, in the layout that shader.ts describes. */
export class WebGlPainter extends Painter {
  readonly #gl: WebGL2RenderingContext
  #batch!: Batch
  #atlas!: Atlas
  /** The place of the current view's record, times 32. */
  #view = 0
  /** The last box's record, or 0. */
  #box = 0
  /** Whether the view turns things, and the screen pixels to its unit. */
  #turned = false
  #zoom = 0.5
  /** While a shadow is drawn, how far its blur reaches, in screen pixels; else −1. */
  #blur = -1
  readonly #scissor = new Float64Array(4)

  constructor(gl: WebGL2RenderingContext, studio: Studio) {
    const canvas = gl.canvas as HTMLCanvasElement
    super(canvas, studio)
    this.#gl = gl
    const setUp = (): void => {
      this.#batch = new Batch(gl)
      this.#atlas = new Atlas(gl, studio.makeCanvas, () => this.end())
    }
    setUp()
    // Cancelling the event asks the browser to give the context back.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault())
    canvas.addEventListener('webglcontextrestored', setUp)
  }

  override destroy(): void {
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext()
  }

  protected begin(): void {
    const gl = this.#gl
    const rgba = this.studio.colors.rgba[0]
    const alpha = (rgba >>> 24) / 255 / 255
    this.#batch.quads = 0
    this.#atlas.setHard(this.studio.pixelArt)
    this.#clip()
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight)
    gl.clearColor(
      (rgba & 255) * alpha,
      ((rgba >> 8) & 255) * alpha,
      ((rgba >> 16) & 255) * alpha,
      alpha * 255,
    )
    gl.clear(gl.COLOR_BUFFER_BIT)
  }

  protected end(): void {
    this.#batch.flush()
    this.known = false
  }

  protected box(): void {
    if (this.shadow) this.#cast(this.box)
    const kind = this.#open(BOX, 2)
    const { floats } = this.#batch
    const i = this.#box * 4
    if (
      !(i && this.#same(i, kind) && floats[i + 4] === Math.fround(this.corner) && floats[i + 5] === this.pen)
    ) {
      this.#box = this.#record(kind)
      floats[this.#box * 4 + 4] = this.corner
      floats[this.#box * 4 + 5] = this.pen
    }
    this.#quad(this.#box)
  }

  protected image(sprite: Sprite): void {
    if (this.shadow) this.#cast(this.image, sprite)
    const kind = this.#imageKind()
    if (sprite.batch === this.#batch.id && this.#same(sprite.record * 4, kind)) this.#quad(sprite.record)
    else this.#newImage(sprite)
  }

  protected polygon(points: readonly Point[]): void {
    if (this.shadow) this.#cast(this.polygon, points)
    const count = points.length
    this.#open(POLYGON, 0)
    const margin = this.pen / 2 + (1 + Math.max(this.#blur, 0)) / this.#zoom
    let top = Infinity
    let bottom = -Infinity
    for (let i = 0; i < count; i++) {
      if (points[i].y < top) top = points[i].y
      if (points[i].y > bottom) bottom = points[i].y
    }
    const bands = count > BAND * 2 ? Math.min(Math.ceil(count / BAND), 64) : 1
    const height = (bottom - top + margin * 2) / bands
    for (let band = 0; band < bands; band++) {
      const record = this.#record(this.#open(POLYGON, count + 2))
      const batch = this.#batch
      const { floats } = batch
      const from = top - margin + height * band
      const to = top - margin + height * (band + 1)
      let left = Infinity
      let right = -Infinity
      let at = record * 4 + 8
      for (let i = 0, a = points[count - 1]; i < count; a = points[i++]) {
        const b = points[i]
        if ((a.y < from - margin && b.y < from - margin) || (a.y > to + margin && b.y > to + margin)) continue
        left = Math.min(left, a.x, b.x)
        right = Math.max(right, a.x, b.x)
        floats[at++] = a.x
        floats[at++] = a.y
        floats[at++] = b.x
        floats[at++] = b.y
      }
      batch.next = at >> 2
      at = record * 4
      floats[at] = left - margin
      floats[at + 1] = right + margin
      floats[at + 4] = batch.next - record - 2
      floats[at + 5] = this.pen
      floats[at + 6] = from
      floats[at + 7] = to
      this.#quad(record)
    }
  }

  protected write(text: string, font: Font): void {
    if (this.shadow) this.#cast(this.write, text, font)
    const { at, rx: unit, shadow, color, numbers: n } = this
    const { x, y } = at
    const latin = LATIN.test(text)
    const upright = !n[B] && !n[C]
    const baseline = upright ? (Math.round(n[D] * y + n[F]) - n[F]) / n[D] : y
    // A line set in one piece has its colour already, unless this is its shadow.
    if (!latin && this.#blur < 0) this.color = undefined
    this.shadow = undefined
    let glyph: Glyph | undefined
    for (let i = 0, start = x; i < (latin ? text.length : 1); i++) {
      const code = text.charCodeAt(i)
      if (glyph) start += font.step(glyph, code) * unit
      glyph = latin ? font.character(code) : font.line(text, this.#blur < 0 ? color : undefined)
      if (latin && code === 32) continue
      const sprite = glyph.sprite ?? inkGlyph(glyph, font)
      // On whole screen pixels, glyphs stay sharp.
      at.x = (upright ? (Math.round(n[A] * start + n[E]) - n[E]) / n[A] : start) + glyph.x * unit
      at.y = baseline + glyph.y * unit
      this.rx = (sprite.width / 2) * unit
      this.ry = (sprite.height / 2) * unit
      this.image(sprite)
    }
    at.x = x
    at.y = y
    this.rx = unit
    this.shadow = shadow
  }

  /** Draws the shadow of a primitive, by drawing the primitive itself offset, blurred and in one colour. */
  #cast<Args extends unknown[]>(primitive: (...args: Args) => void, ...args: Args): void {
    const { color, opacity, density, numbers: n } = this
    const { colors } = this.studio
    const shadow = this.shadow!
    if (color) this.opacity *= (colors.rgba[0] >>> 24) / 255
    this.push()
    this.shadow = undefined
    this.known = false
    n[E] += shadow.x * density
    n[F] += shadow.y * density
    // A smooth step of this half-width is nearest to the Gaussian that Canvas2D uses.
    this.#blur = shadow.blur * density * 1.1
    this.color = shadow.color
    colors.read(shadow.color)
    primitive.apply(this, args)
    this.pop()
    this.#blur = -1
    this.color = color
    this.opacity = opacity
    if (color) colors.read(color)
  }

  #imageKind(): number {
    const kind = this.#open(IMAGE, 2)
    return this.#blur >= 0 ? kind | BLURRED : this.at.angle !== 0 || this.#turned ? kind | BOX : kind
  }

  #newImage(sprite: Sprite): void {
    const { picture } = sprite
    const { studio } = this
    const atlas = this.#atlas
    let slot = sprite.slot as Slot | undefined
    if (slot?.page !== atlas.page || picture.paint) {
      const bitmap = studio.bitmap(
        picture,
        studio.resolution(picture, (this.#zoom * Math.abs(this.rx) * 2) / sprite.width),
      )
      sprite.slot = slot = atlas.page.get(bitmap) ?? atlas.add(bitmap)
    }
    const record = this.#record(this.#imageKind())
    const { floats, id } = this.#batch
    const across = slot.width / picture.width
    const down = slot.height / picture.height
    floats[record * 4 + 4] = slot.x + sprite.x * across
    floats[record * 4 + 5] = slot.y + sprite.y * down
    floats[record * 4 + 6] = slot.x + (sprite.x + sprite.width) * across
    floats[record * 4 + 7] = slot.y + (sprite.y + sprite.height) * down
    sprite.batch = id
    sprite.record = record
    this.#quad(record)
  }

  /** Makes room for a quad and `texels` of records under the current view. Returns the record's fourth word. */
  #open(kind: number, texels: number): number {
    const batch = this.#batch
    if (batch.quads === QUADS || batch.next + texels > TEXELS - 2) this.end()
    if (!this.known) this.#writeView()
    return this.#view | (this.additive ? ADDITIVE : 0) | kind
  }

  #writeView(): void {
    const n = this.numbers
    const batch = this.#batch
    const scissor = this.#scissor
    if (
      scissor[0] !== n[LEFT] ||
      scissor[1] !== n[TOP] ||
      scissor[2] !== n[RIGHT] ||
      scissor[3] !== n[BOTTOM]
    )
      this.#clip()
    const { floats, next } = batch
    const across = 2 / this.columns
    const down = -2 / this.rows
    for (let i = 0; i < 6; i++)
      floats[next * 4 + i] = i & 1 ? n[i] * down + +(i === F) : n[i] * across - +(i === E)
    this.#zoom = this.zoom
    floats[next * 4 + 6] = 1 / this.#zoom
    floats[next * 4 + 7] = Math.max(this.#blur, 0) / this.#zoom
    this.#turned = n[B] !== 0 || n[C] !== 0
    this.#view = next * 32
    this.#box = 0
    batch.next += 2
    this.known = true
  }

  #clip(): void {
    const n = this.numbers
    this.end()
    for (let i = 0; i < 4; i++) this.#scissor[i] = n[LEFT + i]
    this.#gl.scissor(n[LEFT], this.rows - n[BOTTOM], n[RIGHT] - n[LEFT], n[BOTTOM] - n[TOP])
  }

  /** Whether the record at word `i` starts as the current primitive's would. */
  #same(i: number, kind: number): boolean {
    const { floats, ints } = this.#batch
    return (
      ints[i + 3] === kind &&
      floats[i] === Math.fround(this.rx) &&
      floats[i + 1] === Math.fround(this.ry) &&
      floats[i + 2] === this.at.angle
    )
  }

  /** Starts a record for the current primitive, and returns its place. */
  #record(kind: number): number {
    const batch = this.#batch
    const { floats, next } = batch
    floats[next * 4] = this.rx
    floats[next * 4 + 1] = this.ry
    floats[next * 4 + 2] = this.at.angle
    batch.ints[next * 4 + 3] = kind
    batch.kinds |= kind & 15
    batch.next += 2
    return next
  }

  #quad(record: number): void {
    const batch = this.#batch
    const { floats, ints } = batch
    const i = batch.quads++ * 4
    let rgba = this.color === undefined ? -1 : this.studio.colors.rgba[0]
    if (this.opacity < 1) rgba = (rgba & 0xffffff) | (((rgba >>> 24) * Math.max(this.opacity, 0) + 0.5) << 24)
    floats[i] = this.at.x
    floats[i + 1] = this.at.y
    ints[i + 2] = rgba
    ints[i + 3] = record
  }
}
