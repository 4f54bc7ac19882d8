import { type Graphics, Sprite } from '../../core/types/game.ts'
import type { SpriteStyle } from '../../core/types/styles.ts'
import { rect } from '../../geometry/shapes.ts'
import { keep, tableOf } from '../../render/cache.ts'
import { rimOf } from '../../render/text.ts'
import type { Face, PieceStyle } from './face.ts'
import { lettersOf } from './letters.ts'
import { typesetter } from './typeset.ts'

/** A picture, and how far its top left lies from the pen at the top of the line. Lengths are in the font's pixels. */
interface Stamp {
  /** None for a space. */
  sprite?: Sprite
  x: number
  y: number
}

/** One character of a bitmap font. */
export interface Glyph extends Stamp {
  /** How far it moves the pen. */
  advance: number
  /** What is added to that, by the glyph that follows. */
  kerning?: Map<Glyph, number>
}

/** A piece's glyphs from left to right, with the place of the pen for each. */
interface GlyphRow {
  glyphs: Glyph[]
  pens: number[]
  width: number
}

/** What a bitmap font is made from. */
export interface Design {
  size: number
  /** The height of a line, and how far down its baseline lies. */
  height: number
  base: number
  /** By character. That of U+FFFD stands for any that is missing. */
  glyphs: Map<string, Glyph>
}

/** Each character that has a plainer one, then that one. */
const PLAINER = `‘'’'‚,“"”"„"«"»"–-—-‐-‑-−-×x`
/** Pairs of characters that change places in text that runs leftwards. */
const MIRRORS = '()[]{}<>«»'
/** An outline is at most this many of the font's pixels wide. */
const WIDEST_RIM = 16
/** How many pieces a font keeps set. */
const ROWS = 500

const outlines = /* @__PURE__ */ new WeakMap<Glyph, Map<number, Stamp>>()
let made = 0

/** A picture with one pixel to a unit, as a font's own has. */
function painted(width: number, height: number, paint: (g: Graphics) => void): Sprite {
  return new Sprite({ width: Math.ceil(width), height: Math.ceil(height), paint, density: 1 })
}

function press(g: Graphics, stamp: Stamp, x: number, y: number, scale: number, style?: SpriteStyle): void {
  const { sprite } = stamp
  if (sprite)
    g.sprite(
      sprite,
      rect(x + stamp.x * scale, y + stamp.y * scale, sprite.width * scale, sprite.height * scale),
      style,
    )
}

/** A glyph's shape in white, grown by `rim` pixels. */
function grown({ sprite, x, y }: Glyph, rim: number): Stamp {
  const paint = (g: Graphics): void => {
    for (let down = -rim; down <= rim; down++)
      for (let across = -rim; across <= rim; across++)
        if (across * across + down * down <= rim * (rim + 1))
          press(g, { sprite, x: across, y: down }, rim, rim, 1, { flash: '#fff' })
  }
  return {
    sprite: sprite && painted(sprite.width + rim * 2, sprite.height + rim * 2, paint),
    x: x - rim,
    y: y - rim,
  }
}

/** An empty box, for a font that has nothing to show for a missing letter. */
function box(size: number): Glyph {
  const [width, height, line] = [Math.ceil(size * 0.5), Math.ceil(size * 0.7), Math.ceil(size / 16)]
  const paint = (g: Graphics): void =>
    g.stroke(rect(line / 2, line / 2, width - line, height - line), '#fff', line)
  return { sprite: painted(width, height, paint), x: 0, y: -height, advance: width + line }
}

/** A font whose letters are sprites. */
export class BitmapFace implements Face {
  readonly typesetter = typesetter
  readonly pixels = true
  readonly size: number
  readonly lineHeight: number
  readonly height: number
  readonly base: number
  readonly #name = `bitmap font ${++made}`
  readonly #glyphs: Map<string, Glyph>
  readonly #space: Glyph
  readonly #missing: Glyph
  /** The glyphs for each letter that has been asked for. */
  readonly #letters = new Map<string, Glyph[]>()
  /** The pieces that have been set, by their text. */
  readonly #rows = new Map<string, GlyphRow>()
  readonly #leftwardRows = new Map<string, GlyphRow>()
  /** Pieces that have been painted whole. */
  readonly #wholes = new Map<string, Stamp>()

  constructor({ size, height, base, glyphs }: Design) {
    const empty = box(size)
    this.size = size
    this.height = this.lineHeight = height / size
    this.base = base / size
    this.#glyphs = glyphs
    this.#space = glyphs.get(' ') ?? { x: 0, y: 0, advance: Math.ceil(size / 3) }
    this.#missing = glyphs.get('\ufffd') ?? glyphs.get('?') ?? { ...empty, y: empty.y + base }
  }

  toString(): string {
    return this.#name
  }

  width(_: Graphics, text: string, style: PieceStyle): number {
    return (this.#rowOf(text, style).width * style.size) / this.size
  }

  fill(g: Graphics, text: string, x: number, y: number, style: PieceStyle): void {
    this.#draw(g, text, x, y, style, { tint: style.color }, 0)
  }

  outline(g: Graphics, text: string, x: number, y: number, style: PieceStyle): void {
    const rim = (rimOf(style, style.size) * this.size) / style.size
    if (rim)
      this.#draw(g, text, x, y, style, { tint: style.outline }, Math.min(Math.round(rim) || 1, WIDEST_RIM))
  }

  #draw(
    g: Graphics,
    text: string,
    x: number,
    y: number,
    style: PieceStyle,
    look: SpriteStyle,
    rim: number,
  ): void {
    const scale = style.size / this.size
    // A gradient runs across all the letters, and translucent outlines must not add up where they overlap.
    if (typeof look.tint === 'object' || (rim && g.alpha < 1)) {
      const key = `${rim} ${style.direction} ${text}`
      const whole = this.#wholes.get(key) ?? keep(this.#wholes, key, this.#whole(text, style, rim), 200)
      press(g, whole, x, y, scale, look)
    } else {
      const { glyphs, pens } = this.#rowOf(text, style)
      for (let i = 0; i < glyphs.length; i++)
        press(g, stampOf(glyphs[i], rim), x + pens[i] * scale, y, scale, look)
    }
  }

  /** A piece as one picture, which is as high as a line at least. */
  #whole(text: string, style: PieceStyle, rim: number): Stamp {
    const stamps: Stamp[] = []
    let [left, top, right, bottom] = [0, 0, 1, this.size * this.height]
    const { glyphs, pens } = this.#rowOf(text, style)
    for (const [i, pen] of pens.entries()) {
      const { sprite, x, y } = stampOf(glyphs[i], rim)
      if (!sprite) continue
      stamps.push({ sprite, x: pen + x, y })
      left = Math.min(left, pen + x)
      top = Math.min(top, y)
      right = Math.max(right, pen + x + sprite.width)
      bottom = Math.max(bottom, y + sprite.height)
    }
    const paint = (g: Graphics): void => {
      for (const stamp of stamps) press(g, stamp, -left, -top, 1)
    }
    return { sprite: painted(right - left, bottom - top, paint), x: left, y: top }
  }

  /** A piece is measured, outlined and filled, and mostly again in the next frame, so it is set only once. */
  #rowOf(text: string, { direction }: PieceStyle): GlyphRow {
    const rows = direction === 'rtl' ? this.#leftwardRows : this.#rows
    return (
      rows.get(text) ??
      keep(
        rows,
        text,
        this.#set(direction === 'rtl' ? lettersOf(text).map(mirrored).reverse() : lettersOf(text)),
        ROWS,
      )
    )
  }

  #set(letters: readonly string[]): GlyphRow {
    const row: GlyphRow = { glyphs: [], pens: [], width: 0 }
    let last: Glyph | undefined
    for (const letter of letters)
      for (const glyph of this.#letters.get(letter) ??
        keep(this.#letters, letter, this.#find(letter), 20_000)) {
        row.width += last?.kerning?.get(glyph) ?? 0
        row.glyphs.push(glyph)
        row.pens.push(row.width)
        row.width += glyph.advance
        last = glyph
      }
    return row
  }

  /** The glyphs of a letter, or of the nearest thing to it that the font has. */
  #find(letter: string): Glyph[] {
    if (/^\s$/.test(letter)) return [(letter !== '\t' && this.#glyphs.get(letter)) || this.#space]
    const seen = letter.replace(/[\p{DI}\p{Cc}]/gu, '')
    const place = PLAINER.indexOf(seen)
    const bare = place % 2 === 0 ? PLAINER[place + 1] : seen.normalize('NFKD').replace(/\p{M}/gu, '')
    for (const form of [seen, seen.normalize(), bare])
      for (const cased of [form, form.toUpperCase(), form.toLowerCase()]) {
        const glyphs = Array.from(cased, (character) => this.#glyphs.get(character))
        if (glyphs.every((glyph) => glyph !== undefined)) return glyphs
      }
    return [this.#missing]
  }
}

function mirrored(letter: string): string {
  const place = MIRRORS.indexOf(letter)
  return place < 0 ? letter : MIRRORS[place ^ 1]
}

/** A glyph itself or, with a `rim`, its outline. */
function stampOf(glyph: Glyph, rim: number): Stamp {
  if (!rim) return glyph
  const known = tableOf(outlines, glyph)
  return known.get(rim) ?? keep(known, rim, grown(glyph, rim), WIDEST_RIM)
}
