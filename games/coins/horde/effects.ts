import type { Effect } from 'tickwright'
import { synth } from 'tickwright/audio'
import { label, particles, rumble, shake } from 'tickwright/fx'
import { services } from 'tickwright/shell'
import { FOES } from './art/foes.ts'
import { font } from './art/font.ts'
import { GOLD, INK, PAPER, RED } from './art/pixels.ts'
import { TRACKS } from './music.ts'

function burst(color: string, count: number, speed = 70): Effect {
  return particles({
    count,
    color: [color, color, PAPER],
    shape: 'square',
    size: 2,
    speed: [speed / 4, speed],
    drag: 4,
  })
}

function say(text: string, color: string): Effect {
  return label({ text, font, color, outline: INK, rise: 22, life: 1.1 })
}

function jingle(notes: string, duration = 0.07): Effect {
  return synth({ wave: 'triangle', notes, duration, volume: 0.25 })
}

const pop = synth({ wave: 'noise', pitch: [1400, 300], duration: 0.06, volume: 0.07, vary: 0.3 })

export const effects = {
  ...TRACKS,
  shell: services(),
  shake: shake(3, 0.25),
  rumble: rumble(),
  // A weapon fires.
  spark: synth({ pitch: [900, 400], duration: 0.06, volume: 0.035, vary: 0.15 }),
  wisp: synth({ wave: 'sine', pitch: [400, 900], duration: 0.3, volume: 0.08 }),
  bell: synth({ wave: 'sine', pitch: 587, duration: 0.7, volume: 0.14 }),
  sickle: synth({ wave: 'noise', pitch: [2000, 6000], duration: 0.18, volume: 0.05 }),
  storm: synth({ wave: 'noise', pitch: [3000, 80], duration: 0.35, volume: 0.12, vary: 0.2 }),
  oil: synth({ wave: 'noise', pitch: [200, 700], duration: 0.2, volume: 0.05 }),
  // A foe falls.
  slime: [burst(FOES.slime.color, 5), pop],
  bat: [burst(FOES.bat.color, 5), pop],
  skeleton: [burst(FOES.skeleton.color, 5), pop],
  ghost: [burst(FOES.ghost.color, 5), pop],
  brute: [burst(FOES.brute.color, 12), pop],
  mimic: [burst(GOLD, 30, 140), synth({ wave: 'noise', pitch: [900, 60], duration: 0.4, volume: 0.2 })],
  dawn: [burst(FOES.king.color, 240, 420), jingle('C5 E5 G5 C6 - G5 C6 E6 - - - -', 0.12)],
  // Something is picked up.
  coin: synth({ notes: 'E5 B5', duration: 0.035, volume: 0.05 }),
  soup: [say('Soup!', '#9be36b'), jingle('G4 C5 E5 -')],
  magnet: [say('Magnet!', '#8fd8e8'), synth({ wave: 'sine', pitch: [200, 1600], duration: 0.5 })],
  chest: [burst(GOLD, 30, 140), jingle('C5 G5 C6 -')],
  // The rest.
  arrive: burst(GOLD, 16),
  hurt: [burst(RED, 10, 110), synth({ wave: 'sawtooth', pitch: [260, 70], duration: 0.18, volume: 0.2 })],
  fall: [burst(RED, 50, 160), jingle('E4 - Eb4 - D4 - C#4 - - -', 0.11)],
  level: jingle('C5 E5 G5 C6 - -'),
  toll: synth({ wave: 'sine', notes: 'D3 - - D3 - - - -', duration: 0.2, volume: 0.35 }),
  king: synth({ wave: 'sawtooth', pitch: [160, 40], duration: 1.6, volume: 0.25 }),
  dust: synth({ wave: 'triangle', pitch: [700, 150], duration: 0.3, volume: 0.2 }),
  choose: jingle('G5 C6', 0.05),
  buy: jingle('B5 E6 B5 E6 - -', 0.06),
  refuse: jingle('D3 . D3', 0.07),
}
