// Each track is a tune, a bass and drums, which loop together.
import { music, synth } from 'tickwright/audio'

const drum = (notes: string, duration: number, volume: number) =>
  synth({ wave: 'noise', notes, duration, volume })
/** A bar of bass for each root: the note, and its octave on the off beats. */
const pump = (roots: string): string =>
  roots.replace(/(\S+)(\d)/g, (low, note, octave) => `${low} ${low} ${note}${+octave + 1} ${low} `.repeat(2))

export const TRACKS = {
  titleMusic: music(
    synth({
      wave: 'triangle',
      notes: `A4 - - C5 E5 - | D5 - C5 B4 - - | C5 - - A4 F4 - | G#4 - - - . . |
              A4 - - C5 E5 - | G5 - F5 E5 - D5 | C5 - A4 B4 - G#4 | A4 - - - . .`,
      duration: 0.3,
      volume: 0.2,
    }),
    synth({
      wave: 'sine',
      notes: `A2 E3 A3 C4 A3 E3 | G2 D3 G3 B3 G3 D3 | F2 C3 F3 A3 F3 C3 | E2 B2 E3 G#3 E3 B2 |
              A2 E3 A3 C4 A3 E3 | C3 G3 C4 E4 C4 G3 | F2 C3 A3 E2 B2 G#3 | A2 E3 A3 C4 A3 E3`,
      duration: 0.3,
      volume: 0.2,
    }),
  ),
  shopMusic: music(
    synth({
      wave: 'triangle',
      notes: `E5 . G5 E5 C5 . D5 E5 | F5 . A5 F5 D5 - . . | D5 . F5 D5 B4 . C5 D5 | E5 D#5 E5 G5 C5 - . .`,
      duration: 0.22,
      volume: 0.16,
    }),
    synth({
      wave: 'sine',
      notes: 'C3 G3 G2 G3 | D3 A3 A2 A3 | G2 G3 B2 G3 | C3 G3 C3 .',
      duration: 0.44,
      volume: 0.24,
    }),
  ),
  duskMusic: music(
    synth({
      wave: 'triangle',
      notes: `D5 - . A4 D5 E5 F5 - | E5 - D5 - A4 - . . | Bb4 - . F4 Bb4 C5 D5 - | C#5 - E5 - A4 - . . |
              D5 - . A4 D5 E5 F5 - | G5 - F5 - E5 - C5 - | D5 - Bb4 - G4 - Bb4 - | A4 - - - . . . . |
              . . F5 . E5 . D5 . | . . A5 - - - . . | . . F5 . D5 . Bb4 . | . . E5 - - - . . |
              F5 - E5 D5 A5 - F5 - | G5 - E5 - C5 - E5 - | D5 - G5 - Bb5 - G5 - | A5 - E5 - C#5 - A4 -`,
      duration: 0.2,
      volume: 0.16,
    }),
    synth({ wave: 'triangle', notes: pump('D2 D2 Bb1 A1 D2 C2 G1 A1'), duration: 0.2, volume: 0.22 }),
    drum('C3 . C7 . C5 . C7 .', 0.2, 0.04),
  ),
  hordeMusic: music(
    synth({
      notes: `E5 . E5 G5 B5 - A5 G5 | F#5 - D5 - B4 - D5 - | E5 . E5 G5 C6 - B5 A5 | B5 - F#5 - D#5 - B4 - |
              G5 F#5 E5 G5 B5 - E6 - | D6 - A5 - F#5 - A5 - | G5 - E5 G5 C6 B5 A5 G5 | F#5 - - D#5 B4 - . .`,
      duration: 0.16,
      volume: 0.06,
    }),
    synth({ wave: 'triangle', notes: pump('E2 D2 C2 B1'), duration: 0.16, volume: 0.26 }),
    drum('C3 C7 C5 C7 C3 C3 C5 C7', 0.16, 0.06),
  ),
  kingMusic: music(
    synth({
      wave: 'sawtooth',
      notes: `C5 - C5 Db5 C5 - G4 - | Ab4 - Db5 - F5 - Db5 - | C5 - Eb5 - G5 - F#5 G5 | Ab5 G5 F5 Eb5 D5 - B4 -`,
      duration: 0.13,
      volume: 0.07,
    }),
    synth({ notes: pump('C2 Db2 C2 G1'), duration: 0.13, volume: 0.08 }),
    drum('C3 C3 C5 C7 C3 C5 C3 C5', 0.13, 0.08),
  ),
}
