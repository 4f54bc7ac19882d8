import fc from 'fast-check'
import { createRun, defineGame, sprite } from 'tickwright'
import { expect, test, vi } from 'vitest'
import { screenOf } from '../../../test/support/screen.ts'
import { countLetters, reveal, rich, span, wrapText } from '../index.ts'

const game = defineGame({ id: 'a', size: [99, 99], init: () => ({}), update() {}, draw() {} })
const { painter: g } = screenOf(createRun(game))
const GEM = sprite(20, 10, () => {})

/** The plain pieces in which rich text is drawn. */
function piecesOf(words, style) {
  const text = vi.spyOn(g, 'text')
  g.text(words, 0, 0, style)
  const pieces = text.mock.calls.slice(1).map(([text, x, y, { color }]) => ({ text, x, y, color }))
  text.mockRestore()
  return pieces
}

test('what is put in stays text, and an inner span has its way', () => {
  const name = '<b>[red]\ufffc'
  const words = span(rich`a${span(name, { color: 'red' })}${false}${span(0, { color: undefined })}`, {
    color: 'blue',
  })
  expect(piecesOf(words).map(({ text, color }) => [text, color])).toEqual([
    ['a', 'blue'],
    [name, 'red'],
    ['0', 'blue'],
  ])
})

test('a sprite is as high as the text, and takes its room', () => {
  expect(g.measure(rich`${GEM}\n${span(GEM, { scale: 2 })}`, { size: 20 })).toEqual({ width: 80, height: 45 })
  expect(`${wrapText(g, span([GEM, ' ', GEM, ' ', GEM]), 95, { size: 20 })}`).toBe('\ufffc \ufffc\n\ufffc')
})

test('a reveal goes by whole letters', () => {
  const text = 'e\u0301 👨‍👩‍👧🇳🇿'
  const shown = [-1, 0.9, 1, 2, Infinity].map((count) => piecesOf(reveal(text, count))[0]?.text)
  expect(shown).toEqual([undefined, undefined, 'e\u0301', 'e\u0301 👨‍👩‍👧', text])
  expect(countLetters([text, GEM, '\r\n'])).toBe(4)
})

test('Arabic letters stay joined where they are cut', () => {
  expect(piecesOf(reveal('سلم', 2))[0].text).toBe('سل\u200d')
  expect(piecesOf(span(['سا', span('ل'), 'م'])).map(({ text }) => text)).toEqual(['\u200dم', 'ل\u200d', 'سا'])
})

test('wrapping and revealing keep each letter its colour and its place, in either order', () => {
  const text = fc.string({ unit: fc.constantFrom(...'abW -\n'), maxLength: 12 })
  const parts = fc.array(fc.tuple(text, fc.constantFrom('red', 'blue')), { maxLength: 5 })
  const lettersOf = (pieces) =>
    pieces.flatMap(({ text, color }) => (text.match(/\S/g) ?? []).map((c) => c + color))
  const style = { align: 'center', baseline: 'middle' }
  fc.assert(
    fc.property(parts, fc.integer({ min: 20, max: 90 }), fc.nat(30), (parts, width, count) => {
      const words = span(parts.map(([text, color]) => span(text, { color, bold: color === 'red' })))
      const wrapped = wrapText(g, words, width, style)
      const inked = (words) => piecesOf(words, style).filter(({ text }) => text.trim())
      const [whole, early] = [inked(wrapped), inked(reveal(wrapped, count))]
      expect(g.measure(wrapped, style).width).toBeLessThanOrEqual(width)
      expect(lettersOf(early)).toEqual(
        lettersOf(parts.map(([text, color]) => ({ text, color }))).slice(0, count),
      )
      expect(early.map(({ x, y }) => [x, y])).toEqual(whole.slice(0, early.length).map(({ x, y }) => [x, y]))
      expect(inked(wrapText(g, reveal(words, count), width, style))).toEqual(early)
    }),
  )
})

test.each([
  [/reveal: expected a number/, () => reveal('a', NaN)],
  [/Did you mean "color"/, () => span('a', { colour: 'red' })],
  [/span: expected a style/, () => span('a', 'red')],
  [/rich: expected a template/, () => rich('a')],
  [/rich text: expected a string.*\{name\}/, () => rich`${{ name: 'Ada' }}`],
  [/text direction/, () => g.text('a', 0, 0, { direction: 'RTL' })],
  [/text outlineWidth/, () => g.text('a', 0, 0, { outline: 'red', outlineWidth: NaN })],
  [/text size/, () => g.text(span('a'), 0, 0, { size: NaN })],
])('fails with %s', (error, call) => expect(call).toThrow(error))
