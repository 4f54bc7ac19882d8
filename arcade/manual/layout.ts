import { header, page } from '../pages.ts'
import { addressOf, follow, INDEX, isFile, linkFrom } from './files.ts'
import { escapeHtml } from './highlight.ts'
import type { Article } from './markdown.ts'

const BUTTONS = `<button type="button" class="tab find" aria-haspopup="dialog" aria-keyshortcuts="/">Search<kbd aria-hidden="true">/</kbd></button>
<button type="button" class="tab" popovertarget="contents">Contents</button>`

const SEARCH = `<dialog class="search" aria-label="Search">
<div class="query">
<input role="combobox" aria-label="Search the manual" aria-controls="found" aria-expanded="false" aria-autocomplete="list" placeholder="Search the manual" maxlength="100" enterkeyhint="go" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false">
<button type="button" class="tab">Close</button>
</div>
<p role="status">Try “save a game”, “jump” or “moveAndSlide”.</p>
<div id="found" role="listbox" aria-label="Results" tabindex="-1"></div>
</dialog>`

/** A page in the list of contents. */
export interface Listed {
  file: string
  text: string
  section: string
}

/** The manual's pages, in the order and under the headings of its index. */
export function contentsOf(index: Article): Listed[] {
  return index.links
    .map(({ href, text, section }) => ({ file: follow(INDEX, href)?.file ?? '', text, section }))
    .filter(({ file, section }) => file.startsWith('docs/') && isFile(file) && section !== index.title)
}

function link(from: string, { file, text }: Listed, attributes = ''): string {
  return `<a href="${linkFrom(from, addressOf(file))}"${attributes}>${escapeHtml(text)}</a>`
}

/** Links to a page's parts, if it has enough of them. */
function partsOf({ headings, file }: Article): string {
  const parts = headings.filter(({ depth }) => depth === 2)
  if (file === INDEX || parts.length < 3) return ''
  return `<ul>${parts.map(({ id, text }) => `<li><a href="#${id}">${escapeHtml(text)}</a></li>`).join('')}</ul>`
}

/** The contents, folded but for the group that the page is in. */
function menu(article: Article, contents: Listed[]): string {
  const { file } = article
  const item = (listed: Listed): string =>
    listed.file === file
      ? `<li>${link(file, listed, ' aria-current="page"')}${partsOf(article)}</li>`
      : `<li>${link(file, listed)}</li>`
  const open = (contents.find((listed) => listed.file === file) ?? contents[0]).section
  const groups = [...new Set(contents.map(({ section }) => section))].map((name) => {
    const items = contents.filter(({ section }) => section === name).map(item)
    return `<details${name === open ? ' open' : ''}><summary>${escapeHtml(name)}</summary><ul>${items.join('')}</ul></details>`
  })
  const index = link(file, { file: INDEX, text: 'All pages', section: '' })
  return `<nav id="contents" aria-label="Contents" popover>${index}${groups.join('')}</nav>`
}

function outline(article: Article): string {
  const parts = !article.lesson && partsOf(article)
  return parts ? `<nav class="outline" aria-label="On this page"><p>On this page</p>${parts}</nav>` : ''
}

function turns({ file }: Article, contents: Listed[]): string {
  const at = contents.findIndex((listed) => listed.file === file)
  if (at < 0 && file !== INDEX) return ''
  const links = [[contents[at - 1], 'prev'] as const, [contents[at + 1], 'next'] as const].map(
    ([listed, way]) => (listed ? link(file, listed, ` rel="${way}"`) : ''),
  )
  return `<nav class="turns" aria-label="Previous and next">${links.join('')}</nav>`
}

/** An article as a whole page of the arcade's site. */
export function layOut(article: Article, contents: Listed[]): string {
  const { file, lesson, html, blocks } = article
  const live = lesson || blocks.some((block) => block.live)
  const root = `${linkFrom(file, '')}/`
  const title = escapeHtml(article.title)
  const body = `<body class="manual${lesson ? ' lesson' : ''}" data-root="${root}">
${header(root, BUTTONS)}
<div class="columns">
<main>${html}${turns(article, contents)}</main>
${menu(article, contents)}
${outline(article)}
</div>
${SEARCH}
<script type="module" src="/manual/page.ts"></script>
${live ? '<script type="module" src="/manual/live.ts"></script>' : ''}
</body>`
  // The manual's style sheet imports the arcade's.
  return page(
    root,
    `${title} · Tickwright`,
    `${title}, from the manual of the Tickwright engine.`,
    body,
  ).replace(`${root}site.css`, '/manual/manual.css')
}
