// Players' names: one line of plain text in any script, which cannot disturb a page, a terminal or a log.
import { NAME_LENGTH } from '../online/name.ts'
import { rudeness } from './filter.ts'
import { Refused } from './refusal.ts'

/** Marks of direction and other unseen characters that come along when a name is pasted. */
const STRAY = /[\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff]/g
/** Unseen characters that spelling needs: joiners, selectors of a variant, and the tags of a flag. */
const NEEDED =
  /(?<=[\p{L}\p{M}\p{So}\p{Sk}])[\u200c\u200d]|(?<=\P{DI})[\p{Variation_Selector}\u180e]|(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{5}\u{e007f}/gu
/** Controls, breaks, private and unseen characters. Those newer than this Node's Unicode are allowed. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{DI}\p{Noncharacter_Code_Point}\u2800]/u
/** Tibetan and pointed Hebrew put four marks on a letter, but no script piles up one mark or the general accents. */
const TOWER = /(?:^| )\p{M}|[\p{Mn}\p{Me}]{5}|(\p{Mn})\1\1|(?:(?=\p{Mn})\p{Script=Inherited}){4}/u

function flaw(name: string): string | undefined {
  if ([...name].length > NAME_LENGTH) return `A name can have at most ${NAME_LENGTH} characters.`
  const seen = name.replace(NEEDED, '')
  if (UNSAFE.test(seen)) return 'A name cannot hold control characters or invisible ones.'
  if (TOWER.test(seen)) return 'That name has too many accents in one place.'
}

/** Makes the function that gives a name as it is stored, or refuses it. `words` extend the filter. */
export function nameChecker(words: string[] = []): (given: string) => string {
  const isRude = rudeness(words)
  return (given) => {
    const name = given
      .replace(STRAY, '')
      .replace(/\p{Zs}+/gu, ' ')
      .trim()
      .normalize()
    const reason = flaw(name) ?? (isRude(name) && 'Please choose another name.')
    if (reason) throw new Refused('name', reason)
    return name
  }
}
