import { describe, fail, finite } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'
import { MOST_CELLS } from '../blocks.ts'
import { canonical, digestOf } from '../digest.ts'
import type { Entity } from './entities.ts'
import { LdtkLevel } from './level.ts'
import { planOf } from './plan.ts'
import { type RawProject, within } from './schema.ts'
import { checkNames, type LdtkSettings } from './solidity.ts'
import { type Pictures, Tiles } from './tiles.ts'
import { placeLevels } from './worlds.ts'

/** The levels of an LDtk project. It never changes, so the state holds only the name of a level. */
export class LdtkProject {
  /** Every level, in the order of the project and world by world. */
  readonly levels: readonly LdtkLevel[]
  readonly #named = new Map<string, LdtkLevel>()
  readonly #entities: ReadonlyMap<string, Entity>
  readonly #tiles: Tiles
  readonly #settings: LdtkSettings

  /** @internal */
  constructor(raw: RawProject, settings: LdtkSettings, pictures: Pictures) {
    checkNames(settings, raw.defs)
    const placed = placeLevels(raw)
    const layers = placed.flatMap(([level]) => level.layerInstances ?? [])
    if (
      layers.reduce(
        (cells, { __cWid, __cHei, __type }) => cells + (__type === 'Entities' ? 0 : __cWid * __cHei),
        0,
      ) > MOST_CELLS
    )
      throw new Error(`it is too large: its layers hold more than ${MOST_CELLS} cells`)
    const tiles = new Tiles(raw.defs.tilesets, settings, pictures)
    const types = [...new Set(raw.defs.entities.flatMap(({ identifier, tags }) => [identifier, ...tags]))]
    this.levels = Object.freeze(
      placed.map(([level, where]) =>
        within(
          `the level "${where.name}"`,
          () => new LdtkLevel(planOf(level, where.name, raw, tiles, pictures), where, types),
        ),
      ),
    )
    for (const level of this.levels)
      for (const name of [level.iid, `${level.world}/${level.name}`, level.name]) this.#named.set(name, level)
    this.#entities = new Map(
      this.levels.flatMap((level) => level.entities().map((entity) => [entity.iid, entity])),
    )
    this.#tiles = tiles
    this.#settings = settings
  }

  /** The level of a name, an iid or a place in `levels`; with none, the first. */
  level(name: string | number = 0): LdtkLevel {
    return (
      (typeof name === 'number' ? this.levels[name] : this.#named.get(name)) ??
      fail(
        'project.level',
        `one of the levels [${this.levels.slice(0, 20).map((level) => describe(level.name))}]`,
        name,
      )
    )
  }

  /** The level that holds a point of the world, if any, in the same world and at the same depth as `near`. */
  levelAt(point: Point, near: LdtkLevel = this.level()): LdtkLevel | undefined {
    const x = finite('project.levelAt x', point?.x)
    const y = finite('project.levelAt y', point.y)
    return this.levels.find(
      ({ area, world, depth }) =>
        world === near.world &&
        depth === near.depth &&
        x >= area.x &&
        x < area.x + area.w &&
        y >= area.y &&
        y < area.y + area.h,
    )
  }

  /** The entity that a reference field points to, in any level. */
  entity(iid: string): Entity {
    return this.#entities.get(iid) ?? fail('project.entity', 'the iid of an entity', iid)
  }

  /** What the rules can see of it, as plain data to hash. Stored replays depend on what is listed here. @internal */
  digest(): unknown {
    const palettes = [...this.#tiles.ofLayers.values()].map(({ described }) =>
      described.map(({ tile }) => tile),
    )
    const { solid, oneWay = [] } = this.#settings
    const levels = this.levels.map((level) => {
      const { name, iid, world, area, depth, neighbours, plan } = level
      const grids = plan.layers.map(
        (layer) => layer.kind === 'tiles' && [layer.own!.layout.across, layer.own!.range],
      )
      return [canonical([name, iid, world, area, depth, neighbours, grids]), digestOf(level)]
    })
    return [canonical([palettes, solid?.toSorted(), oneWay.toSorted()]), levels]
  }
}
