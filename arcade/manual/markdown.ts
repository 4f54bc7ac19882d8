import { posix } from 'node:path'
import Slugger from 'github-slugger'
import hljs from 'highlight.js/lib/core'
import javascript from 'highlight.js/lib/languages/javascript'
import xml from 'highlight.js/lib/languages/xml'
import { Marked, Renderer, type Token, type Tokens } from 'marked'
import { addressOf, follow, isFile, linkFrom, read } from './files.ts'
import { escapeHtml, highlight } from './highlight.ts'
import { tableHtml } from './tables.ts'

hljs.registerLanguage('javascript', javascript)
hljs.registerLanguage('xml', xml)

/** A link to this page, alone in its paragraph, is replaced on the site by the running example. */
export const SCRIBBLE = { file: 'examples/scribble/index.html', address: 'docs/scribble-pad.html' }

/** A page of the manual, read from its Markdown. */
export interface Article {
  file: string
  title: string
  html: string
  /** Whether its samples run beside their text. */
  lesson: boolean
  headings: { id: string; depth: number; text: string }[]
  /** Its links and pictures as written, each with the heading that it stands under. */
  links: { href: string; text: string; section: string }[]
  /** Its fenced code. A `live` block runs on the site, and can be edited there. A `part` is a few lines, not a module. */
  blocks: { language: string; code: string; live: boolean; part: boolean }[]
}

/** Any file but Markdown is shown as a listing. */
function markdownOf(file: string): string {
  if (file.endsWith('.md')) return read(file)
  return `# ${posix.basename(file)}\n\n\`${file}\`\n\n~~~~${posix.extname(file).slice(1)}\n${read(file)}~~~~`
}

/** Splits a page before each second-level heading. */
function sectionsOf(tokens: Token[]): Token[][] {
  const sections: Token[][] = [[]]
  for (const token of tokens) {
    if (token.type === 'heading' && token.depth === 2) sections.push([])
    sections.at(-1)!.push(token)
  }
  return sections
}

const isGame = (token: Token): boolean => token.type === 'code' && token.text.includes('export default')

function rendererFor(article: Article): Renderer {
  const { file, headings, links, blocks } = article
  const renderer = new Renderer()
  const slugger = new Slugger()
  const exampleSlugger = new Slugger()
  const inline = (tokens: Token[]): string => renderer.parser.parseInline(tokens)
  /** Notes a link, and gives its address on the site. A folder has none. */
  const lead = ({ href, text }: Tokens.Link | Tokens.Image): string | undefined => {
    const target = follow(file, href)
    links.push({ href, text, section: headings.at(-1)?.text ?? '' })
    if (!target || href.startsWith('#')) return escapeHtml(href)
    if (!isFile(target.file)) return
    return escapeHtml(linkFrom(file, addressOf(target.file)) + (target.anchor ? `#${target.anchor}` : ''))
  }

  renderer.heading = ({ tokens, depth }) => {
    const text = renderer.parser.parseInline(tokens, renderer.parser.textRenderer)
    const id = slugger.slug(text)
    headings.push({ id, depth, text })
    return `<h${depth} id="${id}"><a href="#${id}">${inline(tokens)}</a></h${depth}>`
  }
  renderer.link = (token) => {
    const href = lead(token)
    return href ? `<a href="${href}">${inline(token.tokens)}</a>` : inline(token.tokens)
  }
  renderer.image = (token) => `<img vite-ignore src="${lead(token)}" alt="${escapeHtml(token.text)}">`
  renderer.paragraph = ({ tokens }) => {
    const [first, more] = tokens
    return !more && first.type === 'link' && follow(file, first.href)?.file === SCRIBBLE.file
      ? `<iframe title="Scribble" src="${linkFrom(file, SCRIBBLE.address)}"></iframe>`
      : `<p>${inline(tokens)}</p>`
  }
  // What scrolls sideways must be within reach of the keyboard.
  renderer.code = ({ text, lang = '' }) => {
    const [language, flag] = lang.split(/\s+/)
    // A lesson's games run as its steps.
    const live = flag === 'live' && !article.lesson
    const part = flag === 'part'
    blocks.push({ language, code: text, live, part })
    const listing = `<pre tabindex="0" class="language-${escapeHtml(language)}${part ? ' part' : ''}">${highlight(text, language)}</pre>`
    if (!live) return listing
    const heading = headings.at(-1)?.text ?? ''
    const name = `id="${exampleSlugger.slug(`example ${heading}`)}" aria-label="Example: ${escapeHtml(heading)}"`
    return `<div class="example" role="group" ${name}>${listing}</div>`
  }
  renderer.table = (token) => tableHtml(token, inline)
  return renderer
}

/** Reads a file of the repository as a page. */
export function readArticle(file: string): Article {
  const lesson = file.startsWith('docs/lessons/')
  const article: Article = { file, lesson, title: '', html: '', headings: [], links: [], blocks: [] }
  const marked = new Marked().setOptions({ renderer: rendererFor(article) })
  for (const section of sectionsOf(marked.lexer(markdownOf(file)))) {
    const at = lesson ? section.findIndex(isGame) : -1
    const half = (tokens: Token[]): string => `<div>${marked.parser(tokens)}</div>`
    // The running game goes between the two halves of a step.
    article.html +=
      at < 0
        ? marked.parser(section)
        : `<section class="step">${half(section.slice(0, at))}${half(section.slice(at))}</section>`
  }
  article.title = article.headings[0]?.text ?? file
  return article
}
