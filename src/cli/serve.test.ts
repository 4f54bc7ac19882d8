import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { folderWith } from '../../test/support/folder.ts'
import { ROOT } from '../../test/support/serve.ts'
import { guest, writeTapping } from '../../test/support/tapping.ts'

function serve(folder: string, ...flags: string[]) {
  const command = [
    '--import',
    'tsx',
    'src/cli/main.ts',
    'serve',
    writeTapping(folder),
    '--port',
    '0',
    ...flags,
  ]
  const child = spawn(process.execPath, command, { cwd: ROOT })
  onTestFinished(() => void child.kill())
  return child
}

test('serve listens on loopback, logs JSON, and stops when asked', async () => {
  const folder = folderWith({ 'words.txt': Buffer.from('\ufeffadmin\r\n', 'utf16le') })
  const child = serve(folder, '--data', join(folder, 'new/data'), '--words', join(folder, 'words.txt'))
  let out = ''
  child.stdout.on('data', (chunk) => (out += chunk))
  const lines = () =>
    out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  const [{ url }] = await vi.waitFor(lines, 60_000)
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/)
  expect(await guest(url).ask('PATCH', 'v1/me', { name: 'Admin' })).toMatchObject({ code: 'name' })
  child.kill('SIGTERM')
  expect(await once(child, 'close')).toEqual([0, null])
  expect(lines().map(({ msg }) => msg)).toEqual(['listening', 'request', 'stopping', 'stopped'])
})

test('a database that cannot be reached ends serve, and its password is not printed', async () => {
  const folder = folderWith()
  const child = serve(folder, '--database', `postgres://ann:hunter2@${encodeURIComponent(folder)}/scores`)
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ])
  expect([status, out]).toEqual([2, ''])
  expect(err).toContain('ENOENT')
  expect(err).not.toContain('hunter2')
})
