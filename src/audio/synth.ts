import { checkSettings } from '../core/definition/settings.ts'
import { fail, finite, oneOf } from '../math/check.ts'
import { createSound, SAMPLE_RATE, type Sound, type SoundSettings } from './sound.ts'
import { createNoise, fraction, WAVES, type Wave } from './waves.ts'

/** What a synthesised sound is made of. Times are in seconds. */
export interface SynthSettings extends SoundSettings {
  /** The timbre: `'square'` unless given. Noise is duller at a lower pitch. */
  wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise'
  /** In hertz, or `[from, to]` for a slide: 440 unless given. */
  pitch?: number | readonly [number, number]
  /** A tune in place of `pitch`, such as `'C5 E5 G5 - . Bb4'`: `-` holds the last note and `.` is a rest. */
  notes?: string
  /** The length of the sound, or of each step of a tune: 0.15 unless given. */
  duration?: number
  /** The time that a note takes to swell, before it dies away: 0.005 unless given. */
  attack?: number
}

/** The longest synthesised sound, in seconds. */
const LONGEST = 120

interface Note {
  from: number
  to: number
  /** Its first step. */
  start: number
  steps: number
}

function readTune(steps: string[]): Note[] {
  const notes: Note[] = []
  steps.forEach((step, start) => {
    const last = notes.at(-1)
    if (step === '-' && last && last.start + last.steps === start) last.steps++
    if (step === '-' || step === '.') return
    const [, letter, accidental, octave] =
      /^([A-Ga-g])([#b]?)(\d)$/.exec(step) ??
      fail('synth notes', 'a note such as C4, F#3 or Bb5, "-" or "."', step)
    const semitones = 'C D EF G A B'.indexOf(letter.toUpperCase()) + ['b', '', '#'].indexOf(accidental) - 1
    const pitch = 440 * 2 ** (Number(octave) - 4 + (semitones - 9) / 12)
    notes.push({ from: pitch, to: pitch, start, steps: 1 })
  })
  return notes
}

/** Fills `samples` with a note that swells for `rise` of them, and then dies away. */
function writeNote(samples: Float32Array, { from, to }: Note, shape: Wave, rise: number): void {
  const { length } = samples
  const slide = (to / from) ** (1 / length)
  for (let i = 0, phase = 0, step = from / SAMPLE_RATE; i < length; i++, step *= slide) {
    const left = 1 - (i + 1) / length
    samples[i] = shape(phase, step) * Math.min(1, i / rise) * left * Math.sqrt(left)
    phase = fraction(phase + step)
  }
}

/** Checks a sound's settings, and returns a function that works out its samples. */
export function prepareSynth(settings: SynthSettings): () => Float32Array<ArrayBuffer> {
  const { wave = 'square', pitch = 440, duration = 0.15, attack = 0.005 } = settings
  oneOf('synth wave', wave, ['sine', 'triangle', 'square', 'sawtooth', 'noise'])
  const [from, to] = Array.isArray(pitch) ? pitch : [pitch, pitch]
  if (![from, to].every((hertz) => hertz >= 1 && hertz <= 20_000))
    fail('synth pitch', '1 to 20000 hertz', pitch)
  const steps = settings.notes?.trim().split(/[\s,|]+/)
  const notes = steps ? readTune(steps) : [{ from, to, start: 0, steps: 1 }]
  const seconds = finite('synth duration', duration, 0.001) * (steps?.length ?? 1)
  if (seconds > LONGEST) fail('synth', `at most ${LONGEST} seconds of sound`, seconds)
  const rise = Math.max(1, finite('synth attack', attack, 0) * SAMPLE_RATE)

  return () => {
    const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE))
    const shape = wave === 'noise' ? createNoise() : WAVES[wave]
    /** A tune comes back to its notes, and a copy costs far less. Noise is new each time. */
    const sounded = new Map<string, Float32Array>()
    for (const note of notes) {
      const [first, end] = [note.start, note.start + note.steps].map((step) =>
        Math.round(step * duration * SAMPLE_RATE),
      )
      const part = samples.subarray(first, end)
      const key = `${note.from} ${part.length}`
      const known = sounded.get(key)
      if (known) part.set(known)
      else writeNote(part, note, shape, rise)
      if (wave !== 'noise') sounded.set(key, part)
    }
    return samples
  }
}

/** An effect: a sound made from a few numbers, with no file. `synth({ pitch: [880, 220] })` is a laser. */
export function synth(settings: SynthSettings = {}): Sound {
  checkSettings('synth', settings, 'wave pitch notes duration attack volume vary')
  const render = prepareSynth(settings)
  let buffer: AudioBuffer | undefined
  const samples = (): AudioBuffer => {
    if (!buffer) {
      const data = render()
      buffer = new AudioBuffer({ length: data.length, sampleRate: SAMPLE_RATE })
      buffer.copyToChannel(data, 0)
    }
    return buffer
  }
  return createSound(samples, settings.volume ?? 0.3, settings.vary)
}
