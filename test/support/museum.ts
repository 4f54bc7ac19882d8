import { defineGame } from 'tickwright'
import { party } from './party.ts'

const BAT = Object.freeze({ hp: 1, drops: Object.freeze(['wing']) })

function exhibits() {
  const floats = Float64Array.of(0.1, -0, Infinity)
  const ring: Record<string, unknown> = { __proto__: null, z: undefined, a: '\ud83d' }
  ring.next = ring
  return {
    kind: BAT,
    views: [floats, new Uint8Array(floats.buffer, 8, 4)],
    byRing: new Map([[ring, new Set([ring, -(2n ** 70n), Number.NaN])]]),
    gaps: Object.assign([true], { 4: null }),
    sealed: Object.seal({ x: -1.5, y: -3 }),
  }
}

/** The party, with one of each kind of plain data in its state. A save of it is committed. */
export const museum = defineGame({
  ...party,
  id: 'museum',
  constants: { BAT },
  init: (context) => ({ ...party.init(context), exhibits: exhibits() }),
} as typeof party)
