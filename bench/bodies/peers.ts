// A scene in each peer, in the units that it is tuned for and with its default solver.
import RAPIER from '@dimforge/rapier2d-deterministic-compat'
import Matter from 'matter-js'
import * as planck from 'planck'
import type { Point } from 'tickwright'
import {
  FRICTION,
  inPixels,
  inPixelsATick,
  PIXELS,
  type Scene,
  type Simulation,
  type Thing,
  TICKS_A_SECOND,
} from './world.ts'

await RAPIER.init()

const ORIGIN = { x: 0, y: 0 }

/** A pin as seen from the centre of a body, or from the world. */
const arm = (pin: Point, { x, y }: Point = ORIGIN): Point => ({ x: pin.x - x, y: pin.y - y })

/** Matter's friction is no coefficient, and its stacks shake at 0.6, so it keeps its own. */
function inMatter({ gravity, walls, bodies, hinges }: Scene): Simulation {
  const { Bodies, Body, Composite, Constraint, Engine } = Matter
  // Its gravity is in pixels and milliseconds.
  const engine = Engine.create({ gravity: { x: 0, y: gravity * PIXELS, scale: 1e-6 } })
  const add = (thing: Thing, isStatic: boolean): Matter.Body => {
    const { x, y } = inPixels(thing)
    const body =
      thing.shape === 'box'
        ? Bodies.rectangle(x, y, thing.w * PIXELS, thing.h * PIXELS, { isStatic })
        : thing.shape === 'circle'
          ? Bodies.circle(x, y, thing.r * PIXELS, { isStatic })
          : Bodies.fromVertices(x, y, [thing.points.map(inPixels)], { isStatic })
    if (thing.velocity) Body.setVelocity(body, inPixelsATick(thing.velocity))
    Composite.add(engine.world, body)
    return body
  }
  for (const wall of walls) add(wall, true)
  const added = bodies.map((thing) => add(thing, false))
  for (const { a = -1, b, ...pin } of hinges) {
    const [pointA, pointB] = [a, b].map((i) => inPixels(arm(pin, bodies[i])))
    Composite.add(
      engine.world,
      Constraint.create({ bodyA: added[a], bodyB: added[b], pointA, pointB, length: 0 }),
    )
  }
  return {
    step: () => Engine.update(engine, 1000 / TICKS_A_SECOND),
    poses: () => added.map(({ position: { x, y }, angle }) => ({ x: x / PIXELS, y: y / PIXELS, angle })),
  }
}

function inPlanck({ gravity, walls, bodies, hinges }: Scene): Simulation {
  const world = new planck.World({ gravity: { x: 0, y: gravity }, allowSleep: false })
  const add = (thing: Thing, type: planck.BodyType): planck.Body => {
    const body = world.createBody({ type, position: thing, linearVelocity: thing.velocity ?? ORIGIN })
    const shape =
      thing.shape === 'box'
        ? new planck.Box(thing.w / 2, thing.h / 2)
        : thing.shape === 'circle'
          ? new planck.Circle(thing.r)
          : new planck.Polygon(thing.points)
    body.createFixture(shape, { density: 1, friction: FRICTION })
    return body
  }
  for (const wall of walls) add(wall, 'static')
  const added = bodies.map((thing) => add(thing, 'dynamic'))
  const ground = world.createBody()
  for (const { a = -1, b, ...pin } of hinges)
    world.createJoint(new planck.RevoluteJoint({}, added[a] ?? ground, added[b], pin))
  return {
    step: () => world.step(1 / TICKS_A_SECOND),
    poses: () => added.map((body) => ({ ...body.getPosition(), angle: body.getAngle() })),
  }
}

/** Rapier's bodies are in WebAssembly's memory, so a step ends by copying their places out, as a game must. */
function inRapier({ gravity, walls, bodies, hinges }: Scene): Simulation {
  const { ColliderDesc, JointData, RigidBodyDesc, World } = RAPIER
  let world = new World({ x: 0, y: gravity })
  const add = (thing: Thing, description: RAPIER.RigidBodyDesc): RAPIER.RigidBody => {
    const { x, y } = thing.velocity ?? ORIGIN
    const body = world.createRigidBody(
      description.setTranslation(thing.x, thing.y).setLinvel(x, y).setCanSleep(false),
    )
    const collider =
      thing.shape === 'box'
        ? ColliderDesc.cuboid(thing.w / 2, thing.h / 2)
        : thing.shape === 'circle'
          ? ColliderDesc.ball(thing.r)
          : ColliderDesc.convexHull(new Float32Array(thing.points.flatMap(({ x, y }) => [x, y])))!
    world.createCollider(collider.setFriction(FRICTION), body)
    return body
  }
  for (const wall of walls) add(wall, RigidBodyDesc.fixed())
  let added = bodies.map((thing) => add(thing, RigidBodyDesc.dynamic()))
  const ground = world.createRigidBody(RigidBodyDesc.fixed())
  for (const { a = -1, b, ...pin } of hinges) {
    const hinge = JointData.revolute(arm(pin, bodies[a]), arm(pin, bodies[b]))
    world.createImpulseJoint(hinge, added[a] ?? ground, added[b], true).setContactsEnabled(false)
  }
  const poses = bodies.map(({ x, y }) => ({ x, y, angle: 0 }))
  return {
    step() {
      world.step()
      for (let i = 0; i < added.length; i++) {
        added[i].translation(poses[i])
        poses[i].angle = added[i].rotation()
      }
    },
    poses: () => structuredClone(poses),
    save() {
      const bytes = world.takeSnapshot()
      return () => {
        world.free()
        world = World.restoreSnapshot(bytes)
        added = added.map(({ handle }) => world.getRigidBody(handle))
      }
    },
    free: () => world.free(),
  }
}

export const PEERS: Record<string, (scene: Scene) => Simulation> = {
  Matter: inMatter,
  planck: inPlanck,
  Rapier: inRapier,
}
