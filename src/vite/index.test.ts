import { EventEmitter } from 'node:events'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { makeProject } from '../../test/support/project.ts'
import tickwright from './index.ts'
import { showsGame } from './inject.ts'
import { serveInspector } from './serve.ts'
import { writeTest } from './test-file.ts'

test('a production build is the same, byte for byte, with the plug-in as without', async ({
  onTestFinished,
}) => {
  const project = makeProject()
  onTestFinished(project.remove)
  const built = async (plugins) => {
    const { output } = await build({ ...project.config, plugins, build: { write: false } })
    return output.map((file) => file.code ?? file.source).join('\n')
  }
  const plain = await built([])
  expect(plain).toContain('hop')
  expect(plain).not.toMatch(/inspector|tickwright:[a-z]/i)
  expect(await built([tickwright()])).toBe(plain)
})

test('a test is written only beside a game, once, and never over a file', ({ onTestFinished }) => {
  const project = makeProject({ 'game.tick-5.test.ts': 'mine' })
  onTestFinished(project.remove)
  const file = join(project.root, 'game.ts')
  const request = { file, name: 'hop', replay: 'AAAA', tick: 5 }
  const save = (change) => writeTest({ ...request, ...change }, new Set([file]))
  expect(() => save({ file: join(project.root, 'main.ts') })).toThrow(/a module that defines a game/)
  expect(() => save({ name: 'a b' })).toThrow(/the name of an export/)
  expect(() => save({ replay: "'" })).toThrow(/Base64/)
  expect(() => save({ tick: '5/6' })).toThrow(/a tick/)
  save()
  save()
  expect(project.read('game.tick-5.test.ts')).toBe('mine')
  expect(project.read('game.tick-5-2.test.ts')).toContain("import { hop as game } from './game.ts'")
  expect(readdirSync(project.root).filter((name) => name.includes('.test.'))).toHaveLength(2)
})

test.for([
  ['127.0.0.1', '127.0.0.1', {}, true],
  ['::1', '::1', {}, true],
  ['::ffff:127.0.0.2', '::ffff:127.0.0.1', {}, true],
  ['192.0.2.1', '192.0.2.1', {}, true],
  ['192.0.2.7', '192.0.2.1', {}, false],
  ['::1:7', '::1:8', {}, false],
  [undefined, undefined, {}, false],
  ['127.0.0.1', '127.0.0.1', { 'x-forwarded-for': '192.0.2.7' }, false],
])('a page at %s, reaching %s with %o, may write a test: %s', async (row, { onTestFinished }) => {
  const [remoteAddress, localAddress, headers, allowed] = row
  const { root, remove } = makeProject()
  onTestFinished(remove)
  const file = join(root, 'game.ts')
  const ws = new EventEmitter()
  serveInspector({ ws, config: { root }, watcher: new EventEmitter() }, new Set([file]))
  const socket = {}
  ws.emit('connection', socket, { socket: { remoteAddress, localAddress }, headers })
  const question = { id: 1, topic: 'save', about: { file, name: 'default', replay: 'AAAA', tick: 5 } }
  const { answer } = await new Promise((resolve) =>
    ws.emit('tickwright:ask', question, { socket, send: (_, reply) => resolve(reply) }),
  )
  expect(answer).toMatch(allowed ? /^Saved/ : /^Only the machine/)
  expect(readdirSync(root).includes('game.tick-5.test.ts')).toBe(allowed)
})

test.each([
  ['{ ask, services, shellNews }', false],
  ['{\n  ask as request,\n  services,\n}', false],
  ['{ ask, shell }', true],
  ['* as all', true],
])('a module that imports %j from the shell shows a game: %s', (names, shows) => {
  expect(showsGame(`import ${names} from 'tickwright/shell'`)).toBe(shows)
})
