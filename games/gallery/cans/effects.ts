import { music, synth } from 'tickwright/audio'
import { particles, shake } from 'tickwright/fx'

const bits = { shape: 'square', spin: [-12, 12], gravity: 700, life: [0.5, 1] } as const
const sparks = { color: '#ffe2a0', size: 4, speed: [90, 320], life: [0.1, 0.3], additive: true } as const
const UP = -Math.PI / 2

export const effects = {
  toss: synth({ wave: 'noise', pitch: [700, 2600], duration: 0.2, attack: 0.07, volume: 0.12, vary: 0.1 }),
  clang: [
    synth({ wave: 'square', pitch: [620, 540], duration: 0.11, volume: 0.11, vary: 0.2 }),
    synth({ wave: 'sine', pitch: [1730, 1650], duration: 0.3, volume: 0.16, vary: 0.2 }),
    particles({ ...sparks, count: 12 }),
    shake(3, 0.15),
  ],
  clink: [
    synth({ wave: 'triangle', pitch: [1250, 1100], duration: 0.09, volume: 0.12, vary: 0.35 }),
    particles({ ...sparks, count: 3 }),
  ],
  thud: [
    synth({ wave: 'triangle', pitch: [190, 70], duration: 0.12, vary: 0.15 }),
    particles({ ...bits, count: 5, color: '#d9a566', size: [2, 5] }),
  ],
  snap: [
    synth({ wave: 'sawtooth', pitch: [520, 110], duration: 0.16, volume: 0.18, vary: 0.1 }),
    particles({ ...bits, count: 12, color: ['#ff6b6b', '#f6ead0'], size: [3, 6] }),
  ],
  shatter: [
    synth({ wave: 'noise', pitch: [9000, 3500], duration: 0.35, volume: 0.18, vary: 0.1 }),
    synth({ wave: 'sine', notes: 'E7 B6 G7 D7', duration: 0.045, volume: 0.08, vary: 0.1 }),
    particles({ ...bits, count: 12, color: ['#bdf0ff', '#6fd0f2'], size: [3, 11], radius: 18 }),
  ],
  fizz: particles({ ...sparks, count: 3 }),
  boom: [
    synth({ wave: 'noise', pitch: [900, 40], duration: 0.7, volume: 0.45, vary: 0.1 }),
    particles({
      count: 36,
      color: ['#ff7a2f', '#ffd23f'],
      size: [20, 54],
      speed: [60, 620],
      drag: 5,
      shrink: true,
      additive: true,
    }),
    particles({ ...bits, count: 16, color: '#8a4b25', size: [5, 12], speed: [200, 520] }),
    shake(12),
  ],
  puff: particles({ count: 12, color: '#f6ead0', size: [6, 14], speed: [20, 80], shrink: true }),
  down: [
    synth({ wave: 'sine', pitch: 523, duration: 0.2, volume: 0.16 }),
    particles({
      count: 8,
      color: '#ffd23f',
      size: [4, 8],
      angle: UP,
      spread: 1,
      speed: [120, 260],
      gravity: 500,
      shrink: true,
    }),
  ],
  confetti: particles({
    ...bits,
    count: 44,
    color: ['#ff6b6b', '#ffd23f', '#5ee6c8', '#f6ead0'],
    size: [6, 11],
    angle: UP,
    spread: 1.1,
    speed: [350, 950],
    life: [0.9, 1.6],
    gravity: 420,
    drag: 2,
  }),
  cleared: synth({ wave: 'triangle', notes: '. G4 C5 E5 G5 - E5 G5 - -', duration: 0.08 }),
  failed: synth({ wave: 'triangle', notes: 'E4 - Eb4 - D4 - Db4 - - -', duration: 0.1 }),
  end: synth({ wave: 'triangle', notes: 'C5 E5 G5 C6 - G5 C6 - -', duration: 0.1 }),
  waltz: music(
    synth({
      wave: 'triangle',
      notes: `E5 - G5 | C6 - G5 | F5 E5 F5 | D5 - . | D5 - F5 | B5 - A5 | G5 F#5 G5 | E5 - . |
        E5 - G5 | C6 - E6 | D6 C6 A5 | F5 - A5 | G5 - E5 | F5 D5 B4 | C5 - - | . . .`,
      duration: 0.3,
      volume: 0.05,
    }),
    synth({
      wave: 'sine',
      notes: `C3 E4 G4 | G2 E4 G4 | D3 F4 G4 | G2 F4 G4 | D3 F4 G4 | G2 F4 G4 | C3 E4 G4 | G2 E4 G4 |
        C3 E4 G4 | G2 E4 G4 | F3 F4 A4 | D3 F4 A4 | G2 E4 G4 | G2 F4 G4 | C3 E4 G4 | C3 . .`,
      duration: 0.3,
      volume: 0.06,
    }),
  ),
}
