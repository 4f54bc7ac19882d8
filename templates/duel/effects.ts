// What is heard, seen and felt when the rules call `emit`. Online, each plays once, however often a tick is run.
import { synth } from 'tickwright/audio'
import { particles, rumble, shake } from 'tickwright/fx'

export const effects = {
  count: synth({ wave: 'sine', pitch: 440, volume: 0.25 }),
  dash: [
    synth({ wave: 'noise', pitch: [600, 2600], duration: 0.2, volume: 0.15 }),
    particles({ color: '#9fd4ee', size: [3, 7], speed: [20, 80], shrink: true }),
  ],
  bump: [synth({ wave: 'triangle', pitch: [240, 70], volume: 0.5, vary: 0.1 }), shake(3, 0.2), rumble()],
  splash: [
    synth({ wave: 'noise', pitch: [1800, 150], duration: 0.6 }),
    particles({ count: 40, color: ['white', '#7fd0ff'], size: [4, 10], drag: 3, life: 0.8, shrink: true }),
    shake(6),
  ],
}
