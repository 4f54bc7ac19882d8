// What is heard and seen when the rules call `emit`.
import { synth } from 'tickwright/audio'
import { label, particles, shake } from 'tickwright/fx'

const chips = { shape: 'square', size: [3, 7], gravity: 500, spin: [-9, 9] } as const

export const effects = {
  smash: [
    synth({ wave: 'noise', pitch: [1200, 200], vary: 0.1 }),
    particles({ ...chips, count: 18, radius: 12, color: ['#d99a55', '#9c5f2c'] }),
    shake(2, 0.15),
  ],
  cut: [
    synth({ wave: 'triangle', pitch: [1400, 500], duration: 0.08 }),
    particles({ size: 3, color: '#9c5f2c' }),
  ],
  knock: synth({ wave: 'sine', pitch: [200, 90], duration: 0.08, vary: 0.2 }),
  miss: synth({ wave: 'triangle', pitch: [400, 90], duration: 0.4 }),
  score: [
    synth({ wave: 'triangle', notes: 'G4 C5 E5 G5 -', duration: 0.09 }),
    particles({ ...chips, count: 40, speed: [120, 300], life: 1, color: ['#ff8a1f', '#3fae6a', 'white'] }),
    label({ text: 'In!', size: 28, color: '#45365c', rise: 60 }),
  ],
}
