// Ranks the manual's passages for a query.
import MiniSearch, { type SearchResult } from 'minisearch'
import { formsOf, stem, swapsOf, WORD, wordsOf } from './words.ts'

const MOST_RESULTS = 20
const MOST_OF_A_PAGE = 3
/** The lengths of an excerpt and of its run-up to the first match, in characters. */
const [EXCERPT, RUN_UP] = [160, 40]

/** What stands under one heading. */
export interface Passage {
  /** Its address on the site. */
  id: string
  heading: string
  /** Its page or, for the top of a page, that page's part of the contents. */
  under: string
  /** Words that it is found by and does not show. */
  also: string
  text: string
  /** The names in its listings. */
  code: string
  weight: number
}

/** A passage that was found. */
export interface Found extends Passage {
  /** A little of its text, in pieces. */
  excerpt: { text: string; matches: boolean }[]
}

/** Gives the best passages for a query, the best first. */
export type Finder = (query: string) => Found[]

function excerptOf({ text, weight }: Passage, terms: string[]): Found['excerpt'] {
  const matches = (word: string): boolean => formsOf(word).some((form) => terms.includes(form))
  // A how-to opens with its answer.
  const first = weight > 1 ? 0 : ([...text.matchAll(WORD)].find(([word]) => matches(word))?.index ?? 0)
  const from = first > RUN_UP ? text.lastIndexOf(' ', first - RUN_UP) + 1 : 0
  const to = text.indexOf(' ', from + EXCERPT)
  const part = (from ? '… ' : '') + (to < 0 ? text.slice(from) : `${text.slice(from, to)} …`)
  return part.split(new RegExp(`(${WORD.source})`, 'u')).map((text) => ({ text, matches: matches(text) }))
}

/** Whether the query is a name such as `moveAndSlide`, typed at least into its second part. */
function isNameOf({ heading }: Passage, [term, other]: string[]): boolean {
  const hump = /^\w+$/.test(heading) ? heading.search(/(?<=[a-z])[A-Z]/) : -1
  return hump > 0 && !other && term.length > hump + 1 && heading.toLowerCase().startsWith(term)
}

/** How many times its score a match counts. */
function favourOf(passage: Passage, { match }: SearchResult, terms: string[]): number {
  const { id, weight } = passage
  if (isNameOf(passage, terms)) return 1.4
  const isAboutIt = Object.values(match)
    .flat()
    .some((field) => field === 'heading' || field === 'also')
  if (!isAboutIt) return Math.min(weight, 1)
  return id.includes('#') ? weight : weight * 1.5
}

/** Whether a passage that has every word is about them, and does not only mention them. */
function isAnswer({ weight }: Passage, { match }: SearchResult, terms: string[]): boolean {
  const isTitled = (term: string): boolean =>
    match[term]?.some((field) => field !== 'text' && field !== 'code')
  return weight > 1 ? terms.some(isTitled) : terms.every(isTitled)
}

/** Whether a how-to's title matches, and it lacks only one word: it is short, and may say "character" for "player". */
function isNearHowTo({ weight }: Passage, { match, queryTerms }: SearchResult, terms: string[]): boolean {
  return (
    weight > 1 && queryTerms.length >= terms.length - 1 && Object.values(match).flat().includes('heading')
  )
}

/** Keeps one page from filling the list. */
function varied(results: SearchResult[]): SearchResult[] {
  const counts = new Map<string, number>()
  return results.filter(({ id }) => {
    const [page] = id.split('#')
    counts.set(page, (counts.get(page) ?? 0) + 1)
    return counts.get(page)! <= MOST_OF_A_PAGE
  })
}

/** Indexes the passages, a few at a time so that typing goes on. */
export async function createFinder(passages: Passage[]): Promise<Finder> {
  const byId = new Map(passages.map((passage) => [passage.id, passage]))
  const index = new MiniSearch<Passage>({
    fields: ['heading', 'also', 'under', 'text', 'code'],
    tokenize: (text) => text.match(WORD) ?? [],
    processTerm: formsOf,
    searchOptions: {
      boost: { heading: 4, also: 4, under: 0.5, code: 0.3 },
      processTerm: (term) => term,
      prefix: (term) => term.length > 1,
      weights: { prefix: 0.15, fuzzy: 0.45 },
    },
  })
  await index.addAllAsync(passages, { chunkSize: 100 })

  const knows = (term: string, prefix = true): boolean => index.search(term, { prefix }).length > 0
  // Only a word that the manual lacks is taken for a slip, or "jump" would find "pump".
  const termOf = (word: string): string =>
    (knows(stem(word))
      ? undefined
      : swapsOf(word)
          .map(stem)
          .find((swap) => knows(swap, false))) ?? stem(word)
  const fuzzy = (term: string): number | false => term.length > 2 && !knows(term) && (term.length > 5 ? 2 : 1)

  return (query) => {
    const terms = wordsOf(query).map(termOf)
    const search = (combineWith: 'AND' | 'OR'): SearchResult[] =>
      index
        .search(terms.join(' '), { combineWith, fuzzy })
        .map((result) => ({ ...result, score: result.score * favourOf(byId.get(result.id)!, result, terms) }))
        .sort((a, b) => b.score - a.score)
    const withAll = search('AND')
    const ids = new Set(withAll.map(({ id }) => id))
    const fits = (result: SearchResult): boolean =>
      !ids.size || ids.has(result.id) || isNearHowTo(byId.get(result.id)!, result, terms)
    const isAnswered = withAll.some((result) => isAnswer(byId.get(result.id)!, result, terms))
    return varied(isAnswered ? withAll : search('OR').filter(fits))
      .slice(0, MOST_RESULTS)
      .map(({ id, terms }) => ({ ...byId.get(id)!, excerpt: excerptOf(byId.get(id)!, terms) }))
  }
}
