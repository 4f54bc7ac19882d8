import type { Point } from '../../math/vector.ts'
import type { Colors } from '../colors.ts'
import type { RunnableGradient } from '../gradient.ts'
import type { Part } from '../part.ts'
import type { Primitive } from '../primitive.ts'
import type { Atlas } from './atlas.ts'
import type { Batches, Settings } from './batch.ts'
import type { Quads } from './quads.ts'
import { ADDITIVE, GRADIENT } from './shaders.ts'
import type { Texture } from './texture.ts'
import { upload } from './uploads.ts'

/** A part's record, and that of a flash. */
const PICTURE_TEXELS = 3

/** Writes the records that quads share, once in each batch, and ends a batch when the next quad does not suit it. */
export class Records {
  /** Whether the target is opaque. */
  opaque = true
  /** How far the blur of a shadow reaches, in pixels. Change it with `setBlur`. */
  blur = 0
  readonly #batches: Batches
  readonly #quads: Quads
  readonly #atlas: Atlas
  readonly #colors: Colors
  readonly #scratch: CanvasRenderingContext2D
  /** The record of the gradient that is being drawn. */
  #ramp: number[] = []
  /** The version of the view that has a record, and the batch that was being filled then. */
  #version = 0
  #batch = 0
  /** The last box's record, while there is one. */
  readonly #lastBox = { record: 0, corner: 0, outline: 0 }

  constructor(batches: Batches, atlas: Atlas, colors: Colors, scratch: CanvasRenderingContext2D) {
    this.#batches = batches
    this.#quads = batches.quads
    this.#atlas = atlas
    this.#colors = colors
    this.#scratch = scratch
  }

  setBlur(reach: number): void {
    if (reach !== this.blur) this.#version = 0
    this.blur = reach
  }

  /** The bit for a primitive's gradient, if it has one, whose record then goes with that of its view. */
  gradient(primitive: Primitive, points?: readonly Point[]): number {
    if (typeof primitive.color === 'string') return 0
    const gradient = primitive.color as RunnableGradient
    this.#ramp = gradient.record(this.#colors, primitive, points)
    this.#batches.programs.gradient = gradient.glsl
    this.#version = 0
    return GRADIENT
  }

  /** Makes room for a quad with a record of so many texels, in a batch that suits its view. */
  open(primitive: Primitive, texels: number): void {
    if (!this.#quads.fits(texels)) this.#batches.flush()
    if (primitive.view.version !== this.#version || this.#batches.id !== this.#batch) this.#follow(primitive)
  }

  /** Makes room for a box, and returns its record. */
  box(primitive: Primitive): number {
    const { corner, outline } = primitive
    const box = this.#lastBox
    this.open(primitive, 1)
    if (!box.record || corner !== box.corner || outline !== box.outline) {
      box.record = this.#quads.record(1)
      box.corner = corner
      box.outline = outline
      this.#quads.set(box.record, corner, outline, 0, 0)
    }
    return box.record
  }

  /** Makes room for a quad that shows a part, and returns that part's record. */
  picture(part: Part, primitive: Primitive): number {
    this.open(primitive, PICTURE_TEXELS)
    if (part.batch !== this.#batch) this.#describe(part, primitive)
    return part.record
  }

  /** A flashing picture has a record of its own: that of its part, and then the flash. */
  flashing(part: Part, primitive: Primitive): number {
    const quads = this.#quads
    const { floats } = quads
    const { flash } = primitive
    const own = this.picture(part, primitive) * 4
    const record = quads.record(2)
    quads.set(record, floats[own], floats[own + 1], floats[own + 2], floats[own + 3])
    quads.set(
      record + 1,
      (flash & 255) / 255,
      ((flash >> 8) & 255) / 255,
      ((flash >> 16) & 255) / 255,
      (flash >>> 24) / 255,
    )
    return record
  }

  /** The slot of a part's raster, which is uploaded if need be. One that must be painted may have none. */
  slotOf(part: Part, primitive: Primitive): { page: Settings['source']; x: number; y: number } | undefined {
    const texture = part.raster.surface as Texture | undefined
    if (texture) return { page: { texture, whole: primitive.upright() }, x: 0, y: 0 }
    return (
      this.#atlas.find(part.raster) ??
      (part.raster.paint ? undefined : upload(part, this.#atlas, this.#scratch))
    )
  }

  /** Takes in a view: its clip and blending, which may end the batch, and its transform, as a record. */
  #follow({ view, color }: Primitive): void {
    const { left, top, right, bottom, pixelArt } = view
    const { settings } = this.#batches
    const { clip } = settings
    const quads = this.#quads
    // Over what is opaque, the shader can add light without a new batch.
    const additive = view.blend === 'add' && this.opaque
    const blend = additive ? 'normal' : view.blend
    const sameClip = left === clip.left && top === clip.top && right === clip.right && bottom === clip.bottom
    if (!sameClip || blend !== settings.blend || pixelArt !== settings.pixelArt) {
      this.#batches.end()
      Object.assign(settings, { blend, pixelArt, clip: { left, top, right, bottom } })
    }
    const plain = typeof color === 'string'
    const record = quads.record(plain ? 2 : 2 + this.#ramp.length / 4)
    quads.set(record, view.a, view.b, view.c, view.d)
    quads.floats[record * 4 + 4] = this.blur
    if (!plain) quads.floats.set(this.#ramp, record * 4 + 8)
    quads.view = (record << 8) | (additive ? ADDITIVE : 0)
    this.#version = view.version
    this.#batch = this.#batches.id
    this.#lastBox.record = 0
  }

  /** Gives a part a record, in a batch that reads from its page of the atlas. */
  #describe(part: Part, primitive: Primitive): void {
    const { raster, width, height } = part
    const batches = this.#batches
    const { page, x, y } = this.slotOf(part, primitive)!
    if (page !== batches.settings.source) {
      if (batches.settings.source) batches.end()
      batches.settings.source = page
    }
    this.open(primitive, PICTURE_TEXELS)
    const across = Math.min(this.#atlas.largest / raster.width, 1)
    const down = Math.min(this.#atlas.largest / raster.height, 1)
    part.batch = batches.id
    part.record = this.#quads.record(1)
    this.#quads.set(
      part.record,
      x + (part.x + width / 2) * across,
      y + (part.y + height / 2) * down,
      (width / 2) * across,
      (height / 2) * down,
    )
  }
}
