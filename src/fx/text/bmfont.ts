import { image } from '../../core/assets/files.ts'
import { readBytes, reading } from '../../core/assets/read.ts'
import { crop } from '../../core/assets/sprite.ts'
import { checkSettings } from '../../core/definition/settings.ts'
import type { Asset, Host } from '../../core/types/assets.ts'
import type { Sprite } from '../../core/types/game.ts'
import type { BitmapFont } from '../../core/types/text.ts'
import { fail } from '../../math/check.ts'
import { beside } from '../beside.ts'
import { BitmapFace, type Glyph } from './bitmap.ts'
import { type FontCharacter, type FontFile, parseFont } from './bmfont-file.ts'

const EXPORT = 'export the font with 32-bit PNG pages'

/** Loads a page. BMFont's default settings make pages that a browser cannot decode, or would show as black boxes. */
function loadPage(url: string | URL, host: Host): Promise<Sprite> {
  const decode: Host['image'] = (bytes, name) => {
    const head = new TextDecoder('latin1').decode(bytes.subarray(0, 1024))
    if (/\.(tga|dds)$/i.test(name)) throw new Error(`browsers cannot show this kind of picture; ${EXPORT}`)
    if (head.startsWith('PNG', 1) && bytes[25] === 0 && !head.includes('tRNS'))
      throw new Error(`it is grey, with nothing transparent; ${EXPORT}`)
    return host.image(bytes, name)
  }
  return image(url).load({ ...host, image: decode })
}

function spriteOf({ character, page, box }: FontCharacter, pages: Map<number, Sprite>): Sprite | undefined {
  const [x, y, width, height] = box
  if (width <= 0 || height <= 0 || character === ' ') return undefined
  const where = `letter "${character}"`
  const picture = pages.get(page) ?? fail(where, `a page among [${[...pages.keys()]}]`, page)
  if (x < 0 || y < 0 || x + width > picture.width || y + height > picture.height)
    fail(where, `a part of the ${picture.width} × ${picture.height} picture`, box)
  return crop(picture, ...box)
}

function assemble(file: FontFile, pages: Map<number, Sprite>): BitmapFont {
  const glyphs = new Map<string, Glyph>()
  for (const entry of file.characters) {
    const { character, x, y, advance } = entry
    const sprite = spriteOf(entry, pages)
    // A missing letter must show.
    if (sprite || character !== '\ufffd') glyphs.set(character, { sprite, x, y, advance })
  }
  for (const [first, second, amount] of file.kernings) {
    const [glyph, next] = [glyphs.get(first), glyphs.get(second)]
    if (glyph && next) glyph.kerning = (glyph.kerning ?? new Map()).set(next, amount)
  }
  return new BitmapFace({ ...file, glyphs })
}

/**
 * Declares a font in the text or XML form of BMFont, which Hiero, SnowB and others also write. `draw` gets it as
 * what to give to a text style's `font`. Its pictures are those that the file names, unless `image` gives their
 * addresses (as it must when a bundler renames files).
 */
export function bitmapFont(
  url: string | URL,
  settings: { image?: string | URL | readonly (string | URL)[] } = {},
): Asset<BitmapFont, false> {
  checkSettings('bitmapFont', settings, 'image')
  const given = [settings.image].flat()
  return {
    data: false,
    load: (host) =>
      reading(url, async () => {
        const file = parseFont(await readBytes(url))
        const names: [number, string][] = file.pages.size ? [...file.pages] : [[0, '']]
        const pages = names.map(async ([id, name], i): Promise<[number, Sprite]> => {
          const address =
            given[i] ?? beside(`${url}`, name || fail(`page ${id}`, "the picture's name", name), 'bitmapFont')
          return [id, await loadPage(address, host)]
        })
        return assemble(file, new Map(await Promise.all(pages)))
      }),
  }
}
