import type { Blend, Shadow } from '../core/types/styles.ts'
import type { Rect } from '../geometry/shapes.ts'
import { fail, finite } from '../math/check.ts'

/** How paint is mixed with what is there: by a layer's blend, beneath it, or in its place. */
export type Mix = Blend | 'under' | 'copy'

let versions = 0

/** All that `g.push` saves: the transform, the clip and the settings. */
export class View {
  // The transform to pixels: x, y lands on a·x + c·y + e, b·x + d·y + f.
  a = 1
  b = 0
  c = 0
  d = 1
  e = 0
  f = 0
  /** Pixels to a unit of the current coordinates. */
  zoom = 1
  /** Pixels to a unit that points the way in which it is longest. */
  stretch = 1
  /** Pixels to a unit of the game's `size`, whatever the transform. */
  density = 1
  // The clip, in pixels.
  left = 0
  top = 0
  right = 0
  bottom = 0
  // Where the top left of the game lies on the surface, in pixels.
  originX = 0
  originY = 0
  alpha = 1
  blend: Mix = 'normal'
  depth = 0
  /** Whether what is drawn waits for the end of its layer, to be sorted by depth. */
  waits = false
  shadow: Shadow | undefined = undefined
  smooth = true
  pixelArt = false
  /** Views of one version differ in nothing that a back end reads of a projected primitive's view. */
  version = 0

  /** Gives the view a new version. */
  changed(): void {
    this.version = ++versions
  }

  /** Takes the defaults, for a picture of `size` units on a surface of so many pixels. */
  reset(size: readonly number[], { width, height }: { width: number; height: number }): void {
    this.b = this.c = this.e = this.f = this.originX = this.originY = 0
    this.a = this.zoom = this.density = width / size[0]
    this.d = height / size[1]
    this.stretch = Math.max(this.a, this.d)
    this.#start(width, height)
  }

  /** Takes the default settings, and puts what is in the clip on a surface with that `share` of its pixels. */
  enter(width: number, height: number, share: number): void {
    const across = width / (this.right - this.left)
    const down = height / (this.bottom - this.top)
    this.a *= across
    this.b *= down
    this.c *= across
    this.d *= down
    this.e = (this.e - this.left) * across
    this.f = (this.f - this.top) * down
    this.originX = (this.originX - this.left) * across
    this.originY = (this.originY - this.top) * down
    this.zoom *= share
    this.stretch *= share
    this.density *= share
    this.#start(width, height)
  }

  #start(width: number, height: number): void {
    this.left = this.top = 0
    this.right = width
    this.bottom = height
    this.alpha = 1
    this.blend = 'normal'
    this.shadow = undefined
    this.changed()
  }

  /** Makes a unit one pixel, from the top left of the surface. */
  usePixels(): void {
    this.a = this.d = this.zoom = this.stretch = 1
    this.b = this.c = this.e = this.f = 0
    this.pixelArt = false
    this.changed()
  }

  mix(blend: Mix): void {
    if (blend !== this.blend) this.changed()
    this.blend = blend
  }

  /** Field by field, which is many times quicker than `Object.assign`. */
  copy(from: View): void {
    this.a = from.a
    this.b = from.b
    this.c = from.c
    this.d = from.d
    this.e = from.e
    this.f = from.f
    this.zoom = from.zoom
    this.stretch = from.stretch
    this.density = from.density
    this.left = from.left
    this.top = from.top
    this.right = from.right
    this.bottom = from.bottom
    this.alpha = from.alpha
    this.originX = from.originX
    this.originY = from.originY
    this.blend = from.blend
    this.depth = from.depth
    this.waits = from.waits
    this.shadow = from.shadow
    this.smooth = from.smooth
    this.pixelArt = from.pixelArt
    this.version = from.version
  }

  translate(x: number, y: number): void {
    if (!Number.isFinite(x + y)) fail('g.translate', 'numbers for [x,y]', [x, y])
    this.e += this.a * x + this.c * y
    this.f += this.b * x + this.d * y
  }

  rotate(angle: number): void {
    const { a, b, c, d } = this
    const cos = Math.cos(finite('g.rotate', angle))
    const sin = Math.sin(angle)
    this.a = a * cos + c * sin
    this.b = b * cos + d * sin
    this.c = c * cos - a * sin
    this.d = d * cos - b * sin
    this.changed()
  }

  scale(x: number, y: number): void {
    this.zoom *= Math.sqrt(Math.abs(finite('g.scale', x * y)))
    this.a *= x
    this.b *= x
    this.c *= y
    this.d *= y
    this.stretch = Math.abs(x) === Math.abs(y) ? this.stretch * Math.abs(x) : stretchOf(this)
    // Nothing that is flattened can show, and shaders divide by the zoom.
    if (!this.zoom) this.right = this.left
    this.changed()
  }

  clip({ x, y, w, h }: Rect): void {
    if (!Number.isFinite(x + y + w + h)) fail('g.clip', 'numbers for [x,y,w,h]', [x, y, w, h])
    const { a, b, c, d } = this
    const middleX = a * (x + w / 2) + c * (y + h / 2) + this.e
    const middleY = b * (x + w / 2) + d * (y + h / 2) + this.f
    const across = (Math.abs(a * w) + Math.abs(c * h)) / 2
    const down = (Math.abs(b * w) + Math.abs(d * h)) / 2
    this.left = Math.max(this.left, Math.round(middleX - across))
    this.top = Math.max(this.top, Math.round(middleY - down))
    this.right = Math.max(this.left, Math.min(this.right, Math.round(middleX + across)))
    this.bottom = Math.max(this.top, Math.min(this.bottom, Math.round(middleY + down)))
    this.changed()
  }

  /** Sets `bounds` to the upright box around the clip, in the current coordinates. */
  visible(bounds: Rect): Rect {
    const { a, b, c, d } = this
    const scale = 1 / (a * d - b * c || Infinity)
    const w = this.right - this.left
    const h = this.bottom - this.top
    const x = this.left + w / 2 - this.e
    const y = this.top + h / 2 - this.f
    bounds.w = Math.abs(d * w * scale) + Math.abs(c * h * scale)
    bounds.h = Math.abs(b * w * scale) + Math.abs(a * h * scale)
    bounds.x = (d * x - c * y) * scale - bounds.w / 2
    bounds.y = (a * y - b * x) * scale - bounds.h / 2
    return bounds
  }
}

/** The larger singular value of a view's transform. */
function stretchOf({ a, b, c, d }: View): number {
  return (Math.sqrt((a + d) ** 2 + (b - c) ** 2) + Math.sqrt((a - d) ** 2 + (b + c) ** 2)) / 2
}
