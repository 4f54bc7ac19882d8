import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { FILES, pageFiles, REPOSITORY } from '../../arcade/manual/files.ts'
import { type Article, readArticle } from '../../arcade/manual/markdown.ts'

/** The README and every page of the manual. */
export const ARTICLES: Article[] = ['README.md', ...pageFiles()].map(readArticle)

/** A `ts` block, as a file. */
export interface Sample {
  page: string
  name: string
  path: string
  code: string
}

/** Writes each page's samples to a folder of its own, where `tickwright` and `./files` resolve, until the tests end. */
export function useSamples(): Sample[] {
  const parent = join(import.meta.dirname, 'samples')
  mkdirSync(parent, { recursive: true })
  const top = mkdtempSync(join(parent, 'run-'))
  afterAll(() => rmSync(top, { recursive: true }))
  return ARTICLES.flatMap(({ file, blocks }) => {
    mkdirSync(join(top, file), { recursive: true })
    symlinkSync(join(REPOSITORY, FILES), join(top, file, 'files'), 'junction')
    return blocks
      .filter(({ language, part }) => language === 'ts' && !part)
      .map(({ code }, i) => {
        const name = /^\/\/ ([\w./-]+\.ts)$/.exec(code.split('\n')[0])?.[1] ?? `sample-${i + 1}.ts`
        const path = join(top, file, name)
        mkdirSync(join(path, '..'), { recursive: true })
        writeFileSync(path, `${code}\nexport {}\n`, { flag: 'wx' })
        return { page: file, name, path, code }
      })
  })
}
