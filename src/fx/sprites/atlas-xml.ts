// Reads the XML of Starling and Sparrow, which Kenney's packs, TexturePacker and Adobe Animate also use.
import { parse, type TNode } from 'txml/txml'
import { fail } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'
import type { AtlasFile, AtlasFrame } from './atlas-file.ts'

/** Animate ends a frame's name with four digits, also where its symbol's name ends in a digit. */
const SYMBOL = /^(.+)\d{4}$/

function elements(nodes: TNode['children']): TNode[] {
  return nodes.filter((node): node is TNode => typeof node === 'object' && !node.tagName.startsWith('?'))
}

function rootOf(text: string): TNode {
  if (!text.includes('<TextureAtlas'))
    throw new Error('it has no <TextureAtlas>; export it for Starling or Sparrow')
  // The parser closes whatever a file leaves open.
  if (!/<\/TextureAtlas\s*>/.test(text)) throw new Error('it is cut short: there is no </TextureAtlas>')
  const roots = elements(parse(text, { decodeEntities: true }))
  const names = roots.map(({ tagName }) => tagName)
  return `${names}` === 'TextureAtlas' ? roots[0] : fail('the file', 'one <TextureAtlas>', names)
}

/** A frame. Its pivot, in pixels, is its own or else the one that `pivots` holds for its symbol. */
function frameOf({ tagName, attributes, children }: TNode, pivots: Map<string, Point>): AtlasFrame {
  if (tagName !== 'SubTexture')
    throw new Error(`it holds <${tagName}>, not <SubTexture>; export it for Starling or Sparrow`)
  const filename = attributes.name ?? fail('<SubTexture>', 'a name', attributes)
  if (elements(children).length) throw new Error(`frame "${filename}" is not closed`)
  const number = (key: string, otherwise?: number, least = -Infinity): number => {
    const text = attributes[key]
    const value = text?.trim() ? Number(text) : otherwise
    return Number.isFinite(value) && value! >= least
      ? value!
      : fail(`frame "${filename}"`, `a number${least ? '' : ' of at least 0'} for ${key}`, text)
  }
  const rotated = /^(true|1)$/i.test(attributes.rotated ?? '')
  // Unlike the JSON forms, this one gives the size that a turned frame has in the picture.
  const [w, h] = (rotated ? ['height', 'width'] : ['width', 'height']).map((key) => number(key, undefined, 0))
  const box = {
    x: number('frameX', 0),
    y: number('frameY', 0),
    w: number('frameWidth', 0),
    h: number('frameHeight', 0),
  }
  const whole = box.w > 0 && box.h > 0 ? box : { x: 0, y: 0, w: w || 1, h: h || 1 }

  const symbol = SYMBOL.exec(filename)?.[1] ?? filename
  if ('pivotX' in attributes || 'pivotY' in attributes)
    pivots.set(symbol, { x: number('pivotX', 0), y: number('pivotY', 0) })
  // Animate lets pixels spill out of a frame. It grows to hold them, and keeps its middle as its pivot.
  const left = Math.min(whole.x, 0)
  const top = Math.min(whole.y, 0)
  const size = { w: Math.max(whole.x + whole.w, w) - left, h: Math.max(whole.y + whole.h, h) - top }
  const spills = size.w > whole.w || size.h > whole.h
  const pivot = pivots.get(symbol) ?? (spills ? { x: whole.w / 2, y: whole.h / 2 } : undefined)
  return {
    filename,
    frame: { x: number('x'), y: number('y'), w, h },
    rotated,
    spriteSourceSize: { x: -left, y: -top },
    sourceSize: size,
    pivot: pivot && { x: (whole.x + pivot.x - left) / size.w, y: (whole.y + pivot.y - top) / size.h },
  }
}

/** The frames of each of Animate's symbols, which it numbers from 0000. */
function symbolsOf(frames: readonly AtlasFrame[]): Record<string, string[]> {
  const symbols = new Map<string, string[]>()
  for (const filename of frames.map((frame) => frame.filename).sort()) {
    const symbol = SYMBOL.exec(filename)?.[1]
    if (symbol && filename.endsWith('0000')) symbols.set(symbol, [])
    if (symbol) symbols.get(symbol)?.push(filename)
  }
  return Object.fromEntries(symbols)
}

/** Reads a `<TextureAtlas>`. An error names the wrong frame and its attribute. */
export function parseXmlAtlas(text: string): AtlasFile {
  const root = rootOf(text)
  const pivots = new Map<string, Point>()
  const frames = elements(root.children).map((node) => frameOf(node, pivots))
  if (!frames.length) throw new Error('it has no <SubTexture>')
  const stray = root.children.find((child) => typeof child === 'string' && child.trim())
  if (stray) fail('<TextureAtlas>', 'only <SubTexture> in it', `${stray}`.trim().slice(0, 60))
  return {
    pages: [{ image: root.attributes.imagePath || undefined, scale: 1, frames }],
    xml: true,
    related: [],
    aseprite: undefined,
    sorted: false,
    tags: [],
    slices: [],
    animations: symbolsOf(frames),
  }
}
