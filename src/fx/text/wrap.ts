import type { Graphics } from '../../core/types/game.ts'
import type { TextStyle, Words } from '../../core/types/text.ts'
import { finite } from '../../math/check.ts'
import { split } from './letters.ts'
import type { Rich, Stretch } from './rich.ts'

const PARAGRAPH = /(?<=^|\n|\r(?!\n))[^\r\n]*/g
const SPACE = /[^\S\u00a0\u2007\u202f]|\u200b/
const TRAILING_SPACE = /(?<![ \t\u3000])[ \t\u3000]+$/
/** Scripts in which a line may break between any two characters. */
const DENSE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}\u3001-\u303f\uff01-\uff60]/u
/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u
const NEVER_FIRST = /[\s\p{Pe}\p{Pf}!,.:;?%…、。，．：；！？・ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々]/u
const NEVER_LAST = /[\p{Ps}\p{Pi}\u00a0\u2007\u202f]/u

/** How many wrapped texts a stage remembers. */
const REMEMBERED = 256

function createMemory(): Map<string, Stretch[]> {
  return new Map()
}

/** A paragraph in pieces, between any two of which a line may break. */
function pieces(paragraph: string): string[] {
  const result: string[] = []
  let last = ''
  for (const word of split(paragraph, 'word'))
    for (const part of DENSE.test(word) ? split(word, 'grapheme') : [word]) {
      const [first] = part
      const afterDash = /[-–—]/.test(last) && /\p{L}/u.test(first)
      const between = DENSE.test(last) || DENSE.test(first) || (UNSPACED.test(last) && UNSPACED.test(first))
      const breaks = SPACE.test(last)
        ? !SPACE.test(first)
        : (afterDash || between) && !NEVER_FIRST.test(first) && !NEVER_LAST.test(last)
      if (breaks || !result.length) result.push(part)
      else result[result.length - 1] += part
      last = [...part].at(-1)!
    }
  return result
}

/** Where the lines of a text start and end. `fits` tells whether a stretch of it is narrow enough. */
function breakLines(text: string, fits: (from: number, to: number) => boolean): Stretch[] {
  const lines: Stretch[] = []
  for (const { 0: paragraph, index } of text.matchAll(PARAGRAPH)) {
    let start = index
    let end = index
    const trimmed = (from: number, to: number): Stretch => [
      from,
      from + text.slice(from, to).replace(TRAILING_SPACE, '').length,
    ]
    const isBlank = (from: number, to: number): boolean => trimmed(from, to)[1] === from
    const endLine = (): void => {
      if (!isBlank(start, end)) lines.push(trimmed(start, end))
      start = end
    }
    const add = ({ length }: string): void => {
      if (!isBlank(end, end + length) && !fits(...trimmed(start, end + length))) endLine()
      end += length
    }
    for (const piece of pieces(paragraph)) {
      if (fits(...trimmed(end, end + piece.length))) add(piece)
      else {
        endLine()
        split(piece, 'grapheme').forEach(add)
      }
    }
    lines.push(trimmed(start, end))
  }
  return lines
}

/**
 * `text` with line breaks put in, so that `g.text` draws it no wider than `width`. It breaks at spaces and
 * hyphens, between the words of Thai and the characters of Chinese and Japanese, and inside a word only when
 * the word alone is too wide. Results are remembered, so it can be called in every frame.
 */
export function wrapText(g: Graphics, text: string, width: number, style?: TextStyle): string
export function wrapText(g: Graphics, text: Words, width: number, style?: TextStyle): Words
export function wrapText(g: Graphics, text: Words, width: number, style: TextStyle = {}): Words {
  const rich = typeof text === 'object' ? (text as Rich) : undefined
  const plain = `${text}`
  const only = (lines: Stretch[]): Words =>
    rich?.only(lines) ?? lines.map((line) => plain.slice(...line)).join('\n')
  const memory = g.stage.use(createMemory)
  // A web font that arrives late keeps its name, but changes this.
  const sample = Math.round(g.measure('Wide lines 0123', style).width)
  const key = `${finite('wrapText width', width, 0)} ${sample} ${style.size} ${style.font} ${style.bold} ${style.italic} ${rich?.cut()} ${plain}`
  let lines = memory.get(key)
  if (!lines) {
    lines = breakLines(plain, (from, to) => g.measure(only([[from, to]]), style).width <= width)
    if (memory.size >= REMEMBERED) memory.delete(memory.keys().next().value!)
    memory.set(key, lines)
  }
  return only(lines)
}
