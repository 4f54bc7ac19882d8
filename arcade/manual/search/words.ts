// How text and queries are cut into words that can be compared.

/** A run of letters and digits. */
export const WORD = /[\p{L}\p{N}]+/gu
const FILLERS = new Set(
  'a add an and are at be build by can create do does for get how i in is it make me my of on or the to use what when where why with you'.split(
    ' ',
  ),
)

/** What "save", "saves", "saved" and "saving" share. */
export function stem(word: string): string {
  return word
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)(ing|ed|e)$/, '')
    .replace(/(?<=..)([bgmnpt])\1$/, '$1')
}

/** All that a word of the manual is found by. A name such as `moveAndSlide` is also found by its parts. */
export function formsOf(word: string): string[] {
  const parts = [word, ...word.split(/(?<=[a-z])(?=[A-Z])/)].map((part) => part.toLowerCase())
  return [...new Set([...parts, ...parts.map(stem)])]
}

/** The words that count in a query: "how do I make a menu" asks for "menu". */
export function wordsOf(query: string): string[] {
  const words = query.toLowerCase().match(WORD) ?? []
  const telling = words.filter((word) => !FILLERS.has(word))
  return telling.length ? telling : words
}

/** A word with each pair of neighbouring letters swapped. */
export function swapsOf(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, i) => word.slice(0, i) + word[i + 1] + word[i] + word.slice(i + 2),
  )
}
