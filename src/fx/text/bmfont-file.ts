// Reads the text and XML forms of AngelCode's BMFont format, which have the same tags and the same fields.
import { parse, type TNode } from 'txml/txml'
import { describe, fail } from '../../math/check.ts'

/** A line of the text form, or an element of the XML form. */
interface Tag {
  name: string
  fields: Record<string, string | null | undefined>
}

/** A character's box in its page, and its measures, in pixels. */
export interface FontCharacter {
  character: string
  page: number
  box: [x: number, y: number, width: number, height: number]
  x: number
  y: number
  advance: number
}

/** What a BMFont file says. */
export interface FontFile {
  size: number
  height: number
  base: number
  /** The pictures' names, by their ids, in rising order. */
  pages: Map<number, string>
  characters: FontCharacter[]
  kernings: [first: string, second: string, amount: number][]
}

const MOST_BYTES = 32_000_000
const MOST_PAGES = 256
const CUT = 'the file is cut short'
const EXPORT = 'export it as text or XML'

/** The Windows code pages from 1250 up, by BMFont's names for them. */
const CHARSETS = [
  'EASTEUROPE',
  'RUSSIAN',
  'ANSI',
  'GREEK',
  'TURKISH',
  'HEBREW',
  'ARABIC',
  'BALTIC',
  'VIETNAMESE',
]

function fromText(text: string): Tag[] {
  return text.split(/\r\n?|\n/).map((line, i) => {
    if (/^([<=>|])\1{6}/.test(line)) throw new Error(`line ${i + 1} is the marker of a merge conflict`)
    const pairs = line.matchAll(/\s(\w+) *= *(?:"([^"]*)"|(\S*))/g)
    return {
      name: /\w+/.exec(line)?.[0] ?? '',
      fields: Object.fromEntries(Array.from(pairs, ([, key, quoted, bare]) => [key, quoted ?? bare])),
    }
  })
}

function fromXml(text: string): Tag[] {
  if (!/<font[\s>]/.test(text)) throw new Error('it is XML, but has no <font>')
  // The parser closes what a file leaves open.
  if (!text.includes('</font>')) throw new Error(CUT)
  const flatten = (node: TNode | string): Tag[] =>
    typeof node === 'string'
      ? []
      : [{ name: node.tagName, fields: node.attributes }, ...node.children.flatMap(flatten)]
  // Some tools add each character as it is, even a quote.
  return parse(text.replace(/\sletter="""/g, ''), { decodeEntities: true }).flatMap(flatten)
}

function tagsOf(bytes: Uint8Array): Tag[] {
  if (bytes.length > MOST_BYTES) fail('its size', `at most ${MOST_BYTES} bytes`, bytes.length)
  // Not strictly, as BMFont writes the name of the face in the code page of its machine.
  const text = new TextDecoder().decode(bytes)
  if (text.startsWith('BMF') && bytes[3] < 9) throw new Error(`it is in BMFont's binary form; ${EXPORT}`)
  if (/^\s*\{/.test(text)) throw new Error(`it is JSON; ${EXPORT}`)
  if (text.includes('\0')) throw new Error('it is not UTF-8 text; give the .fnt or .xml file of a BMFont')
  return /^\s*<(?!<)/.test(text) ? fromXml(text) : fromText(text)
}

function numberOf({ name, fields }: Tag, key: string, otherwise?: number): number {
  const written = fields[key] ?? otherwise
  const value = written === '' ? NaN : Number(written)
  return Number.isFinite(value)
    ? value
    : fail(`${key} of ${name} ${fields.id ?? ''}`.trim(), 'a number', written)
}

/** Turns a file's ids into characters. BMFont gives -1 to the glyph for missing letters, and Hiero 0. */
function decoderOf({ unicode, charset }: Tag['fields']): (id: number) => string {
  const page = unicode === '0' ? CHARSETS.indexOf(`${charset}`) : -1
  const decoder = page < 0 ? undefined : new TextDecoder(`windows-${1250 + page}`)
  return (id) => {
    if (!Number.isInteger(id) || id < -1 || id > 0x10ffff) fail('char id', 'a code point', id)
    if (id <= 0) return '\ufffd'
    return decoder && id < 256 ? decoder.decode(Uint8Array.of(id)) : String.fromCodePoint(id)
  }
}

/** Reads a BMFont file, or fails with what is wrong with it. */
export function parseFont(bytes: Uint8Array): FontFile {
  const tags = tagsOf(bytes)
  const all = (name: string): Tag[] => tags.filter((tag) => tag.name === name)
  const [info = { name: 'info', fields: {} }] = all('info')
  const [common] = all('common')
  const chars = all('char')
  if (!common) throw new Error('it is not a BMFont file: it has no "common" line')
  if (numberOf(common, 'packed', 0))
    throw new Error('its letters are packed into separate colour channels; export it without that')
  if (all('distanceField').length) throw new Error('it is a distance field; export it as a plain bitmap font')
  if (!chars.length) throw new Error('it has no letters')
  // Tools count one more or less than they list, and people delete lines; only a list that ends the file is judged.
  const last = tags.findLast(({ name }) => name)!
  const promised = Number(all(`${last.name}s`)[0]?.fields.count)
  if (last.name === 'char' && chars.length < promised - 1)
    throw new Error(`it has ${chars.length} of its ${promised} letters: ${CUT}, or its count is wrong`)

  const pages = all('page')
    .filter(({ fields }) => 'file' in fields)
    .map((page): [number, string] => [numberOf(page, 'id', 0), page.fields.file ?? ''])
  if (pages.length > MOST_PAGES) fail('its pages', `at most ${MOST_PAGES}`, pages.length)
  const height = numberOf(common, 'lineHeight')
  if (height <= 0) throw new Error(`its lineHeight is ${describe(height)}`)
  const characterOf = decoderOf(info.fields)
  // SnowB can write advances and kernings in fractions of a pixel.
  const unit = 1 << numberOf(common, 'xFpBits', 0)
  return {
    // A negative size is BMFont's mark for one that was matched to the letters, not to the line.
    size: Math.abs(numberOf(info, 'size', 0)) || height,
    height,
    base: numberOf(common, 'base', height),
    pages: new Map(pages.sort((a, b) => a[0] - b[0])),
    characters: chars.map((char) => ({
      character: characterOf(numberOf(char, 'id')),
      page: numberOf(char, 'page', 0),
      box: [numberOf(char, 'x'), numberOf(char, 'y'), numberOf(char, 'width'), numberOf(char, 'height')],
      x: numberOf(char, 'xoffset'),
      y: numberOf(char, 'yoffset'),
      advance: numberOf(char, 'xadvance') / unit,
    })),
    kernings: all('kerning').map((pair) => [
      characterOf(numberOf(pair, 'first')),
      characterOf(numberOf(pair, 'second')),
      numberOf(pair, 'amount') / unit,
    ]),
  }
}
