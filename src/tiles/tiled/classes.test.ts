import { dirname, join } from 'node:path'
import { loadTiled, tiled } from 'tickwright/tiles'
import { expect, test } from 'vitest'
import { useFolders } from '../../../test/support/folders.ts'
import { hashData } from '../../core/state/hash.ts'

const write = useFolders()

const member = (name, type, value, propertyType?) => ({ name, type, value, propertyType })
const type = (name, members, useAs?) => ({ type: 'class', name, members, useAs })
const TYPES = [
  { type: 'enum', name: 'Mood', storageType: 'string', values: ['calm', 'cross'] },
  type('Glow', [
    member('color', 'color', '#80ff0000'),
    member('reach', 'int', 10),
    member('hum', 'file', 'hum.ogg'),
  ]),
  type('Lamp', [
    member('glow', 'class', { reach: 20 }, 'Glow'),
    member('mood', 'string', 'calm', 'Mood'),
    member('life', 'int', 1),
  ]),
  type('Wall', [member('solid', 'bool', true), member('life', 'int', 9)], ['tile']),
  type('Level', [member('gravity', 'float', 0.5)], ['map', 'layer']),
]
const MAP = `<map class="Level" orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="t.png"/>
    <tile id="0" type="Wall"/>
    <tile id="1" class="Lamp"><properties><property name="life" type="int" value="2"/></properties></tile>
  </tileset>
  <group name="g" class="Level"><layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></group>
  <objectgroup name="o">
    <object id="1" type="Lamp"/>
    <object id="2" template="lamp.tx"><properties><property name="mood" propertytype="Mood" value="cross"/>
      <property name="glow" type="class" propertytype="Glow"><properties>
        <property name="color" type="color" value="#ff0000ff"/></properties></property></properties></object>
    <object id="3" gid="2"/>
    <object id="4" type="Level"><properties><property name="halo" type="class" propertytype="Glow"/></properties></object>
    <object id="5" x="1" width="9" height="9"><text pixelsize="huge" color="red" wrap="1">Hi</text></object>
  </objectgroup></map>`
const LAMP =
  '<template><object type="Lamp"><properties><property name="life" type="int" value="3"/></properties></object></template>'
const OBJECT_TYPES =
  '<objecttypes><objecttype name="Lamp" color="#fff"><property name="life" type="int" default="7"/><property name="lit" type="bool"/></objecttype></objecttypes>'

function load(types, files?) {
  const map = write({ 'maps/map.tmx': MAP, 'maps/lamp.tx': LAMP, 'types/game': types, ...files })
  return loadTiled(map, { classes: join(dirname(map), '../types/game') })
}

test.each([
  ['a project', { folders: ['.'], propertyTypes: TYPES }],
  ['exported types', TYPES],
])('%s gives defaults to objects, tiles, layers and the map', async (_, types) => {
  const map = await load(types)
  const glow = { color: '#ff000080', reach: 20, hum: '../types/hum.ogg' }
  expect(map.objects().map(({ properties }) => properties)).toEqual([
    { glow, mood: 'calm', life: 1 },
    { glow: { ...glow, color: '#0000ffff' }, mood: 'cross', life: 3 },
    { glow, mood: 'calm', life: 2 },
    { halo: { ...glow, reach: 10 } },
    {},
  ])
  expect([map.properties, map.layer().properties]).toEqual([{ gravity: 0.5 }, { gravity: 0.5 }])
  expect(map.solidAt(0, 0)).toBe(true)
})

test.each([
  ['XML', OBJECT_TYPES],
  ['JSON', [{ name: 'Lamp', properties: [member('life', 'int', 7), member('lit', 'bool', false)] }]],
  ['the file that a project names', { folders: [], objectTypesFile: '..\\old.xml' }],
])('object types are read from %s', async (_, types) => {
  const map = await load(types, { 'old.xml': OBJECT_TYPES })
  expect(map.objects()[0].properties).toEqual({ life: 7, lit: false })
})

const doubling = Array.from({ length: 40 }, (_, i) =>
  type(
    `C${i}`,
    ['a', 'b'].map((name) => member(name, 'class', {}, `C${i + 1}`)),
  ),
)
test.each([
  [MAP, 'expected a Tiled project'],
  [OBJECT_TYPES.slice(0, 60), 'the file is cut short'],
  [[{ members: [] }], 'propertyTypes.0.name is missing'],
  [[type('A', [member('a', 'class', {}, 'A')])], 'the class "A" holds itself'],
  [doubling, 'the class "C0" has more than 10000 members'],
])('a broken file of classes is named: %#', async (types, message) => {
  await expect(load(types)).rejects.toThrow(`types/game: ${message}`)
})

test('without classes, a map with classes and text has the digest and the objects of version 0.1', async () => {
  const map = await loadTiled(write({ 'map.tmx': MAP, 'lamp.tx': LAMP }))
  expect([hashData(tiled('').digest(map)), hashData([map.layers[1]])]).toMatchInlineSnapshot(`
    [
      1635662606,
      3301144909,
    ]
  `)
})

test('fonts are loaded under the names of their families, and only where there is a host', async () => {
  const map = write({ 'map.tmx': MAP, 'lamp.tx': LAMP, 't.png': 'tiles', 'press.ttf': 'letters' })
  const loaded = []
  const host = {
    image: async () => ({ width: 16, height: 8 }),
    font: async (bytes, family) => loaded.push([family, Buffer.from(bytes).toString()]),
  }
  await tiled(map, { fonts: { 'Press Start': join(dirname(map), 'press.ttf') } }).load(host)
  expect(loaded).toEqual([['Press Start', 'letters']])
  const lost = tiled(map, { fonts: { Lost: 'lost.ttf' } })
  await lost.load(undefined)
  await expect(lost.load(host)).rejects.toThrow('Cannot load lost.ttf')
  expect(() => tiled(map, { class: 'a' })).toThrow('Did you mean "classes"?')
})
