// Paints nothing, and notes each plain call of `Graphics` as one tinted picture.
import {
  center,
  type Placed,
  type Point,
  type Polygon,
  type Rect,
  type Run,
  rect,
  rotated,
  type Shadow,
  type Shape,
  type Sprite,
  type Stage,
} from 'tickwright'
import type { Size } from '../atlas.ts'
import { parseColor, sizeOf } from './canvas.ts'
import { type Fit, type Look, shadowed, shapeLook, spriteLook, textLook } from './looks.ts'
import {
  backgroundOf,
  Plain,
  type PlainGraphics,
  type PlainSpriteStyle,
  type PlainTextStyle,
} from './plain.ts'

/** A look on the screen: its middle is at `x`, `y`. */
export interface Mark extends Required<Placed> {
  look: Look
  scaleX: number
  scaleY: number
  rgb: number
  alpha: number
  additive: boolean
}

/** A transform with no skew, which the arcade never needs, and the part of the screen that shows. */
interface View extends Required<Placed> {
  scaleX: number
  scaleY: number
  clip: Rect
}

const MIDDLE = { x: 0.5, y: 0.5 }

const middleOf = (at: Placed | Shape): Point => ('w' in at ? center(at) : at)

/** A line through places in the field. It bends from frame to frame, so a peer shows its straight pieces. */
const isRope = (shape: Shape): shape is Polygon =>
  shape.shape === 'polygon' && !!shape.polyline && !shape.x && !shape.y && !shape.angle

class Recorder implements PlainGraphics {
  readonly marks: Mark[] = []
  readonly width: number
  readonly height: number
  readonly time: number
  readonly between = 1
  readonly stage: Stage
  alpha = 1
  additive = false
  shadow: Shadow | undefined
  smooth = true
  #view: View
  readonly #saved: [View, Partial<PlainGraphics>][] = []
  readonly #ink: string

  constructor({ game, tick }: Run, stage: Stage) {
    ;[this.width, this.height] = game.size
    this.time = tick / (game.rate ?? 60)
    this.stage = stage
    this.#view = { x: 0, y: 0, angle: 0, scaleX: 1, scaleY: 1, clip: rect(0, 0, ...game.size) }
    this.#ink = parseColor(backgroundOf(game)).rgb & 0x8000 ? 'black' : 'white'
  }

  fill(shape: Shape, color: string, corner = 0): void {
    this.stroke(shape, color, 0, corner)
  }

  stroke(shape: Shape, color: string, width = 1, corner = 0): void {
    if (isRope(shape))
      for (let i = 1; i < shape.points.length; i++)
        this.line(shape.points[i - 1], shape.points[i], color, width)
    else
      this.#mark(shapeLook(shape, width, corner, this.#view.scaleY), middleOf(shape), shape.angle ?? 0, color)
  }

  line(from: Point, to: Point, color: string, width = 1): void {
    const length = Math.hypot(to.x - from.x, to.y - from.y) + width
    const pill = rect((from.x + to.x - length) / 2, (from.y + to.y - width) / 2, length, width)
    this.fill({ ...pill, angle: Math.atan2(to.y - from.y, to.x - from.x) }, color, width / 2)
  }

  sprite(sprite: Sprite, at: Placed | Shape, style: PlainSpriteStyle = {}): void {
    const { scale = 1, angle = 0, tint = 'white', alpha = 1, flipX, flipY } = style
    const [w, h] = 'w' in at ? [at.w, at.h] : 'r' in at ? [at.r * 2, at.r * 2] : [sprite.width, sprite.height]
    const [look, x, y] = spriteLook(sprite, w * scale, h * scale, this.#view.scaleY)
    const origin = 'w' in at || 'r' in at ? MIDDLE : (style.origin ?? sprite.origin ?? MIDDLE)
    const middle = { x: (0.5 - origin.x) * w * scale, y: (0.5 - origin.y) * h * scale }
    this.push({ ...middleOf(at), angle: (at.angle ?? 0) + angle })
    this.scale(flipX ? -1 : 1, flipY ? -1 : 1)
    this.#mark([look, x, y], middle, 0, tint, alpha)
    this.pop()
  }

  scatter(
    shape: Shape,
    look: string | Sprite,
    points: Float32Array,
    count: number,
    style?: PlainSpriteStyle,
  ): void {
    const { x, y } = middleOf(shape)
    for (let i = 0; i < count; i++) {
      this.push({ x: x + points[i * 3], y: y + points[i * 3 + 1], angle: style?.angles?.[i] })
      this.scale(style?.scales?.[i] ?? 1)
      this.translate(-x, -y)
      this.alpha *= points[i * 3 + 2]
      if (typeof look === 'string') this.fill(shape, look)
      else this.sprite(look, shape, style)
      this.pop()
    }
  }

  text(text: string, x: number, y: number, style: PlainTextStyle): void {
    this.#mark(textLook(text, style), { x, y }, 0, style.color ?? this.#ink)
  }

  measure(text: string, style: PlainTextStyle): Size {
    return sizeOf(text, style)
  }

  push(at?: Placed): void {
    const { alpha, additive, shadow } = this
    this.#saved.push([{ ...this.#view }, { alpha, additive, shadow }])
    if (!at) return
    this.translate(at.x, at.y)
    this.rotate(at.angle ?? 0)
  }

  pop(): void {
    const [view, settings] = this.#saved.pop()!
    this.#view = view
    Object.assign(this, settings)
  }

  translate(x: number, y: number): void {
    Object.assign(this.#view, this.#onScreen(x, y))
  }

  rotate(angle: number): void {
    this.#view.angle += angle
  }

  scale(x: number, y = x): void {
    this.#view.scaleX *= x
    this.#view.scaleY *= y
  }

  clip(area: Rect): void {
    const { x, y } = this.#onScreen(area.x, area.y)
    this.#view.clip = rect(x, y, area.w * this.#view.scaleX, area.h * this.#view.scaleY)
  }

  locate({ x, y, angle = 0 }: Placed): Required<Placed> {
    return { x, y, angle }
  }

  visible(): Rect {
    const { x, y, angle, scaleX, scaleY, clip } = this.#view
    const middle = rotated({ x: clip.x + clip.w / 2 - x, y: clip.y + clip.h / 2 - y }, -angle)
    const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))]
    const w = (clip.w * cos + clip.h * sin) / Math.abs(scaleX)
    const h = (clip.w * sin + clip.h * cos) / Math.abs(scaleY)
    return rect(middle.x / scaleX - w / 2, middle.y / scaleY - h / 2, w, h)
  }

  get angle(): number {
    return this.#view.angle
  }

  get pixel(): number {
    return 1 / Math.sqrt(Math.abs(this.#view.scaleX * this.#view.scaleY))
  }

  #onScreen(x: number, y: number): Point {
    const view = this.#view
    const [cos, sin] = [Math.cos(view.angle), Math.sin(view.angle)]
    const [across, down] = [x * view.scaleX, y * view.scaleY]
    return { x: view.x + across * cos - down * sin, y: view.y + across * sin + down * cos }
  }

  /** Notes a look, unless it is clear or out of view. Only text lies off its own origin, and it is not turned. */
  #mark([plain, fitX, fitY]: Fit, at: Point, turn: number, color: string, opacity = 1): void {
    const { shadow, additive } = this
    const { clip, angle } = this.#view
    const look = shadow ? shadowed(plain, color, shadow) : plain
    const { rgb, alpha: own } = parseColor(shadow ? 'white' : color)
    const middle = center(look.bounds)
    const { x, y } = this.#onScreen(at.x + middle.x, at.y + middle.y)
    const [scaleX, scaleY] = [fitX * this.#view.scaleX, fitY * this.#view.scaleY]
    const alpha = Math.min(own * opacity * this.alpha, 1)
    const reach = Math.hypot(look.bounds.w * scaleX, look.bounds.h * scaleY) / 2
    const seen =
      x + reach > clip.x && x - reach < clip.x + clip.w && y + reach > clip.y && y - reach < clip.y + clip.h
    if (seen && alpha > 0)
      this.marks.push({ look, x, y, scaleX, scaleY, angle: angle + turn, rgb, alpha, additive })
  }
}

/** All that a run and its effects draw at this tick, in order. */
export function marksOf(run: Run, stage: Stage): Mark[] {
  const recorder = new Recorder(run, stage)
  const g = new Plain(recorder)
  g.push()
  run.game.draw(run.state, g, run)
  g.pop()
  stage.send('draw', g)
  return recorder.marks
}
