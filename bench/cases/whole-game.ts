// Horde's busiest minute, rules and drawing together, beside the same scene in Phaser and in PixiJS.
import type { Browser } from 'playwright-core'
import { SIZE } from '../../games/coins/horde/setup.ts'
import { launchBrowser } from '../browser.ts'
import { type Cost, NO_TARGET, P99_SAMPLES, type Row, type Span, summarise } from '../case.ts'
import { inPage, profilePage, run, samePicture, withDriver } from '../drawing/page.ts'
import { outFile } from '../profile.ts'
import { settings, wantsPeer, wantsRow } from '../settings.ts'
import { settle } from '../whole-game/minute.ts'
import { LAP, type Tally, ZOOM } from '../whole-game/script.ts'

const OURS = 'Tickwright'
const SIDES: Record<string, string> = {
  [OURS]: 'ours',
  'PixiJS with flatbush': 'peers/pixi',
  'Phaser GPU layers with a grid': 'peers/phaser',
  'Phaser Image with a grid': 'peers/phaser',
}
const SCREEN = { width: SIZE[0] * ZOOM, height: SIZE[1] * ZOOM }
/** For each size of crowd, the frames that warm the compiler up, and those that are timed without pixels and with. */
const TRIALS = [
  { count: 1000, warm: 2 * LAP, timed: 2 * LAP, whole: P99_SAMPLES },
  { count: 10_000, warm: LAP / 2, timed: LAP, whole: 30 },
]
/** The tick at which the pictures are compared, in blocks of so many pixels, and how far apart they may be. */
const [POSE, BLOCK, TOLERANCE] = [20, 40, 0.2]
/** The share by which a peer's counts may differ from ours. Each side has its own luck and its own flow field. */
const LEEWAY: Tally = {
  ticks: 0,
  foes: 0,
  kills: 0.15,
  coins: 0.15,
  particles: 0.15,
  reeling: 0.15,
  near: 0.15,
}

type Costs = Record<Span, Record<string, Cost>>

/** A script whose `start` is the default export of a file. */
function scriptOf(file: string): Promise<string> {
  return withDriver(`import start from '../whole-game/${file}.ts'; window.start = start`)
}

function checkTally(side: string, ours: Tally, theirs: Tally): void {
  for (const name of Object.keys(LEEWAY) as (keyof Tally)[])
    if (!(ours[name] > 0 && Math.abs(theirs[name] / ours[name] - 1) <= LEEWAY[name]))
      throw new Error(`${side} plays another game: ${JSON.stringify(theirs)}, to our ${JSON.stringify(ours)}`)
}

/** Plays the same ticks on each side, from the same moment. */
async function measure(
  browser: Browser,
  kit: string,
  { count, warm, timed, whole }: (typeof TRIALS)[0],
): Promise<Costs> {
  const moment = JSON.stringify(settle(count))
  const costs: Costs = { 'main thread': {}, 'whole frame': {} }
  const checkPicture = samePicture({ block: BLOCK, tolerance: TOLERANCE })
  let ourTally: Tally | undefined
  for (const side of Object.keys(SIDES).filter((name) => name === OURS || wantsPeer(name))) {
    const file = outFile(`whole game ${count} ${side}`)
    const script = await scriptOf(SIDES[side])
    await inPage(browser, script, SCREEN, async (page) => {
      const frames = (frames: number, clamp: boolean): Promise<number[]> =>
        run(page, { frames, ms: 1e9, clamp, layered: clamp })
      await page.evaluate(`start(${moment}, ${kit}, '${side}').then(() => pose(${POSE}))`)
      await checkPicture(page, side, file)
      await frames(warm, true)
      costs['main thread'][side] = summarise(await frames(timed, true))
      const tally = await page.evaluate<Tally>('tally()')
      ourTally ??= tally
      checkTally(side, ourTally, tally)
      if (!settings['main-thread']) costs['whole frame'][side] = summarise(await frames(whole, false))
      if (settings.profile && side === OURS)
        await profilePage(page, script, file, { frames: timed, ms: 1e9, clamp: true, layered: true })
    })
  }
  return costs
}

/** A row of medians and, if there were enough frames, one of 99th percentiles. */
function rowsOf(work: string, span: Span, { [OURS]: ours, ...peers }: Record<string, Cost>): Row[] {
  if (!ours) return []
  const reported = Object.fromEntries(Object.keys(peers).map((name) => [name, NO_TARGET]))
  const targets = { ...reported, fastest: span === 'main thread' ? 3 : 1 }
  const row: Row = { work, span, unit: 'ms', ours, peers, targets }
  if (ours.p99 === undefined) return [row]
  const worst = Object.entries(peers).map(([name, { p99 }]) => [name, { median: p99! }])
  return [
    row,
    {
      ...row,
      work: `${work}, 99th percentile`,
      ours: { median: ours.p99 },
      peers: Object.fromEntries(worst),
    },
  ]
}

export default async function* wholeGame(): AsyncIterable<Row> {
  const browser = await launchBrowser()
  try {
    const kit = await inPage(browser, await scriptOf('kit'), SCREEN, (page) =>
      page.evaluate<string>('start().then(JSON.stringify)'),
    )
    for (const trial of TRIALS) {
      const work = `${trial.count.toLocaleString('en')} enemies`
      if (!wantsRow(`${work}, 99th percentile`)) continue
      for (const [span, sides] of Object.entries(await measure(browser, kit, trial)))
        yield* rowsOf(work, span as Span, sides)
    }
  } finally {
    await browser.close()
  }
}
