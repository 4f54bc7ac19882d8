import type { Graphics } from '../../core/types/game.ts'
import type { BitmapFont, TextStyle } from '../../core/types/text.ts'
import { BASELINE, LINE_HEIGHT, SIZE } from '../../render/text.ts'

/** The style of a piece of a line, with nothing left to a default that depends on the whole. */
export interface PieceStyle extends TextStyle {
  size: number
}

/** A kind of font, as the typesetter uses it. It sets a piece of one style and one direction from its top left. */
export interface Face extends BitmapFont {
  /** The height of one line, and how far down its baseline lies, in font sizes. */
  readonly height: number
  readonly base: number
  /** Whether it has pixels of its own, on which lines and sprites should lie. */
  readonly pixels: boolean
  width(g: Graphics, text: string, style: PieceStyle): number
  fill(g: Graphics, text: string, x: number, y: number, style: PieceStyle): void
  outline(g: Graphics, text: string, x: number, y: number, style: PieceStyle): void
}

/** Any CSS font, which `g` sets by itself. */
const CSS_FACE: Face = {
  size: SIZE,
  lineHeight: LINE_HEIGHT,
  height: 1,
  base: BASELINE,
  pixels: false,
  width: (g, text, style) => g.measure(text, style).width,
  fill: (g, text, x, y, style) =>
    g.text(text, x, y, style.outline ? { ...style, outline: undefined } : style),
  outline: (g, text, x, y, style) => g.text(text, x, y, { ...style, color: 'transparent' }),
}

export function faceOf({ font }: TextStyle): Face {
  return font && typeof font === 'object' ? (font as Face) : CSS_FACE
}
