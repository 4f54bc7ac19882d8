import { checkSettings } from '../core/definition/settings.ts'
import { rect } from '../geometry/shapes.ts'
import type { Point } from '../math/vector.ts'
import { enrol } from './bodies.ts'
import { checkWorldSettings } from './members.ts'
import type { Memory, RigidBody, World } from './types.ts'

/** What `createWorld` takes. */
export interface WorldSettings {
  /** Pixels a tick, gained in each tick: `{ x: 0, y: 0.2 }` unless given. */
  gravity?: Point
  /** Whether bodies that have come to rest fall asleep: true unless given. */
  sleep?: boolean
  /** How many short steps make a tick, from 4 to 32: 5 unless given. Twice as many make stacks and joints four times as stiff. */
  substeps?: number
}

/** An empty world, to keep in the state. `B` is the type of your bodies, as its lists will give them. */
export function createWorld<B extends RigidBody = RigidBody>(settings: WorldSettings = {}): World<B> {
  checkSettings('createWorld', settings, 'gravity sleep substeps')
  const { gravity = { x: 0, y: 0.2 }, sleep = true, substeps = 5 } = settings
  checkWorldSettings({ gravity, substeps })
  const { x, y } = gravity
  const $memory: Memory = {
    owners: [],
    freeSlots: [],
    bodies: new Float64Array(0),
    contacts: new Float32Array(0),
    contactCount: 0,
    joints: new Float64Array(0),
    jointSlots: 0,
    freeJointSlots: [],
    gravity: { x, y },
  }
  const ground = enrol($memory, [rect(0, 0, 0, 0)], { fixed: true, group: 'ground' }) as World['ground']
  return {
    gravity: { x, y },
    sleep,
    substeps,
    ground,
    bodies: [],
    joints: [],
    begun: [],
    ended: [],
    broken: [],
    $memory,
  }
}
