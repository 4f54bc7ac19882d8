import type { Graphics } from '../core/types/game.ts'
import { circle } from '../geometry/shapes.ts'
import { move } from '../math/vector.ts'
import { allContacts, type stepWorld } from '../physics/index.ts'
import type { BodyContact, World } from '../physics/types.ts'
import { HIT, MISS, noting, outline } from './outlines.ts'

const ASLEEP = '#94a3b8'
const JOINT = '#facc15'

function outlineWorld(world: World, contacts: readonly BodyContact[], g: Graphics, width: number): void {
  for (const body of world.bodies)
    for (const shape of [body, ...(body.parts ?? [])]) outline(g, shape, body.asleep ? ASLEEP : MISS, width)
  for (const { from, to } of world.joints) {
    g.line(from, to, '#0009', width * 2)
    g.line(from, to, JOINT, width)
    for (const end of [from, to]) outline(g, { x: end.x, y: end.y }, JOINT, width)
  }
  for (const { point, normal } of contacts) {
    g.line(point, move({ ...point }, normal, width * 10), HIT, width)
    g.fill(circle(point.x, point.y, width * 2.2), HIT)
  }
}

/** A `stepWorld` that notes the world, so that its bodies, joints and contacts can be outlined. */
export function watchSteps(step: typeof stepWorld): typeof stepWorld {
  return (world, ground) => {
    step(world, ground)
    let contacts: BodyContact[] | undefined
    noting()?.worlds.set(world, (g, width) => {
      contacts ??= allContacts(world)
      outlineWorld(world, contacts, g, width)
    })
  }
}
