import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { singleFile } from '../../scripts/single-file.js'
import {
  addressOf,
  FILES,
  filesIn,
  follow,
  INDEX,
  isFile,
  PICTURE,
  pageFiles,
  REPOSITORY,
  read,
} from './files.ts'
import { contentsOf, layOut } from './layout.ts'
import { readArticle, SCRIBBLE } from './markdown.ts'
import { passagesOf } from './search/passages.ts'

/** The manual's part of the site, by address. */
export interface Site {
  /** HTML, whose scripts and styles are still for Vite to bundle. */
  pages: Map<string, string>
  /** What is served as it is. */
  files: Map<string, () => Uint8Array | Promise<string>>
}

/** Reads every page under docs, and whatever they link to in the repository. */
export function readSite(): Site {
  const contents = contentsOf(readArticle(INDEX))
  // The page that frames it has the heading. The worker's plug-in wants the tags that HTML lets a page leave out.
  const scribble = read(SCRIBBLE.file)
    .replace('<meta', '<head><meta')
    .replace('<main>', '<style>h1, p { display: none }</style></head><body><main>')
    .replace('./main.ts', '/examples/scribble/main.ts')
  const site: Site = {
    pages: new Map([[SCRIBBLE.address, scribble]]),
    // Steps and examples run on this copy, so that the arcade's own bundles keep only what its games use.
    files: new Map([
      ['docs/engine.js', () => singleFile('esm', "export * from './arcade/manual/engine.ts'")],
      ['docs/search.json', async () => JSON.stringify(passagesOf(contents))],
    ]),
  }
  const copy = (file: string, address: string): unknown =>
    site.files.set(address, () => readFileSync(join(REPOSITORY, file)))
  // They keep their names, as a map or a font names the files beside it.
  for (const file of filesIn(FILES)) copy(file, file)
  const found = new Set(pageFiles())
  for (const file of found) {
    if (PICTURE.test(file)) {
      copy(file, addressOf(file))
      continue
    }
    const article = readArticle(file)
    site.pages.set(addressOf(file), layOut(article, contents))
    for (const { href } of article.links) {
      const target = follow(file, href)?.file
      if (target && isFile(target)) found.add(target)
    }
  }
  return site
}
