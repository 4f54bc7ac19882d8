import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { expect, test } from 'vitest'

async function bundle(contents) {
  const stdin = { contents, resolveDir: import.meta.dirname, loader: 'ts' } as const
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, write: false, globalName: 'made' })
  return outputFiles[0].text
}

const run = (code) => new Function(`${code}; return made`)()

test('circle and overlaps add at most 700 bytes to what every game ships', async () => {
  const base = "export { fail, finite } from '../math/check.ts'; export { cos, sin } from '../math/trig.ts';"
  const [without, withThem] = await Promise.all(
    [base, `${base} export { circle, overlaps } from './index.ts'`].map(bundle),
  )
  expect(gzipSync(withThem).length - gzipSync(without).length).toBeLessThanOrEqual(700)
})

test('the code for polygons ships only with polygon(), and is asked for by name where it is missing', async () => {
  const literal = {
    shape: 'polygon',
    x: 0,
    y: 0,
    points: [
      { x: 0, y: 0 },
      { x: 9, y: 0 },
      { x: 0, y: 9 },
    ],
  }
  const without = await bundle("export { contact, moveAndSlide, overlaps } from './index.ts'")
  expect(without).not.toContain('does not cross')
  expect(() => run(without).overlaps(literal, literal)).toThrow('polygon()')
  expect(run(await bundle("export { overlaps, polygon } from './index.ts'")).overlaps(literal, literal)).toBe(
    true,
  )
})
