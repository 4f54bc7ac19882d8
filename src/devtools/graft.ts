import { clone } from '../core/state/clone.ts'
import { isReference } from '../core/state/plain.ts'
import type { World } from '../physics/types.ts'

type Fields = Record<string, unknown>

/** Gives `state` the fields that a new `init` makes, `after`, and the old one, `before`, did not. */
export function graft(state: unknown, before: unknown, after: unknown, seen = new Set<unknown>()): void {
  if (!isReference(state) || Object.isFrozen(state) || seen.has(state)) return
  seen.add(state)
  if (Array.isArray(state) && Array.isArray(before) && Array.isArray(after)) {
    // What came into a list in play is taken to be like its first item.
    const shared = Math.min(before.length, after.length)
    for (const [i, item] of state.entries())
      graft(item, before[i < shared ? i : 0], after[i < shared ? i : 0], seen)
  } else if (isWorld(state) && isWorld(before) && isWorld(after)) {
    graftBodies(state, before, after, seen)
  } else if (hasFields(state) && hasFields(before) && hasFields(after)) {
    for (const key of Object.keys(after))
      if (key in before) graft(state[key], before[key], after[key], seen)
      else if (!(key in state)) state[key] = clone(after[key])
  }
}

/** A world's bodies are not alike: a crate must not gain the `fixed` of a wall that has taken its place in the list. */
function graftBodies(world: World, before: World, after: World, seen: Set<unknown>): void {
  graft(world.ground, before.ground, after.ground, seen)
  if (before.bodies.length !== after.bodies.length) return
  for (const [i, old] of before.bodies.entries()) {
    const [kept, made] = [world.$memory.owners[old.$slot], after.bodies[i]]
    if (kept?.shape === old.shape && made.shape === old.shape && made.x === old.x && made.y === old.y)
      graft(kept, old, made, seen)
  }
}

function isWorld(value: unknown): value is World {
  return hasFields(value) && '$memory' in value && 'bodies' in value
}

function hasFields(value: unknown): value is Fields {
  return isReference(value) && Object.getPrototypeOf(value) === Object.prototype
}
