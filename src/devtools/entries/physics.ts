// Stands in for `tickwright/physics` in development. It is the inspector's only way to the physics.
import * as plain from '../../physics/index.ts'
import { watchSteps } from '../worlds.ts'

export * from '../../physics/index.ts'
export const stepWorld: typeof plain.stepWorld = watchSteps(plain.stepWorld)
