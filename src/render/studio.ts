import type { TextStyle } from '../core/graphics.ts'
import type { Bitmap, Picture } from '../core/sprite.ts'
import type { Stage } from '../core/stage.ts'
import { CanvasPainter } from './canvas.ts'
import { Colors } from './colors.ts'
import { Font } from './font.ts'
import { cached, type MakeCanvas, scratch } from './surface.ts'

/** The longest side, in pixels, at which a sprite is painted. */
const LARGEST = 4096

/** What one game's painters share: colours, fonts, and the pictures of sprites that are drawn in code. */
export class Studio {
  /** Screen pixels to one unit of the game's size. */
  scale = 1
  pixelArt = false
  declare readonly stage: Stage
  declare readonly makeCanvas: MakeCanvas
  declare readonly colors: Colors
  readonly #context: CanvasRenderingContext2D
  /** Fonts by family, then by size and weight. */
  readonly #fonts = new Map<string, Map<number, Font>>()
  readonly #painted = new WeakMap<Picture, Map<number, Bitmap>>()

  constructor(makeCanvas: MakeCanvas, stage: Stage) {
    this.stage = stage
    this.makeCanvas = makeCanvas
    this.#context = scratch(makeCanvas, 1, 1)
    this.colors = new Colors(this.#context)
  }

  /** A style's font, at a size given in eighths of a screen pixel. */
  font({ font = 'sans-serif', bold, italic }: TextStyle, eighths: number): Font {
    const key = eighths * 4 + (bold ? 1 : 0) + (italic ? 2 : 0)
    return this.#fonts.get(font)?.get(key) ?? this.#addFont(font, key)
  }

  /** Forgets what was measured and painted in fonts, for when one has loaded late. */
  forgetFonts(): void {
    this.#fonts.clear()
  }

  /** The pixels to a unit at which to paint a picture that shows at `zoom`: the screen's, halved or doubled. */
  resolution(picture: Picture, zoom: number): number {
    if (picture.bitmap || picture.exact || this.pixelArt) return 1
    let resolution = this.scale
    while (resolution * 1.2 < zoom && resolution < 64) resolution *= 2
    while (resolution * 0.55 > zoom && resolution > 0.01) resolution /= 2
    return Math.min(resolution, LARGEST / Math.max(picture.width, picture.height))
  }

  /** A picture's pixels. */
  bitmap(picture: Picture, resolution: number): Bitmap {
    return picture.bitmap ?? this.#paint(picture, resolution)
  }

  #paint(picture: Picture, resolution: number): Bitmap {
    const paint = (): Bitmap => {
      const size = [picture.width, picture.height] as const
      const [width, height] = size.map((side) => Math.max(1, Math.round(side * resolution)))
      const painter = new CanvasPainter(scratch(this.makeCanvas, width, height).canvas, this)
      // The colour that the caller has just read must outlast the painting.
      const { last } = this.colors
      painter.start({ size, smooth: false }, '#0000')
      picture.paint!(painter)
      this.colors.read(last)
      return painter.canvas
    }
    return cached(
      cached(this.#painted, picture, () => new Map()),
      resolution,
      paint,
      5,
    )
  }

  #addFont(family: string, key: number): Font {
    const css = `${key & 2 ? 'italic ' : ''}${key & 1 ? 'bold ' : ''}${(key >> 2) / 8}px ${family}`
    return cached(
      cached(this.#fonts, family, () => new Map(), 64),
      key,
      () => new Font(this.#context, css),
      200,
    )
  }
}
