export { addBody, removeBody } from './bodies.ts'
export { allContacts, contactsOf } from './contacts.ts'
export { drawWorld, type WorldStyle } from './draw.ts'
export { applyForce, applyImpulse, applyTorque, blast } from './forces.ts'
export {
  addDrag,
  addHinge,
  addRod,
  addRope,
  addSlider,
  addSpring,
  addWeld,
  addWheel,
  jointTravel,
  removeJoint,
} from './joints.ts'
export { stepWorld } from './step/step.ts'
export type {
  BodyContact,
  BodySettings,
  BodyTraits,
  Joint,
  JointSettings,
  LinkSettings,
  MotorSettings,
  RigidBody,
  Springiness,
  World,
} from './types.ts'
export { createWorld, type WorldSettings } from './world.ts'
