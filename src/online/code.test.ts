import fc from 'fast-check'
import { expect, test } from 'vitest'
import { newSecret, readCode, writeCode } from './code.ts'

const SECRET = '0123456789ABCDEFGHJKMNPQRZ'
const CODE = writeCode(SECRET)!

test('a code keeps its form', () => {
  expect(CODE).toBe('0123-4567-89AB-CDEF-GHJK-MNPQ-RZW5')
})

test.each([
  ['in small letters', CODE.toLowerCase()],
  ['with spaces', ` ${CODE.replaceAll('-', ' ')}\r\n`],
  ['with nothing between', CODE.replaceAll('-', '')],
  ['through a word processor', `\ufeff“${CODE.replaceAll('-', '\u00a0–\u200b')}”.`],
  ['with letters for digits', CODE.replace('0', 'o').replace('1', 'l')],
  ['on a full-width keyboard', CODE.replace(/\w/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0))],
])('a code survives being written %s', (_, text) => {
  expect(readCode(text)).toBe(SECRET)
})

test('any digit that is wrong, missing or doubled is noticed', () => {
  fc.assert(
    fc.property(fc.nat(27), fc.constantFrom(...SECRET), (at, digit) => {
      const secret = newSecret()
      const code = writeCode(secret)!.replaceAll('-', '')
      const [before, here, after] = [code.slice(0, at), code[at], code.slice(at + 1)]
      const slips = [digit + after, after, here + here + after]
      expect(readCode(code)).toBe(secret)
      for (const slip of slips) if (before + slip !== code) expect(readCode(before + slip)).toBeUndefined()
    }),
  )
})
