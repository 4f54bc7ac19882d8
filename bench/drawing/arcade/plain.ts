// Reduces a game's drawing to what a recording can hold. Every side draws through it, so all draw the same.
import type {
  Color,
  Game,
  Graphics,
  LayerStyle,
  Placed,
  Point,
  Rect,
  ScatterStyle,
  Shadow,
  Shape,
  Sprite,
  SpriteStyle,
  Stage,
  TextStyle,
  Words,
} from 'tickwright'
import type { Size } from '../atlas.ts'

export type PlainSpriteStyle = Omit<ScatterStyle, 'tint' | 'flash'> & { tint?: string }

export type PlainTextStyle = Pick<
  TextStyle,
  'size' | 'bold' | 'italic' | 'align' | 'baseline' | 'lineHeight'
> & {
  font?: string
  color?: string
}

/** The calls that are left. */
export interface PlainGraphics
  extends Omit<
    Graphics,
    'fill' | 'stroke' | 'line' | 'sprite' | 'scatter' | 'text' | 'measure' | 'layer' | 'depth' | 'filter'
  > {
  fill(shape: Shape, color: string, corner?: number): void
  stroke(shape: Shape, color: string, width?: number, corner?: number): void
  line(from: Point, to: Point, color: string, width?: number): void
  sprite(sprite: Sprite, at: Placed | Shape, style?: PlainSpriteStyle): void
  scatter(
    shape: Shape,
    look: string | Sprite,
    points: Float32Array,
    count: number,
    style?: PlainSpriteStyle,
  ): void
  text(text: string, x: number, y: number, style: PlainTextStyle): void
  measure(text: string, style: PlainTextStyle): Size
}

/** Stands for any gradient. It is partly clear, as a vignette or a halo would otherwise hide the game. */
const GREY = '#80808060'

const flat = (color: Color): string => (typeof color === 'string' ? color : GREY)

/** A game's background as one colour. */
export const backgroundOf = ({ background = 'white' }: Game): string =>
  typeof background === 'string' ? background : '#202020'

const letters = (text: Words): string =>
  typeof text === 'object' ? text.plain.replaceAll('\ufffc', ' ') : `${text}`

function plainSprite(style: ScatterStyle | undefined): PlainSpriteStyle | undefined {
  if (!style?.flash && typeof style?.tint !== 'object') return style as PlainSpriteStyle
  const { flash: _, tint, ...rest } = style
  return { ...rest, tint: typeof tint === 'string' ? tint : undefined }
}

function plainText({
  size,
  font,
  bold,
  italic,
  color,
  align,
  baseline,
  lineHeight,
}: TextStyle = {}): PlainTextStyle {
  const family = typeof font === 'string' ? font : undefined
  return { size, font: family, bold, italic, color: color && flat(color), align, baseline, lineHeight }
}

/** A `Graphics` that passes on the plain part of each call. */
export class Plain implements Graphics {
  settle = (): void => {}
  /** Things are drawn in the order of their calls. */
  depth = 0
  /** It is never run. */
  filter: Graphics['filter']
  readonly #g: PlainGraphics

  constructor(g: PlainGraphics) {
    this.#g = g
  }

  fill(shape: Shape, color: Color, corner?: number): void {
    this.#g.fill(shape, flat(color), corner)
  }

  stroke(shape: Shape, color: Color, width?: number, corner?: number): void {
    this.#g.stroke(shape, flat(color), width, corner)
  }

  line(from: Point, to: Point, color: Color, width?: number): void {
    this.#g.line(from, to, flat(color), width)
  }

  sprite(sprite: Sprite, at: Placed | Shape, style?: SpriteStyle): void {
    this.#g.sprite(sprite, at, plainSprite(style))
  }

  scatter(
    shape: Shape,
    look: Color | Sprite,
    points: Float32Array,
    count: number,
    style?: ScatterStyle,
  ): void {
    const plain = typeof look === 'object' && 'picture' in look ? look : flat(look)
    this.#g.scatter(shape, plain, points, count, plainSprite(style))
  }

  text(text: Words, x: number, y: number, style?: TextStyle): void {
    this.#g.text(letters(text), x, y, plainText(style))
  }

  measure(text: Words, style?: TextStyle): Size {
    return this.#g.measure(letters(text), plainText(style))
  }

  /**
   * Draws a group's things one by one, unfiltered. One that changes what lies below, as lights do, is left out. So is
   * one that is kept, since the game does not draw its things in each frame.
   */
  layer({ alpha = 1, blend = 'normal', keep }: LayerStyle, draw: () => void): void {
    if (keep || (blend !== 'normal' && blend !== 'add')) return
    this.push()
    this.alpha *= alpha
    this.additive ||= blend === 'add'
    draw()
    this.pop()
  }

  push(at?: Placed): void {
    this.#g.push(at)
  }

  pop(): void {
    this.#g.pop()
  }

  translate(x: number, y: number): void {
    this.#g.translate(x, y)
  }

  rotate(angle: number): void {
    this.#g.rotate(angle)
  }

  scale(x: number, y?: number): void {
    this.#g.scale(x, y)
  }

  clip(area: Rect): void {
    this.#g.clip(area)
  }

  locate(thing: Placed): Required<Placed> {
    return this.#g.locate(thing)
  }

  visible(): Rect {
    return this.#g.visible()
  }

  get alpha(): number {
    return this.#g.alpha
  }

  set alpha(alpha: number) {
    this.#g.alpha = alpha
  }

  get additive(): boolean {
    return this.#g.additive
  }

  set additive(additive: boolean) {
    this.#g.additive = additive
  }

  get shadow(): Shadow | undefined {
    return this.#g.shadow
  }

  set shadow(shadow: Shadow | undefined) {
    this.#g.shadow = shadow
  }

  get smooth(): boolean {
    return this.#g.smooth
  }

  set smooth(smooth: boolean) {
    this.#g.smooth = smooth
  }

  get angle(): number {
    return this.#g.angle
  }

  get pixel(): number {
    return this.#g.pixel
  }

  get width(): number {
    return this.#g.width
  }

  get height(): number {
    return this.#g.height
  }

  get time(): number {
    return this.#g.time
  }

  get between(): number {
    return this.#g.between
  }

  get stage(): Stage {
    return this.#g.stage
  }
}
