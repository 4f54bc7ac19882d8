// A scene as a game, in pixels and ticks.
import { circle, createRun, defineGame, polygon, rect, type Shape } from 'tickwright'
import { addBody, addHinge, createWorld, type RigidBody, stepWorld, type World } from 'tickwright/physics'
import {
  inPixels,
  inPixelsATick,
  PIXELS,
  type Scene,
  type Simulation,
  type Thing,
  TICKS_A_SECOND,
} from './world.ts'

function shapeOf(thing: Thing): Shape {
  const { x, y } = inPixels(thing)
  if (thing.shape === 'circle') return circle(x, y, thing.r * PIXELS)
  if (thing.shape === 'polygon') return polygon(x, y, thing.points.map(inPixels))
  const [w, h] = [thing.w * PIXELS, thing.h * PIXELS]
  return rect(x - w / 2, y - h / 2, w, h)
}

function add(world: World, thing: Thing): RigidBody {
  const velocity = inPixelsATick(thing.velocity ?? { x: 0, y: 0 })
  return addBody(world, shapeOf(thing), { velocity })
}

/** Our side, whose world can also be reached and added to. */
export interface OurSimulation extends Simulation {
  world(): World
  add(thing: Thing): RigidBody
}

export function simulate({ gravity, walls, bodies, hinges }: Scene, sleep = false): OurSimulation {
  const game = defineGame({
    id: 'bench',
    size: [800, 600],
    init() {
      const world = createWorld({ gravity: { x: 0, y: (gravity * PIXELS) / TICKS_A_SECOND ** 2 }, sleep })
      for (const wall of walls) addBody(world, shapeOf(wall), { fixed: true })
      const added = bodies.map((thing) => add(world, thing))
      for (const pin of hinges)
        addHinge(world, pin.a === undefined ? world.ground : added[pin.a], added[pin.b], inPixels(pin))
      return { world }
    },
    update: ({ world }) => stepWorld(world),
    draw() {},
  })
  const run = createRun(game)
  return {
    step: () => run.step(),
    poses: () =>
      run.state.world.bodies.slice(walls.length, walls.length + bodies.length).map((body) => {
        const centre = body.shape === 'rect' ? { x: body.x + body.w / 2, y: body.y + body.h / 2 } : body
        return { x: centre.x / PIXELS, y: centre.y / PIXELS, angle: body.angle }
      }),
    save() {
      const snapshot = run.snapshot()
      return () => run.restore(snapshot)
    },
    world: () => run.state.world,
    add: (thing) => add(run.state.world, thing),
  }
}
