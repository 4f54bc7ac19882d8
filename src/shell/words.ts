import { checkSettings } from '../core/definition/settings.ts'
import { fail, oneOf } from '../math/check.ts'
import type { BoardWords } from './board/words.ts'
import { english } from './english.ts'
import type { MatchWords } from './match/words.ts'
import type { SaveError } from './saves/error.ts'

/** The words that go round a game. Declare a translation with this type, and the compiler lists what it lacks. */
export type ShellWords = typeof english & {
  /** The direction of writing. Unless given, that of `lang`. */
  dir?: 'ltr' | 'rtl'
  /** A number on a slider, a speed or a measurement. Unless given, as `lang` writes it. */
  number?(value: number): string
  /** The words of the leaderboards, which only a shell with a `server` downloads. */
  board?: Partial<BoardWords>
  /** The words of online play, which are downloaded when a player asks for it. */
  match?: Partial<MatchWords>
}

/** All the words, with what follows from the language filled in. */
export type Vocabulary = Required<ShellWords>

const RIGHT_TO_LEFT = /^(Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg)$/

function scriptOf(lang: string): string {
  try {
    return new Intl.Locale(lang).maximize().script ?? ''
  } catch {
    return fail('shell words.lang', 'a language tag such as "fr" or "pt-BR"', lang)
  }
}

/** Puts the words that were given in place of those in a table, and fails for any that do not fit. */
export function replaceWords<Words extends object>(
  where: string,
  words: Words,
  given: Partial<Words>,
): Words {
  checkSettings(where, given as object, Object.keys(words).join(' '))
  for (const [name, word] of Object.entries(given)) {
    if (word === undefined) continue
    const kind = typeof words[name as keyof Words]
    if (typeof word !== kind || word === null)
      fail(`${where}.${name}`, kind === 'object' ? 'a table of words' : `a ${kind}`, word)
    Object.assign(words, { [name]: word })
  }
  return words
}

/** The words that were given, and English for the rest. */
export function resolveWords(given: Partial<ShellWords> = {}): Vocabulary {
  const { lang = english.lang } = given
  // The browser loads its tables of languages for the first use of `Intl`, which many games never need.
  let numbers: Intl.NumberFormat | undefined
  const words: Vocabulary = {
    ...english,
    dir: lang !== english.lang && RIGHT_TO_LEFT.test(scriptOf(lang)) ? 'rtl' : 'ltr',
    number(value) {
      numbers ??= new Intl.NumberFormat(lang)
      return numbers.format(value)
    },
    board: {},
    match: {},
  }
  replaceWords('shell words', words, given)
  oneOf('shell words.dir', words.dir, ['ltr', 'rtl'])
  return words
}

/** A name from a game's source as words: `scoreAttack` and `score-attack` give "Score attack". */
export function spell(name: string): string {
  const spaced = name
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/[-_]/g, ' ')
  return spaced.charAt(0).toUpperCase() + spaced.slice(1)
}

/** One of the game's own names, as players see it. */
export function nameOf({ names }: Vocabulary, name: string, otherwise: string = spell(name)): string {
  return Object.hasOwn(names, name) ? names[name] : otherwise
}

/** A length of time, as minutes and seconds. */
export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`
}

/** Why a save failed or was refused, for a player. */
export function saveFault({ code }: SaveError, words: Vocabulary): string {
  return {
    blocked: words.storageBlocked,
    full: words.storageFull,
    nothing: words.nothingToSave,
    name: words.needsName,
    missing: words.saveMissing,
    damaged: words.saveDamaged,
    format: words.notSaves,
    limit: words.saveTooLarge,
    game: words.savesOfOtherGame,
    version: words.saveOfOtherVersion,
    assets: words.saveOfOtherAssets,
    rules: words.saveFault,
    conflict: words.whichProgress,
  }[code]
}

/** A refusal that can be said in the player's language. Its `message` is English. */
export class Refusal extends Error {
  readonly say: (words: ShellWords) => string
  /** A page where the same thing would work. */
  readonly link: { label: string; href: string } | undefined

  constructor(say: Refusal['say'], link?: Refusal['link']) {
    super(say(english))
    this.say = say
    this.link = link
  }
}
