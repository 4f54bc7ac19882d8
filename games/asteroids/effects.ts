import { synth } from 'tickwright/audio'
import { label, particles, shake } from 'tickwright/fx'

const debris = { shape: 'square', spin: [-8, 8], drag: 1.2 } as const

export const effects = {
  exhaust: particles({
    count: 2,
    color: ['#ff8a2b', '#ffd166'],
    size: [2, 4],
    angle: Math.PI,
    spread: 0.6,
    speed: [60, 170],
    life: [0.15, 0.4],
    additive: true,
  }),
  rumble: synth({ wave: 'noise', pitch: 110, duration: 0.18, attack: 0.04, volume: 0.3, vary: 0.15 }),
  laser: synth({ pitch: [1300, 260], duration: 0.11, volume: 0.1, vary: 0.06 }),
  crack: [
    particles({
      ...debris,
      count: 18,
      color: ['#b9c4d6', '#6f7d96', '#ffd166'],
      size: [1.5, 4.5],
      radius: 10,
      speed: [20, 170],
      life: [0.4, 1],
    }),
    synth({ wave: 'noise', pitch: [700, 70], duration: 0.35, volume: 0.35, vary: 0.1 }),
  ],
  quake: shake(3, 0.25),
  wreck: [
    particles({
      ...debris,
      count: 70,
      color: ['white', '#ff8a2b', '#ffd166'],
      size: [2, 6],
      speed: [20, 300],
      life: [0.5, 1.5],
      additive: true,
    }),
    synth({ wave: 'noise', pitch: [900, 30], duration: 0.9, volume: 0.5 }),
    shake(9, 0.5),
  ],
  points: label({ size: 24, color: '#ffd166', life: 1.2 }),
  siren: synth({ wave: 'sine', notes: 'E5 A5 E5 A5', duration: 0.09, volume: 0.12 }),
  zap: synth({ wave: 'sawtooth', pitch: [300, 900], duration: 0.14, volume: 0.12 }),
  beat: synth({ wave: 'triangle', pitch: [92, 72], duration: 0.14, volume: 0.45 }),
  cleared: synth({ wave: 'triangle', notes: '. A4 C#5 E5 A5 -', duration: 0.09 }),
  respawn: [
    particles({ count: 24, color: '#6fe3ff', size: 3, speed: 110, life: 0.5, additive: true }),
    synth({ wave: 'sine', pitch: [200, 900], duration: 0.35, volume: 0.25 }),
  ],
  blast: [synth({ wave: 'noise', pitch: [500, 40], duration: 0.6, volume: 0.45 }), shake(4)],
}
