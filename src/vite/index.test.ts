import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { makeProject } from '../../test/support/project.ts'
import tickwright from './index.ts'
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
  expect(plain).not.toMatch(/inspector|tickwright:/i)
  expect(await built([tickwright()])).toBe(plain)
})

test('a test is written only beside a game, and never over a file', ({ onTestFinished }) => {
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
  expect(project.read('game.tick-5.test.ts')).toBe('mine')
  expect(project.read('game.tick-5-2.test.ts')).toContain("import { hop as game } from './game.ts'")
  expect(readdirSync(project.root).filter((name) => name.includes('.test.'))).toHaveLength(2)
})
