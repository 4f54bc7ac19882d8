import fc from 'fast-check'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { playRace, startShell, useShell } from '../../test/support/shell.ts'
import { button, panel, pass } from '../../test/support/ui.ts'
import { createRun, defineGame } from '../core/index.ts'
import { playersIn } from '../replay/players.ts'
import { writeChallenge } from './link.ts'

const open = useShell()
/** A race with a head start, which grows by five with each round. */
const GROWING = `race({
  progress: { lead: 0 },
  init: ({ progress }) => ({ x: progress.lead, ticks: 0 }),
  update(state, { input, keep }) {
    state.x += input.axis('left', 'right')
    if (++state.ticks === 60) keep({ lead: (lead) => lead + 5 })
  },
})`
const LEAD = `localStorage['tickwright:1:race:progress:lead']`

async function challenge(page: Page, then: string): Promise<void> {
  const bytes: number[] = await page.evaluate('record(player.run).bytes().then((bytes) => [...bytes])')
  await page.evaluate(`localStorage.clear(); ${then}`)
  await page.evaluate(
    `location.hash = '${writeChallenge('race', { name: 'Pip', bytes: Uint8Array.from(bytes) })}'`,
  )
  await page.getByText('challenges you').waitFor()
}

test('a tape tells the most players that took part at once', () => {
  const game = defineGame({
    id: 'seats',
    size: [9, 9],
    players: [1, 4],
    init: () => ({}),
    update() {},
    draw() {},
  })
  const rounds = fc.array(fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }))
  fc.assert(
    fc.property(rounds, (ticks) => {
      const run = createRun(game)
      run.tape = []
      for (const seats of ticks) run.step({ players: seats.map((taken) => (taken ? {} : undefined)) })
      expect(playersIn(run.tape)).toBe(Math.max(1, ...ticks.map((seats) => seats.filter(Boolean).length)))
    }),
  )
})

test('a challenge starts from the rival’s progress, and changes neither the player’s nor their best', async () => {
  const page = await open(GROWING)
  await playRace(page, 10)
  await playRace(page, 10)
  await challenge(page, `${LEAD} = '1'`)
  await playRace(page, 11)
  expect(await panel(page, 'Game over')).toMatch(/16 You win! Pip scored 15\. 60 ticks/)
  await playRace(page, 10)
  expect(await panel(page, 'Game over')).toContain('A draw')
  await page.keyboard.press('Tab')
  await button(page, 'Menu').click()
  expect(await panel(page, 'Start')).not.toContain('Your best')
  expect(await page.evaluate(`[${LEAD}, player.run.state.x]`)).toEqual(['1', 1])
})

test('the daily challenge starts everyone from a new player’s progress', async () => {
  const page = await open(GROWING)
  await page.evaluate(`${LEAD} = '30'`)
  await startShell(page, GROWING)
  await button(page, 'Daily challenge').click()
  await playRace(page, 10)
  expect(await page.evaluate(`[${LEAD}, player.run.score]`)).toEqual(['30', 10])
})

test('two players have a best of their own, and their challenge says that they were two', async () => {
  const DUO = `race({ players: [1, 2], keyboards: [{ left: ['KeyJ'] }] })`
  const page = await open(DUO)
  await page.keyboard.press('ArrowLeft')
  await playRace(page, 10)
  await page.keyboard.press('KeyJ')
  await playRace(page, 20)
  await button(page, 'Menu').click()
  expect(await panel(page, 'Start')).toContain('Your best 20')
  await playRace(page, 5)
  await page.evaluate('player.seats[1].leave(); window.kept = { ...localStorage }')
  await challenge(page, 'Object.assign(localStorage, kept)')
  expect(await panel(page, 'Start')).toContain('That score was set by 2 players.')
  await button(page, 'Back').click()
  await pass(page)
  expect(await panel(page, 'Start')).toContain('Your best 10')
})
