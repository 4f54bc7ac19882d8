import { type Circle, overlaps } from 'tickwright'
import { HUD_HEIGHT, SIZE, type Sprint } from './sprint/rules.ts'

function check(red: Circle, dot: Circle, top: number): void {
  const margin = Math.min(dot.x, dot.y - top, SIZE - dot.x, SIZE - dot.y)
  if (margin < dot.r - 1e-9) throw new Error('The dot sticks out of the field')
  if (overlaps(red, dot)) throw new Error('The red ball lies on a dot that it has not caught')
}

/** For each mode, what must hold after every tick. */
export const invariants = {
  classic: ({ red, blue }: { red: Circle; blue: Circle }): void => check(red, blue, 0),
  sprint({ red, dot, catches, streak, points }: Sprint): void {
    check(red, dot, HUD_HEIGHT)
    if (streak > catches || points < catches)
      throw new Error('The streak or the points do not fit the catches')
  },
}
