// Which names are too rude for a board. Real names hold many rude words, so most count only as whole words.
import { DataSet, englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity'

/** Words of the library's list that are also people's names. */
const NAMES = ['abo', 'dick', 'dyke', 'hooker', 'kike', 'negro', 'scat']
/** Words that no ordinary name holds, in the form that an operator writes. */
const BUILT_IN = ['*fuck*', 'nigger*', '*faggot*', '*asshole*', '*arsehole*', '*bullshit*', 'dickhead*']
const ENDING = /^(s|es|ed|er|ers|ing|ty|head|hole|face)?$/i

const LETTER = /[\p{L}\p{M}]/u
/** A player sends the same name with every score, so this many answers are remembered. */
const REMEMBERED = 10_000

/** Makes the function that blanks these words out of a text. A `*` at either end stands for any letters. */
function blanker(words: string[]): (text: string) => string {
  const listed = new Set(words.map((word) => word.normalize('NFKC').toLowerCase()))
  const longest = [...listed].reduce((most, word) => Math.max(most, word.length), 0)
  return (text) => {
    const letters = [...text]
    const left = [...letters]
    const edges = (at: number): string[] => (LETTER.test(letters[at] ?? '') ? ['*'] : ['*', ''])
    for (let from = 0; from < letters.length; from++)
      for (let to = from + 1; to <= Math.min(letters.length, from + longest); to++) {
        const part = letters.slice(from, to).join('').toLowerCase()
        if (edges(from - 1).some((start) => edges(to).some((end) => listed.has(start + part + end))))
          left.fill(' ', from, to)
      }
    return left.join('')
  }
}

/** Makes the test of a name. Each of `words` is refused too, or allowed if it starts with `!`. */
export function rudeness(words: string[]): (name: string) => boolean {
  const english = new DataSet<{ originalWord: string }>()
    .addAll(englishDataset)
    .removePhrasesIf(({ metadata }) => NAMES.includes(metadata!.originalWord))
  const matcher = new RegExpMatcher({ ...english.build(), ...englishRecommendedTransformers })
  const given = words.map((word) => word.trim())
  const withoutAllowed = blanker(given.filter((word) => word.startsWith('!')).map((word) => word.slice(1)))
  const withoutRefused = blanker([...BUILT_IN, ...given.filter((word) => !word.startsWith('!'))])
  const isEnglish = (word: string): boolean =>
    matcher
      .getAllMatches(word)
      .some(({ startIndex, endIndex }) => startIndex === 0 && ENDING.test(word.slice(endIndex + 1)))

  function isRude(name: string): boolean {
    const whole = withoutAllowed(name.normalize('NFKC').replace(/\p{DI}/gu, ''))
    const parted = withoutAllowed(whole.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    if ([whole, parted].some((text) => withoutRefused(text) !== text)) return true
    const parts = `${whole} ${parted}`.match(/[\p{L}\p{M}\d@$]+/gu) ?? []
    // A word that ends in digits may be spelled with them, or be numbered.
    return [...new Set(parts.flatMap((word) => [word, word.replace(/\d+$/, '')]))].some(isEnglish)
  }

  const answers = new Map<string, boolean>()
  return (name) => {
    if (answers.size >= REMEMBERED) answers.clear()
    if (!answers.has(name)) answers.set(name, isRude(name))
    return answers.get(name)!
  }
}
