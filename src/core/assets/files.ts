import { hashData } from '../state/hash.ts'
import { parseFrozen } from '../state/json.ts'
import type { Asset } from '../types/assets.ts'
import type { Sprite } from '../types/game.ts'
import { readBytes, reading, readText } from './read.ts'
import { spriteFrom } from './sprite.ts'

/** Declares a picture file, which `draw` gets as a sprite. */
export function image(url: string | URL): Asset<Sprite, false> {
  return {
    data: false,
    load: (host) => reading(url, async () => spriteFrom(await host.image(await readBytes(url), `${url}`))),
  }
}

/** Declares a font file, which `draw` gets as the name to give to a text style's `font`. */
export function font(url: string | URL): Asset<string, false> {
  const family = `font${hashData([`${url}`]) >>> 0}`
  return {
    data: false,
    load: (host) =>
      reading(url, async () => {
        await host.font(await readBytes(url), family)
        return family
      }),
  }
}

/** Declares a JSON file, which the rules and `draw` get frozen. */
export function json<Value = unknown>(url: string | URL): Asset<Value, true> {
  return {
    data: true,
    load: () => reading(url, async () => parseFrozen(await readText(url)) as Value),
  }
}
