// Every constraint is solved as a very stiff, damped spring. Stored replays depend on each number here.
import { TAU } from '../../math/trig.ts'

/** How a constraint gives way. */
export interface Softness {
  /** The speed at which it mends an error of 1. */
  readonly rate: number
  /** The share that it applies of the impulse which a rigid one would. */
  readonly share: number
}

/** The period of contacts and joints, in substeps. Any shorter, and a pile or a heavy load starts to shake. */
const STIFFEST = 4

/** How the tick that is being solved is cut up. */
export const pace = {
  substeps: 4,
  /** The length of a substep, in ticks. */
  time: 0.25,
  contact: { rate: 0.5, share: 0.5 } as Softness,
  joint: { rate: 0.5, share: 0.5 } as Softness,
}

export function setPace(substeps: number): void {
  pace.substeps = substeps
  pace.time = 1 / substeps
  pace.contact = softness(STIFFEST / substeps, 10)
  pace.joint = softness(STIFFEST / substeps, 2)
}

/** That of a spring with a period in ticks and a damping ratio, stepped by the implicit Euler method. */
export function softness(period: number, damping: number): Softness {
  const frequency = TAU / period
  const drag = 2 * damping + pace.time * frequency
  const stiffness = pace.time * frequency * drag
  return { rate: frequency / drag, share: stiffness / (1 + stiffness) }
}
