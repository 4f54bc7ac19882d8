import type { Browser, Page } from 'playwright-core'
import { launchBrowser } from '../browser.ts'
import { type Cost, fastest, P99_SAMPLES, type Row, type Span, summarise } from '../case.ts'
import { outFile } from '../profile.ts'
import { settings, wantsPeer, wantsRow } from '../settings.ts'
import type { Size } from './atlas.ts'
import type { Likeness } from './likeness.ts'
import { inPage, profilePage, run, samePicture, withDriver } from './page.ts'
import { SCREEN } from './scene.ts'

const OURS = 'Tickwright'
/** The floor: no engine at all. */
const RAW = 'raw WebGL2'
/** The least ratio of the fastest peer's time to ours that we aim for. */
const TARGET = 2
/** Each peer's quickest ways to draw many pictures. Phaser's depends on the scene and the device. */
export const PEERS: string[] = ['PixiJS ParticleContainer', 'Phaser Image', 'Phaser GPU layers', 'LittleJS']
/** The ways in which most games in PixiJS and Phaser are written. Their ratios are given too. */
const SCENE_GRAPHS = ['PixiJS Sprite', 'PixiJS sorted container', 'Phaser Image', 'Phaser depth sort']
const FILES: Record<string, string> = { PixiJS: 'pixi', Phaser: 'phaser', LittleJS: 'littlejs', raw: 'raw' }
/** The tick at which the pictures are compared. */
const [POSE, BRIEF_POSE] = [60, 15]
/** The most milliseconds that our side is given to draw enough frames for a 99th percentile. */
const PATIENCE = 5000

/** One scene at one size. */
export interface Trial extends Likeness {
  work: string
  /** What the scene is started with. */
  setup: unknown
  /** Whether the scene's `survey` completes the setup. */
  survey?: boolean
  peers?: string[]
  /** False where raw WebGL2 would need more than pictures and lights. */
  raw?: boolean
  /** Whether it is posed sooner, and timed without waiting for a 99th percentile. */
  brief?: boolean
  /** Whether every frame draws off screen, and keeps nothing there. Those calls are then clamped too. */
  layered?: boolean
  screen?: Size
}

/** A trial for each count of things. */
export function atCounts(counts: number[], rest?: Omit<Trial, 'work' | 'setup'>): Trial[] {
  return counts.map((count) => ({ work: count.toLocaleString('en'), setup: count, ...rest }))
}

const scripts: Record<string, string> = {}

/** A script whose `start(setup)` starts the scene on one side. */
async function bundle(scene: string, side: string): Promise<string> {
  const key = `${scene} ${side}`
  if (key in scripts) return scripts[key]
  const start =
    side === OURS
      ? 'window.start = scene.ours; window.survey = scene.survey'
      : `import peers from './peers/${FILES[side.split(' ')[0]]}.ts'
        window.start = (setup) => scene.theirs(peers['${side}'], setup)`
  scripts[key] = await withDriver(`import scene from './scenes/${scene}.ts'; ${start}`)
  return scripts[key]
}

/** Only a `patient` timing waits for enough frames for a 99th percentile. */
async function timeMainThread(page: Page, { brief, layered }: Trial, patient: boolean): Promise<Cost> {
  const clamped = (frames: number, ms: number): Promise<number[]> =>
    run(page, { frames, ms, clamp: true, layered })
  // For the optimising compiler.
  await clamped(240, 600)
  const times = await clamped(500, brief ? 400 : 800)
  const missing = P99_SAMPLES - times.length
  if (missing > 0 && patient) times.push(...(await clamped(missing, PATIENCE)))
  return summarise(times)
}

/** A side that is far slower than `rival`, in milliseconds a frame, is not worth a long wait. */
async function timeWholeFrame(page: Page, patient: boolean, rival: number): Promise<Cost> {
  const pace = summarise(await run(page, { frames: 10, ms: 100, clamp: false })).median
  const ms = patient && pace * P99_SAMPLES < PATIENCE ? PATIENCE * 1.5 : pace < rival * 1.5 ? 1200 : 400
  return summarise(await run(page, { frames: P99_SAMPLES, ms, clamp: false }))
}

type Costs = Record<Span, Record<string, Cost>>

/** Runs each side of a trial: checks that it draws our picture, then times it. */
async function measure(browser: Browser, scene: string, trial: Trial): Promise<Costs> {
  const { work, peers = PEERS, raw = true, screen = SCREEN, brief, layered } = trial
  const costs: Costs = { 'whole frame': {}, 'main thread': {} }
  let setup = JSON.stringify(trial.setup)
  if (trial.survey)
    setup = await inPage(browser, await bundle(scene, OURS), screen, (page) =>
      page.evaluate(`survey(${setup}).then(JSON.stringify)`),
    )
  const checkPicture = samePicture(trial)
  for (const side of [OURS, ...[...peers, ...(raw ? [RAW] : [])].filter(wantsPeer)]) {
    const patient = side === OURS && !brief
    const file = outFile(`${scene} ${work} ${side}`)
    const script = await bundle(scene, side)
    await inPage(browser, script, screen, async (page) => {
      await page.evaluate(`start(${setup}).then(() => pose(${brief ? BRIEF_POSE : POSE}))`)
      await checkPicture(page, side, file)
      costs['main thread'][side] = await timeMainThread(page, trial, patient)
      const { [OURS]: _, ...timed } = costs['whole frame']
      const rival = side === RAW ? Infinity : (timed[fastest(timed)]?.median ?? Infinity)
      if (!settings['main-thread']) costs['whole frame'][side] = await timeWholeFrame(page, patient, rival)
      if (settings.profile && side === OURS)
        await profilePage(page, script, file, { frames: 2000, ms: 4000, clamp: true, layered })
    })
  }
  return costs
}

/** Two rows for each trial of a scene: the whole frame, and the main thread. */
export async function* compare(scene: string, trials: Trial[]): AsyncGenerator<Row> {
  const targets = Object.fromEntries(['fastest', ...SCENE_GRAPHS].map((name) => [name, TARGET]))
  const browser = await launchBrowser()
  try {
    for (const trial of trials.filter(({ work }) => wantsRow(work)))
      for (const [span, sides] of Object.entries(await measure(browser, scene, trial))) {
        const { [OURS]: ours, [RAW]: raw, ...peers } = sides
        const unlike = raw && { [RAW]: raw }
        if (ours) yield { work: trial.work, span: span as Span, unit: 'ms', ours, peers, unlike, targets }
      }
  } finally {
    await browser.close()
  }
}
