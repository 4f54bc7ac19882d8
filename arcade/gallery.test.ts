import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { writeChallenge } from '../src/shell/link.ts'
import { REPLAYS } from '../test/support/modes.ts'
import { useArcade } from '../test/support/visits.ts'

const { arcade, visit } = useArcade()

test('Classic starts without the rules of Tin cans', async () => {
  const page = await visit({ serviceWorkers: 'block' })
  const held = []
  await page.route('**/cans-*.js', (route) => void held.push(route))
  await page.goto(`${arcade().url}gallery/?renderer=canvas`, { waitUntil: 'commit' })
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await page.waitForFunction('player.run.tick > 2')
  expect(held).not.toHaveLength(0)
})

test('a challenge at Tin cans opens on the page of Classic, and keys throw a ball', async () => {
  const page = await visit({})
  const bytes = new Uint8Array(readFileSync(`${REPLAYS}/gallery-cans.replay`))
  await page.goto(
    `${arcade().url}gallery/?renderer=canvas${writeChallenge('gallery', { name: 'Pip', bytes })}`,
  )
  await page.getByText('challenges you').first().waitFor({ state: 'attached' })
  await page.getByRole('button', { name: 'Play', exact: true }).press('Enter')
  await page.waitForFunction('player.run.tick > 2')
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Space')
  await page.waitForFunction('player.run.state.thrown === 1')
})
