import { image } from '../../core/assets/files.ts'
import { reading } from '../../core/assets/read.ts'
import { crop } from '../../core/assets/sprite.ts'
import { checkSettings } from '../../core/definition/settings.ts'
import type { Asset } from '../../core/types/assets.ts'
import { Sprite } from '../../core/types/game.ts'
import type { BitmapFont } from '../../core/types/text.ts'
import { fail, finite } from '../../math/check.ts'
import { BitmapFace, type Glyph } from './bitmap.ts'

/** How the letters of a {@link gridFont} lie in its picture. Lengths are in the picture's pixels. */
export interface GridFontSettings {
  /** The characters of the cells, row by row; `\n` ends a row early. Unless given, ASCII from the space on. */
  letters?: string
  /** From the start of one letter to that of the next: a cell's width unless given. */
  advance?: number
  /** That distance for the letters that differ, as in `{ 'il.': 2, mw: 6 }`. */
  advances?: Readonly<Record<string, number>>
  /** The border round all the cells. */
  margin?: number
  /** The gap between cells. */
  spacing?: number
}

function cut(picture: Sprite, width: number, height: number, settings: GridFontSettings): BitmapFont {
  const { advance = width, advances = {}, margin = 0, spacing = 0 } = settings
  const count = (side: number, cell: number): number =>
    Math.max(0, Math.floor((side - margin * 2 + spacing) / (cell + spacing)))
  const columns = count(picture.width, width)
  const cells = columns * count(picture.height, height)
  const letters =
    settings.letters ??
    String.fromCharCode(...Array.from({ length: Math.min(cells || 1, 95) }, (_, i) => 32 + i))
  const glyphs = new Map<string, Glyph>()
  let cell = 0
  for (const row of letters.normalize().split(/\r?\n/)) {
    for (const letter of row) {
      if (cell >= cells)
        fail(
          'gridFont',
          `no more letters than the ${cells} cells of ${width} × ${height} in its picture`,
          letter,
        )
      const x = margin + (cell % columns) * (width + spacing)
      const y = margin + Math.floor(cell++ / columns) * (height + spacing)
      // Spaces also fill the cells that a row does not use.
      const sprite = letter === ' ' ? undefined : crop(picture, x, y, width, height)
      if (!glyphs.has(letter)) glyphs.set(letter, { sprite, x: 0, y: 0, advance })
    }
    cell = Math.ceil(cell / columns) * columns
  }
  if (!glyphs.has(' ')) glyphs.set(' ', { x: 0, y: 0, advance })
  for (const [group, own] of Object.entries(advances))
    for (const letter of group.normalize()) {
      const glyph = glyphs.get(letter) ?? fail('gridFont advances', 'letters that the font has', letter)
      glyph.advance = finite('gridFont advances', own, 0)
    }
  return new BitmapFace({ size: height, height, base: height - Math.round(height / 8), glyphs })
}

/**
 * A font from a picture with one letter in each cell of `width` by `height`. Given a sprite it is ready at once;
 * given a file's address it is an asset.
 */
export function gridFont(
  picture: Sprite,
  width: number,
  height: number,
  settings?: GridFontSettings,
): BitmapFont
export function gridFont(
  url: string | URL,
  width: number,
  height: number,
  settings?: GridFontSettings,
): Asset<BitmapFont, false>
export function gridFont(
  source: Sprite | string | URL,
  width: number,
  height: number,
  settings: GridFontSettings = {},
): BitmapFont | Asset<BitmapFont, false> {
  if (typeof settings !== 'object') fail('gridFont', "settings, as in { letters: 'ABC' }", settings)
  checkSettings('gridFont', settings, 'letters advance advances margin spacing')
  finite('gridFont width', width, 1)
  finite('gridFont height', height, 1)
  for (const name of ['advance', 'margin', 'spacing'] as const)
    finite(`gridFont ${name}`, settings[name] ?? 0, 0)
  if (source instanceof Sprite) return cut(source, width, height, settings)
  if (typeof source !== 'string' && !(source instanceof URL))
    fail('gridFont', "a sprite or a file's address", source)
  return {
    data: false,
    async load(host) {
      const picture = await image(source).load(host)
      return reading(source, async () => cut(picture, width, height, settings))
    },
  }
}
