import { checkPoint } from '../geometry/measure.ts'
import { fail, whole } from '../math/check.ts'
import type { RigidBody, World } from './types.ts'

/** Fails unless `world` is one. */
export function checkWorld(where: string, world: World): void {
  if (!world?.$memory) fail(where, 'a world from createWorld()', world)
}

/** Fails, naming the field, if a setting of a world makes no sense. */
export function checkWorldSettings({ gravity, substeps }: Pick<World, 'gravity' | 'substeps'>): void {
  checkPoint('gravity', gravity)
  whole('substeps', substeps, 4, 32)
}

/** Fails, saying why, unless `body` is in `world`. */
export function checkMember(where: string, world: World, body: RigidBody): void {
  if (world.$memory.owners[body?.$slot] === body && body) return
  if (body?.$slot === undefined) fail(where, 'a body from addBody()', body)
  throw new Error(
    body.$slot < 0
      ? `${where}: this body has been removed from its world.`
      : `${where}: this body is of another world, or is a copy. A body cannot be in two worlds.`,
  )
}
