import type { Color } from '../core/types/styles.ts'
import { lengthen } from '../math/lengthen.ts'
import type { Point } from '../math/vector.ts'
import type { Backend } from './backend.ts'
import type { Font } from './fonts.ts'
import { Part, type Raster } from './part.ts'
import { Primitive } from './primitive.ts'
import { Sorter } from './sort.ts'
import { View } from './view.ts'

/** A line of text that waits. */
interface Line {
  text: string
  font: Font
  scale: number
}

/** What a primitive needs besides its numbers: a picture's part, a polygon's points or a line. A box needs nothing. */
type Content = Part | readonly Point[] | Line | undefined

/** The numbers of one primitive that waits. */
const STRIDE = 11

function doubled(numbers: Float64Array<ArrayBuffer>): Float64Array<ArrayBuffer> {
  return lengthen(numbers, numbers.length * 2 + STRIDE)
}

/** Hands primitives to a back end: at once or, if their view `waits`, in the order of depth when their layer ends. */
export class Output {
  /** How many wait, in all the layers that are open. */
  count = 0
  /** How many of them belong to the layers around the current one. */
  outer = 0
  readonly #backend: Backend
  readonly #paint: (raster: Raster) => void
  readonly #sorter = new Sorter()
  readonly #primitive = new Primitive()
  #depths = new Float64Array(0)
  #numbers = new Float64Array(0)
  readonly #colors: Color[] = []
  readonly #contents: Content[] = []
  /** Copies of the views of those that wait, and how many are in use. */
  readonly #views: View[] = []
  #viewCount = 0

  /** `paint` makes the pixels of a raster that has none yet. */
  constructor(backend: Backend, paint: (raster: Raster) => void) {
    this.#backend = backend
    this.#paint = paint
  }

  box(primitive: Primitive): void {
    if (primitive.view.waits) this.#hold(primitive, undefined)
    else this.#backend.box(primitive)
  }

  polygon(primitive: Primitive, points: readonly Point[]): void {
    // The caller may change the points before their turn comes.
    if (primitive.view.waits)
      this.#hold(
        primitive,
        points.map(({ x, y }) => ({ x, y })),
      )
    else this.#backend.polygon(primitive, points)
  }

  picture(primitive: Primitive, part: Part): void {
    if (primitive.view.waits) this.#hold(primitive, part)
    else while (!this.#backend.picture(primitive, part)) this.#paint(part.raster)
  }

  text(primitive: Primitive, text: string, font: Font, scale: number): void {
    if (primitive.view.waits) this.#hold(primitive, { text, font, scale })
    else this.#backend.text(primitive, text, font, scale)
  }

  /** Draws what waits in the current layer. */
  flush(): void {
    const from = this.outer
    const count = this.count - from
    if (!count) return
    const order = this.#sorter.sort(this.#depths.subarray(from), count)
    for (let i = 0; i < count; i++) this.#draw(from + order[i])
    this.discard()
  }

  /** Forgets what waits in the current layer. */
  discard(): void {
    this.count = this.outer
    if (!this.outer) this.#viewCount = 0
  }

  #hold(primitive: Primitive, content: Content): void {
    const { view, color } = primitive
    const i = this.count++
    if (i === this.#depths.length) this.#depths = doubled(this.#depths)
    if ((i + 1) * STRIDE > this.#numbers.length) this.#numbers = doubled(this.#numbers)
    if (!this.#viewCount || view.shadow || view.version !== this.#views[this.#viewCount - 1].version)
      this.#holdView(view)
    const numbers = this.#numbers
    const at = i * STRIDE
    this.#depths[i] = view.depth
    numbers[at] = primitive.x
    numbers[at + 1] = primitive.y
    numbers[at + 2] = primitive.angle
    numbers[at + 3] = primitive.halfWidth
    numbers[at + 4] = primitive.halfHeight
    numbers[at + 5] = primitive.corner
    numbers[at + 6] = primitive.outline
    numbers[at + 7] = primitive.alpha
    numbers[at + 8] = primitive.rgba
    numbers[at + 9] = primitive.flash
    numbers[at + 10] = this.#viewCount - 1
    this.#colors[i] = color
    this.#contents[i] = content
  }

  #holdView(view: View): void {
    this.#views[this.#viewCount] ??= new View()
    const held = this.#views[this.#viewCount++]
    held.copy(view)
    held.waits = false
    // A shadow's fields may be changed in place.
    held.shadow &&= { ...held.shadow }
  }

  #draw(i: number): void {
    const primitive = this.#primitive
    const numbers = this.#numbers
    const content = this.#contents[i]
    const at = i * STRIDE
    primitive.x = numbers[at]
    primitive.y = numbers[at + 1]
    primitive.angle = numbers[at + 2]
    primitive.halfWidth = numbers[at + 3]
    primitive.halfHeight = numbers[at + 4]
    primitive.corner = numbers[at + 5]
    primitive.outline = numbers[at + 6]
    primitive.alpha = numbers[at + 7]
    primitive.rgba = numbers[at + 8] | 0
    primitive.flash = numbers[at + 9] | 0
    primitive.view = this.#views[numbers[at + 10] | 0]
    primitive.color = this.#colors[i]
    if (content instanceof Part) this.picture(primitive, content)
    else if (!content) this.box(primitive)
    else if ('font' in content) this.text(primitive, content.text, content.font, content.scale)
    else this.polygon(primitive, content)
  }
}
