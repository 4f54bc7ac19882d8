import { readText } from '../../core/assets/read.ts'
import { parseJson } from '../files/read.ts'
import { fromXml } from './xml.ts'

/** The unchecked contents of one of Tiled's files, in the form of its JSON. */
export async function readContents(url: string | URL): Promise<unknown> {
  const text = (await readText(url)).trim()
  if (/^[^<{[]/.test(text)) throw new Error('it is neither XML nor JSON')
  return text[0] === '<' ? fromXml(text) : parseJson(text)
}
