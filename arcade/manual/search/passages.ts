// Cuts the manual into what a search finds.
import { lexer, type MarkedToken, type Token } from 'marked'
import { addressOf, read } from '../files.ts'
import type { Listed } from '../layout.ts'
import { readArticle } from '../markdown.ts'
import type { Passage } from './finder.ts'

/** How much a match counts under a heading of the index. Under any other it counts once. */
const WEIGHTS: Record<string, number> = { 'How to': 3, Learn: 0.7, Reference: 0.5, Background: 0.4 }
/** A comment that lists more words for the heading above it. */
const OTHER_WORDS = /^<!-- Also: (.*?) -->/s

const joined = (tokens: Token[], between: string): string => tokens.map(proseOf).join(between)

/** What a reader sees of a token, without its listings. */
function proseOf(any: Token): string {
  const token = any as MarkedToken
  if (token.type === 'code' || token.type === 'html') return ''
  if (token.type === 'list') return joined(token.items, ' ')
  if (token.type === 'table') {
    const cellsOf = (row: typeof token.header): string[] => row.map(({ tokens }) => joined(tokens, ''))
    return token.rows.map((row) => cellsOf(row).filter(Boolean).join(': ')).join(' · ')
  }
  if ('tokens' in token && token.tokens) return joined(token.tokens, '')
  return 'text' in token ? token.text : ' '
}

function passagesIn({ file, text: name, section }: Listed): Passage[] {
  const { headings, title } = readArticle(file)
  const parts: Token[][] = []
  for (const token of lexer(read(file))) {
    if (token.type === 'heading') parts.push([])
    else parts.at(-1)?.push(token)
  }
  return parts.map((tokens, i) => {
    const text = joined(tokens, ' ').replace(/\s+/g, ' ').trim()
    const listings = tokens.filter(({ type }) => type === 'code').map(({ raw }) => raw)
    return {
      id: addressOf(file) + (i ? `#${headings[i].id}` : ''),
      heading: i ? headings[i].text : title,
      under: i ? name : section,
      also: tokens.map(({ raw }) => OTHER_WORDS.exec(raw)?.[1] ?? '').join(''),
      // A page of the reference opens with a list of its names, each of which has a passage of its own.
      text: section === 'Reference' ? text.replace(/ (Functions|Types): .*/, '') : text,
      code: [...new Set(listings.join().match(/[a-z]\w{2,}/gi))].join(' '),
      weight: WEIGHTS[section] ?? 1,
    }
  })
}

/** What stands under each heading of the listed pages. */
export function passagesOf(contents: Listed[]): Passage[] {
  return contents.flatMap(passagesIn).filter(({ text, code }) => text || code)
}
