import type { Rect, Shape } from '../geometry/shapes.ts'
import type { Point } from '../math/vector.ts'

/** How a body behaves. Each is a field of the body, which the rules may set at any time. */
export interface BodyTraits {
  /** Nothing moves it. With a `velocity`, its surface carries what lies on it, as a conveyor belt does. */
  fixed?: boolean
  /** It moves by its own `velocity` and `spin` alone, and pushes other bodies out of its way. */
  kinematic?: boolean
  /** 0 is ice, and 1 is rubber. It is 0.6 unless given. Two bodies use the root of their product. */
  friction?: number
  /** The share of its speed that it keeps in a hit, from 0 (unless given) to 1. Two bodies use the greater. */
  bounce?: number
  /** About the share of its velocity that it loses in a tick: 0 unless given. */
  damping?: number
  /** The same for its spin. */
  spinDamping?: number
  /** How much of the world's gravity it feels: 1 unless given. */
  gravityScale?: number
  /** Nothing makes it turn. */
  lockRotation?: boolean
  /** It reports contacts, and blocks nothing. */
  sensor?: boolean
  /** It blocks only what comes from above it. */
  oneWay?: boolean
  /** It passes through no moving body, even after it has glanced off something in the same tick. */
  bullet?: boolean
  /** A name for its kind, which others may ignore. */
  group?: string
  /** The groups that it passes through, with no contact. */
  ignores?: readonly string[]
}

/** What `addBody` takes. */
export interface BodySettings extends BodyTraits {
  /** Pixels a tick. */
  velocity?: Point
  /** Radians, clockwise. */
  angle?: number
  /** Radians a tick, clockwise. */
  spin?: number
  /** The mass of 1,000 square pixels: 1 unless given, so that a crate of 32 by 32 weighs about 1. */
  density?: number
  /** Its whole mass, in place of what its density gives. */
  mass?: number
}

/** A shape in a world. Set its place, its size, its velocity or any trait, and the next step follows. A fixed or
 * kinematic body whose place is set tick after tick glides, and pushes others. Set once, it jumps.
 */
export type RigidBody<S extends Shape = Shape> = S &
  BodyTraits & {
    /** That of its centre of mass, in pixels a tick. */
    velocity: Point
    angle: number
    /** Radians a tick, clockwise. */
    spin: number
    mass: number
    /** Whether it has come to rest, and costs next to nothing until something wakes it. */
    asleep: boolean
    /** Its other shapes, if it has several. They follow it. */
    parts?: Shape[]
    /** Its row in the world's memory; −1 once it is removed. */
    $slot: number
    /** The x, y and torque of the forces for the next step. */
    $force?: number[]
  }

/** Where two bodies touch. */
export interface BodyContact<B extends RigidBody = RigidBody> {
  a: B
  b: B
  point: Point
  /** The direction in which `a` is pushed, of length 1. It points up for an `a` that lies on `b`. */
  normal: Point
  /** How hard they were pushed apart in the tick: a mass times a change of speed. 0 for a sensor. */
  impulse: number
}

/** What every joint takes. */
export interface JointSettings {
  /** The force at which it breaks. A body's weight is its mass times the gravity. */
  breaksAt?: number
  /** Whether its two bodies still block each other: true for a rope, a rod and a spring, and otherwise false. */
  collide?: boolean
}

/** A joint's motor and limits. They are about `b` as seen from `a`, and count from where the joint was made. */
export interface MotorSettings extends JointSettings {
  /** The least and the most travel: radians for a hinge, and otherwise pixels. */
  limits?: readonly [number, number]
  /** The speed that a motor keeps, in radians a tick or, for a slider, pixels. 0 brakes; `undefined` runs free. */
  motor?: number
  /** The motor's greatest torque or, for a slider, force. Unless given, it moves the two bodies with ease. */
  strength?: number
}

/** How a spring swings, whatever hangs on it. */
export interface Springiness {
  /** The ticks of one swing there and back. Fewer is stiffer. */
  period?: number
  /** 0 swings on, and 1 comes to rest without overshooting. */
  damping?: number
}

/** What a rope, a rod and a spring take. */
export interface LinkSettings extends JointSettings {
  /** Where it is tied to `a`, in the world as it is now: the centre unless given. */
  from?: Point
  /** Where it is tied to `b`. */
  to?: Point
  /** How far apart those are now, unless given. */
  length?: number
}

/** A joint between two bodies. Its settings are fields, which the rules may set at any time. */
export interface Joint extends MotorSettings, Springiness {
  readonly kind: 'hinge' | 'slider' | 'wheel' | 'weld' | 'rod' | 'rope' | 'spring' | 'drag'
  readonly a: RigidBody
  readonly b: RigidBody
  /** Where it holds `a`, as of the last step. A drag's is its target, which the rules move. */
  from: Point
  /** Where it holds `b`, as of the last step. */
  to: Point
  /** The length of a rope, a rod or a spring. */
  length?: number
  /** The force that it bore in the last step. */
  force: number
  /** Its row in the world's memory; −1 once it is removed or broken. */
  $slot: number
}

/** What a step remembers for the next. */
export interface Memory {
  /** The body of each slot. A removed one stays until the next step has ended its contacts. */
  owners: (RigidBody | undefined)[]
  freeSlots: number[]
  bodies: Float64Array
  contacts: Float32Array
  contactCount: number
  joints: Float64Array
  jointSlots: number
  freeJointSlots: number[]
  /** The gravity of the last step. */
  gravity: Point
}

/** Bodies and joints, as plain data to keep in the state. `B` is the type of the game's bodies. */
export interface World<B extends RigidBody = RigidBody> {
  /** Pixels a tick, gained in each tick. */
  gravity: Point
  /** Whether bodies that have come to rest fall asleep. */
  sleep: boolean
  /** How many short steps make a tick. */
  substeps: number
  /** A fixed body with no size. It stands for the tiles in contacts, gives them their traits, and anchors joints. */
  readonly ground: RigidBody<Rect>
  bodies: readonly B[]
  joints: readonly Joint[]
  /** The pairs of bodies that began to touch in the last step, in a fixed order. */
  begun: readonly BodyContact<B>[]
  /** Those that ceased to, or of which one was removed, each as it last was. */
  ended: readonly BodyContact<B>[]
  /** The joints that broke in the last step. */
  broken: readonly Joint[]
  readonly $memory: Memory
}
