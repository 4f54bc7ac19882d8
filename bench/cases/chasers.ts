// A crowd that chases a hero round walls and jostles, with no drawing. A target of 2 means "at most half the cost".
import { ok } from 'node:assert'
import { launchChromium } from '../../test/support/chromium.ts'
import { bundle, serve } from '../../test/support/serve.ts'
import { type Cost, type Row, summarise } from '../case.ts'
import type { Course, Moved } from '../chasers/moving.ts'
import type { Outcome, SideName } from '../chasers/page.ts'
import { wantsRow } from '../settings.ts'

const COUNT = 1000
const TICKS = 1400
/** The ticks that are timed. Once the crowd has packed round the hero, many more of its pairs overlap. */
const STAGES = { 'closing in': [200, 600], packed: [1100, TICKS] }

/** Gives the result of a call in a page of its own. */
type InPage = <T>(call: string) => Promise<T>

async function* jostling(inPage: InPage): AsyncIterable<Row> {
  const workOf = (stage: string): string => `moveAndSlide and separate, 1,000 ${stage}`
  if (!Object.keys(STAGES).map(workOf).some(wantsRow)) return
  /** Each side's crowd must be whole, close in, and keep out of the walls. */
  const measure = async (side: SideName): Promise<number[]> => {
    const { times, ...crowd } = await inPage<Outcome>(`play('${side}', ${COUNT}, ${TICKS})`)
    ok(
      crowd.foes === COUNT && crowd.after < crowd.before * 0.8 && crowd.inWalls < COUNT / 50,
      `The crowd of ${side} is unlike the others: ${JSON.stringify(crowd)}`,
    )
    return times
  }
  const [circles, boxes, ours] = [await measure('circles'), await measure('boxes'), await measure('manual')]
  for (const [stage, ticks] of Object.entries(STAGES))
    yield {
      work: workOf(stage),
      unit: 'ms',
      ours: summarise(ours.slice(...ticks)),
      peers: {
        'Phaser Arcade, circles': summarise(circles.slice(...ticks)),
        'Phaser Arcade, boxes': summarise(boxes.slice(...ticks)),
      },
      targets: { fastest: 2 },
    }
}

async function* movingAlone(inPage: InPage): AsyncIterable<Row> {
  for (const course of ['chasing', 'wandering'] satisfies Course[])
    for (const count of [1000, 10_000]) {
      const work = `moveAndSlide alone, ${count.toLocaleString('en')} ${course}`
      if (!wantsRow(work)) continue
      /** Each side's crowd must get somewhere, and keep out of the walls. */
      const measure = async (side: string): Promise<Cost> => {
        const { times, ...crowd } = await inPage<Moved>(`walk('${side}', '${course}', ${count})`)
        ok(
          crowd.gone > 30 && crowd.inWalls < count / 50,
          `The crowd of ${side} is unlike the other: ${JSON.stringify(crowd)}`,
        )
        return summarise(times)
      }
      const peers = { 'Phaser Arcade': await measure('phaser') }
      yield { work, unit: 'ms', ours: await measure('ours'), peers, targets: { fastest: 2 } }
    }
}

export default async function* chasers(): AsyncIterable<Row> {
  const site = await serve({
    '/': '<!doctype html><script type="module" src="main.js"></script>',
    '/main.js': await bundle(`
      import { walk } from './bench/chasers/moving.ts'
      import { play } from './bench/chasers/page.ts'
      Object.assign(window, { play, walk })`),
  })
  const browser = await launchChromium()
  const inPage: InPage = async <T>(call: string) => {
    const page = await browser.newPage()
    await page.goto(site.url)
    return page.evaluate<T>(call).finally(() => page.close())
  }
  try {
    yield* jostling(inPage)
    yield* movingAlone(inPage)
  } finally {
    await browser.close()
    site.close()
  }
}
