// What is heard and seen when the rules call `emit`.
import { synth } from 'tickwright/audio'
import { label, particles, shake } from 'tickwright/fx'

const bits = { shape: 'square', size: 2, speed: [20, 90], drag: 3 } as const
const points = label({ size: 9, color: '#fff6b8', rise: 12 })

export const effects = {
  swing: synth({ wave: 'noise', pitch: [3000, 600], duration: 0.1, volume: 0.15, vary: 0.1 }),
  hit: [synth({ pitch: [300, 90], duration: 0.1, volume: 0.2 }), particles({ ...bits, count: 6 })],
  slay: [particles({ ...bits, count: 20, color: ['#9be36b', '#9a62d0'] }), points, shake(2, 0.15)],
  gem: [synth({ wave: 'triangle', notes: 'E6 B6', duration: 0.06 }), points],
  key: [
    synth({ wave: 'triangle', notes: 'C5 E5 G5 C6', duration: 0.07 }),
    particles({ ...bits, color: 'gold' }),
  ],
  hurt: [synth({ wave: 'sawtooth', pitch: [240, 50], duration: 0.3 }), shake(5)],
  stairs: synth({ wave: 'triangle', notes: 'G4 E4 C4 G3', duration: 0.09 }),
}
