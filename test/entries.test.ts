import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ROOT } from './support/serve.ts'

test('every entry point imports in plain Node, and adds no global', () => {
  const entries = Object.keys(JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8')).exports).filter(
    (entry) => !entry.includes('.', 1),
  )
  const script = `const before = Object.keys(globalThis).length
    for (const entry of ${JSON.stringify(entries)}) console.log(Object.keys(await import('./src/' + entry + '/index.ts')).length > 0)
    console.log(Object.keys(globalThis).length === before)`
  const output = execFileSync(process.execPath, ['--import=tsx', '--input-type=module', '-e', script], {
    cwd: ROOT,
    encoding: 'utf8',
  })
  expect(output.trim().split('\n')).toEqual([...entries, 'globals'].map(() => 'true'))
})
