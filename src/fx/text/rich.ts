import { checkSettings } from '../../core/definition/settings.ts'
import type { Sprite } from '../../core/types/game.ts'
import type { RichText, Words } from '../../core/types/text.ts'
import { fail, finite } from '../../math/check.ts'
import { lettersOf } from './letters.ts'
import { type Span, type SpanStyle, typesetter } from './typeset.ts'

/** What rich text is made of. `false`, `null` and `undefined` stand for nothing. */
export type TextContent = Words | Sprite | false | null | undefined | readonly TextContent[]

/** Where a part of a text starts and ends, in code units. */
export type Stretch = [from: number, to: number]

const LINE_BREAK: Span = { text: '\n', shown: 1 }

/** A row of spans. Strings are never searched for markup, so a player's own words cannot make one. */
export class Rich implements RichText {
  readonly typesetter = typesetter
  readonly spans: readonly Span[]
  readonly plain: string

  constructor(spans: readonly Span[]) {
    this.spans = spans
    this.plain = spans.reduce((sum, { text }) => sum + text, '')
  }

  toString(): string {
    return this.plain
  }

  /** All that bears on its width but its letters, as a key. */
  cut(): string {
    return this.spans
      .map(({ text, style, sprite }) =>
        [
          text.length,
          style?.bold,
          style?.italic,
          style?.font,
          style?.scale,
          sprite?.width,
          sprite?.height,
        ].join(),
      )
      .join()
  }

  /** Some stretches of it, which come in order, with a line for each. */
  only(stretches: Stretch[]): Rich {
    const { spans } = this
    const kept: Span[] = []
    let i = 0
    let start = 0
    for (const [line, [from, to]] of stretches.entries()) {
      if (line) kept.push(LINE_BREAK)
      for (; i < spans.length; start += spans[i++].text.length) {
        const span = spans[i]
        const skipped = Math.max(0, from - start)
        const text = span.text.slice(skipped, to - start)
        if (text) kept.push({ ...span, text, shown: span.shown - skipped })
        if (start + span.text.length > to) break
      }
    }
    return new Rich(kept)
  }
}

function spansOf(content: TextContent): readonly Span[] {
  if (content instanceof Rich) return content.spans
  if (Array.isArray(content)) return content.flatMap(spansOf)
  if (content === undefined || content === null || content === false) return []
  if (typeof content === 'string' || typeof content === 'number')
    return [{ text: `${content}`, shown: Infinity }]
  if ((content as Sprite).picture) return [{ text: '\ufffc', shown: 1, sprite: content as Sprite }]
  return fail('rich text', 'a string, a number, a sprite or a span', content)
}

/** Joins text, spans and sprites for `g.text`: ``rich`${span(name, { color: 'gold' })} finds 3 ${COIN}` ``. */
export function rich(strings: TemplateStringsArray, ...values: TextContent[]): RichText {
  if (!strings?.raw) fail('rich', 'a template, as in rich`Hello`; span() joins a list', strings)
  return span(strings.map((text, i) => [text, values[i]]))
}

/** Text, sprites or a list of them in a style of their own. Where spans nest, the inner one has its way. */
export function span(content: TextContent, style?: SpanStyle): RichText {
  if (!style) return new Rich(spansOf(content))
  if (typeof style !== 'object') fail('span', "a style, as in { color: 'gold' }", style)
  checkSettings('span', style, 'color bold italic outline font scale')
  finite('span scale', style.scale ?? 1, 0)
  const given = Object.fromEntries(Object.entries(style).filter(([, value]) => value !== undefined))
  return new Rich(spansOf(content).map((each) => ({ ...each, style: { ...given, ...each.style } })))
}

/** Spaces and line breaks do not count, as wrapping turns one into the other. */
const counts = (letter: string): boolean => letter.trim() !== ''

/** The number of letters and sprites that {@link reveal} has to show. Spaces and line breaks do not count. */
export function countLetters(text: TextContent): number {
  return lettersOf(span(text).plain).filter(counts).length
}

/**
 * Text of which only the first `count` letters are drawn, each where it will lie when all are. An emoji, a
 * sprite or a letter with its accents counts as one, and a space as none.
 */
export function reveal(text: TextContent, count: number): RichText {
  if (typeof count !== 'number' || Number.isNaN(count)) fail('reveal', 'a number of letters', count)
  const { spans, plain } = new Rich(spansOf(text))
  let left = count
  let units = 0
  for (const letter of lettersOf(plain)) {
    if (left < 1) break
    if (counts(letter)) left--
    units += letter.length
  }
  return new Rich(
    spans.map((each) => {
      const shown = Math.min(each.shown, units)
      units -= each.text.length
      return { ...each, shown }
    }),
  )
}
