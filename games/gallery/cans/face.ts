import { effects } from './effects.ts'
import { FIELD } from './field.ts'

/** All of the mode that needs no physics, so that a page can offer it before the rest has arrived. */
export const face = {
  id: 'gallery',
  title: 'Tin cans',
  size: [FIELD.w, FIELD.h],
  background: '#10262e',
  cursor: 'crosshair',
  pointer: { move: 'Aim', press: 'Throw' },
  effects,
  better: 'lower',
  formatScore: (balls: number): string => `${balls} ${balls === 1 ? 'ball' : 'balls'}`,
} as const
