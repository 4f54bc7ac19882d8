// Scratch space: what a step knows of each body. All of it is written before it is read.
import { cos, sin } from '../../math/trig.ts'
import type { Point } from '../../math/vector.ts'
import { BODY_ROW, CENTRE_X, CENTRE_Y, INERTIA, REACH } from '../memory.ts'
import { pivotX, pivotY } from '../pivot.ts'
import { DRIVE_ROW, drives, MOTION_ROW, motion, TOP_SPEED } from '../solver/motion.ts'
import { pace } from '../solver/softness.ts'
import type { RigidBody } from '../types.ts'

const FRICTION = 0.6

/** Where the rules have put a fixed or kinematic body, and how its centre of mass gets there. */
interface Glide extends Point {
  angle: number
  moveX: number
  moveY: number
  turn: number
}

/** One place in a world's memory, and the body in it. */
export class Slot {
  readonly index: number
  /** Where its row is in the world's memory, and in the solver's motion. */
  readonly row: number
  readonly at: number
  body!: RigidBody
  /** Whether there is a body. */
  present = false
  dynamic = false
  /** Whether it is awake, moves by itself, or has been changed by the rules. Two that are not keep their contacts. */
  active = false
  /** Whether the rules have set its place. */
  moved = false
  glide: Glide | undefined
  /** Whether the island that it names is to wake. */
  waking = false
  /** Whether a contact or a joint may have changed its course. */
  held = false
  fixed = false
  sensor = false
  /** Whether it ignores some groups. */
  picky = false
  /** The root of its friction. */
  roughness = 0.5
  bounce = 0.5
  /** Its centre of mass, and the way there from its pivot. */
  x = 0.5
  y = 0.5
  offX = 0.5
  offY = 0.5
  /** What gravity and forces add to its velocity in a tick. */
  pullX = 0.5
  pullY = 0.5
  /** How far it goes in this tick if nothing stops it, and how much further its turning may take any part. */
  moveX = 0.5
  moveY = 0.5
  swing = 0.5
  /** The cosine and the sine of its angle, once `face` has been called. */
  cos = 0.5
  sin = 0.5
  faced = false
  firstPiece = 0
  pieces = 0
  /** The first link in the list of the bodies that a joint lets it pass through, or −1; and how many those are. */
  partners = -1
  partnerCount = 0
  /** Another of its island, or itself. */
  parent: Slot = this
  /** The least calm in the island of which it is the root. */
  calm = 0

  constructor(index: number) {
    this.index = index
    this.row = index * BODY_ROW
    this.at = index * MOTION_ROW
  }

  face(): void {
    if (this.faced) return
    this.faced = true
    this.cos = cos(this.body.angle)
    this.sin = sin(this.body.angle)
  }

  /** Finds its centre of mass. */
  locate(rows: Float64Array): void {
    const x = rows[this.row + CENTRE_X]
    const y = rows[this.row + CENTRE_Y]
    this.faced = false
    this.offX = this.offY = 0
    if (x !== 0 || y !== 0) {
      this.face()
      this.offX = x * this.cos - y * this.sin
      this.offY = x * this.sin + y * this.cos
    }
    this.x = pivotX(this.body) + this.offX
    this.y = pivotY(this.body) + this.offY
  }

  /** Reads the body, and hands its motion to the solver. */
  load(rows: Float64Array, gravity: Point): void {
    const { body, at, row, glide } = this
    const { $force: force } = body
    const velocityX = glide ? glide.moveX : body.velocity.x
    const velocityY = glide ? glide.moveY : body.velocity.y
    const spin = glide ? glide.turn : body.spin
    const free = this.dynamic && this.active
    const turns = free && !body.lockRotation
    const light = free ? 1 / body.mass : 0
    this.locate(rows)
    this.fixed = !!body.fixed
    this.sensor = !!body.sensor
    this.picky = !!body.ignores
    this.held = false
    this.roughness = Math.sqrt(body.friction ?? FRICTION)
    this.bounce = body.bounce ?? 0
    const bodies = motion.rows
    bodies[at] = velocityX
    bodies[at + 1] = velocityY
    bodies[at + 2] = spin
    bodies[at + 3] = bodies[at + 4] = bodies[at + 5] = bodies[at + 9] = 0
    bodies[at + 6] = light
    bodies[at + 7] = turns ? light / rows[row + INERTIA] : 0
    bodies[at + 8] = 1
    const scale = free ? (body.gravityScale ?? 1) : 0
    this.pullX = gravity.x * scale + (force ? force[0] * light : 0)
    this.pullY = gravity.y * scale + (force ? force[1] * light : 0)
    this.moveX = this.moveY = this.swing = 0
    if (!this.active || (this.fixed && !glide)) return

    const moveX = velocityX + this.pullX
    const moveY = velocityY + this.pullY
    const square = moveX * moveX + moveY * moveY
    const cut = square > TOP_SPEED * TOP_SPEED ? TOP_SPEED / Math.sqrt(square) : 1
    this.moveX = moveX * cut
    this.moveY = moveY * cut
    if (body.shape !== 'circle' || body.parts) this.swing = Math.min(Math.abs(spin), 2) * rows[row + REACH]
    const drive = drives.add(DRIVE_ROW)
    const gains = drives.rows
    gains[drive] = at
    gains[drive + 1] = this.pullX * pace.time
    gains[drive + 2] = this.pullY * pace.time
    gains[drive + 3] = force ? force[2] * bodies[at + 7] * pace.time : 0
    gains[drive + 4] = free ? 1 / (1 + (body.damping ?? 0) * pace.time) : 1
    gains[drive + 5] = free ? 1 / (1 + (body.spinDamping ?? 0) * pace.time) : 1
  }
}

/** The slots of the world that is being stepped, and no others. */
export const slots: Slot[] = []
const spare: Slot[] = []

/** Makes `slots` so many empty ones. */
export function clearSlots(count: number): void {
  while (slots.length > count) spare.push(slots.pop()!)
  while (slots.length < count) slots.push(spare.pop() ?? new Slot(slots.length))
  for (const slot of slots) slot.present = slot.active = slot.dynamic = slot.waking = false
}

/** Reads every body. */
export function loadSlots(rows: Float64Array, gravity: Point): void {
  motion.end = drives.end = 0
  motion.add(slots.length * MOTION_ROW)
  for (const slot of slots) if (slot.present) slot.load(rows, gravity)
}
