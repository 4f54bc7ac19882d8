import { record } from 'tickwright/replay'
import { play } from 'tickwright/testing'
import { expect, onTestFinished, test } from 'vitest'
import coins, { bots } from '../../games/coins/index.ts'
import { serve } from '../../test/support/serve.ts'
import { scores } from './handler.ts'

test('a score is saved only with a whole replay of the given seed and mode', async () => {
  const saved = []
  const site = await serve({ '/': scores(77, (score) => saved.push(score)) })
  onTestFinished(site.close)
  const post = async (body) => {
    const response = await fetch(site.url, { method: 'POST', body })
    return `${response.status} ${await response.text()}`
  }
  const round = (settings, ticks = 1800) =>
    play(coins, { ...settings, checks: false }).bot(bots.classic.gold, ticks)
  const file = (...args) => record(round(...args).run).bytes()
  const { seed } = await (await fetch(site.url)).json()

  expect(await post('{"score":999}')).toMatch(/^422 .*not a Tickwright replay/)
  expect(await post(await file({ seed: 78 }))).toMatch(/^422 .*another seed/)
  expect(await post(await file({ seed, options: { mode: 'powerups' } }))).toMatch(/^422 .*another mode/)
  expect(await post(await file({ seed }, 900))).toMatch(/^422 .*not finished/)
  expect(await post(new Uint8Array(65_537))).toMatch(/^413/)
  expect(saved).toEqual([])

  const { score } = round({ seed })
  expect(await post(await file({ seed }))).toBe(`200 {"score":${score}}`)
  expect(saved).toEqual([score])
})
