import { header, page } from '../pages.ts'
import { addressOf, follow, INDEX, isFile, linkFrom } from './files.ts'
import { escapeHtml } from './highlight.ts'
import type { Article } from './markdown.ts'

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

function menu({ file }: Article, contents: Listed[]): string {
  const item = (listed: Listed): string =>
    `<li>${link(file, listed, listed.file === file ? ' aria-current="page"' : '')}</li>`
  const groups = [...new Set(contents.map(({ section }) => section))].map((name) => {
    const items = contents.filter(({ section }) => section === name).map(item)
    return `<p>${escapeHtml(name)}</p><ul>${items.join('')}</ul>`
  })
  return `<nav id="contents" aria-label="Contents" popover>${groups.join('')}</nav>`
}

function outline({ headings, lesson, file }: Article): string {
  const parts = headings.filter(({ depth }) => depth === 2)
  if (lesson || file === INDEX || parts.length < 3) return ''
  const items = parts.map(({ id, text }) => `<li><a href="#${id}">${escapeHtml(text)}</a></li>`)
  return `<nav class="outline" aria-label="On this page"><p>On this page</p><ul>${items.join('')}</ul></nav>`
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
  const { file, lesson, html } = article
  const root = `${linkFrom(file, '')}/`
  const title = escapeHtml(article.title)
  const body = `<body class="manual${lesson ? ' lesson' : ''}" data-root="${root}">
${header(root, '<button type="button" class="tab" popovertarget="contents">Contents</button>')}
<div class="columns">
<main>${html}${turns(article, contents)}</main>
${menu(article, contents)}
${outline(article)}
</div>
<script type="module" src="/manual/page.ts"></script>
${lesson ? '<script type="module" src="/manual/lesson.ts"></script>' : ''}
</body>`
  // The manual's style sheet imports the arcade's.
  return page(
    root,
    `${title} · Tickwright`,
    `${title}, from the manual of the Tickwright engine.`,
    body,
  ).replace(`${root}site.css`, '/manual/manual.css')
}
