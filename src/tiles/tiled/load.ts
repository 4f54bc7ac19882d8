// Fetches a map and all that it names, and puts that into it.

import { readBytes, reading } from '../../core/assets/read.ts'
import { spriteFrom } from '../../core/assets/sprite.ts'
import { checkSettings } from '../../core/definition/settings.ts'
import type { Asset, Host } from '../../core/types/assets.ts'
import type { Sprite } from '../../core/types/game.ts'
import { fail } from '../../math/check.ts'
import { ID } from '../blocks.ts'
import { digestOf } from '../digest.ts'
import { beside, locate } from '../files/paths.ts'
import { each } from '../files/read.ts'
import type { TileMap } from '../map.ts'
import { build, chunksOf } from './build.ts'
import { applyClasses, loadClasses } from './classes.ts'
import { withoutColor } from './color-key.ts'
import { readContents } from './contents.ts'
import { rebase } from './rebase.ts'
import { check, type Files, flatten, type RawMap, type RawObject, type RawTileset } from './schema.ts'
import { unpack } from './unpack.ts'

/** What a Tiled map needs and does not name itself. Addresses are written as the map's own is. */
export interface TiledSettings {
  /** The file with the defaults of its classes: a `.tiled-project`, exported property types or object types. */
  classes?: string | URL
  /** The font files for its text objects, by the name of the family in Tiled. */
  fonts?: Readonly<Record<string, string | URL>>
}

async function readFile<Kind extends keyof Files>(kind: Kind, url: string | URL): Promise<Files[Kind]> {
  const contents = (await readContents(url)) as Record<string, unknown>
  // Tiled never writes these, and refusing them leaves no way for files to name each other in a circle.
  const inner = kind === 'tileset' ? contents.source : kind === 'template' && Object(contents.object).template
  if (inner) throw new Error(`a ${kind} cannot include itself or another ${kind}, but it names ${inner}`)
  return check(kind, contents)
}

/** The files that one map names, each read once. Paths are from the map's folder. */
class Folder {
  readonly #url: string | URL
  readonly #loads = new Map<string, Promise<unknown>>()

  constructor(url: string | URL) {
    this.#url = url
  }

  file<Kind extends 'tileset' | 'template'>(kind: Kind, path: string): Promise<Files[Kind]> {
    return this.#once(kind, path, async (url) => rebase(await readFile(kind, url), path))
  }

  picture(host: Host, path: string, clear = ''): Promise<Sprite> {
    return this.#once(clear, path, async (url) => {
      const file = await readBytes(url)
      return spriteFrom(await (clear ? withoutColor(host, file, url, clear) : host.image(file, url)))
    })
  }

  #once<T>(kind: string, path: string, load: (url: string) => Promise<T>): Promise<T> {
    const key = `${kind} ${path}`
    const url = locate(this.#url, path)
    if (!this.#loads.has(key))
      this.#loads.set(
        key,
        reading(url, () => load(url)),
      )
    return this.#loads.get(key) as Promise<T>
  }
}

/** Puts tilesets and templates into a map, and returns its tilesets. */
async function inline(map: RawMap, folder: Folder): Promise<RawTileset[]> {
  const firstIds = new Map<string, number>()
  const tilesets = await Promise.all(
    map.tilesets.map(async (set): Promise<RawTileset> => {
      if (!('source' in set)) return set
      firstIds.set(beside('', set.source), set.firstgid)
      return { ...(await folder.file('tileset', beside('', set.source))), firstgid: set.firstgid }
    }),
  )
  const apply = async (objects: RawObject[], inMap: boolean): Promise<void> => {
    const copies = objects.filter((object) => object.template)
    await each(copies, (object) => folder.file('template', beside('', object.template!)))
    // In order from here on, so that added tilesets get the same ids however fast their files come.
    for (const own of copies) {
      const { object, tileset } = await folder.file('template', beside('', own.template!))
      let gid = inMap ? object.gid : 0
      if (gid && tileset) {
        const { source, firstgid } = tileset
        if (!firstIds.has(source)) {
          const ends = tilesets.map((set) =>
            set.tiles.reduce(
              (end, { id }) => Math.max(end, set.firstgid + id + 1),
              set.firstgid + (set.tilecount || 1 << 16),
            ),
          )
          firstIds.set(source, Math.max(1, ...ends))
          tilesets.push({ ...(await folder.file('tileset', source)), firstgid: firstIds.get(source)! })
        }
        gid = ((gid & ~ID) >>> 0) + (gid & ID) - firstgid + firstIds.get(source)!
      }
      const properties = [...(object.properties ?? []), ...(own.properties ?? [])]
      const type = own.type || own.class || object.type || object.class
      Object.assign(own, { ...object, gid, ...own, type, properties, template: undefined })
    }
  }
  await apply(
    flatten(map.layers).flatMap(([layer]) => layer.objects),
    true,
  )
  await apply(
    tilesets.flatMap((set) => set.tiles.flatMap((tile) => tile.objectgroup.objects)),
    false,
  )
  map.tilesets = tilesets
  return tilesets
}

function checked(where: string, settings: TiledSettings): TiledSettings {
  if (typeof settings === 'string') fail(where, 'settings such as { classes: url }', settings)
  checkSettings(where, settings, 'classes fonts')
  return settings ?? {}
}

/**
 * Loads a map that Tiled saved, as XML or JSON, from a URL or in Node from a path. Pictures are loaded only
 * with a `host`; a game gets them by declaring the map with {@link tiled}.
 */
export function loadTiled(url: string | URL, settings?: TiledSettings, host?: Host): Promise<TileMap>
/** The same, with pictures and no settings. */
export function loadTiled(url: string | URL, host: Host | undefined): Promise<TileMap>
export function loadTiled(
  url: string | URL,
  settings: TiledSettings | Host = {},
  host?: Host,
): Promise<TileMap> {
  if ('image' in Object(settings)) return loadTiled(url, {}, settings as Host)
  return reading(url, async () => {
    const { classes, fonts = {} } = checked('loadTiled', settings as TiledSettings)
    const map = await readFile('map', url)
    const folder = new Folder(url)
    await each(chunksOf(map), async ([layer, chunk]) => {
      if (typeof chunk.data === 'string')
        chunk.data = await unpack(chunk.data, layer, chunk.width * chunk.height)
    })
    const tilesets = await inline(map, folder)
    if (classes) applyClasses(map, tilesets, await loadClasses(classes, url))
    if (host)
      await each(Object.entries(fonts), ([family, file]) =>
        reading(file, async () => host.font(await readBytes(file), family)),
      )
    const pictures = new Map<object, Sprite>()
    const owners = [
      ...tilesets.flatMap((set) => [set, ...set.tiles]),
      ...flatten(map.layers).map(([layer]) => layer),
    ]
    if (host)
      await each(
        owners.filter((owner) => owner.image),
        async (owner) =>
          pictures.set(owner, await folder.picture(host, owner.image!, owner.transparentcolor)),
      )
    return build(map, pictures, {})
  })
}

/** Declares a Tiled map among a game's `assets`. The rules can read it, and `draw` gets it with its pictures. */
export function tiled(url: string | URL, settings: TiledSettings = {}): Asset<TileMap, true> {
  checked('tiled', settings)
  return { data: true, load: (host) => loadTiled(url, settings, host), digest: digestOf }
}
