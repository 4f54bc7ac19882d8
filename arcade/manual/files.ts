// Where the manual's files are in the repository, and where they go on the site. All paths use forward slashes.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'

export const REPOSITORY: string = join(import.meta.dirname, '../..')
export const INDEX = 'docs/README.md'
/** The folder of the files that live examples load. */
export const FILES = 'docs/files'
export const PICTURE = /\.(png|gif|svg|jpe?g|webp)$/

/** The text of a file of the repository. */
export function read(file: string): string {
  return readFileSync(join(REPOSITORY, file), 'utf8').replaceAll('\r\n', '\n')
}

/** Whether the repository has this file; a folder is none. */
export function isFile(file: string): boolean {
  return !!statSync(join(REPOSITORY, file), { throwIfNoEntry: false })?.isFile()
}

/** Every file in a folder of the repository, at any depth. */
export function filesIn(folder: string): string[] {
  return readdirSync(join(REPOSITORY, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter(isFile)
    .sort()
}

/** Every Markdown page under docs. */
export function pageFiles(): string[] {
  return filesIn('docs').filter((file) => file.endsWith('.md'))
}

/** The file and the heading that a link in the page `from` leads to, unless it leaves the repository. */
export function follow(from: string, href: string): { file: string; anchor?: string } | undefined {
  if (/^[a-z]+:/.test(href)) return
  const [path, anchor] = href.split('#')
  return { file: path ? posix.join(posix.dirname(from), decodeURI(path)) : from, anchor }
}

/** A file's address on the site. One from outside docs, such as linked source, goes under docs/source. */
export function addressOf(file: string): string {
  const path = file.startsWith('docs/') ? file : `docs/source/${file}`
  return PICTURE.test(path) ? path : `${path.replace(/\.md$/, '').replace(/README$/, 'index')}.html`
}

/** The relative link from the page of the file `from` to an address on the site. */
export function linkFrom(from: string, address: string): string {
  return posix.relative(posix.dirname(`/${addressOf(from)}`), `/${address}`)
}
