import { solveContacts, warmContacts } from './contacts.ts'
import { accelerate, advance } from './motion.ts'
import { aimPins, solvePins } from './pins.ts'
import { pace } from './softness.ts'
import { aimTies, solveTies } from './ties.ts'

/**
 * Moves the bodies through one tick by the soft step that Erin Catto describes in "Solver2D": several short steps,
 * each of which pushes errors out, moves, and then takes the speed of that pushing back.
 */
export function solve(): void {
  aimTies()
  aimPins()
  for (let i = 0; i < pace.substeps; i++) {
    accelerate()
    solveTies('warm')
    solvePins('warm')
    warmContacts()
    solveTies('push')
    solvePins('push')
    solveContacts('push')
    advance()
    aimTies()
    aimPins()
    solveTies('relax')
    solvePins('relax')
    solveContacts('relax', i === pace.substeps - 1)
  }
  solveContacts('bounce', true)
}
