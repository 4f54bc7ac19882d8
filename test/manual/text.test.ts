import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { follow, INDEX, pageFiles, read } from '../../arcade/manual/files.ts'
import { contentsOf } from '../../arcade/manual/layout.ts'
import { readArticle } from '../../arcade/manual/markdown.ts'
import { readEntries } from '../../scripts/reference/exports.ts'
import { pageName, referencePages } from '../../scripts/reference/pages.ts'
import { ROOT } from '../support/serve.ts'
import { ARTICLES } from './pages.ts'

const entries = readEntries()
const article = (file) => ARTICLES.find((each) => each.file === file) ?? readArticle(file)

test('every relative link leads to a file, and to a heading that it has', () => {
  const links = ARTICLES.flatMap(({ file, links }) => links.map(({ href }) => [file, href]))
  const broken = links.filter(([from, href]) => {
    const { file, anchor } = follow(from, href) ?? {}
    if (!file) return false
    return (
      !existsSync(join(ROOT, file)) || (anchor && !article(file).headings.some(({ id }) => id === anchor))
    )
  })
  expect(broken).toEqual([])
  expect(links.length).toBeGreaterThan(300)
})

test('the index lists every page once', () => {
  expect([INDEX, ...contentsOf(article(INDEX)).map(({ file }) => file)].sort()).toEqual(pageFiles())
})

test('the reference is current: if not, run `npm run reference`', () => {
  const pages = referencePages(entries)
  expect([...pages.keys()].sort()).toEqual(pageFiles().filter((file) => file.startsWith('docs/reference/')))
  for (const [file, text] of pages) expect(read(file), file).toBe(text)
})

test.each(entries.map((entry) => [entry.name, entry]))(
  'every export of %s is in the reference, with a doc comment',
  async (name, { exports }) => {
    const module = await import(join(ROOT, name.replace('tickwright', 'src'), 'index.ts'))
    const { headings } = article(`docs/reference/${pageName(name)}`)
    const names = [...Object.keys(module), ...exports.map((item) => item.name)]
    expect(headings.map(({ text }) => text)).toEqual(expect.arrayContaining(names))
    expect(
      exports.filter(({ doc, kind }) => !doc && kind !== 'Supporting types').map((item) => item.name),
    ).toEqual([])
  },
)

test('the cheat sheet and the parts of samples call nothing that the engine lacks', () => {
  const known = entries
    .flatMap(({ exports }) => exports)
    .flatMap(({ name, members }) => [name, ...members.map(({ signature }) => /\w+/.exec(signature)[0])])
  const rows = read('docs/cheat-sheet.md').match(/^\|.*/gm).join()
  const parts = ARTICLES.flatMap(({ blocks }) => blocks.filter(({ part }) => part).map(({ code }) => code))
  const calls = [rows, ...parts].join().match(/(?<!Math\.|Object\.|console\.)\b\w+(?=\()/g)
  expect(calls.filter((name) => !known.includes(name))).toEqual([])
})

test('code that is no `ts` sample is a copy of an example, which has a test of its own', () => {
  const examples = ['plain/index.html', 'react/game-view.tsx'].map((file) =>
    read(`examples/${file}`).replace('../../dist/', './').trim(),
  )
  const unchecked = ARTICLES.filter(({ file }) => !file.startsWith('docs/reference/'))
    .flatMap(({ blocks }) => blocks)
    .filter(({ language }) => /^(html|[jt]sx|js|javascript|typescript)$/.test(language))
  expect(new Set(unchecked.map(({ code }) => code))).toEqual(new Set(examples))
  expect(read('docs/scribble.md')).toContain(read('examples/scribble/game.ts'))
})
