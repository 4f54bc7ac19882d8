import fc from 'fast-check'
import { expect, test } from 'vitest'
import { nameChecker } from './names.ts'

const check = nameChecker()

test.each([
  "Zoë O'Neil, Nguyễn Thị Phượng, 山田太郎, 김민준, Владимир, محمد, علی\u200cرضا, שָׁלוֹם, श्रीकृष्ण, น้ำผึ้ง, བསྒྲུབས, ശ്രീജന്\u200d, မြို့",
  '👩🏽\u200d🚀, ❤\ufe0f\u200d🔥, 1\ufe0f⃣, 🇺🇦, 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}, <b>&amp;</b>, xX_pro_99',
  'Scunthorpe, Dick Van Dyke, Dickson, Cummings, Cumming, Hancock, Penistone, Cassandra, Hassan, Analise, Anusha, Shital',
  'Fukuda, Fagan, Kike, Dikshit, Matsushita, Pissarro, Semenov, Pornthip, Sexton, Titus, Niger, Phuc, Anass, Tito, Player455',
])('ordinary names are kept as they are: %s', (names) => {
  for (const name of names.split(', '))
    expect.soft(() => expect(check(name)).toBe(name.normalize()), name).not.toThrow()
})

test('a name is tidied, and measured in characters', () => {
  expect(check(' \u200eZoe\u0308 \u00a0 B\u200b ')).toBe('Zoë B')
  expect(check('😀'.repeat(24))).toHaveLength(48)
  expect(() => check('a'.repeat(25))).toThrow('at most 24')
})

test.each([
  ['a\nb', /control/],
  ['\x1b[2J', /control/],
  ['a\x9b', /control/],
  ['a\u202eb', /control/],
  ['a\u2066b', /control/],
  ['a\u2028b', /control/],
  ['\u3164', /invisible/],
  ['\u200d\u200d', /invisible/],
  ['a\u{e0041}', /invisible/],
  ['\ud800', /invisible/],
  ['z\u0300\u0301\u0302\u0303\u0304', /accents/],
  ['ก\u0e49\u0e49\u0e49', /accents/],
  ['z\u0300\u0303\u200d\u0304\u0305\u200d\u0306', /accents/],
  ['\u0301a', /accents/],
])('%j is refused', (name, reason) => expect(() => check(name)).toThrow(reason))

test('rude names are refused, however they are spelled', () => {
  for (const name of [
    'shit',
    'Sh1t',
    'BigShit',
    'xxfuckxx',
    'ｆｕｃｋ',
    'fu\u200dck',
    'a_bitch_99',
    'wanker7',
    'shiiit',
  ])
    expect.soft(() => check(name), name).toThrow('another name')
})

test("an operator's words extend the filter, and make exceptions to it", () => {
  const own = nameChecker(['Admin\r', '', '*笨蛋*', 'дурак*', 'c++', '!sex pistols'])
  for (const name of ['ADMIN', 'admin1', 'TheAdmin', '大笨蛋啊', 'Дураки', 'C++', 'sex'])
    expect.soft(() => own(name), name).toThrow('another name')
  for (const name of ['Badminton', 'cc', 'Sex Pistols']) expect(own(name)).toBe(name)
})

test('whatever is accepted is safe to print, and is accepted again unchanged', () => {
  const unit = fc.constantFrom(...'aé \n\x1b\u0301\u0323\u200b\u200d\u202e\u2067\ufe0f\u3000😀')
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 5 }), (given) => {
      let name: string
      try {
        name = check(given)
      } catch {
        return
      }
      expect(name).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u)
      expect(check(name)).toBe(name)
    }),
    { numRuns: 2000 },
  )
})
