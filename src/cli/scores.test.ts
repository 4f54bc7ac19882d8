import { execFile, execFileSync } from 'node:child_process'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { folderWith } from '../../test/support/folder.ts'
import { postgresProgram } from '../../test/support/postgres.ts'
import { boardOf, freshDatabase, post, testStore } from '../../test/support/store.ts'

function scores(...args: string[]): Promise<{ status: unknown; text: string }> {
  const main = join(import.meta.dirname, 'main.ts')
  return new Promise((resolve) =>
    execFile(process.execPath, ['--import', 'tsx', main, 'scores', ...args], (error, out, errors) =>
      resolve({ status: error?.code ?? 0, text: out + errors }),
    ),
  )
}

it('lists, removes and bans beside a store that is open', async () => {
  const { settings, args } = await freshDatabase()
  const store = await testStore(settings)
  const { replay } = await post(store, 'a', 30, { name: 'Ann' })
  await post(store, 'b', 20, { name: '\u001b[2J小明' })
  const board = await boardOf(store)
  const { id } = (await store.player('b'))!
  const [boards, rows] = await Promise.all([
    scores('boards', ...args),
    scores('list', `${board.id}`, ...args),
  ])
  expect(boards.text).toMatch(/^1 +race +1 +all +1 +2 +\{"mode":"classic","laps":3\}$/m)
  expect(rows.text).toMatch(
    new RegExp(`^1 +30 +2027-01-15 +${replay} +1 +Ann\n2 +20 .* ${id} +\\[2J小明$`, 'm'),
  )

  const [removed] = await Promise.all([
    scores('remove', replay, '--json', ...args),
    scores('ban', `${id}`, ...args),
  ])
  expect(JSON.parse(removed.text)).toEqual({ ok: true, removed: 2 })
  expect(await store.top(board, 10)).toEqual([])
  const [, again] = await Promise.all([scores('unban', `${id}`, ...args), scores('remove', replay, ...args)])
  expect(again).toMatchObject({ status: 2, text: expect.stringContaining('No row has the replay') })
  expect(await store.top(board, 10)).toMatchObject([{ rank: 1, score: 20 }])
})

it('backs up one moment while scores arrive, and the copy takes more', async () => {
  const { settings, args } = await freshDatabase()
  const store = await testStore(settings)
  const folder = folderWith()
  const file = join(folder, 'scores.sqlite')
  await post(store, 'first', 0)
  let done = false
  const backup = scores('backup', file, ...args).finally(() => (done = true))
  for (let score = 1; !done; score++) await post(store, `player ${score}`, score)
  expect(await backup).toMatchObject({ status: 0 })
  expect(readdirSync(folder)).toEqual(['scores.sqlite'])
  expect(statSync(file).mode & 0o077).toBe(0)
  await expect(store.backup(file)).rejects.toThrow('exists already')

  const { database } = (await freshDatabase()).settings
  if (database) execFileSync(postgresProgram('pg_restore'), ['--no-owner', '--dbname', database, file])
  const copy = await testStore({ data: folder, database, create: false })
  const rows = await copy.top(await boardOf(copy), 1_000_000)
  expect(rows.map(({ score }) => score)).toEqual(rows.map((_, i) => rows.length - 1 - i))
  expect((await post(copy, 'last', -1)).rank).toBe(rows.length + 1)
})

it('makes nothing in a mistyped place', async () => {
  const data = join(folderWith(), 'typo')
  const { status, text } = await scores('boards', '--data', data)
  expect([status, text]).toEqual([2, `Cannot open the database in ${data}: there is no such file.\n`])
  expect(existsSync(data)).toBe(false)
})
