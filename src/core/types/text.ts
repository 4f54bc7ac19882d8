import type { Color } from './styles.ts'

/** Text with spans, sprites or hidden letters: from `rich`, `span` or `reveal`. It belongs to the view. */
export interface RichText {
  /** All its letters, with U+FFFC for each sprite. */
  readonly plain: string
}

/** What `g.text` writes. */
export type Words = string | number | RichText

/** A font whose letters are pictures: from `bitmapFont` or `gridFont`. */
export interface BitmapFont {
  /** The text size at which one of its pixels measures one unit. */
  readonly size: number
  /** Its own distance from line to line, in font sizes. */
  readonly lineHeight: number
}

/** How text is set. */
export interface TextStyle {
  /** The font size in game units: 16, or a bitmap font's own, unless given. */
  size?: number
  /** A CSS font family or a bitmap font: `'sans-serif'` unless given. */
  font?: string | BitmapFont
  bold?: boolean
  italic?: boolean
  /** Unless given, black or white: whichever shows on the game's background. It tints a bitmap font. */
  color?: Color
  /** The colour of a rim round the letters. It takes no room. */
  outline?: Color
  /** How far that rim reaches, in game units: 0.075 of the size unless given, and at most half of it. */
  outlineWidth?: number
  /** The way in which a line is read, which places its punctuation and its foreign words: `'ltr'` unless given. */
  direction?: 'ltr' | 'rtl'
  /** What lies at x: the side at which reading starts, unless given. */
  align?: 'left' | 'center' | 'right'
  /** What lies at y, of all the lines together: `'top'` unless given. */
  baseline?: 'top' | 'middle' | 'bottom'
  /** The distance from line to line, in font sizes: 1.25, or a bitmap font's own, unless given. */
  lineHeight?: number
}
