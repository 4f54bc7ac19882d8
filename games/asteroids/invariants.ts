import { length, type Point, TAU } from 'tickwright'
import { type Arcade, LIVES } from './arcade/rules.ts'
import { type Duel, HITS_TO_WIN } from './duel/rules.ts'
import { type Ship, SIZE, TOP_SPEED } from './flight.ts'
import type { Swarm } from './swarm/rules.ts'

function checkPlaces(things: Point[]): void {
  if (!things.every(({ x, y }) => x >= 0 && x < SIZE[0] && y >= 0 && y < SIZE[1]))
    throw new Error('Something has left the field')
}

function checkShip(ship: Ship): void {
  checkPlaces([ship])
  if (!(ship.angle >= 0 && ship.angle < TAU)) throw new Error('The angle is outside [0, 2π)')
  if (length(ship.velocity) > TOP_SPEED + 1e-9) throw new Error('The ship is too fast')
}

/** For each mode, what must hold after every tick. */
export const invariants = {
  classic: ({ ship }: { ship: Ship }): void => checkShip(ship),
  arcade({ ship, rocks, bullets, lives, timers }: Arcade): void {
    if (ship) checkShip(ship)
    checkPlaces([...rocks, ...bullets])
    if (lives < (ship ? 1 : 0) || lives > LIVES) throw new Error('The lives do not fit the ship')
    if (!ship && lives && timers.respawn <= 0) throw new Error('No ship is coming')
    if (!rocks.length && !timers.wave) throw new Error('No wave is coming')
  },
  duel({ pilots, rocks, shots, forming, winner }: Duel): void {
    checkPlaces([...rocks, ...shots])
    for (const { ship, present, timers } of pilots) {
      if (ship) checkShip(ship)
      if (ship && !present) throw new Error('An empty seat has a ship')
      if (!ship && present && timers.respawn <= 0) throw new Error('No ship is coming')
    }
    if (!rocks.length && !forming) throw new Error('No rock is coming')
    if (winner === null) return
    const { hits } = pilots[winner]
    if (hits < HITS_TO_WIN || pilots.some((pilot) => pilot.seat !== winner && pilot.hits >= hits))
      throw new Error('The winner has not won')
  },
  swarm({ ship, rocks }: Swarm): void {
    checkShip(ship)
    if (rocks.some((rock) => length(rock.velocity) > 50)) throw new Error('A rock has run away')
  },
}
