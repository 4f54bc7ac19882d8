import type { Rect } from '../../geometry/shapes.ts'
import { oneOf } from '../../math/check.ts'
import { TileMap } from '../map.ts'
import { frozen, type Plan } from '../model.ts'
import type { Entity } from './entities.ts'

/** A level that touches another. */
export interface Neighbour {
  /** Its name, for `project.level`. */
  readonly level: string
  /** `n`, `e`, `s` or `w`; `ne`, `se`, `sw` or `nw` at a corner; or `above`, `below` or `overlap`. */
  readonly side: string
}

/** Who a level is, and where. */
export type Whereabouts = Pick<LdtkLevel, 'name' | 'iid' | 'world' | 'area' | 'depth' | 'neighbours'>

/** A level of an LDtk project. It is a map like any other, whose coordinates start at its own top left. */
export class LdtkLevel extends TileMap {
  /** Its identifier; `'World/Level'` if a level of another world has the same. */
  declare readonly name: string
  declare readonly iid: string
  /** The name of its world: `'World'` in a project that has only one. */
  declare readonly world: string
  /** Where it lies in its world. Levels of a linear world lie end to end. */
  declare readonly area: Readonly<Rect>
  /** Its floor, where levels lie over each other. */
  declare readonly depth: number
  declare readonly neighbours: readonly Neighbour[]
  readonly #types: readonly string[]

  /** @internal */
  constructor(plan: Plan, whereabouts: Whereabouts, types: readonly string[]) {
    super(plan)
    Object.assign(this, frozen(whereabouts))
    this.#types = types
  }

  /** Its entities of a type or with a tag, in all layers from the bottom up; with neither, all of them. */
  entities(typeOrTag?: string): Entity[] {
    const all = this.objects() as Entity[]
    if (typeOrTag === undefined) return all
    oneOf('level.entities', typeOrTag, this.#types)
    return all.filter(({ type, tags }) => type === typeOrTag || tags.includes(typeOrTag))
  }
}
