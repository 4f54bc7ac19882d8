// A pile that falls on tiles among every kind of joint. It uses nothing but the engine, so any JavaScript runs it.
import { circle, createRun, defineGame, type Point, polygon, type Random, rect, type Shape } from 'tickwright'
import {
  addBody,
  addDrag,
  addHinge,
  addRod,
  addRope,
  addSlider,
  addSpring,
  addWeld,
  addWheel,
  applyForce,
  blast,
  createWorld,
  type RigidBody,
  removeBody,
  stepWorld,
  type World,
} from 'tickwright/physics'
import { tileMap } from 'tickwright/tiles'

/** The ticks that the pile is played for. */
export const PILE_TICKS = 600

const at = (x: number, y: number): Point => ({ x, y })
const ELL = [at(0, 0), at(24, 0), at(24, 8), at(8, 8), at(8, 24), at(0, 24)]
const WEDGE = [at(0, 0), at(26, 4), at(10, 22)]

const level = tileMap([...Array(8).fill('#              #'), '#  --         /#', '################'], {
  size: 40,
  tiles: {
    '#': { solid: true },
    '-': { oneWay: true },
    '/': { solid: polygon(0, 0, [at(0, 40), at(40, 0), at(40, 40)]) },
  },
})

function someShapes(random: Random, x: number, y: number): Shape | [Shape, ...Shape[]] {
  const size = random.float(12, 24)
  return random.pick<Shape | [Shape, ...Shape[]]>([
    circle(x, y, size / 2),
    rect(x, y, size, 18),
    polygon(x, y, ELL),
    polygon(x, y, WEDGE),
    [rect(x, y, 20, 6), circle(x + 20, y + 3, 6)],
  ])
}

function addBridge(world: World): void {
  let last: RigidBody = world.ground
  for (let x = 200; x < 360; x += 20) {
    const plank = addBody(world, rect(x, 197, 20, 6))
    addHinge(world, last, plank, at(x, 200), { limits: [-1, 1] })
    last = plank
  }
  addHinge(world, last, world.ground, at(360, 200), { breaksAt: 4 })
}

function addMachines(world: World): void {
  const chassis = addBody(world, rect(400, 320, 70, 14))
  for (const x of [412, 458]) addWheel(world, chassis, addBody(world, circle(x, 346, 12)), { motor: 0.1 })
  addWeld(world, chassis, addBody(world, rect(420, 306, 24, 14)))
  const lift = addBody(world, rect(60, 250, 60, 8))
  addSlider(world, world.ground, lift, at(0, -1), { limits: [0, 80], motor: 0.5 })
  for (const [i, tie] of [addRod, addRope, addSpring].entries())
    tie(world, world.ground, addBody(world, circle(470 + 30 * i, 150, 10)), { from: at(430 + 30 * i, 100) })
  addDrag(world, addBody(world, rect(150, 150, 20, 20)), at(152, 152))
  addBody(world, rect(380, 240, 80, 6), { kinematic: true, spin: 0.03 })
  addBody(world, rect(200, 300, 160, 40), { fixed: true, sensor: true })
}

/** Bodies come, go, sleep and are thrown as it plays, and the state keeps a tally of what the world reports. */
export const pile = defineGame({
  id: 'pile',
  size: [640, 400],
  init({ random }) {
    const world = createWorld()
    addBridge(world)
    addMachines(world)
    const loose = Array.from({ length: 48 }, (_, i) =>
      addBody(world, someShapes(random, 70 + (i % 12) * 42, 60 - Math.floor(i / 12) * 42), {
        friction: random.float(0.2, 0.9),
        bounce: random.pick([0, 0, 0.5]),
        spin: random.float(-0.1, 0.1),
      }),
    )
    return { world, loose, tally: { begun: 0, ended: 0, broken: 0, impulse: 0, asleep: 0 } }
  },
  update({ world, loose, tally }, { tick, random }) {
    if (tick % 50 === 25 && tick < 300) {
      removeBody(world, loose.shift()!)
      loose.push(addBody(world, circle(60, 120, 4), { bullet: true, velocity: at(70, random.float(0, 30)) }))
    }
    if (tick === 520) blast(world, circle(300, 350, 150), 6)
    for (const joint of world.joints) if (joint.kind === 'drag' && tick < 100) joint.from.x += 0.5
    stepWorld(world, level)
    // Made after the step, so that a snapshot holds a force that has yet to act.
    if (tick < 200) applyForce(loose[20], at(0.02, 0))
    tally.begun += world.begun.length
    tally.ended += world.ended.length
    tally.broken += world.broken.length
    for (const { impulse } of world.begun) tally.impulse += impulse
    for (const { asleep } of loose) if (asleep) tally.asleep++
  },
  draw() {},
})

/** The hash on which the pile ends. */
export function pileHash(): number {
  const run = createRun(pile, { seed: 1 })
  for (let tick = 0; tick < PILE_TICKS; tick++) run.step()
  return run.hash()
}
