import { createRandom } from '../math/random.ts'

/** A timbre's level at a phase from 0 to 1, which goes on by `step` with each sample. */
export type Wave = (phase: number, step: number) => number

/** A positive number without its whole part. `% 1` costs several times as much. */
export function fraction(value: number): number {
  return value - Math.floor(value)
}

/** Rounds off a jump of a wave at phase 0, which would otherwise ring at false pitches. */
function soften(phase: number, step: number): number {
  if (phase < step) return -((1 - phase / step) ** 2)
  return phase > 1 - step ? (1 - (1 - phase) / step) ** 2 : 0
}

function sawtooth(phase: number, step: number): number {
  return 2 * phase - 1 - soften(phase, step)
}

/** The timbres that have a pitch. */
export const WAVES: Record<'sine' | 'triangle' | 'square' | 'sawtooth', Wave> = {
  sine: (phase) => Math.sin(phase * 2 * Math.PI),
  triangle: (phase) => 1 - 4 * Math.abs(phase - 0.5),
  square: (phase, step) => (sawtooth(phase, step) - sawtooth(fraction(phase + 0.5), step)) * 0.6,
  sawtooth,
}

/** A hiss that goes to a new level four times in each period. Every one is the same hiss. */
export function createNoise(): Wave {
  const random = createRandom(1)
  let hiss = 0
  let grain = 0
  return (phase, step) => {
    if (fraction(phase * 4) < step * 4) grain = random.float(-1, 1)
    hiss += (grain - hiss) * Math.min(1, step * 8)
    return hiss
  }
}
