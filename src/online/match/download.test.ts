import { expect, test } from 'vitest'
import { bundleGame } from '../../../bench/download/bundle.ts'

test('a page with only leaderboards downloads nothing of a match', async () => {
  const files = await bundleGame(`import { connect } from 'tickwright/online'; connect('/').top(game)`, 'src')
  const textOf = (path: string): string => new TextDecoder().decode(files[path])
  const fetched = new Set(['/main.js'])
  for (const path of fetched)
    for (const [, next] of textOf(path).matchAll(/(?:from|import)"\.(\/[^"]+)"/g)) fetched.add(next)
  const holders = Object.keys(files).filter((path) => /confirmedRun|v1\/rooms/.test(textOf(path)))
  expect(holders).not.toEqual([])
  expect(holders.filter((path) => fetched.has(path))).toEqual([])
})
