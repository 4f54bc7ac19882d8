import type { Game, Table, Tables } from './game.ts'
import { startLoading } from './loading.ts'
import { modeOf, type Options } from './options.ts'
import { readBytes, reading, readText } from './read.ts'
import { type Bitmap, type Sprite, spriteFrom } from './sprite.ts'

/** What a page, or a tool that draws, can decode. Headless loading has none, and loads only data. */
export interface Host {
  /** Decodes a picture file. */
  image(bytes: Uint8Array<ArrayBuffer>, url: string): Promise<Bitmap>
  /** Makes a font file usable under the name `family`. */
  font(bytes: Uint8Array<ArrayBuffer>, family: string): Promise<unknown>
}

/** A file that a game declares. */
export interface Asset<Value = unknown, IsData extends boolean = boolean> {
  /** Whether the rules may read it. A replay stores the digest of such an asset. */
  readonly data: IsData
  /** Fetches and decodes it. Only a data asset is ever loaded without a host. */
  load(host: IsData extends true ? Host | undefined : Host): Promise<Value>
  /** What of it the rules can see, as plain data to hash: all of it unless given. */
  digest?(value: Value): unknown
}

/** Assets by name. */
export type AssetTable = Readonly<Record<string, Asset>>

/** The values of all assets in a table. */
export type Loaded<A> = { readonly [K in keyof A]: A[K] extends Asset<infer Value> ? Value : never }

/** The values of the assets in a table that rules may read. */
export type Data<A> = Loaded<{ [K in keyof A as A[K] extends { data: false } ? never : K]: A[K] }>

/** Declares a picture file, which `draw` gets as a sprite. */
export function image(url: string | URL): Asset<Sprite, false> {
  return {
    data: false,
    load: (host) => reading(url, async () => spriteFrom(await host.image(await readBytes(url), `${url}`))),
  }
}

/** Declares a font file, which `draw` gets as the name to give to a text style's `font`. */
export function font(url: string | URL): Asset<string, false> {
  const family = `font-${`${url}`.slice(-80).replace(/\W/g, '-')}`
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
    load: () => reading(url, async () => JSON.parse(await readText(url), (_, value) => Object.freeze(value))),
  }
}

/** Loads the data assets that `createRun` needs for a game, or for the mode that `options` choose. */
export async function loadAssets<State, T extends Tables>(
  game: Game<State, T>,
  options?: Partial<Options>,
): Promise<Data<Table<T, 'assets'>>> {
  const values = {}
  await Promise.all(startLoading(modeOf(game as Game, options), values))
  return values as Data<Table<T, 'assets'>>
}
