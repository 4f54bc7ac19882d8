// What happens in a tick. Nothing here draws, and all that changes is in the state, the world of bodies too.
import { type Context, circle, contains, nearest, type Point, raycast, rect } from 'tickwright'
import type { BodySettings, RigidBody, World } from 'tickwright/physics'
import {
  addBody,
  addRope,
  contactsOf,
  createWorld,
  removeBody,
  removeJoint,
  stepWorld,
} from 'tickwright/physics'
import type { effects } from './effects.ts'
import { type Kind, LEVELS } from './levels.ts'

export const SIZE = [480, 320] as const
export const RETRY = rect(404, 8, 68, 30)
/** How far from a crate or a rope a press may be. Fingers are wide. */
const REACH = 14
/** The ticks for which the orange must lie in the basket, and those of the cheer that follows. */
const SETTLE = 20
const CHEER = 70

const MATERIALS: Record<Kind, BodySettings> = {
  orange: { bounce: 0.15 },
  stone: { fixed: true },
  crate: { friction: 1, density: 3 },
  plank: {},
  weight: { density: 6 },
}

type Tick = Context<{ effects: typeof effects }>
export type Body = RigidBody & { kind?: Kind }

interface Puzzle {
  level: number
  world: World<Body>
  orange: Body
  /** A sensor in the basket. */
  goal: Body
  /** The ticks since the puzzle was laid out, and since the orange came to lie in the basket. */
  age: number
  landed: number
}
export type State = Puzzle & { aim?: Point; moves: number; won: boolean }

export function layOut(level: number): Puzzle {
  const { pieces, basket } = LEVELS[level]
  const world = createWorld<Body>()
  for (const { ropes = [], ...piece } of pieces) {
    const body = addBody(world, piece, MATERIALS[piece.kind])
    for (const from of ropes) addRope(world, world.ground, body, { from })
  }
  const { x, y } = basket
  addBody(world, [rect(x - 40, y + 38, 80, 6), rect(x - 40, y, 5, 44), rect(x + 35, y, 5, 44)], {
    fixed: true,
  })
  const goal = addBody(world, rect(x - 30, y + 24, 60, 14), { fixed: true, sensor: true })
  return {
    level,
    world,
    orange: world.bodies.find(({ kind }) => kind === 'orange')!,
    goal,
    age: 0,
    landed: 0,
  }
}

export const init = (): State => ({ ...layOut(0), moves: 0, won: false })

/** The crate, or else the rope, that a press at this point would take. */
export function targetAt({ world }: State, point: Point): { crate?: Body; rope?: World['joints'][number] } {
  const crate = nearest(
    point,
    world.bodies.filter(({ kind }) => kind === 'crate'),
    REACH,
  )
  if (crate) return { crate }
  const finger = circle(point.x, point.y, REACH)
  return { rope: world.joints.find(({ from, to }) => raycast(from, to, finger)) }
}

function press(state: State, point: Point, { emit }: Tick): void {
  const { crate, rope } = targetAt(state, point)
  if (crate) removeBody(state.world, crate)
  else if (rope) removeJoint(state.world, rope)
  else return
  emit(crate ? 'smash' : 'cut', crate ?? point)
  state.moves++
}

export function update(state: State, context: Tick): void {
  const { world, orange, goal } = state
  const { pointer, emit } = context
  state.aim = pointer.active ? { x: pointer.x, y: pointer.y } : undefined
  const playing = state.landed < SETTLE
  if (playing) for (const point of pointer.presses) press(state, point, context)
  stepWorld(world)
  state.age++
  if (world.begun.some(({ impulse }) => impulse > 0.6)) emit('knock')
  for (const body of world.bodies) if (body !== orange && body.y > 2 * SIZE[1]) removeBody(world, body)

  const inBasket = contactsOf(world, goal).some(({ b }) => b === orange)
  state.landed = inBasket || !playing ? state.landed + 1 : 0
  if (state.landed === SETTLE) emit('score', orange)
  if (state.landed === SETTLE + CHEER) {
    if (state.level + 1 < LEVELS.length) Object.assign(state, layOut(state.level + 1))
    else state.won = true
  }
  if (playing && (orange.y > SIZE[1] + 100 || pointer.presses.some((point) => contains(RETRY, point)))) {
    emit('miss')
    Object.assign(state, layOut(state.level))
  }
}
