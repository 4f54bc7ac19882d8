// Puts Tiled's XML files (.tmx, .tsx, .tx) in the form of its JSON ones.
import { parse, type TNode } from 'txml/txml'
import { describe } from '../../math/check.ts'
import type { RawProperty } from './schema.ts'

type Json = Record<string, unknown>

const CUT = 'the file is cut short'

const LAYER_TYPES: Record<string, string> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
}

/** The elements that hold only other elements. Text in one is what is left of a broken tag or a merge. */
const CONTAINERS =
  /^(map|tileset|template|group|layer|imagelayer|objectgroup|object|tile|properties|animation)$/

function checkText(node: TNode): void {
  const stray = CONTAINERS.test(node.tagName) && textOf(node).trim()
  if (stray) {
    const cause = /^([=|]{7})/m.test(stray) ? 'the marker of a merge conflict' : 'stray text'
    throw new Error(`<${node.tagName}> holds ${cause}: ${describe(stray.split('\n')[0].slice(0, 60))}`)
  }
  elements(node).forEach(checkText)
}

function elements(node: Pick<TNode, 'children'> | undefined, name?: string): TNode[] {
  return (node?.children ?? []).filter(
    (child): child is TNode => typeof child === 'object' && (!name || child.tagName === name),
  )
}

function first(node: TNode | undefined, name: string): TNode | undefined {
  return elements(node, name)[0]
}

function textOf(node: TNode): string {
  return node.children.filter((child) => typeof child === 'string').join('')
}

function property(node: TNode): RawProperty {
  const { name, type = 'string', propertytype, value } = node.attributes as Record<string, string>
  const text = value ?? textOf(node)
  const typed = (value: unknown): RawProperty => ({ name, type, propertytype, value })
  if (type === 'list') return typed(elements(node, 'item').map(property))
  if (type === 'class')
    return typed(Object.fromEntries(properties(node).map((each) => [each.name, each.value])))
  if (type === 'bool') return typed(/^(true|1)$/i.test(text))
  if (!['int', 'float', 'object'].includes(type)) return typed(text)
  if (Number.isNaN(+text))
    throw new Error(`the property ${describe(name)} must be a number, not ${describe(text)}`)
  return typed(+text)
}

function properties(node: TNode): RawProperty[] {
  return elements(first(node, 'properties'), 'property').map(property)
}

/** What most elements have: attributes, properties and perhaps a picture. */
function common(node: TNode): Json {
  const image = first(node, 'image')
  const { source, format, width, height, trans } = image?.attributes ?? {}
  const inline = first(image, 'data')
  return {
    ...node.attributes,
    properties: properties(node),
    image: inline ? `data:image/${format};base64,${textOf(inline).trim()}` : source,
    imagewidth: width,
    imageheight: height,
    transparentcolor: trans,
  }
}

function object(node: TNode): Json {
  const json: Json = { ...node.attributes, properties: properties(node) }
  for (const child of elements(node)) {
    const { tagName: name, attributes } = child
    if (['point', 'ellipse', 'capsule'].includes(name)) json[name] = true
    else if (name === 'text') json.text = { ...attributes, text: textOf(child) }
    else if (name === 'polygon' || name === 'polyline')
      json[name] = (attributes.points?.match(/\S+/g) ?? []).map((pair) => {
        const [x, y] = pair.split(',')
        return { x, y }
      })
  }
  return json
}

function tileset(node: TNode): Json {
  return {
    ...common(node),
    tileoffset: first(node, 'tileoffset')?.attributes,
    tiles: elements(node, 'tile').map((tile) => ({
      ...common(tile),
      animation: elements(first(tile, 'animation'), 'frame').map((frame) => frame.attributes),
      objectgroup: { objects: elements(first(tile, 'objectgroup'), 'object').map(object) },
    })),
  }
}

function tiles(data: TNode): Json {
  const read = (node: TNode): unknown =>
    data.attributes.encoding
      ? textOf(node)
      : elements(node, 'tile').map((tile) => +(tile.attributes.gid ?? 0))
  const chunks = elements(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: read(chunk) }))
  return { ...data.attributes, ...(chunks.length ? { chunks } : { data: read(data) }) }
}

function layers(parent: TNode): Json[] {
  return elements(parent)
    .filter((node) => Object.hasOwn(LAYER_TYPES, node.tagName))
    .map((node) => ({
      ...common(node),
      ...elements(node, 'data').map(tiles)[0],
      type: LAYER_TYPES[node.tagName],
      objects: elements(node, 'object').map(object),
      layers: node.tagName === 'group' ? layers(node) : undefined,
    }))
}

function objectType(node: TNode): Json {
  const members = elements(node, 'property').map(({ attributes, ...rest }) =>
    property({ ...rest, attributes: { ...attributes, value: attributes.default } }),
  )
  return { name: node.attributes.name, properties: members }
}

/** The contents of a map, a tileset, a template or a file of object types. */
export function fromXml(xml: string): Json {
  const text = xml.replace(/\r\n?/g, '\n')
  let children: TNode['children']
  try {
    // The parser closes what a file leaves open, so a mark is put after the end to see where it lands.
    children = parse(`${text}<end-of-file/>`, { decodeEntities: true, keepWhitespace: true })
  } catch (error) {
    if (!/<\/(map|tileset|template|objecttypes)>\s*$/.test(text)) throw new Error(CUT)
    const line = /Line: (\d+)/.exec(`${error}`)
    throw new Error(
      line ? `the closing tag on line ${+line[1] + 1} does not match` : 'its tags nest too deep',
    )
  }
  const roots = elements({ children }).filter(({ tagName }) => !tagName.startsWith('?'))
  if (roots.pop()?.tagName !== 'end-of-file' || !roots.length) throw new Error(CUT)
  const [root, second] = roots
  if (second) throw new Error(`it goes on after </${root.tagName}>, with <${second.tagName}>`)
  checkText(root)
  const type = root.tagName
  if (type === 'objecttypes') return { type, propertyTypes: elements(root, 'objecttype').map(objectType) }
  if (type === 'tileset') return { ...tileset(root), type }
  const tilesets = elements(root, 'tileset').map(tileset)
  if (type === 'template')
    return { type, tileset: tilesets[0], object: elements(root, 'object').map(object)[0] }
  return { ...common(root), type, tilesets, layers: layers(root) }
}
