import { keep } from '../../render/cache.ts'

/** Text in which each code unit is a letter. */
const SIMPLE = /^[\n -\u02ff]*$/

const segmenters: Partial<Record<string, Intl.Segmenter>> = {}
const known = /* @__PURE__ */ new Map<string, string[]>()

/** A text's words, or its letters as a reader counts them: an emoji or a letter with its accents is one. */
export function split(text: string, granularity: 'word' | 'grapheme'): string[] {
  segmenters[granularity] ??= new Intl.Segmenter(undefined, { granularity })
  return Array.from(segmenters[granularity].segment(text), (part) => part.segment)
}

/** A text's letters, quickly enough for every frame. */
export function lettersOf(text: string): readonly string[] {
  if (SIMPLE.test(text)) return text.split('')
  return known.get(text) ?? keep(known, text, split(text, 'grapheme'), 500)
}
