import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Stage } from '../../core/types/game.ts'
import { wrapText } from '../index.ts'

const count = (text) => [...new Intl.Segmenter().segment(text)].length
/** Wraps in a font whose every character is one unit wide. */
const wrap = (text, width) =>
  wrapText({ stage: new Stage(), measure: (line) => ({ width: count(line) }) }, text, width).split('\n')

test.each([
  ['at spaces', 'the quick brown fox', 10, ['the quick', 'brown fox']],
  ['after hyphens', 'a well-known fact', 8, ['a well-', 'known', 'fact']],
  ['never after a minus sign', 'score -20', 7, ['score', '-20']],
  ['never at a no-break space', 'so 10\u00a0km', 6, ['so', '10\u00a0km']],
  ['with its own breaks kept', 'one\r\n\r\n  two', 9, ['one', '', '  two']],
  ['with punctuation held to its word', 'well (yes), no', 10, ['well', '(yes), no']],
  ['inside a word only if it is too wide', 'go abcdefgh', 5, ['go', 'abcde', 'fgh']],
  ['Japanese, with no full stop first', '今日は晴れ。明日は雨。', 5, ['今日は晴', 'れ。明日は', '雨。']],
  ['Thai, between words', 'ภาษาไทยง่าย', 5, ['ภาษา', 'ไทย', 'ง่าย']],
  ['Arabic', 'مرحبا بالعالم', 8, ['مرحبا', 'بالعالم']],
  ['emoji, whole', '👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧', 2, ['👨‍👩‍👧👨‍👩‍👧', '👨‍👩‍👧']],
])('wraps %s', (_, text, width, lines) => expect(wrap(text, width)).toEqual(lines))

test('no line is too wide, and only spaces are lost', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab -,(漢。ไ😀'), maxLength: 40, size: 'max' })
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 12 }), (text, width) => {
      const lines = wrap(text, width)
      for (const line of lines) expect(count(line)).toBeLessThanOrEqual(width)
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''))
    }),
  )
})

test('a text is wrapped again when its web font arrives', () => {
  let unit = 1
  const g = { stage: new Stage(), measure: (line) => ({ width: count(line) * unit }) }
  expect(wrapText(g, 'one two', 8)).toBe('one two')
  unit = 2
  expect(wrapText(g, 'one two', 8)).toBe('one\ntwo')
})
