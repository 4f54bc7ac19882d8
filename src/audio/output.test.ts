// What reaches the speakers, sample by sample: the mixer's context is an offline one, which is then rendered.
import { expect, test } from 'vitest'
import { useRig } from '../../test/support/rig.ts'
import { bundle } from '../../test/support/serve.ts'

const RATE = 48_000

const open = useRig({
  '/output.js': await bundle(`
    import * as audio from 'tickwright/audio'
    import { createSound } from './src/audio/sound.ts'

    let context
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        context = super(1, ${RATE}, ${RATE})
      }
      state = 'running'
      async resume() {}
      async suspend() {}
      suspendAt = (seconds) => super.suspend(seconds)
    }
    /** A steady tone. */
    const tone = (hertz, seconds, volume) => {
      const buffer = new AudioBuffer({ length: seconds * ${RATE}, sampleRate: ${RATE} })
      buffer.getChannelData(0).forEach((_, i, all) => (all[i] = Math.sin((i * hertz * 2 * Math.PI) / ${RATE})))
      return createSound(() => buffer, volume)
    }
    window.render = async (code) => {
      await start(probe(), { renderer: 'canvas' })
      const play = (effect, at) => effect.play(player.stage, at)
      // A frame, in which \`draw\` is given \`g\`.
      const frame = (draw = () => {}) => {
        draw({ stage: player.stage })
        player.stage.send('draw')
      }
      const later = (seconds, act) => {
        context.suspendAt(seconds).then(act).finally(() => OfflineAudioContext.prototype.resume.call(context))
      }
      // Only the frames of the test count.
      window.requestAnimationFrame = () => 0
      await new Promise((resolve) => setTimeout(resolve, 50))
      const scope = { ...audio, tone, play, frame, later, mix: audio.mixer(player.stage) }
      new Function(...Object.keys(scope), code)(...Object.values(scope))
      return (await context.startRendering()).getChannelData(0).join()
    }`),
})

/** The first second of what is heard after `code` has run. */
async function render(code: string): Promise<number[]> {
  const page = await open()
  await page.addScriptTag({ url: '/output.js', type: 'module' })
  return (await page.evaluate<string>(`render(${JSON.stringify(code)})`)).split(',').map(Number)
}

const peak = (samples: number[], from = 0, to = 1): number =>
  samples.slice(from * RATE, to * RATE).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)

const near = (amplitude: number): unknown => expect.closeTo(amplitude, 2)

/** The amplitude of one frequency. */
function strength(samples: number[], hertz: number, from: number, to: number): number {
  const part = samples.slice(from * RATE, to * RATE)
  const [x, y] = [Math.cos, Math.sin].map((wave) =>
    part.reduce((sum, sample, i) => sum + sample * wave((i * hertz * 2 * Math.PI) / RATE), 0),
  )
  return (2 * Math.hypot(x, y)) / part.length
}

test('a sound comes out once, from its start, at its volume and the emitted pitch', async () => {
  const heard = await render(`
    const beep = tone(500, 1, 0.4)
    mix.volume = 0.5
    for (let i = 0; i < 20; i++) play(beep, { pitch: 2 })`)
  expect(strength(heard, 1000, 0.04, 0.06)).toBeGreaterThan(0.17)
  expect(strength(heard, 1000, 0.3, 0.4)).toBeCloseTo(0.2, 2)
  expect(strength(heard, 500, 0.3, 0.4)).toBeCloseTo(0, 3)
  expect(peak(heard, 0.52)).toBe(0)
})

test('a tune has its notes and its rests', async () => {
  const heard = await render(`play(synth({ wave: 'sine', notes: 'A4 . A5', duration: 0.25 }))`)
  expect(strength(heard, 440, 0.02, 0.12)).toBeGreaterThan(0.15)
  expect(peak(heard, 0.27, 0.5)).toBe(0)
  expect(strength(heard, 880, 0.52, 0.62)).toBeGreaterThan(0.15)
})

test('music loops with no gap or click, under its own volume', async () => {
  const heard = await render(`
    mix.musicVolume = 0.5
    play(music(tone(200, 0.1, 0.4)))
    play(tone(300, 1, 0.2))`)
  for (const hertz of [200, 300]) expect(strength(heard, hertz, 0.3, 0.9)).toBeCloseTo(0.2, 2)
  const steps = heard.slice(1).map((sample, i) => sample - heard[i])
  expect(peak(steps)).toBeLessThan((0.21 * 500 * 2 * Math.PI) / RATE)
})

test('thirty loud sounds at once are not clipped', async () => {
  const heard = await render(`
    for (let i = 0; i < 30; i++)
      play(synth({ wave: i % 2 ? 'noise' : 'square', pitch: [200 + i * 37, 60], duration: 1, volume: 1 }))`)
  expect(peak(heard)).toBeLessThanOrEqual(1)
  expect(peak(heard, 0.3)).toBeGreaterThan(0.5)
})

test('of more than 32 sounds, the oldest make way', async () => {
  const heard = await render('for (let i = 0; i < 40; i++) play(tone(200 + i * 50, 1, 0.01))')
  expect(strength(heard, 550, 0.5, 0.9)).toBeCloseTo(0, 3)
  expect(strength(heard, 600, 0.5, 0.9)).toBeCloseTo(0.01, 3)
})

test('sounds have a level of their own', async () => {
  const heard = await render(`
    mix.soundVolume = 0.25
    play(music(tone(200, 0.1, 0.2)))
    play(tone(300, 1, 0.4))`)
  expect([200, 300].map((hertz) => strength(heard, hertz, 0.3, 0.9))).toEqual([near(0.2), near(0.1)])
})

const TRACKS = `
  const low = music(tone(200, 0.1, 0.2), tone(300, 0.2, 0.1))
  const high = music(tone(1000, 0.1, 0.2))
  const show = (track) => frame((g) => playMusic(g, track, { fade: 0.4 }))
  show(low)
`
/** The amplitudes of the tracks `low` and `high` at a moment. */
const both = (heard: number[], at: number): number[] =>
  [200, 1000].map((hertz) => strength(heard, hertz, at - 0.01, at + 0.01))

test('a track that a frame asks for fades into the next at an even power, with no click', async () => {
  const heard = await render(`${TRACKS}
    later(0.1, () => show(low))
    later(0.3, () => show(high))
    later(0.5, () => show(high))
    later(0.8, () => show(high))`)
  expect(strength(heard, 300, 0.2, 0.3)).toEqual(near(0.1))
  expect([0.25, 0.505, 0.85].map((at) => both(heard, at))).toEqual([
    [near(0.2), near(0)],
    [near(0.141), near(0.141)],
    [near(0), near(0.2)],
  ])
  const steps = heard.slice(1).map((sample, i) => sample - heard[i])
  expect(peak(steps)).toBeLessThan(0.035)
})

test('a rewind in mid-fade brings the first track back, and a frame with no track fades out', async () => {
  const heard = await render(`${TRACKS}
    later(0.1, () => show(high))
    later(0.22, () => show(low))
    later(0.5, () => frame())`)
  expect([0.45, 0.705].map((at) => both(heard, at))).toEqual([
    [near(0.2), near(0)],
    [near(0.141), near(0)],
  ])
  expect(peak(heard, 0.92)).toBe(0)
})

test('the track plays on through a new round, and one that changed in a pause is not heard after it', async () => {
  const heard = await render(`${TRACKS}
    later(0.2, () => player.restart())
    later(0.5, () => (player.pause(), show(high), player.resume()))`)
  expect([0.3, 0.56].map((at) => both(heard, at))).toEqual([
    [near(0.2), near(0)],
    [near(0), near(0.2)],
  ])
})
