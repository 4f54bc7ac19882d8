import type { Mix, View } from '../view.ts'
import { type Program, Programs } from './programs.ts'
import { Quads } from './quads.ts'
import { FLASH, PICTURE, WHOLE } from './shaders.ts'
import { createSampler, type Texture } from './texture.ts'

type Factor = 'ZERO' | 'ONE' | `${'' | 'ONE_MINUS_'}${'SRC' | 'DST'}_${'ALPHA' | 'COLOR'}`

/** What paint is multiplied by, and what lies under it, before the two are added. */
const FACTORS: Record<Mix, [source: Factor, destination: Factor]> = {
  normal: ['ONE', 'ONE_MINUS_SRC_ALPHA'],
  add: ['ONE', 'ONE'],
  multiply: ['DST_COLOR', 'ONE_MINUS_SRC_ALPHA'],
  screen: ['ONE', 'ONE_MINUS_SRC_COLOR'],
  erase: ['ZERO', 'ONE_MINUS_SRC_ALPHA'],
  mask: ['ZERO', 'SRC_ALPHA'],
  under: ['ONE_MINUS_DST_ALPHA', 'ONE'],
  copy: ['ONE', 'ZERO'],
}

/** All that the quads of one draw call have in common. */
export interface Settings {
  /** What they are drawn onto: the canvas if none. */
  target: Texture | undefined
  blend: Mix
  /** Holds what their pictures are read from, and says whether that is one upright layer. */
  source: { readonly texture: Texture; readonly whole?: boolean } | undefined
  pixelArt: boolean
  clip: Pick<View, 'left' | 'top' | 'right' | 'bottom'>
}

interface Batch extends Settings {
  /** The lightest one that draws all its kinds. */
  program: Program
  first: number
  /** A batch of no quads clears its target. */
  count: number
}

/** So many pixels save more on a lighter program than a draw call costs. */
const WORTH_A_CALL = 30_000

let ids = 0

/**
 * Gathers quads into batches, one for each draw call. A batch ends when a setting changes. Nothing goes to
 * the GPU until `flush`, so that many batches share one upload.
 */
export class Batches {
  readonly quads: Quads
  readonly programs: Programs
  /** The settings of the batch that is being filled. Call `end` before changing one. */
  readonly settings: Settings
  /** Stands for that batch, and differs from that of every other, in any game. */
  id = ++ids
  readonly #gl: WebGL2RenderingContext
  readonly #samplers: WebGLSampler[]
  readonly #ended: Batch[] = []
  #first = 0

  constructor(gl: WebGL2RenderingContext, settings: Settings) {
    this.#gl = gl
    this.programs = new Programs(gl)
    this.#samplers = [gl.LINEAR, gl.NEAREST].map((filter) => createSampler(gl, filter))
    this.quads = new Quads(gl)
    this.settings = settings
    gl.enable(gl.BLEND)
  }

  /** Ends the batch that is being filled. */
  end(): void {
    const { quads } = this
    const kinds = quads.kinds & ~FLASH
    if (kinds & (kinds - 1)) this.#addMixed()
    else this.#add(quads.count, kinds)
    quads.kinds = 0
    this.id = ++ids
  }

  /** Ends a batch of several kinds. A stretch that covers many pixels is kept from other kinds, for a lighter program. */
  #addMixed(): void {
    const { quads } = this
    // Of the quads that are in no batch yet.
    let kinds = 0
    let gathered = 0
    for (let from = this.#first, to = from; from < quads.count; from = to) {
      const kind = quads.kindOf(from)
      let pixels = 0
      while (to < quads.count && quads.kindOf(to) === kind) pixels += quads.pixelsOf(to++)
      if (pixels > WORTH_A_CALL || (gathered > WORTH_A_CALL && kind & ~kinds)) {
        this.#add(from, kinds)
        kinds = gathered = 0
      }
      kinds |= kind
      gathered += pixels
    }
    this.#add(quads.count, kinds)
  }

  /** Makes a batch of the quads up to `end`. */
  #add(end: number, kinds: number): void {
    const { target, blend, source, pixelArt, clip } = this.settings
    const first = this.#first
    if (end === first) return
    const extras = source?.whole && kinds === PICTURE ? WHOLE : this.quads.kinds & FLASH
    const program = this.programs.for(kinds & PICTURE ? kinds | extras : kinds)
    this.#ended.push({ target, blend, source, pixelArt, clip, program, first, count: end - first })
    this.#first = end
  }

  /** Has what follows drawn onto another target, which may first be cleared. */
  aim(target: Texture | undefined, clear: boolean): void {
    const { settings } = this
    this.end()
    // The last source may be the new target.
    Object.assign(settings, { target, source: undefined })
    if (!clear) return
    const clip = { left: 0, top: 0, right: target!.width, bottom: target!.height }
    this.#ended.push({ ...settings, clip, program: this.programs.for(PICTURE), first: 0, count: 0 })
  }

  /** Draws all that waits. */
  flush(): void {
    const gl = this.#gl
    this.end()
    if (this.#ended.length) {
      this.quads.upload()
      gl.enable(gl.SCISSOR_TEST)
      for (let i = 0; i < this.#ended.length; i++)
        this.#draw(this.#ended[i], i ? this.#ended[i - 1] : undefined)
      gl.disable(gl.SCISSOR_TEST)
    }
    this.discard()
  }

  /** Forgets all that waits. */
  discard(): void {
    this.#ended.length = this.#first = 0
    this.quads.clear()
    this.id = ++ids
  }

  /** Draws a batch, setting only what differs from the one `before`. */
  #draw(batch: Batch, before: Batch | undefined): void {
    const gl = this.#gl
    const { target, blend, source, pixelArt, clip, program } = batch
    const { width, height } = target ?? gl.canvas
    const moved = !before || target !== before.target
    if (moved) {
      if (target) target.bindAsTarget()
      else gl.bindFramebuffer(gl.FRAMEBUFFER, null)
      gl.viewport(0, 0, width, height)
    }
    // The canvas counts its rows from the bottom.
    if (moved || clip !== before.clip)
      gl.scissor(
        clip.left,
        target ? clip.top : height - clip.bottom,
        clip.right - clip.left,
        clip.bottom - clip.top,
      )
    if (moved || program !== before.program) {
      gl.useProgram(program.handle)
      gl.uniform2f(program.scale, 2 / width, (target ? 2 : -2) / height)
    }
    if (blend !== before?.blend) gl.blendFunc(gl[FACTORS[blend][0]], gl[FACTORS[blend][1]])
    if (pixelArt !== before?.pixelArt) gl.bindSampler(0, this.#samplers[+pixelArt])
    const anotherSource = moved || source !== before.source
    // Without a source the unit is emptied, as it may still hold the target.
    if (anotherSource) gl.bindTexture(gl.TEXTURE_2D, source?.texture.handle ?? null)
    if (source && (anotherSource || program !== before?.program))
      gl.uniform2f(program.texel, 1 / source.texture.width, 1 / source.texture.height)
    if (batch.count) gl.drawElements(gl.TRIANGLES, batch.count * 6, gl.UNSIGNED_SHORT, batch.first * 12)
    else gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0])
  }
}
