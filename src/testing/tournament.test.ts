import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '../../test/support/folder.ts'
import { standingsPlot, standingsTable, tournament } from './index.ts'
import { estimate } from './statistics.ts'

/** A race of ten ticks with a random head start, in which a lower score is better. */
const race = (bots) =>
  join(
    folderWith({
      'race.ts': `export default {
  id: 'race', size: [9, 9], better: 'lower', controls: { go: ['Space'] },
  init: ({ random }: any) => ({ left: random.int(20, 999), ticks: 0 }),
  update(state: any, { input }: any) { state.left -= input.value('go'); state.ticks++ },
  draw() {}, score: (state: any) => state.left, over: (state: any) => state.ticks === 10,
}
export const bots = ${bots}`,
    }),
    'race.ts',
  )

test('intervals agree with tables of t', () => {
  for (const [count, t] of [
    [2, 12.706],
    [5, 2.776],
    [6, 2.571],
    [11, 2.228],
    [31, 2.042],
    [1001, 1.962],
  ]) {
    // One sample of `count` among zeros has a mean of 1 and a standard error of 1.
    const { mean, low, high } = estimate([count, ...Array(count - 1).fill(0)])
    expect([mean, high - 1, 1 - low]).toEqual([1, expect.closeTo(t, 2), expect.closeTo(t, 2)])
  }
})

test('bots meet the same seeds, with the same result for any number of workers', async () => {
  const file = race(`{
    'idle<&': () => ({}),
    coin: (_: any, { random }: any) => ({ down: random.chance(0.5) ? ['go'] : [] }),
    eager: () => ({ down: ['go'] }),
  }`)
  const progress = []
  const result = await tournament(file, {
    rounds: 50,
    workers: 1,
    onProgress: (...call) => progress.push(call),
  })
  expect(await tournament(file, { rounds: 50, workers: 3 })).toEqual(result)
  expect(progress.at(-1)).toEqual([150, 150])
  expect(result.bots.map(({ name }) => name)).toEqual(['eager', 'coin', 'idle<&'])
  // The head starts make wide intervals, and cancel in a paired difference.
  expect(result.bots[0].high).toBeGreaterThan(result.bots[2].mean)
  expect(result.differences[1]).toEqual({
    first: 'eager',
    second: 'idle<&',
    mean: -10,
    low: -10,
    high: -10,
    wins: 50,
    ties: 0,
    losses: 0,
  })
  expect(standingsTable(result)).toMatch(
    /eager − idle<& +\| +-10.00 \| -10.00 to -10.00 \| +50 \| +0 \| +0 \|/,
  )
  expect(standingsPlot(result)).toContain('>idle&#60;&#38;</text>')
  expect(standingsPlot(result).match(/<circle cx="\d/g)).toHaveLength(5)
})

test('a bot that throws, or that uses outside chance, is named', { tags: 'long' }, async () => {
  const file = race(`{
    dice: () => ({ analog: { go: Math.random() }, pointer: { x: Math.random() * 9, y: 0 } }),
    fragile: (state: any) => (state.left < 100 ? state.no.such : {}),
  }`)
  await expect(tournament(file, { bots: ['dice'], workers: 1 })).rejects.toThrow(
    /"dice" played one seed in two ways/,
  )
  await expect(tournament(file, { bots: ['fragile'], workers: 1 })).rejects.toThrow(
    /"fragile" on seed \d+: Cannot read/,
  )
})

test('bots fill seats, beside copies of themselves or another, from given progress', async () => {
  const folder = folderWith({
    'tug.ts': `export default {
  id: 'tug', size: [9, 9], players: [1, 3], progress: { lead: 0 }, controls: { pull: ['Space'] },
  init: ({ progress }: any) => ({ rope: progress.lead }),
  update(state: any, { players }: any) { players.forEach(({ input }: any, i: number) => { state.rope += input.value('pull') * (i ? -1 : 1) }) },
  draw() {}, score: (state: any) => state.rope,
}
export const bots = { pull: () => ({ down: ['pull'] }), rest: () => ({}) }`,
  })
  const enter = (more) => tournament(join(folder, 'tug.ts'), { rounds: 2, ticks: 10, workers: 1, ...more })
  const means = ({ bots }) => bots.map(({ name, mean }) => `${name} ${mean}`)
  expect(means(await enter({ players: 3 }))).toEqual(['rest 0', 'pull -10'])
  const result = await enter({ players: 2, others: 'pull', progress: { lead: 100 } })
  expect(means(result)).toEqual(['pull 100', 'rest 90'])
  expect(standingsTable(result)).toContain('tug, 2 players, pull in the other seats:')
})
