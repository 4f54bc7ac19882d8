import { distance } from 'tickwright'
import type { Trial } from './scenes.ts'
import type { Simulation } from './world.ts'

export const OURS = 'Tickwright'

/** A side's name, with what went wrong if its scene has not held. Ours must hold, and every side must have run. */
export function checkedName(name: string, trial: Trial, simulation: Simulation): string {
  const poses = simulation.poses()
  if (poses.every((pose, i) => distance(pose, trial.bodies[i]) === 0))
    throw new Error(`Nothing moved in ${name}.`)
  const fault = trial.fault(poses)
  if (fault && name === OURS) throw new Error(`Our scene of ${poses.length} did not hold: ${fault}.`)
  return fault ? `${name} (${fault})` : name
}
