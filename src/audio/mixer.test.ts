import { afterAll, beforeAll, expect, test } from 'vitest'
import { useBrowser } from '../../test/support/browser.ts'
import { bundle, type Site, serve } from '../../test/support/serve.ts'

// Ticks are run by hand. Every context is noted, and all that reaches its speakers is listened to.
const PAGE = `
import { defineGame } from 'tickwright'
import * as audio from 'tickwright/audio'
import { mount } from 'tickwright/browser'
import { createPlayback, record } from 'tickwright/replay'

const contexts = []
const voices = []
let ear
const { connect } = AudioNode.prototype
AudioNode.prototype.connect = function (to) {
  if (to === this.context.destination) {
    contexts.push(this.context)
    connect.call(this, (ear = new AnalyserNode(this.context)))
  }
  return connect.call(this, to)
}
const { start } = AudioBufferSourceNode.prototype
AudioBufferSourceNode.prototype.start = function (when) {
  voices.push(this)
  start.call(this, when)
}
const query = new URLSearchParams(location.search)
// As in Safari.
navigator.audioSession ??= { type: query.get('session') ?? 'auto' }
const effects = {
  beep: audio.synth({ wave: 'sine', duration: 60 }),
  file: audio.sound(query.has('file') ? query.getAll('file') : 'tone.wav'),
  tune: audio.music(audio.sound('tone.wav')),
  hush: audio.stopMusic(),
}
const stray = audio.music(audio.sound('tone.wav'))
const game = defineGame({
  id: 'sounds',
  size: [100, 100],
  effects,
  controls: Object.fromEntries(Object.keys(effects).map((name) => [name, []])),
  init: () => ({}),
  update: (_, { input, emit }) => input.presses.forEach((name) => emit(name, { x: 0, y: 0, pitch: 2 })),
  draw: (state, g) => state.loud && audio.playMusic(g, query.has('stray') ? stray : effects.tune, { fade: 0.1 }),
})
const player = mount(game, document.body, { renderer: 'canvas', interactive: !query.has('preview') })
player.speed = 0
await player.ready
const emit = (...presses) => {
  player.source = () => ({ presses })
  player.step()
}
const loudness = () => {
  const samples = new Float32Array(2048)
  ear?.getFloatTimeDomainData(samples)
  return Math.max(...samples)
}
if (query.has('early')) emit('beep', 'tune')
Object.assign(window, { player, emit, contexts, voices, loudness, createPlayback, record })
Object.defineProperty(window, 'mix', { get: () => audio.mixer(player.stage) })
console.log('ready', contexts.length)
`

/** A steady tone, as a WAV file. */
function tone(seconds = 1) {
  const length = 8000 * seconds
  const data = Buffer.from(Array.from({ length }, (_, i) => 128 + 64 * Math.sin((i * Math.PI) / 10)))
  const head = Buffer.from('RIFF....WAVEfmt ....................data....')
  for (const [at, value] of [
    [4, length + 36],
    [16, 16],
    [20, 0x10001],
    [24, 8000],
    [28, 8000],
    [32, 0x80001],
    [40, length],
  ])
    head.writeUInt32LE(value, at)
  return Buffer.concat([head, data])
}

const { browser, faults } = useBrowser('--autoplay-policy=document-user-activation-required')
let site: Site
beforeAll(async () => {
  site = await serve({
    '/': '<!doctype html><script type="module" src="page.js"></script>',
    '/page.js': await bundle(PAGE),
    '/tone.wav': tone(),
    '/long.wav': tone(60),
    '/junk.wav': 'not a sound',
  })
})
afterAll(() => site?.close())

/** Opens the page and clicks it. `before` is the number of contexts before that gesture. */
async function open(query = '') {
  const page = await browser().newPage()
  page.on('pageerror', (error) => faults.push(error))
  const warnings = []
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()))
  const ready = page.waitForEvent('console', (message) => message.text().startsWith('ready'))
  await page.goto(`${site.url}?${query}`)
  const before = +(await ready).text().split(' ')[1]
  await page.mouse.click(20, 20)
  const until = (condition) => page.waitForFunction(condition, undefined, { polling: 20 })
  if (!query) await until(`contexts[0].state === 'running'`)
  return { page, before, warnings, until, run: (code) => page.evaluate(code) }
}

test('before the first gesture sounds are dropped and music waits', async () => {
  const { before, until, run } = await open('early')
  expect(before).toBe(0)
  await until('loudness() > 0.1')
  expect(await run('voices.map((voice) => voice.loop)')).toEqual([true])
})

test('the first gesture opens the device, before any sound or use of the mixer, as Safari needs', async () => {
  const { before, run } = await open('plain')
  expect([before, await run('contexts.length')]).toEqual([0, 1])
})

test('a file and a synthesised sound are heard, once a tick, at the emitted pitch', async () => {
  const { until, run } = await open()
  await run(`emit('beep', 'beep', 'file')`)
  await until('loudness() > 0.1')
  expect(
    await run('voices.map((voice) => [Math.round(voice.buffer.duration), voice.playbackRate.value])'),
  ).toEqual([
    [60, 2],
    [1, 2],
  ])
})

test('music loops once however often it is emitted, follows the volumes, and stops', async () => {
  const { until, run } = await open()
  await run(`emit('tune'), emit('tune')`)
  await until('loudness() > 0.4')
  expect(await run('voices.map((voice) => voice.loop)')).toEqual([true])
  await run('mix.volume = 0.5, mix.musicVolume = 0.5')
  await until('loudness() > 0.1 && loudness() < 0.2')
  await run(`emit('hush')`)
  await until('loudness() === 0')
  await run(`emit('tune')`)
  await until('loudness() > 0.1')
  await run('player.restart()')
  await until('loudness() === 0')
})

test.each([
  ['muted', 'mix.muted = true', 'mix.muted = false'],
  ['paused', 'player.pause()', 'player.resume()'],
  [
    'hidden',
    ...[true, false].map(
      (value) =>
        `Object.defineProperty(document, 'hidden', { value: ${value}, configurable: true }), document.dispatchEvent(new Event('visibilitychange'))`,
    ),
  ],
])('it is silent while %s, and nothing piles up', async (_, stop, go) => {
  const { page, until, run } = await open()
  await run(`emit('tune'), ${stop}, emit('beep')`)
  await page.mouse.click(20, 20)
  await until(`contexts[0].state === 'suspended'`)
  await run(go)
  await until(`contexts[0].state === 'running' && loudness() > 0.1`)
  expect(await run('voices.length')).toBe(1)
})

test('after an interruption, the next gesture brings the sound back', async () => {
  const { page, until, run } = await open()
  await run(`emit('tune')`)
  for (const gesture of [() => page.mouse.click(20, 20), () => page.keyboard.press('x')]) {
    expect(await run('contexts[0].suspend().then(() => contexts[0].state)')).toBe('suspended')
    await gesture()
    await until(`contexts[0].state === 'running' && loudness() > 0.1`)
  }
})

test('a seek plays nothing, and ends what was sounding', async () => {
  const { until, run } = await open()
  await run(`emit('beep'), emit(), emit('beep')`)
  await until('loudness() > 0.1')
  await run(`{
    const playback = createPlayback(player.game, record(player.run).replay())
    playback.seek(3)
    player.show(playback.run)
    emit()
  }`)
  await until('loudness() === 0')
  expect(await run('voices.length')).toBe(2)
})

test('music that draw asks for follows the state back and forth, and is quiet in a pause', async () => {
  const { until, run } = await open()
  await run(
    'quiet = player.run.snapshot(), player.run.state.loud = true, emit(), loud = player.run.snapshot(), 0',
  )
  await until('loudness() > 0.4')
  await run('player.run.restore(quiet)')
  await until('loudness() === 0')
  await run('player.run.restore(loud)')
  await until('loudness() > 0.4')
  await run('player.pause()')
  await until(`contexts[0].state === 'suspended'`)
})

test('a track whose file was never loaded is an error that says what to do', async () => {
  const { until, run } = await open('stray')
  await run('player.run.state.loud = true')
  await until(`document.body.innerText.includes("among the game's effects")`)
})

test('a preview opens no device, and destroy closes the one that was open', async () => {
  const preview = await open('preview')
  expect(await preview.run(`emit('beep', 'tune'), contexts.length`)).toBe(0)
  const { page, until, run } = await open()
  await run(`emit('tune'), player.destroy()`)
  await page.mouse.click(20, 20)
  await until(`contexts[0].state === 'closed'`)
  expect(await run('contexts.length')).toBe(1)
})

test('a file that is missing is named on the screen', async () => {
  const { page } = await open('file=gone.wav')
  expect(await page.locator('body').innerText()).toContain('Cannot load gone.wav')
})

test('of several formats, the first that can be decoded is heard', async () => {
  const { until, run, warnings } = await open('file=junk.wav&file=gone.wav&file=long.wav')
  // A sound that waits long for the device is dropped.
  await until(`contexts[0].state === 'running'`)
  await run(`emit('file')`)
  await until('loudness() > 0.1')
  expect(warnings).toEqual([])
})

test('with none that can be decoded the game plays, and says so for a while', async () => {
  const { run, warnings } = await open('file=junk.wav')
  const picture = () =>
    run(`new Promise(requestAnimationFrame).then(() => document.querySelector('canvas').toDataURL())`)
  expect(warnings.join()).toContain('Cannot load junk.wav')
  await run(`emit('beep')`)
  const plain = await picture()
  await run(`emit('file')`)
  expect(await picture()).not.toBe(plain)
  await run(`for (let i = 0; i < 250; i++) emit(i % 2 ? 'file' : 'beep')`)
  expect([await run('player.run.tick'), await picture()]).toEqual([252, plain])
})

test("while a game sounds, it has the audio session that an iPhone's silent switch does not mute", async () => {
  const { run } = await open()
  const types = []
  for (const code of ['0', `emit('beep')`, 'mix.muted = true', 'mix.muted = false', 'player.destroy()'])
    types.push(await run(`${code}, navigator.audioSession.type`))
  expect(types).toEqual(['auto', 'playback', 'auto', 'playback', 'auto'])
  const chosen = await open('session=ambient')
  expect(await chosen.run(`emit('beep'), player.destroy(), navigator.audioSession.type`)).toBe('ambient')
})
