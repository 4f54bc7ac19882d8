// Fetches a project with its levels and pictures.
import { readBytes, reading, readText } from '../../core/assets/read.ts'
import { spriteFrom } from '../../core/assets/sprite.ts'
import type { Asset, Host } from '../../core/types/assets.ts'
import type { Sprite } from '../../core/types/game.ts'
import { beside, locate } from '../files/paths.ts'
import { each, parseJson } from '../files/read.ts'
import { tilesetUidOf } from './cells.ts'
import { itemType } from './fields.ts'
import { LdtkProject } from './project.ts'
import { check, defOf, type RawLevel, type RawProject } from './schema.ts'
import { checkForm, type LdtkSettings } from './solidity.ts'
import { worldsOf } from './worlds.ts'

/** The paths of the pictures that levels show. Projects often keep tilesets that nothing uses any more. */
function picturesOf({ defs }: RawProject, levels: RawLevel[]): string[] {
  const layers = levels.flatMap((level) => level.layerInstances ?? [])
  const entities = layers.flatMap((layer) => layer.entityInstances)
  const inFields = [...levels, ...entities]
    .flatMap((owner) => owner.fieldInstances)
    .flatMap((field) => (itemType(field.__type) === 'Tile' ? field.__value : []))
  const used = new Set([
    ...layers.map((layer) => tilesetUidOf(layer, defOf(defs.layers, layer.layerDefUid, 'layer'))),
    ...[...entities.map((entity) => entity.__tile), ...inFields].map((part) => Object(part).tilesetUid),
  ])
  const paths = [
    ...defs.tilesets.filter(({ uid }) => used.has(uid)).map((set) => set.relPath),
    ...levels.map((level) => level.bgRelPath),
  ]
  return [...new Set(paths)].filter((path): path is string => !!path)
}

/**
 * Loads an LDtk project with all its levels, from a URL or in Node from a path. Pictures are loaded only with a
 * `host`; a game gets them by declaring the project with {@link ldtk}.
 */
export function loadLdtk(url: string | URL, settings: LdtkSettings = {}, host?: Host): Promise<LdtkProject> {
  const open = <T>(path: string, load: (file: string) => Promise<T>): Promise<T> => {
    const file = locate(url, beside('', path))
    return reading(file, () => load(file))
  }
  return reading(url, async () => {
    checkForm('loadLdtk', settings)
    const project = check('project', parseJson(await readText(url)))
    const levels = worldsOf(project).flatMap((world) => world.levels)
    await each(
      levels.filter((level) => !level.layerInstances && level.externalRelPath),
      (level) =>
        open(level.externalRelPath!, async (file) => {
          const { layerInstances, fieldInstances } = check('level', parseJson(await readText(file)))
          Object.assign(level, { layerInstances, fieldInstances })
        }),
    )
    const paths = picturesOf(project, levels)
    const aseprite = paths.find((path) => /\.ase(prite)?$/i.test(path))
    if (aseprite)
      throw new Error(
        `its picture ${aseprite} is an Aseprite file; export it as a PNG, and choose that in LDtk`,
      )
    const pictures = new Map<string, Sprite>()
    if (host)
      await each(paths, (path) =>
        open(path, async (file) =>
          pictures.set(path, spriteFrom(await host.image(await readBytes(file), file))),
        ),
      )
    return new LdtkProject(project, settings, pictures)
  })
}

/** Declares an LDtk project among a game's `assets`. The rules can read it, and `draw` gets it with its pictures. */
export function ldtk(url: string | URL, settings: LdtkSettings = {}): Asset<LdtkProject, true> {
  checkForm('ldtk', settings)
  return { data: true, load: (host) => loadLdtk(url, settings, host), digest: (project) => project.digest() }
}
