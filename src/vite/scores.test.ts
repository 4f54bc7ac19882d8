import { createServer } from 'vite'
import { expect, test, vi } from 'vitest'
import { makeProject } from '../../test/support/project.ts'
import { call } from '../../test/support/rooms.ts'
import { guest, writeTapping } from '../../test/support/tapping.ts'
import tickwright from './index.ts'

test('the dev server keeps leaderboards and rooms, by the rules as they were last saved', async ({
  onTestFinished,
}) => {
  const project = makeProject({
    'version.mjs': 'export default 1',
    'rules.mjs': `import tap from './tap.mjs'
import version from './version.mjs'
export default { ...tap, version, players: [1, 2] }`,
  })
  writeTapping(project.root)
  const vite = await createServer({
    ...project.config,
    mode: 'development',
    plugins: [tickwright({ server: { games: ['rules.mjs'] } })],
    server: { host: '127.0.0.1', port: 0 },
  })
  onTestFinished(() => vite.close().then(project.remove))
  await vite.listen()
  const { href } = new URL(vite.config.env.VITE_SERVER, vite.resolvedUrls.local[0])
  const { start, ask } = guest(href)
  const soon = (version: number, answer: object) =>
    vi.waitFor(async () => expect(await start({ version })).toMatchObject(answer), {
      timeout: 60_000,
      interval: 500,
    })

  await ask('PATCH', 'v1/me', { name: 'Ann' })
  expect(await start()).toHaveProperty('seed')
  expect(project.read('.tickwright/.gitignore')).toBe('*\n')
  const player = call(href, { game: 'tap', options: {} })
  await player.gets('welcome')
  project.write('version.mjs', 'export default (')
  expect(await player.gets('refused')).toMatchObject({ code: 'stopping' })
  await soon(1, { code: 'busy', message: expect.stringContaining('rules.mjs') })
  project.write('version.mjs', 'export default 2')
  await soon(2, { seed: expect.any(Number) })
  expect(await start()).toMatchObject({ code: 'version' })
  expect(await ask('GET', 'v1/me')).toEqual({ name: 'Ann' })
})
