import { expect, test } from 'vitest'
import { useRig } from '../../test/support/rig.ts'

const open = useRig()

/** Mounts a game that keeps what it is told to, and gives `tell` for that. */
function startBank(progress = { coins: 0, name: '' }) {
  window.tell = (command) => {
    player.send(command)
    frames()
  }
  const update = (_, { commands, keep }) => {
    for (const { earn, ...fields } of commands) keep(earn ? { coins: (coins) => coins + earn } : fields)
  }
  return start(probe({ progress, update }), { renderer: 'canvas' })
}

const nextRound = (page) => page.evaluate(() => player.restart().then(() => player.run.progress))

test('progress lasts across visits; new fields take their defaults, and unknown ones are left alone', async () => {
  const page = await open()
  await page.evaluate(startBank)
  await page.evaluate(() => [tell({ earn: 7 }), tell({ name: 'Zoë' })])
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    'tickwright:1:probe:progress:coins': '7',
    'tickwright:1:probe:progress:name': '"Zoë"',
  })
  await page.reload()
  await page.evaluate(() => localStorage.setItem('tickwright:1:probe:progress:hats', '["cut'))
  await page.evaluate(startBank, { coins: 0, hats: ['cap'], lamp: 1 })
  expect(await page.evaluate(() => player.run.progress)).toEqual({ coins: 7, hats: ['cap'], lamp: 1 })
  await page.evaluate(() => tell({ earn: 1 }))
  await page.reload()
  await page.evaluate(startBank)
  expect(await nextRound(page)).toEqual({ coins: 8, name: 'Zoë' })
})

test('two tabs add up, and neither undoes a field of the other', async () => {
  const first = await open()
  const [second] = await Promise.all([first.waitForEvent('popup'), first.evaluate(() => !window.open('/'))])
  await second.waitForFunction('window.start', undefined, { polling: 50 })
  for (const page of [first, second]) await page.evaluate(startBank)
  await first.evaluate(() => [tell({ earn: 30 }), tell({ name: 'Ada' })])
  await second.evaluate(() => tell({ earn: 12 }))
  expect(await nextRound(first)).toEqual({ coins: 42, name: 'Ada' })
})

test("a source, a seek and a round with another's progress store nothing", async () => {
  const page = await open()
  await page.evaluate(startBank)
  const kept = await page.evaluate(async () => {
    const seen = []
    player.source = () => ({ commands: [{ earn: 1 }] })
    frames()
    seen.push(...player.run.kept)
    player.source = undefined
    player.run.step({ commands: [{ earn: 2 }] })
    seen.push(...player.run.kept)
    frames()
    await player.restart({ progress: { coins: 500 } })
    tell({ earn: 4 })
    return [...seen, ...player.run.kept]
  })
  expect(kept).toEqual([{ coins: 1 }, { coins: 3 }, { coins: 504 }])
  expect(await page.evaluate(() => localStorage.length)).toBe(0)
})

test('what a full storage refuses is reported, lasts for the page, and is stored once there is room', async () => {
  const page = await open()
  await page.evaluate(startBank)
  const reports = await page.evaluate(() => {
    let count = 0
    player.on('unkept', () => count++)
    for (let size = 1 << 22; size; size >>= 1)
      try {
        localStorage.setItem('junk', (localStorage.junk ?? '') + 'x'.repeat(size))
      } catch {}
    tell({ earn: 5 })
    return count
  })
  expect([reports, await nextRound(page)]).toEqual([1, { coins: 5, name: '' }])
  await page.evaluate(() => [localStorage.removeItem('junk'), tell({ name: 'Mei' })])
  await page.reload()
  await page.evaluate(startBank)
  expect(await nextRound(page)).toEqual({ coins: 5, name: 'Mei' })
})
