// What is heard and seen when the rules call `emit`.
import { synth } from 'tickwright/audio'
import { particles, shake } from 'tickwright/fx'

export const effects = {
  jump: synth({ pitch: [260, 620], duration: 0.14, volume: 0.15 }),
  spring: synth({ wave: 'triangle', pitch: [140, 900], duration: 0.3 }),
  coin: [synth({ notes: 'B5 E6 -', duration: 0.06, volume: 0.15 }), particles({ color: '#ffc928' })],
  fall: [
    synth({ wave: 'triangle', pitch: [500, 60], duration: 0.4 }),
    particles({ count: 24, color: '#f0435a' }),
    shake(4),
  ],
  flag: synth({ wave: 'triangle', notes: 'G4 C5 E5 G5 - -', duration: 0.1 }),
}
