import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createCanvas } from '@napi-rs/canvas'
import { PNG } from 'pngjs'
import { createRun, defineGame, spriteFrom } from 'tickwright'
import { afterAll, expect, test } from 'vitest'
import { host, screenOf } from '../../../test/support/screen.ts'
import { bitmapFont, gridFont, label, reveal, span } from '../index.ts'

const folder = mkdtempSync(join(tmpdir(), 'bmfont-'))
afterAll(() => rmSync(folder, { recursive: true }))

/** A picture in which each digit is stored in a pixel's red. */
function pictureOf(rows, name) {
  const canvas = createCanvas(rows[0].length, rows.length)
  for (const [y, row] of rows.entries())
    for (const [x, digit] of [...row].entries())
      Object.assign(canvas.getContext('2d'), { fillStyle: `rgb(${digit * 20},0,0)` }).fillRect(x, y, 1, 1)
  writeFileSync(join(folder, name), canvas.toBuffer('image/png'))
  return canvas
}
pictureOf(['125', '346'], 'my font_0.png')
pictureOf(['789'], 'a&b.png')
const grey = PNG.sync.write(new PNG({ width: 3, height: 2 }), { colorType: 0 })
for (const name of ['grey.png', 'page.tga']) writeFileSync(join(folder, name), grey)

function screenFor(draw, more = {}) {
  const game = { id: 'a', size: [12, 3], background: '#000', pixelArt: true, init: () => ({}), update() {} }
  return screenOf(createRun(defineGame({ ...game, draw: (_, g) => draw(g), ...more })))
}

function digitsOf(screen) {
  const reds = [...screen.pixels()].filter((_, i) => i % 4 === 0)
  return reds
    .map((red) => red / 20 || '.')
    .join('')
    .match(/.{12}/g)
}

const rowsOf = (text, font, style = {}, x = 0) =>
  digitsOf(screenFor((g) => g.text(text, x, 0, { font, ...style })))

function load(contents, settings) {
  writeFileSync(join(folder, 'font.fnt'), contents)
  return bitmapFont(join(folder, 'font.fnt'), settings).load(host)
}

const TEXT = `info face="My font size=9" size=-3 bold=0 charset="" unicode=1 padding=0,0,0,0 spacing=1,1
common lineHeight=3 base=2 scaleW=3 scaleH=2 pages=2 packed=0
page id=0 file="my font_0.png"
page id=1 file="a&b.png"
chars count=5
char id=32   x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=2 page=0 chnl=15
char id=65   x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=3 page=0 chnl=15
char id=86   x=2 y=0 width=1 height=2 xoffset=1 yoffset=1 xadvance=2 page=0 chnl=15
char id=8364 x=0 y=0 width=2 height=1 xoffset=0 yoffset=2 xadvance=2 page=1 chnl=15
char id=-1   x=2 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=1 chnl=15
kernings count=2
kerning first=65 second=86 amount=-1
kerning first=65 second=90 amount=-1
`
const elements = TEXT.trim()
  .replace('"My font size=9"', '"My font"')
  .replace('&', '&amp;')
  .replace(/=([^"\s]+)/g, '="$1"')
  .replace(/^.+$/gm, '  <$&/>')
const XML = `<?xml version="1.0"?>\n<!-- A font -->\n<font>\n${elements}\n</font>`
const SAMPLE = 'AV €VZ'
const PICTURE = ['12........9.', '34.5.....5..', '...6..78.6..']

test.each([
  ['text', TEXT],
  ['XML', XML],
  ['a byte order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['XML with a byte order mark', `\ufeff${XML}`],
  ['a face in a Windows code page', Buffer.from(TEXT.replace('My', 'Café'), 'latin1')],
  ['a whole Windows path', TEXT.replace('file="my', 'file="C:\\Users\\Ann\\my')],
  [
    'ids in a code page',
    TEXT.replace('charset="" unicode=1', 'charset="RUSSIAN" unicode=0').replace('8364', '136'),
  ],
  [
    "Hiero's ids and count",
    TEXT.replace('unicode=1', 'unicode=0').replace('id=-1', 'id=0').replace('count=5', 'count=4'),
  ],
  ['letters spelled out', TEXT.replace(/chnl=15/g, '$& letter="""')],
  ['letters spelled out in XML', XML.replace('id="65"', 'letter=""" $&').replace('id="86"', 'letter="<" $&')],
  [
    "SnowB's fractions",
    TEXT.replace('packed=0', '$& xFpBits=2').replace(/(?<=xadvance=|amount=)-?\d/g, (n) => `${n * 4}`),
  ],
])('reads %s', async (_, file) => expect(rowsOf(SAMPLE, await load(file))).toEqual(PICTURE))

test('pages are where the game says', async () => {
  const image = ['my font_0.png', 'a&b.png'].map((name) => join(folder, name))
  expect(rowsOf(SAMPLE, await load(TEXT.replaceAll('.png', '.gone'), { image }))).toEqual(PICTURE)
})

test.each([
  [/binary form; export it as text or XML/, Buffer.from('BMF\x03\x01\x10\0\0\0')],
  [/JSON/, '{"chars":[]}'],
  [/not UTF-8/, Buffer.from(TEXT, 'utf16le')],
  [/not a BMFont file/, ''],
  [/no <font>/, '<TextureAtlas/>'],
  [/cut short/, XML.slice(0, -60)],
  [/2 of its 5 letters/, TEXT.slice(0, TEXT.indexOf('char id=86'))],
  [/xadvance of char 65: expected a number, got "wide"/, TEXT.replace('xadvance=3', 'xadvance=wide')],
  [/line 2 is the marker/, TEXT.replace('common', '<<<<<<< HEAD\ncommon')],
  [/colour channels/, TEXT.replace('packed=0', 'packed=1')],
  [/distance field/, `${TEXT}distanceField fieldType=msdf distanceRange=4`],
  [/letter "A": expected a part of the 3 × 2 picture/, TEXT.replace('width=2 height=2', 'width=4 height=2')],
  [/letter "€": expected a page among \[0,1\]/, TEXT.replace('page=1', 'page=2')],
  [/gone.png/, TEXT.replace('a&b', 'gone')],
  [/grey.png.*32-bit PNG/, TEXT.replace('a&b', 'grey')],
  [/page.tga.*32-bit PNG/, TEXT.replace('a&b.png', 'page.tga')],
])('refuses a file with %s', async (cause, file) => {
  const { message } = await load(file).catch((error) => error)
  expect(message).toMatch(/^Cannot load .*font.fnt: /)
  expect(message).toMatch(cause)
})

test('a missing letter is shown by the nearest thing that the font has', async () => {
  const font = await load(TEXT)
  for (const like of ['a', 'Á', 'a\u0301', 'A\u200b', 'Ａ'])
    expect(rowsOf(like, font)).toEqual(rowsOf('A', font))
  expect(rowsOf('👨‍👩‍👧\u00a0Ж', font)[0]).toBe('9..9........')
  const bare = await load(TEXT.replace(/char id=-1.*/, ''))
  expect(rowsOf('Z', bare)).not.toEqual(rowsOf('', bare))
})

test('a bitmap font is measured, aligned to its own pixels, revealed and read leftwards', async () => {
  const font = await load(TEXT.replace('id=86 ', 'id=1488 ').replace('id=8364', 'id=1489'))
  const { painter } = screenFor(() => {})
  expect(painter.measure('A A\nA', { font })).toEqual({ width: 8, height: 6 })
  expect(painter.measure('A\nA', { font, size: 6, lineHeight: 2 })).toEqual({ width: 6, height: 18 })
  expect(rowsOf('AAA', font, { align: 'center' }, 6)[0]).toBe('.12.12.12...')
  expect(rowsOf(reveal('AAA', 2), font, { align: 'center' }, 6)[0]).toBe('.12.12......')
  expect(rowsOf('אב A', font, { direction: 'rtl' }, 12)).toEqual([
    '...12.......',
    '...34......5',
    '........78.6',
  ])
  expect(rowsOf(reveal('אב A', 1), font, { direction: 'rtl' }, 12)[2]).toBe('...........6')
})

test('a grid font is cut with its margin, spacing, rows and advances', async () => {
  const sheet = pictureOf(['0000000', '0120340', '0000000', '0560780', '0000000'], 'grid.png')
  const settings = { letters: 'a\n b', margin: 1, spacing: 1, advance: 3, advances: { b: 2 } }
  const fromFile = await gridFont(join(folder, 'grid.png'), 2, 1, settings).load(host)
  for (const font of [fromFile, gridFont(spriteFrom(sheet), 2, 1, settings)])
    expect(rowsOf('ba b\na', font)).toEqual(['7812....78..', '12..........', '............'])
  const ascii = gridFont(spriteFrom(sheet), 2, 1, { margin: 1, spacing: 1 })
  expect(rowsOf('#!"', ascii)[0]).toBe('783456......')
  expect(() => gridFont(spriteFrom(sheet), 7, 5, { letters: 'ab' })).toThrow(
    /no more letters than the 1 cells.*"b"/,
  )
  expect(() => gridFont(spriteFrom(sheet), NaN, 5)).toThrow(/gridFont width/)
})

test('a label loads its font, and formats what was emitted', async () => {
  writeFileSync(join(folder, 'font.fnt'), TEXT)
  const format = (text, age) => reveal([span(text), 'V'], age < 0.1 ? 1 : 2)
  const said = label({ font: bitmapFont(join(folder, 'font.fnt')), rise: 0, life: 9, format })
  await said.load(host)
  const update = (_, { tick, emit }) => tick || emit('said', { x: 6, y: 1, text: 'A' })
  const screen = screenFor(() => {}, { effects: { said }, update, size: [12, 4] })
  screen.step(2)
  expect(digitsOf(screen).join()).toMatch(/12\.+,\.+34\.+,\.{12}/)
  screen.step(9)
  expect(digitsOf(screen).join()).toMatch(/34\.\.5/)
})
