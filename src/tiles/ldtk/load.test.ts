import { createCanvas, loadImage } from '@napi-rs/canvas'
import { build } from 'esbuild'
import { circle, createRandom, createRun, defineGame, moveAndSlide, rect, shapesAt } from 'tickwright'
import { drawMap, findPath, ldtk, loadLdtk, tileChanges } from 'tickwright/tiles'
import { describe, expect, test } from 'vitest'
import { useFolders } from '../../../test/support/folders.ts'
import { ROOT } from '../../../test/support/serve.ts'
import { hashData } from '../../core/state/hash.ts'
import { createCanvasPainter } from '../../render/index.ts'

const write = useFolders()

/** Eight tiles of 4 px, with a padding of 1 and a spacing of 2, in which no two pixels are alike. */
const SHEET = createCanvas(24, 12)
for (let y = 0; y < 12; y++)
  for (let x = 0; x < 24; x++)
    Object.assign(SHEET.getContext('2d'), { fillStyle: `rgb(${x * 10} ${y * 20} 200)` }).fillRect(x, y, 1, 1)
const src = (t) => [1 + (t % 4) * 6, 1 + (t >> 2) * 6]
const part = (x, y, w, h) => ({ tilesetUid: 9, x, y, w, h })
const tile = (t, x, y, more) => ({ px: [x, y], src: src(t), f: 0, t, ...more })
const field = (__identifier, __type, __value) => ({ __identifier, __type, __value })

const VALUES = [
  { value: 1, identifier: 'rock', color: '#ff0000', groupUid: 1 },
  { value: 2, identifier: 'ledge', color: '#00ff00', groupUid: 0 },
  { value: 5, identifier: null, color: '#0000ff', groupUid: 0 },
]
const defs = ({ entity = {}, layer = {}, tileset = {} } = {}) => ({
  layers: [
    {
      uid: 1,
      identifier: 'IntGrid',
      intGridValues: VALUES,
      intGridValuesGroups: [{ uid: 1, identifier: 'hard' }],
    },
    ...['Tiles', 'AutoLayer', 'Entities'].map((identifier, i) => ({ uid: i + 2, identifier, ...layer })),
  ],
  entities: [
    {
      uid: 7,
      identifier: 'Bat',
      width: 4,
      height: 6,
      color: '#112233',
      pivotX: 0.5,
      pivotY: 1,
      tags: ['foe'],
      ...entity,
    },
  ],
  tilesets: [
    { uid: 8, identifier: 'Unused', relPath: 'lost.aseprite', pxWid: 8, pxHei: 4, tileGridSize: 4 },
    {
      ...{
        uid: 9,
        identifier: 'Sheet',
        relPath: 'art/sheet.png',
        pxWid: 24,
        pxHei: 12,
        tileGridSize: 4,
        padding: 1,
        spacing: 2,
      },
      enumTags: [
        { enumValueId: 'Metal', tileIds: [1] },
        { enumValueId: 'Hot', tileIds: [1, 6] },
      ],
      customData: [{ tileId: 6, data: 'ouch' }],
      ...tileset,
    },
  ],
})
const layer = (__type, more = {}, size = 4) => ({
  ...{ __type, __identifier: __type, __gridSize: size, __cWid: 16 / size, __cHei: 8 / size },
  layerDefUid: ['IntGrid', 'Tiles', 'AutoLayer', 'Entities'].indexOf(__type) + 1,
  __tilesetDefUid: /Tiles|Auto/.test(__type) ? 9 : null,
  ...more,
})
const level = (layerInstances, more) => ({
  identifier: 'A',
  uid: 0,
  iid: 'a',
  pxWid: 16,
  pxHei: 8,
  layerInstances,
  ...more,
})
const project = (levels, more) => ({
  jsonVersion: '1.5.3',
  worldLayout: 'Free',
  defs: defs(),
  levels,
  worlds: [],
  ...more,
})
const bat = (more) => ({
  __identifier: 'Bat',
  defUid: 7,
  iid: 'bat',
  px: [8, 8],
  fieldInstances: [],
  ...more,
})
const GRID = layer('IntGrid', { intGridCsv: [0, 0, 5, 0, 1, 2, 0, 3] })

const host = { image: (bytes) => loadImage(Buffer.from(bytes)), font: async () => {} }
const load = (contents, settings?, files?) =>
  loadLdtk(
    write({ 'game.ldtk': contents, 'art/sheet.png': SHEET.toBuffer('image/png'), ...files }),
    settings,
    host,
  )
const only = async (layers, settings?, more?) =>
  (await load(project([level(layers)], more), settings)).level()
const digest = (loaded) => hashData(ldtk('').digest(loaded))

describe('rules', () => {
  test('an int-grid holds its values, by number, name and group', async () => {
    const map = await only([GRID])
    const grid = map.layer('IntGrid')
    expect([0, 1, 2, 3].map((column) => grid.at(column, 1))).toEqual([1, 2, 0, 0])
    expect(grid.tile(0, 1)).toEqual({ id: 1, type: 'rock', properties: { color: '#ff0000', group: 'hard' } })
    expect(grid.find('5')).toEqual([{ column: 2, row: 0, x: 10, y: 2 }])
    expect(grid.find('hard')).toEqual(grid.find('rock'))
    const changed = map.with(tileChanges()).layer()
    changed.set(3, 0, 'ledge')
    expect(changed.at(3, 0)).toBe(2)
  })

  test.each([
    [undefined, ['5', 'rock', 'ledge']],
    [{ solid: ['hard'] }, ['rock']],
    [{ solid: ['rock'], oneWay: ['ledge'] }, ['rock', 'ledge!']],
    [{ solid: ['IntGrid'] }, ['5', 'rock', 'ledge']],
    [{ solid: ['Hot'] }, ['Metal']],
    [{ solid: [] }, []],
  ])('with %j, %j block', async (settings, blocking) => {
    const map = await only(
      [GRID, layer('Tiles', { gridTiles: [tile(1, 0, 0), tile(0, 0, 0), tile(0, 4, 0)] })],
      settings,
    )
    expect(map.solidsIn(map.bounds).map((shape) => shape.tile.type + (shape.oneWay ? '!' : ''))).toEqual(
      blocking,
    )
  })

  test('layers of different grids and offsets collide, and are walked round, in their own cells', async () => {
    const coarse = layer('IntGrid', { __identifier: 'Coarse', intGridCsv: [0, 1], __pxTotalOffsetX: -1 }, 8)
    const map = await only([layer('IntGrid', { intGridCsv: [0, 0, 0, 0, 0, 1, 0, 0] }), coarse])
    expect(shapesAt({ x: 14, y: 1 }, map)).toMatchObject([
      { x: 7, y: 0, w: 8, h: 8, column: 1, layer: 'Coarse' },
    ])
    const ball = circle(2, 2, 1)
    moveAndSlide(ball, { x: 20, y: 0 }, map)
    expect(ball.x).toBeCloseTo(6, 1)
    expect([0, 1, 2, 3].map((column) => map.solidAt(column, 0))).toEqual([false, false, true, true])
    expect(findPath(map, { x: 2, y: 6 }, { x: 6, y: 2 })).toMatchObject([
      { x: 2, y: 2 },
      { x: 6, y: 2 },
    ])
  })

  test('tiles have their enum tags and custom data', async () => {
    const tiles = (
      await only([layer('Tiles', { gridTiles: [tile(1, 0, 0), tile(6, 4, 4, { f: 3 })] })])
    ).layer()
    expect(tiles.tile(1, 1)).toEqual({ id: 9, type: 'Hot', properties: { tags: ['Hot'], data: 'ouch' } })
    expect(tiles.find('Hot').map(({ column }) => column)).toEqual([0, 1])
  })

  test('an entity is a rect about its pivot, with every kind of field', async () => {
    const fieldInstances = [
      field('life', 'Int', 3),
      field('flies', 'Bool', true),
      field('says', 'Multilines', 'a\nb'),
      field('hue', 'Color', '#ABCDEF'),
      field('drops', 'Array<LocalEnum.Item>', ['Key', null]),
      field('song', 'FilePath', 'sounds\\bat.ogg'),
      field('route', 'Array<Point>', [{ cx: 2, cy: 1 }]),
      field('icon', 'Tile', part(7, 1, 4, 4)),
      field('mate', 'EntityRef', { entityIid: 'other', levelIid: 'b' }),
      field('home', 'Point', null),
    ]
    const loaded = await load(
      project([
        level(
          [layer('Entities', { entityInstances: [bat({ fieldInstances, width: 8 })], __pxTotalOffsetY: 1 })],
          {
            fieldInstances: [field('gravity', 'Float', 0.5)],
            __bgColor: '#102030',
            pxWid: 15,
          },
        ),
        level([layer('Entities', { entityInstances: [bat({ iid: 'other' })] })], {
          identifier: 'B',
          iid: 'b',
          uid: 1,
        }),
      ]),
    )
    const map = loaded.level('A')
    const [entity] = map.entities('foe')
    expect(entity).toMatchObject({
      ...rect(4, 3, 8, 6),
      type: 'Bat',
      pivot: { x: 8, y: 9 },
      color: '#112233',
    })
    expect(entity.properties).toEqual({
      ...{ life: 3, flies: true, says: 'a\nb', hue: '#ABCDEF', drops: ['Key', null], song: 'sounds/bat.ogg' },
      ...{ route: [{ column: 2, row: 1, x: 10, y: 7 }], icon: 4, mate: 'other', home: null },
    })
    expect(Object.isFrozen(entity.properties.route[0])).toBe(true)
    expect(loaded.entity(entity.properties.mate).level).toBe('B')
    expect(map).toMatchObject({
      properties: { gravity: 0.5 },
      background: '#102030',
      bounds: rect(0, 0, 15, 8),
    })
    expect(() => map.entities('bat')).toThrow('one of ["Bat","foe"]')
    expect(() => loaded.level('C')).toThrow('one of the levels ["A","B"]')
  })

  test('levels know their worlds, places and neighbours', async () => {
    const at = (identifier, uid, more?) =>
      level([], { identifier, uid, iid: `i${uid}`, worldX: -1, worldY: -1, ...more })
    const __neighbours = [
      { dir: 'w', levelIid: 'i2' },
      { dir: '>', levelIid: 'i3' },
    ]
    const free = [
      at('A', 1, { worldX: 0, worldY: 0, __neighbours }),
      at('B', 2, { worldX: -16 }),
      at('C', 3, { worldDepth: 1 }),
    ]
    const worlds = [
      { identifier: 'Day', worldLayout: 'Free', levels: free },
      { identifier: 'Night', worldLayout: 'LinearVertical', levels: [at('A', 4), at('D', 5)] },
    ]
    const loaded = await load(project([], { worlds, worldLayout: null }))
    expect(loaded.levels.map(({ name }) => name)).toEqual(['Day/A', 'B', 'C', 'Night/A', 'D'])
    expect(loaded.level().neighbours).toEqual([
      { level: 'B', side: 'w' },
      { level: 'C', side: 'above' },
    ])
    expect(loaded.level('i5')).toMatchObject({
      area: rect(0, 8, 16, 8),
      neighbours: [{ level: 'Night/A', side: 'n' }],
    })
    expect(loaded.levelAt({ x: -1, y: 0 }).name).toBe('B')
    expect(loaded.levelAt({ x: 0, y: 8 }, loaded.level('Night/A')).name).toBe('D')
    expect(loaded.levelAt({ x: 0, y: 8 })).toBeUndefined()
  })

  test('a project of version 0.6 has sparse int-grids, and entities without sizes', async () => {
    const old = defs()
    old.layers[0] = {
      uid: 1,
      identifier: 'IntGrid',
      intGridValues: [{ identifier: 'walls', color: '#7A7FA0' }],
    }
    const entityInstances = [bat({ iid: undefined, __tile: { tilesetUid: 9, srcRect: [1, 1, 4, 4] } })]
    const layers = [
      layer('Entities', { entityInstances }),
      layer('IntGrid', { intGrid: [{ coordId: 5, v: 0 }] }),
    ]
    const map = await only(layers, {}, { jsonVersion: '0.6.0', defs: old, worlds: undefined })
    expect(map.layer().find('walls')).toMatchObject([{ column: 1, row: 1 }])
    expect(map.entities()).toMatchObject([{ ...rect(6, 2, 4, 6), tile: 3, iid: 'A#1' }])
  })
})

describe('files', () => {
  const whole = level([GRID, layer('Entities', { entityInstances: [bat({ __tile: part(0, 0, 9, 9) })] })])
  const apart = project([{ ...whole, layerInstances: null, externalRelPath: 'game\\A.ldtkl' }])

  test('the digest is the same however a project is saved, with or without pictures, and follows the rules', async () => {
    const usual = digest(await load(project([whole])))
    expect(digest(await load(apart, {}, { 'game/A.ldtkl': whole }))).toBe(usual)
    const windows = `\ufeff${JSON.stringify(project([whole]), null, 1).replaceAll('\n', '\r\n')}`
    expect(digest(await loadLdtk(write({ 'other.json': windows })))).toBe(usual)
    expect(digest(await load(project([whole]), { solid: ['rock'] }))).not.toBe(usual)
    for (const [from, to] of [
      ['"rock"', '"stone"'],
      ['[0,0,5', '[0,1,5'],
      ['[8,8]', '[8,9]'],
      ['"ouch"', '"ow"'],
    ])
      expect(digest(await load(JSON.stringify(project([whole])).replace(from, to))), to).not.toBe(usual)
    expect(usual).toMatchInlineSnapshot(`1186010745`)
  })

  test.each([
    ['', 'the file is empty'],
    ['{"jsonVersion": "1.', 'its JSON is broken or cut short'],
    [{ type: 'map' }, 'it is not an LDtk project'],
    [whole, 'it is one level; load the .ldtk project'],
    [project([], { jsonVersion: '0.2.1' }), 'its format, 0.2.1, is too old'],
    [apart, /A\.ldtkl: ENOENT/],
    [project([level(null)]), 'the level "A": it has no layers'],
    [
      project([level([{ ...GRID, intGridCsv: [1] }])]),
      'the layer "IntGrid": it has 1 values where 4 × 2 belong',
    ],
    [
      project([level([{ ...GRID, __gridSize: 0 }])]),
      'levels.0.layerInstances.0.__gridSize must be a whole number',
    ],
    [project([level([{ ...GRID, __cWid: 1e5, __cHei: 1e5 }])]), 'it is too large'],
    [
      project([level([layer('Tiles', { __tilesetDefUid: 8 })])]),
      'lost.aseprite is an Aseprite file; export it as a PNG',
    ],
    [
      project([level([layer('Tiles', { __tilesetDefUid: 3 })])]),
      'the tileset 3, which the project does not define',
    ],
    [project([level([], { fieldInstances: [field('at', 'Point', {})] })]), 'the field "at": cx is missing'],
  ])('a broken project is refused: %#', async (contents, message) => {
    const error = await load(contents).catch((error) => error)
    expect(error.message).toMatch(/^Cannot load \S+game\.ldtk: /)
    expect(error.message).toMatch(message)
  })

  test('wrong settings are named', async () => {
    await expect(load(project([]), { solid: ['Rock'] })).rejects.toThrow(
      /solid: expected one of \["rock".+got "Rock"/,
    )
    expect(() => ldtk('a', { solids: [] })).toThrow('Did you mean "solid"?')
    expect(() => ldtk('a', { solid: 'rock' })).toThrow('a list of names')
  })

  test.each([
    ['tiled', 'tilewidth', 'layerInstances'],
    ['ldtk', 'layerInstances', 'tilewidth'],
  ])('a game that uses %s downloads only that reader', async (name, own, other) => {
    const stdin = { contents: `export { drawMap, ${name} } from './src/tiles/index.ts'`, resolveDir: ROOT }
    const { outputFiles } = await build({ stdin, bundle: true, write: false, format: 'esm', minify: true })
    expect([own, other].map((word) => outputFiles[0].text.includes(word))).toEqual([true, false])
  })
})

describe('pictures', () => {
  /** Holds a map's picture to what `paint` draws with plain Canvas2D calls. */
  function expectPicture(map, paint, [left, top] = [0, 0]) {
    const [ours, expected] = [createCanvas(16, 8), createCanvas(16, 8)]
    const draw = (_, g) => {
      g.translate(-left, -top)
      drawMap(g, map)
    }
    const game = defineGame({
      id: 'map',
      size: [16, 8],
      background: '#000',
      pixelArt: true,
      init: () => ({}),
      update() {},
      draw,
    })
    createCanvasPainter(ours, createCanvas).frame(createRun(game))
    const context = Object.assign(expected.getContext('2d'), { imageSmoothingEnabled: false })
    context.fillRect(0, 0, 16, 8)
    paint(context, (...numbers) => context.drawImage(SHEET, ...numbers))
    const [a, b] = [ours, expected].map((canvas) => canvas.getContext('2d').getImageData(0, 0, 16, 8).data)
    expect(a.findIndex((value, i) => Math.abs(value - b[i]) > 4)).toBe(-1)
  }

  test('stacked, flipped, faint and stray tiles are drawn in the order of the file', async () => {
    const random = createRandom(1)
    for (let round = 0; round < 25; round++) {
      const layers = [2, 8, 4].map((size) => {
        const made = () =>
          tile(random.int(0, 7), random.int(-6, 18), random.int(-6, 10), {
            f: random.int(0, 3),
            a: random.pick([1, 1, 0.5]),
          })
        const look = {
          __opacity: random.pick([1, 0.8]),
          __pxTotalOffsetX: random.int(-3, 3),
          visible: random.chance(0.9),
        }
        return layer('AutoLayer', { autoLayerTiles: Array.from({ length: 20 }, made), ...look }, size)
      })
      expectPicture(await only(layers), (context, put) => {
        for (const each of layers.toReversed().filter(({ visible }) => visible))
          for (const { px, src, f, a } of each.autoLayerTiles) {
            const [flipX, flipY] = [f & 1, f >> 1]
            const x = px[0] + flipX * each.__gridSize + each.__pxTotalOffsetX
            context.setTransform(1 - 2 * flipX, 0, 0, 1 - 2 * flipY, x, px[1] + flipY * each.__gridSize)
            context.globalAlpha = a * each.__opacity
            put(...src, 4, 4, 0, 0, 4, 4)
          }
      })
    }
  })

  test('a changed cell loses its stack, and shows its new tile or colour', async () => {
    const grid = {
      ...GRID,
      __tilesetDefUid: 9,
      autoLayerTiles: [tile(2, 0, 4), tile(3, 4, 4), tile(4, 8, 0)],
    }
    const tiles = layer('Tiles', { gridTiles: [tile(0, 0, 0), tile(1, 0, 0, { a: 0.5 })] })
    const map = (await only([grid, tiles])).with(tileChanges())
    map.layer('IntGrid').set(0, 1, 0)
    map.layer('IntGrid').set(2, 0, 'rock')
    map.layer('Tiles').set(0, 0, 8)
    expectPicture(map, (context, put) => {
      put(...src(3), 4, 4, 4, 4, 4, 4)
      put(...src(5), 4, 4, 0, 0, 4, 4)
      Object.assign(context, { fillStyle: '#f00' }).fillRect(8, 0, 4, 4)
    })
  })

  test.each([
    ['Stretch', [[0, 0, 3, 2, 2, 4, 6, 4]], 6, 4],
    ['FitInside', [[0, 0, 3, 2, 2, 4, 6, 4]], 6, 7],
    ['Cover', [[1, 0, 1, 2, 4, 4, 2, 4]], 2, 4],
    ['FullSizeCropped', [[1, 0, 1, 2, 4, 6, 1, 2]], 1, 4, 4.5],
    ['FullSizeUncropped', [[0, 0, 3, 2, 3, 6, 3, 2]], 1, 1, 4.5],
    [
      'Repeat',
      [
        [0, 0, 3, 2, 3, 6, 3, 2],
        [0, 0, 1, 2, 6, 6, 1, 2],
      ],
      4,
      2,
    ],
    [
      'NineSlice',
      [
        [0, 0, 2, 2, 3, 6, 2, 2],
        [1, 0, 2, 2, 5, 6, 2, 2],
      ],
      4,
      2,
    ],
  ])('an entity shows its tile as %s', async (tileRenderMode, pieces, width, height, x = 5) => {
    const entityInstances = [bat({ px: [x, 8], width, height, __tile: part(0, 0, 3, 2) })]
    const entity = { tileRenderMode, nineSliceBorders: [0, 1, 1, 1] }
    const map = await only([layer('Entities', { entityInstances })], {}, { defs: defs({ entity }) })
    expectPicture(map, (_, put) => {
      for (const piece of pieces) put(...piece)
    })
  })

  test('a background is cropped, scaled and kept inside its level', async () => {
    const __bgPos = { topLeftPx: [0, 0], scale: [2, 2], cropRect: [3, 1, 5, 4] }
    const loaded = await load(
      project([level([], { bgRelPath: 'art/sheet.png', bgPos: 'Cover', __bgPos, pxWid: 10 })]),
    )
    expectPicture(loaded.level(), (_, put) => put(3, 1, 5, 4, 0, 0, 10, 8))
  })

  test('a background repeats from its place', async () => {
    const __bgPos = { topLeftPx: [8, 0], scale: [1, 1], cropRect: [0, 2, 24, 8] }
    const loaded = await load(
      project([level([], { bgRelPath: 'art/sheet.png', bgPos: 'Repeat', __bgPos, pxWid: 40 })]),
    )
    expectPicture(loaded.level(), (_, put) => {
      for (const x of [-16, 8]) put(x, -2)
    })
  })

  test('parallax starts from the middle of the level, and may scale its layer', async () => {
    const moved = (parallaxFactorX, parallaxScaling) =>
      only(
        [layer('Tiles', { gridTiles: [tile(0, 4, 0)] })],
        {},
        { defs: defs({ layer: { parallaxFactorX, parallaxScaling } }) },
      )
    expectPicture(await moved(0.5, false), (_, put) => put(1, 1, 4, 4, 2, 0, 4, 4), [4, 0])
    expectPicture(await moved(-1, true), (_, put) => put(1, 1, 4, 4, 4, 0, 8, 8), [-2, 0])
  })
})
