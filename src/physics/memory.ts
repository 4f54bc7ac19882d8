// The layout of what a world remembers. Saves and stored replays depend on it.
import { lengthen } from '../math/lengthen.ts'
import type { Memory, RigidBody } from './types.ts'

// A body's row: its place and motion as the last step left them, so that the next sees what the rules have set.
export const X = 0
export const Y = 1
export const ANGLE = 2
export const VELOCITY_X = 3
export const VELOCITY_Y = 4
export const SPIN = 5
/** A number that changes with its size and its traits. */
export const SIGNATURE = 6
/** The ticks for which it has hardly moved, or {@link STIRRED}. */
export const CALM = 7
/** While it sleeps, the slot that names all those which sleep with it; otherwise 0. */
export const ISLAND = 8
/** While it sleeps, a number that changes with the ground round it. */
export const GROUND = 9
/** Its centre of mass, from the point that its shape turns about, before any turning. */
export const CENTRE_X = 10
export const CENTRE_Y = 11
/** Its moment of inertia for a mass of 1. */
export const INERTIA = 12
/** How far it reaches from its centre of mass. */
export const REACH = 13
/** 1 if it was fixed. */
export const FIXED = 14
/** For a fixed or kinematic body, how many more ticks it counts as being moved by the rules. */
export const GLIDING = 15
export const BODY_ROW = 16

/** Marks a body that the next step must look at. */
export const STIRRED = -1

// A joint's row: where it holds each body and the way it slides, as those bodies see them.
export const ANCHOR_A = 0
export const ANCHOR_B = 2
export const AXIS = 4
/** The angle between the bodies when it was made. */
export const REST = 6
export const SETTINGS = 7
/** The last impulse of each of its constraints. */
export const IMPULSES = 8
export const JOINT_ROW = 13

// A contact's row is for two convex pieces. Rows are in the order of their bodies' slots, the lower first.
export const SLOT_A = 0
export const SLOT_B = 1
export const PIECE_A = 2
export const PIECE_B = 3
/** The last impulses at its two points, and then that of friction. */
export const PUSHES = 4
/** From the first body to the second. */
export const NORMAL = 7
export const POINT = 9
export const IMPULSE = 11
/** 1 if the pieces touch, and 0 if they are only near. */
export const TOUCHING = 12
export const CONTACT_ROW = 13

/** The most bodies in a world, and the most joints. */
export const MOST = 100_000

/** `rows` if it holds `length` numbers, or else a longer copy. */
export function withRoom<Rows extends Float64Array | Float32Array>(rows: Rows, length: number): Rows {
  return length <= rows.length ? rows : lengthen(rows, Math.ceil(length * 1.25))
}

/** Notes a body's place and motion. */
export function remember(rows: Float64Array, body: RigidBody): void {
  const row = body.$slot * BODY_ROW
  rows[row + X] = body.x
  rows[row + Y] = body.y
  rows[row + ANGLE] = body.angle
  rows[row + VELOCITY_X] = body.velocity.x
  rows[row + VELOCITY_Y] = body.velocity.y
  rows[row + SPIN] = body.spin
}

/** Whether forces and contacts move a body. */
export function isDynamic(body: RigidBody): boolean {
  return !body.fixed && !body.kinematic
}

/** Has the next step wake a body. */
export function stir(memory: Memory, body: RigidBody): void {
  if (isDynamic(body) && body.$slot > 0) memory.bodies[body.$slot * BODY_ROW + CALM] = STIRRED
}
