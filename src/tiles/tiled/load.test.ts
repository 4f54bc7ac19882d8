import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { deflateSync, gzipSync } from 'node:zlib'
import {
  center,
  circle,
  contains,
  distanceTo,
  moveAndSlide,
  overlaps,
  raycast,
  rect,
  shapesAt,
} from 'tickwright'
import { fromTiled, loadTiled, tiled } from 'tickwright/tiles'
import { describe, expect, test } from 'vitest'
import { useFolders } from '../../../test/support/folders.ts'
import { serve } from '../../../test/support/serve.ts'
import { hashData } from '../../core/state/hash.ts'

const write = useFolders()

const SET =
  '<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="9"><image source="t.png"/></tileset>'
const tmx = (body, more = 'orientation="orthogonal"') =>
  `<?xml version="1.0"?>\n<map width="3" height="2" tilewidth="16" tileheight="16" ${more}>${body}</map>\n`
const layer = (data, attributes = 'encoding="csv"', more = '') =>
  `<layer name="a" width="3" height="2" ${more}><data ${attributes}>${data}</data></layer>`
const tmj = (more) => ({
  ...{ type: 'map', orientation: 'orthogonal', width: 3, height: 2, tilewidth: 16, tileheight: 16 },
  tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16, image: 't.png' }],
  layers: [{ type: 'tilelayer', name: 'a', width: 3, height: 2, ...more }],
})
const load = (text) => loadTiled(write({ 'map.tmx': text }))
const digest = (map) => hashData(tiled('').digest(map))

const WORDS = [1, 0, 0x80000002, 0xe0000009, 0x40000003, 4]
const bytes = Buffer.from(Uint32Array.from(WORDS).buffer)
/** A Zstandard frame of one block that is stored as it is. */
const zstd = (raw) =>
  Buffer.concat([
    Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0x20, raw.length, (raw.length << 3) | 1, raw.length >> 5, 0),
    raw,
  ])
const PACKED = { '': bytes, zlib: deflateSync(bytes), gzip: gzipSync(bytes), zstd: zstd(bytes) }

test('one map in every encoding, as XML and JSON, has the same tiles and digest', async () => {
  const forms = [
    tmx(SET + layer(`\n${WORDS.join(',\n')}\n`)),
    `\ufeff${tmx(SET + layer(`${WORDS},\n`)).replaceAll('\n', '\r\n')}<!-- end -->`,
    tmx(SET + layer(WORDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join(''), '')),
    tmj({ data: WORDS }),
    ...Object.entries(PACKED).flatMap(([compression, packed]) => [
      tmx(
        SET + layer(`\n  ${packed.toString('base64')}\n `, `encoding="base64" compression="${compression}"`),
      ),
      tmj({ encoding: 'base64', compression, data: packed.toString('base64') }),
    ]),
  ]
  const maps = [...(await Promise.all(forms.map(load))), fromTiled(tmj({ data: WORDS }))]
  for (const map of maps)
    expect([0, 1, 2, 3, 4, 5].map((i) => map.layer('a').at(i % 3, i > 2 ? 1 : 0))).toEqual([1, 0, 2, 9, 3, 4])
  expect([...new Set(maps.map(digest))]).toMatchInlineSnapshot(`
    [
      2378811594,
    ]
  `)
  expect(digest(fromTiled(tmj({ data: WORDS.with(1, 1) })))).not.toBe(digest(maps[0]))
})

test('an infinite map is looked up in Tiled’s own coordinates', async () => {
  const chunk = (x, y, data) => `<chunk x="${x}" y="${y}" width="2" height="2">${data}</chunk>`
  const empty = '<layer name="b" width="3" height="2"><data encoding="csv"/></layer>'
  const map = await load(
    tmx(
      SET + layer(chunk(-17, -1, '1,2,3,4') + chunk(90000, 2, '0,0,0,5')) + empty,
      'orientation="orthogonal" infinite="1"',
    ),
  )
  const a = map.layer('a')
  expect([a.at(-17, -1), a.at(-16, -1), a.at(-17, 0), a.at(-16, 0), a.at(90001, 3), a.at(0, 0)]).toEqual([
    1, 2, 3, 4, 5, 0,
  ])
  expect([a.find(1)[0], map.bounds.x, map.bounds.y]).toEqual([
    { column: -17, row: -1, x: -264, y: -8 },
    -512,
    -256,
  ])
  expect(shapesAt({ x: -264, y: -8 }, a)).toHaveLength(1)
})

test('in groups, offsets add, opacity and parallax multiply, and hidden stays hidden', async () => {
  const inner = layer(WORDS, undefined, 'offsetx="1" opacity="0.5" tintcolor="#80ff00" parallaxx="0.5"')
  const map = await load(
    tmx(`${SET}<group name="g" offsetx="10" offsety="4" opacity="0.5" visible="0" parallaxx="0.5" tintcolor="#80ffffff">
      <group name="h" offsetx="100">${inner}<objectgroup name="o"><object x="1" y="1"/></objectgroup></group></group>`),
  )
  expect(map.layer('g/h/a')).toMatchObject({
    offset: { x: 111, y: 4 },
    opacity: 0.25,
    visible: false,
    parallax: { x: 0.25, y: 1 },
    tint: '#80ff0080',
  })
  expect(map.objects('g')).toMatchObject([{ x: 111, y: 5 }])
  expect(raycast({ x: 0, y: 9 }, { x: 200, y: 9 }, map.layer('a')).x).toBe(111)
})

describe('files in other folders', () => {
  const files = {
    'levels/one #1.tmx': tmx(`<tileset firstgid="5" source="../sets/a b%.tsx"/>${layer('5,0,0,0,0,6')}
      <objectgroup name="o"><object id="1" template="../things/key.tj" x="8" y="32" width="20">
      <properties><property name="door" type="int" value="2"/></properties></object>
      <object id="2" template="..\\things\\gem.tx" x="0" y="16"/></objectgroup>`),
    'sets/a b%.tsx': `<tileset tilewidth="16" tileheight="16" tilecount="4"><image source="art/a.png"/>
      <tile id="1" class="key"><properties><property name="sound" type="file" value="art/key.wav"/></properties>
      <objectgroup><object template="../things/box.tx" x="2" y="3"/></objectgroup></tile></tileset>`,
    'things/key.tj': {
      type: 'template',
      tileset: { firstgid: 1, source: '../sets/a b%.tsx' },
      object: {
        gid: 2,
        name: 'gold',
        width: 16,
        height: 16,
        properties: [
          { name: 'door', value: 1 },
          { name: 'shiny', value: true },
        ],
      },
    },
    'things/gem.tx': '<template><tileset firstgid="1" source="gems.tsj"/><object gid="1"/></template>',
    'things/gems.tsj': {
      type: 'tileset',
      tilewidth: 8,
      tileheight: 8,
      tiles: [{ id: 0, type: 'gem', image: 'gem.png' }],
    },
    'things/box.tx': '<template><object width="4" height="5"/></template>',
    'sets/art/a.png': 'a',
    'things/gem.png': 'gem',
  }
  const path = write(files)

  test('paths start from the file that names them, and objects take from templates and tiles', async () => {
    const map = await loadTiled(path)
    expect(map.objects('o')).toMatchObject([
      {
        ...rect(8, 16, 20, 16),
        name: 'gold',
        type: 'key',
        tile: 6,
        properties: { door: 2, shiny: true, sound: '../sets/art/key.wav' },
      },
      { ...rect(0, 8, 8, 8), type: 'gem', tile: 9 },
    ])
    expect(map.solidsIn(map.bounds)).toMatchObject([rect(34, 19, 4, 5)])
    expect(() => map.objects()[0].properties.door++).toThrow(TypeError)
  })

  test('the digest is the same from a path, a file URL and a server, with pictures and without', async () => {
    const root = join(path, '../../..')
    const site = await serve({}, root)
    const seen = []
    const host = {
      async image(bytes) {
        seen.push(Buffer.from(bytes).toString())
        return { width: 32, height: 32 }
      },
    }
    const address = site.url + path.slice(root.length + 1).replace('#', '%23')
    const maps = await Promise.all([
      loadTiled(path),
      loadTiled(pathToFileURL(path)),
      tiled(address).load(host),
    ]).finally(site.close)
    expect(new Set(maps.map(digest)).size).toBe(1)
    expect(seen.sort()).toEqual(['a', 'gem'])
  })
})

test('properties keep their types, the same from XML and JSON', async () => {
  const xml = await load(
    tmx(`<properties><property name="n" type="float" value="1.5"/><property name="b" type="bool" value="false"/>
      <property name="s" value="007 &amp; &#233;"/><property name="lines"> a\nb </property><property name="__proto__" value="x"/>
      <property name="c" type="color" value="#80112233"/><property name="k" type="class"><properties>
      <property name="m" type="int" value="3"/></properties></property>
      <property name="l" type="list"><item type="object" value="4"/><item type="list"><item value="z"/></item></property></properties>`),
  )
  const plain = Object.entries({
    n: 1.5,
    b: false,
    s: '007 & é',
    lines: ' a\nb ',
    ['__proto__']: 'x',
    k: { m: 3 },
  })
  const properties = [
    ...plain.map(([name, value]) => ({ name, value })),
    { name: 'c', type: 'color', value: '#80112233' },
    {
      name: 'l',
      type: 'list',
      value: [
        { type: 'object', value: 4 },
        { type: 'list', value: [{ value: 'z' }] },
      ],
    },
  ]
  const expected = Object.fromEntries([...plain, ['c', '#11223380'], ['l', [4, ['z']]]])
  expect(xml.properties).toEqual(expected)
  expect(fromTiled({ ...tmj({ data: WORDS }), properties }).properties).toEqual(expected)
})

test('objects are shapes where Tiled shows them', async () => {
  const objects = `<objectgroup><object x="10" y="10" width="8" height="4" rotation="90"/>
    <object x="1" y="2" width="6" height="6"><ellipse/></object><object x="0" y="0" width="8" height="40"><capsule/></object>
    <object x="5" y="5"><polyline points="0,0 9,9 0,9 9,0"/></object><object x="16" y="0"><point/></object>
    <object x="0" y="0" width="9" height="9"><text>Hi</text></object></objectgroup>`
  const [turned, round, capsule, line, point, text] = (await load(tmx(objects))).objects()
  expect(
    [
      { x: 7, y: 17 },
      { x: 11, y: 12 },
    ].map((at) => contains(turned, at)),
  ).toEqual([true, false])
  expect(round).toMatchObject({ shape: 'circle', x: 4, y: 5, r: 3 })
  expect(
    [
      { x: 7.9, y: 6 },
      { x: 7.9, y: 0.5 },
    ].map((at) => contains(capsule, at)),
  ).toEqual([true, false])
  expect([line.kind, line.points[1], point.r, text.text]).toEqual(['polyline', { x: 9, y: 9 }, 0, 'Hi'])
  expect((await load(tmx(objects, 'orientation="isometric"'))).objects()[4]).toMatchObject({ x: 24, y: 8 })
})

describe('a polyline is an open line', () => {
  const objectOf = async (points, tag = 'polyline') =>
    (
      await load(
        tmx(
          `<objectgroup><object id="7" name="cliff" x="10" y="20"><${tag} points="${points}"/></object></objectgroup>`,
        ),
      )
    ).objects()[0]
  const at = (x, y) => ({ x, y })

  test('with no closing side and no inside', async () => {
    const line = await objectOf('0,0 0,100 100,100')
    expect(line.points).toEqual([at(0, 0), at(0, 100), at(100, 100)])
    for (const shape of [circle(60, 70, 5), rect(20, 90, 10, 10)]) expect(overlaps(shape, line)).toBe(false)
    for (const shape of [circle(12, 70, 5), rect(50, 115, 10, 10)]) expect(overlaps(line, shape)).toBe(true)
    expect([contains(line, at(20, 110)), distanceTo(line, at(20, 100)), center(line)]).toEqual([
      false,
      10,
      at(60, 70),
    ])
    expect(raycast(at(60, 0), at(60, 200), line)).toMatchObject(at(60, 120))
    expect(raycast(at(20, 110), at(0, 130), line)).toMatchObject(at(10, 120))
    const hero = rect(50, 0, 10, 10)
    moveAndSlide(hero, at(-200, 500), [line])
    expect(hero).toMatchObject(at(10, 110))
  })

  test.each([
    ['0,50 100,50', 70],
    ['0,50 40,50 40,50 100,50', 70],
    ['0,0 20,50 40,0 60,50 80,0', 45],
    ['0,0 100,100 100,0 0,100', 70],
  ])('%s blocks from both sides', async (points, y) => {
    const line = await objectOf(points)
    for (const way of [1, -1]) {
      expect(raycast(at(60, y - way * 200), at(60, y + way * 200), line).y).toBeCloseTo(y)
      const ball = circle(60, y - way * 200, 4)
      for (let i = 0; i < 10; i++) moveAndSlide(ball, at(0, way * 40), line)
      expect((y + way * 25 - ball.y) * way).toBeGreaterThan(0)
      expect(overlaps(ball, line)).toBe(false)
    }
  })

  test('an error names the object', async () => {
    for (const shape of [
      await objectOf('0,0 9,9 9,0 0,9', 'polygon'),
      await objectOf('0,0 9,9', 'polygon'),
      await objectOf('0,0'),
    ])
      expect(() => overlaps(shape, circle(0, 0, 50))).toThrow('in the object 7 "cliff"')
  })

  test('and stored replays know its map by the same digest', async () => {
    expect(
      digest(await load(tmx('<objectgroup><object><polyline points="0,0 9,9"/></object></objectgroup>'))),
    ).toBe(1063677539)
  })
})

test('a name that several layers have is refused, and a path tells them apart', async () => {
  const grouped = (name) => `<group name="${name}">${layer(WORDS)}</group>`
  const twice = await load(tmx(SET + layer(WORDS).repeat(2)))
  expect(() => twice.layer('a')).toThrow('2 layers are named "a"')
  const groups = await load(tmx(SET + grouped('g') + grouped('h')))
  expect(() => groups.layer('a')).toThrow('["g/a","h/a"]')
  expect(groups.layer('h/a').path).toBe('h/a')
  expect((await load(tmx(SET + grouped('g') + layer(WORDS)))).layer('a').path).toBe('a')
})

test('an oblique map slants its rows and columns', async () => {
  const map = await load(tmx('', 'orientation="oblique" skewx="8" skewy="4"'))
  expect([map.cell(2, 1), map.bounds]).toEqual([{ column: 2, row: 1, x: 52, y: 34 }, rect(0, 0, 64, 44)])
  expect(map.cellAt({ x: 52, y: 34 })).toEqual(map.cell(2, 1))
})

describe('tiles that block', () => {
  const mark = (name, value) =>
    `<properties><property name="${name}" type="bool" value="${value}"/></properties>`
  const set = `<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="t.png"/>
    <tile id="1"><objectgroup><object x="1" y="2" width="3" height="4"/></objectgroup></tile>
    <tile id="2">${mark('solid', false)}</tile><tile id="3">${mark('collides', true)}</tile><tile id="4">${mark('oneWay', true)}</tile></tileset>`

  test('in a layer, all that are not marked otherwise; in a map, those that are marked', async () => {
    const map = await load(tmx(set + layer('1,2,3,4,5,0')))
    const ids = (source) =>
      source.solidsIn(map.bounds).map(({ tile, oneWay }) => (oneWay ? -tile.id : tile.id))
    expect([ids(map.layer()), ids(map)]).toEqual([
      [1, 2, 4, -5],
      [2, 4, -5],
    ])
    const marked = await load(tmx(set + layer('1,2,3,4,5,0').replace('<data', `${mark('solid', true)}<data`)))
    expect(ids(marked)).toEqual([1, 2, 4, -5])
  })

  test.each([
    ['false', 0],
    [' False', 0],
    ['0', 0],
    ['no', 0],
    ['true', 6],
  ])('the text "%s" marks a tile or a layer, and stays text', async (value, count) => {
    const text = (name) => `<properties><property name="${name}" value="${value}"/></properties>`
    const withTile = (name) =>
      load(tmx(SET.replace('</t', `<tile id="0">${text(name)}</tile></t`) + layer('1,1,1,1,1,1')))
    const inLayer = await load(tmx(set + layer('4,4,4,1,1,1').replace('<data', `${text('solid')}<data`)))
    for (const map of [
      await withTile('solid'),
      await withTile('collides'),
      await withTile('oneWay'),
      inLayer,
    ])
      expect(map.solidsIn(map.bounds)).toHaveLength(count)
    expect(inLayer.layer().properties.solid).toBe(value)
  })

  test.each([
    [0, 1, 2, 3, 4],
    [4, 12, 2, 3, 4],
    [2, 1, 10, 3, 4],
    [6, 12, 10, 3, 4],
    [1, 2, 1, 4, 3],
    [5, 10, 1, 4, 3],
    [3, 2, 12, 4, 3],
    [7, 10, 12, 4, 3],
  ])('a shape follows the flip flags %d', async (flags, ...box) => {
    const map = await load(tmx(set + layer(`${flags * 2 ** 29 + 2},0,0,0,0,0`)))
    expect(map.solidsIn(map.bounds)).toMatchObject([rect(...box)])
  })
})

describe('errors name the file and the cause', () => {
  const packed = (compression, data) =>
    tmx(SET + layer(data.toString('base64'), `encoding="base64" compression="${compression}"`))
  const using = (name) => tmx(`<objectgroup><object template="${name}"/></objectgroup>`)
  const including = (name) => tmx(`<tileset firstgid="1" source="${name}"/>`)
  const bomb = Buffer.concat([
    Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0x38),
    ...Array(50000).fill(Buffer.of(2, 0, 16, 7)),
  ])

  test.each([
    ['', 'the file is empty'],
    ['1,2,3', 'neither XML nor JSON'],
    ['<!doctype html><html></html>', 'an HTML page'],
    ['<tileset/>', 'expected a Tiled map, got a file of the type "tileset"'],
    ['{}', 'orientation is missing'],
    [
      tmx('<objectgroup>\n<<<<<<< HEAD\n<object/>\n=======\n<object/>\n>>>>>>> b\n</objectgroup>'),
      'line 3 is the marker of a merge conflict',
    ],
    ['{\r\n<<<<<<< HEAD\r\n}', 'line 2 is the marker of a merge conflict'],
    [tmx('<objectgroup><object/>\n=======\n<object/></objectgroup>'), 'the marker of a merge conflict'],
    [tmx('<objectgroup>object id="2"/></objectgroup>'), '<objectgroup> holds stray text'],
    [tmx('') + tmx(''), 'it goes on after </map>'],
    [tmx('<layer>\n</group>'), 'the closing tag on line 3'],
    [
      tmx('').replace('tilewidth="16"', 'tilewidth="wide"'),
      'tilewidth must be a whole number from 1 to 32768, not "wide"',
    ],
    [tmx(SET + layer('1,2,3')), 'has 3 tiles where 3 × 2 belong'],
    [tmx(SET + layer('1;2;3')), 'broken csv data'],
    [tmx(SET + layer('1,2,3,4,5,6.5')), '6.5 where a tile'],
    [tmx(layer('1,2,3,4,5,6')), 'the tile 1, which is in no tileset'],
    [packed('zlib', PACKED.zlib.subarray(0, -6)), 'broken zlib data'],
    [packed('zstd', PACKED.zstd.subarray(0, -6)), 'broken zstd data'],
    [packed('lzma', bytes), 'compression must be'],
    [packed('gzip', gzipSync(Buffer.alloc(2e7))), 'more than its 6 tiles'],
    [packed('zstd', bomb), 'more than its 6 tiles'],
    [packed('zstd', Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, 2, 0, 16, 7)), 'broken zstd data'],
    [
      packed('zlib', PACKED.zlib).replace('"a" width="3" height="2"', '"a" width="90000" height="90000"'),
      'too large',
    ],
    [tmx('<group>'.repeat(101) + '</group>'.repeat(101)), 'at most 100 deep'],
    [tmx('<group>'.repeat(1e5) + '</group>'.repeat(1e5)), 'nest too deep'],
    [including('gone.tsx'), 'gone.tsx: ENOENT'],
    [including('map.tmx'), 'expected a Tiled tileset, got a file of the type "map"'],
    [including('self.tsx'), 'self.tsx: a tileset cannot include itself'],
    [using('self.tx'), 'self.tx: a template cannot include itself'],
    [
      tmx(
        SET.replace(
          '</t',
          '<tile id="2"><objectgroup><object><polygon points="0,0 9,9 9,0 0,9"/></object></objectgroup></tile></t',
        ),
      ),
      'collision shape of the tile 3',
    ],
  ])('case %#', async (text, cause) => {
    const path = write({
      'map.tmx': text,
      'self.tsx': '<tileset source="self.tsx"/>',
      'self.tx': '<template><object template="self.tx"/></template>',
    })
    const { message } = await loadTiled(path).catch((error) => error)
    expect(message).toContain(`Cannot load ${path}: `)
    expect(message).toContain(cause)
  })

  test('a file that is cut short anywhere', async () => {
    for (const text of [tmx(SET + layer(WORDS)).trim(), JSON.stringify(tmj({ data: WORDS }))])
      for (let length = 1; length < text.length; length++)
        await expect(loadTiled(`data:,${encodeURIComponent(text.slice(0, length))}`)).rejects.toThrow(
          'cut short',
        )
  })

  test('a map that a bundler has cut off from its files', async () => {
    await expect(loadTiled(`data:,${encodeURIComponent(including('a.tsx'))}`)).rejects.toThrow('in public/')
    expect(() =>
      fromTiled({ ...tmj({ data: WORDS }), tilesets: [{ firstgid: 1, source: 'a.tsx' }] }),
    ).toThrow('its tileset a.tsx')
  })
})
