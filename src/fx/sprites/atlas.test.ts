import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createCanvas } from '@napi-rs/canvas'
import { createRun, defineGame, rect } from 'tickwright'
import { afterAll, describe, expect, test } from 'vitest'
import { host, screenOf } from '../../../test/support/screen.ts'
import { animation, atlas, drawPanel, gridSheet, withOrigin } from '../index.ts'

const folder = mkdtempSync(join(tmpdir(), 'atlas-'))
afterAll(() => rmSync(folder, { recursive: true }))

// Each pixel is a digit, stored in its red. The last two columns are the first three, turned clockwise.
const ROWS = ['12341', '45652', '77763']
const picture = createCanvas(5, 3)
for (const [y, row] of ROWS.entries())
  for (const [x, digit] of [...row].entries())
    Object.assign(picture.getContext('2d'), { fillStyle: `rgb(${digit * 20},0,0)` }).fillRect(x, y, 1, 1)
const image = join(folder, 'my sheet #1.png')
writeFileSync(image, picture.toBuffer('image/png'))
const meta = { image: 'my sheet #1.png' }

/** The digits of a picture that `paint` draws. */
function drawn(width, height, paint) {
  const draw = (_, g) => paint(g)
  const game = defineGame({
    id: 'a',
    size: [width, height],
    background: '#000',
    init: () => ({}),
    update() {},
    draw,
  })
  const digits = [...screenOf(createRun(game)).pixels()].filter((_, i) => i % 4 === 0).map((red) => red / 20)
  return digits.join('').match(new RegExp(`.{${width}}`, 'g'))
}

function rowsOf(sprite) {
  const { width, height } = sprite
  return drawn(width, height, (g) => g.sprite(sprite, rect(0, 0, width, height)))
}

function load(file, settings, address = (path) => path) {
  const path = join(folder, 'sheet.json')
  writeFileSync(path, typeof file === 'string' ? file : JSON.stringify(file))
  return atlas(address(path), settings).load(host)
}

const trimmed = { spriteSourceSize: { x: 1, y: 2, w: 3, h: 2 }, sourceSize: { w: 5, h: 4 } }
const hash = {
  'plain.png': { frame: { x: 0, y: 0, w: 3, h: 2 } },
  'turned.png': { frame: { x: 3, y: 0, w: 3, h: 2 }, rotated: true },
  'trimmed.png': { frame: { x: 0, y: 0, w: 3, h: 2 }, ...trimmed },
  'both.png': { frame: { x: 3, y: 0, w: 3, h: 2 }, rotated: true, ...trimmed },
}
const list = Object.entries(hash).map(([filename, frame]) => ({ filename, ...frame }))

test.each([
  ['a hash', { frames: hash, meta }],
  ['an array', { frames: list, meta }],
  [
    'several pages',
    {
      textures: [
        { ...meta, frames: list.slice(0, 1) },
        { ...meta, frames: list.slice(1) },
      ],
    },
  ],
  ['a byte-order mark', `\ufeff${JSON.stringify({ frames: hash, meta })}`],
  ["the artist's own path", { frames: hash, meta: { image: `C:\\art\\${meta.image}` } }],
])('frames come back as they were before packing, from %s', async (_, file) => {
  const sheet = await load(file)
  for (const name of ['plain', 'turned.png']) expect(rowsOf(sheet.frame(name))).toEqual(['123', '456'])
  for (const name of ['trimmed', 3])
    expect(rowsOf(sheet.frame(name))).toEqual(['00000', '00000', '01230', '04560'])
})

test('the picture is found beside a URL, or where the game says', async () => {
  expect((await load({ frames: hash, meta }, {}, pathToFileURL)).frames).toHaveLength(4)
  expect((await load({ frames: hash }, { image })).frames).toHaveLength(4)
})

const cell = (x, more) => ({ frame: { x, y: 0, w: 1, h: 1 }, ...more })
const played = (animation, times) => times.map((time) => animation.at(time).x).join('')
const TENTHS = [0, 1, 2, 3, 4, 5, 6, 7].map((tenth) => (tenth * 6) / 60)

test.each([
  [{ direction: 'forward' }, '01201201'],
  [{ direction: 'reverse' }, '21021021'],
  [{ direction: 'pingpong' }, '01210121'],
  [{ direction: 'pingpong_reverse' }, '21012101'],
  [{ repeat: '2' }, '01201222'],
  [{ direction: 'pingpong', repeat: '2' }, '01210000'],
])('the tag %j plays %s', async (tag, order) => {
  const frames = [0, 1, 2].map((x) => cell(x, { filename: '', duration: 100 }))
  const sheet = await load({ frames, meta: { ...meta, frameTags: [{ name: 'go', from: 0, to: 2, ...tag }] } })
  expect(played(sheet.animation('go'), TENTHS)).toBe(order)
})

test('tags survive a formatter that sorts the keys', async () => {
  const frames = { 'hero 10.ase': cell(2), 'hero 8.ase': cell(0), 'hero 9.ase': cell(1) }
  const sheet = await load({ frames, meta: { ...meta, frameTags: [{ name: 'go', from: 0, to: 1 }] } })
  expect(played(sheet.animation('go'), TENTHS)).toBe('01010101')
})

describe("Aseprite's own exports", () => {
  /** Frames with these names, whose `x` in the sheet is their place, in a picture of any width. */
  function exported(names, tags, version = '1.3.7') {
    const frames = names.map((name, x) => cell(x, { filename: `${name}.aseprite` }))
    const frameTags = tags.split(', ').map((tag) => {
      const [name, from, to] = tag.split(' ')
      return { name, from: +from, to: +to }
    })
    const file = { frames, meta: { app: 'https://www.aseprite.org/', version, image: 'data:,', frameTags } }
    return atlas(`data:,${encodeURIComponent(JSON.stringify(file))}`).load({
      image: async () => ({ width: names.length, height: 1 }),
    })
  }
  const strip = (name, count, first = 0) => Array.from({ length: count }, (_, i) => `${name} ${first + i}`)
  const places = (sheet, name) =>
    sheet
      .animation(name)
      .frames.map(({ x }) => x)
      .join('')
  const both = [...strip('hero', 4), ...strip('bat', 4)]

  test.each([
    [
      'two files',
      both,
      'idle 0 1, walk 2 3, fly 0 2, die 3 3',
      { idle: '01', walk: '23', fly: '456', die: '7' },
    ],
    [
      'a tag for each file',
      [...strip('hero', 4), ...strip('bat', 2), 'key'],
      'walk 0 3, fly 0 1, lie 0 0',
      { walk: '0123', fly: '45', lie: '6' },
    ],
    [
      'one name in two files',
      both,
      'idle 0 3, idle 0 1, fly 2 3',
      { 'hero/idle': '0123', 'bat/idle': '45', fly: '67' },
    ],
    ['tags within tags', both, 'all 0 3, start 0 1, fly 0 3', { all: '0123', start: '01', fly: '4567' }],
    [
      'a file without tags',
      [...strip('sky', 3), ...strip('bat', 4)],
      'fly 0 1, die 2 3',
      { fly: '34', die: '56' },
    ],
    ['titles in the tags', both, 'bat/fly 1 2', { 'bat/fly': '56' }],
    [
      'split layers',
      [...strip('hero (body)', 3), ...strip('hero (hat)', 3)],
      'walk 1 2',
      { 'hero (body)/walk': '12', 'hero (hat)/walk': '45' },
    ],
    [
      'split tags',
      [...strip('hero #walk', 2), 'hero #hit2', ...strip('bat #walk', 3)],
      'walk 4 5, hit2 7 7, walk 0 2',
      { 'hero/walk': '01', hit2: '2', 'bat/walk': '345' },
    ],
    [
      'frames named by tag',
      [...strip('idle', 2), ...strip('walk', 5)],
      'idle 0 1, walk 2 6',
      { idle: '01', walk: '23456' },
    ],
    ['one tag, by name', strip('hero #walk', 3), 'idle 0 2, walk 3 5', { walk: '012' }],
    ['one tag, numbered from 0', strip('hero', 3), 'idle 0 1, walk 2 4', { walk: '012' }],
    ['one tag, with its own numbers', strip('hero', 3, 3), 'idle 0 2, walk 3 5', { walk: '012' }],
    [
      'empty frames left out',
      ['hero 0', 'hero 2', 'hero 3', 'hero 4'],
      'idle 0 1, walk 2 3',
      { idle: '0', walk: '12' },
    ],
  ])('%s', async (_, names, tags, expected) => {
    const sheet = await exported(names, tags)
    for (const [name, order] of Object.entries(expected)) expect(places(sheet, name), name).toBe(order)
  })

  test.each([
    [both, 'idle 0 3, idle 0 3', 'ask for one of [hero/idle, bat/idle]'],
    [both, 'idle 0 3', '--tagname-format'],
    [[...strip('sky', 2), ...strip('bat', 4)], 'idle 0 1, die 2 3', '--tagname-format'],
    [strip('hero', 4), 'idle 0 1, idle 2 3', 'two tags have that name'],
    [strip('hero #walk', 2), 'idle 0 1, walk 2 3', 'expected one of'],
  ])('a name that could mean other frames is refused: %#', async (names, tags, cause) => {
    const sheet = await exported(names, tags)
    expect(() => sheet.animation('idle')).toThrow(cause)
  })

  test('files are told apart after a formatter has sorted the keys, unless they were packed', async () => {
    const frameTags = ['walk', 'fly'].map((name) => ({ name, from: 0, to: 1 }))
    const sorted = (xs) => {
      const names = ['bat 0.ase', 'bat 1.ase', 'hero 0.ase', 'hero 1.ase']
      const frames = Object.fromEntries(names.map((name, i) => [name, { duration: 100, ...cell(xs[i]) }]))
      return load({ frames, meta: { ...meta, frameTags } })
    }
    expect(places(await sorted([2, 3, 0, 1]), 'walk')).toBe('01')
    const packed = await sorted([0, 2, 1, 3])
    expect(() => packed.animation('walk')).toThrow('--tagname-format')
  })

  test('inner padding is taken off, and a frame may be trimmed to nothing', async () => {
    const padded = { frame: { x: 0, y: 0, w: 4, h: 3 }, spriteSourceSize: { x: 0, y: 0, w: 2, h: 1 } }
    const frames = {
      whole: { ...padded, sourceSize: { w: 2, h: 1 } },
      trimmed: { ...padded, spriteSourceSize: { x: 1, y: 1, w: 2, h: 1 }, sourceSize: { w: 3, h: 2 } },
      empty: { frame: { x: 0, y: 0, w: 0, h: 0 }, sourceSize: { w: 2, h: 1 } },
    }
    expect((await load({ frames, meta })).frames.map(rowsOf)).toEqual([['56'], ['000', '056'], ['00']])
  })
})

test('a multi-pack gives the frames of all its files, and animations that span them', async () => {
  const pack = (frames, other) => ({
    frames,
    animations: { go: Object.keys(frames) },
    meta: { ...meta, related_multi_packs: [other] },
  })
  writeFileSync(join(folder, 'more.json'), JSON.stringify(pack({ a2: cell(1) }, 'sheet.json')))
  const sheet = await load(pack({ a1: cell(0), a3: cell(2) }, 'more.json'))
  expect([sheet.frames.length, played(sheet.animation('go'), TENTHS)]).toEqual([3, '01201201'])
  await expect(load(pack(hash, 'gone.json'))).rejects.toThrow('gone.json')
})

test("names with accents are found as a Mac's file names spell them too", async () => {
  const sheet = await load({ frames: { ['épée_1.png'.normalize('NFD')]: cell(2) }, meta })
  expect([sheet.frame('épée_1').x, sheet.animation('épée').at(0).x]).toEqual([2, 2])
})

test('frames of a scaled sheet have their intended size', async () => {
  const half = await load({ frames: hash, meta: { ...meta, scale: '0.5' } })
  expect(half.frames.map(({ width, height }) => `${width}×${height}`)).toEqual(['6×4', '6×4', '10×8', '10×8'])
  const double = await load({
    textures: [{ ...meta, scale: 2, frames: [{ filename: 'a', frame: { x: 0, y: 0, w: 2, h: 2 } }] }],
  })
  // The mean of 1, 2, 4 and 5.
  expect(rowsOf(double.frame('a'))).toEqual(['3'])
})

test('numbered frames and lists are animations, with their own durations', async () => {
  const frames = { 'run_10.png': cell(2), 'run_2.png': cell(1, { duration: 300 }), 'run_1.png': cell(0) }
  const sheet = await load({ frames, meta, animations: { blink: ['run_10.png', 'run_1.png'] } })
  expect(played(sheet.animation('run'), TENTHS)).toBe('01112011')
  expect(played(sheet.animation('blink'), TENTHS)).toBe('20202020')
  expect(() => sheet.animation('walk')).toThrow('animation: expected one of [run, blink], got "walk"')
})

test.each([
  ['{"frames": {', /JSON/],
  [{ layers: [] }, /no "frames"/],
  [{ frames: { a: { frame: { x: 0, y: 0, w: '1', h: 1 } } }, meta }, /frames\.a\.frame\.w/],
  [{ frames: { a: cell(5) }, meta }, /frame "a": expected a part of the 5 × 3 picture/],
  [{ frames: hash, meta: { ...meta, frameTags: [{ name: 'go', from: 0, to: 4 }] } }, /tag "go"/],
  [{ frames: hash, meta: { image: 'gone.png' } }, /gone\.png/],
  [{ frames: hash }, /meta\.image/],
])('a broken file is named with its cause: %j', async (file, cause) => {
  const { message } = await load(file).catch((error) => error)
  expect(message).toMatch(/^Cannot load .*sheet\.json: /)
  expect(message).toMatch(cause)
})

test('a grid is cut row by row, with its margin and spacing', async () => {
  const sheet = await gridSheet(image, 1, 1, {
    spacing: 1,
    animations: { go: { frames: [2, 0], fps: 5, times: 1 } },
  }).load(host)
  expect(sheet.frames.flatMap(rowsOf).join('')).toBe('131773')
  expect(played(sheet.animation('go'), TENTHS)).toBe('44000000')
  expect((await gridSheet(image, 2, 2, { margin: 1 }).load(host)).frames.map(rowsOf)).toEqual([
    ['56', '77'],
    ['52', '63'],
  ])
  await expect(gridSheet(image, 9, 9).load(host)).rejects.toThrow(/frames that fit in 5 × 3/)
  expect(() => animation([])).toThrow(/some sprites/)
})

describe('pivots and borders', () => {
  test.each(['pivot', 'anchor'])(
    'a %s is a spot of the frame before it was trimmed and turned',
    async (key) => {
      const frames = { a: { ...hash['both.png'], [key]: { x: 0.2, y: 0.5 } } }
      const sprite = (await load({ frames, meta })).frame('a')
      expect(drawn(4, 3, (g) => g.sprite(sprite, { x: 1, y: 1 }))).toEqual(['0000', '0123', '0456'])
      expect(drawn(4, 2, (g) => g.sprite(sprite, { x: 3, y: 0 }, { flipX: true }))).toEqual(['3210', '6540'])
    },
  )

  test("a game's own origin takes the place of the file's", async () => {
    const frames = { a: { ...hash['plain.png'], pivot: { x: 0, y: 0 } } }
    const originWith = async (origin) => (await load({ frames, meta }, { origin })).frame('a').origin
    expect(await originWith({ x: 0.5, y: 0.5 })).toBeUndefined()
    expect(await originWith({ x: 1, y: 0 })).toEqual({ x: 1, y: 0 })
    const cell = (await gridSheet(image, 2, 1, { origin: { x: 1, y: 1 } }).load(host)).frame(0)
    expect(drawn(3, 2, (g) => g.sprite(cell, { x: 2, y: 1 }))).toEqual(['120', '000'])
    expect(drawn(3, 2, (g) => g.sprite(withOrigin(cell, { x: 0, y: 0 }), { x: 1, y: 1 }))).toEqual([
      '000',
      '012',
    ])
    expect(() => withOrigin(cell, { x: NaN, y: 0 })).toThrow('withOrigin: expected an origin')
    expect(() => atlas('a.json', { origin: [0, 1] })).toThrow('atlas origin: expected an origin')
  })

  test.each([
    { scale9Borders: { x: 2, y: 0, w: 1, h: 1 } },
    { borders: { left: 2, top: 0, right: 0, bottom: 1 } },
  ])('a panel takes its borders from %j', async (marks) => {
    const sprite = (await load({ frames: { a: { ...hash['turned.png'], ...marks } }, meta })).frame('a')
    expect(drawn(5, 3, (g) => drawPanel(g, sprite, rect(0, 0, 5, 3)))).toEqual(['12333', '12333', '45666'])
  })

  test('borders are in the units of a scaled sheet', async () => {
    const frames = { a: { frame: { x: 0, y: 0, w: 3, h: 1 }, scale9Borders: { x: 2, y: 0, w: 1, h: 1 } } }
    const sprite = (await load({ frames, meta: { ...meta, scale: 2 } })).frame('a')
    expect(drawn(5, 1, (g) => drawPanel(g, sprite, rect(0, 0, 5, 1), { scale: 2 }))).toEqual(['12333'])
  })
})

describe("Aseprite's slices", () => {
  const key = (frame, [x, y, w, h], more) => ({ frame, bounds: { x, y, w, h }, ...more })
  const feet = {
    name: 'feet',
    keys: [key(0, [1, 2, 2, 2], { pivot: { x: 0, y: 2 } }), key(2, [2, 2, 2, 1], { pivot: { x: 1, y: 0 } })],
  }
  const sliced = (slices, names = ['hero 0', 'hero 1', 'hero 2'], settings = {}, frameTags = []) => {
    const frames = names.map((name) => ({ ...hash['trimmed.png'], filename: `${name}.ase` }))
    return load({ frames, meta: { ...meta, slices, frameTags } }, settings)
  }
  const spots = ({ frames }) => frames.map(({ origin }) => origin && `${origin.x * 5},${origin.y * 4}`)

  test('each key holds until the next, in the untrimmed frame', async () => {
    const sheet = await sliced([feet])
    expect(spots(sheet)).toEqual(['1,4', '1,4', '3,2'])
    expect(rowsOf(sheet.slice('feet'))).toEqual(['12', '45'])
    expect(sheet.slice('feet', 'hero 1').origin).toEqual({ x: 0, y: 1 })
    expect(rowsOf(sheet.slice('feet', sheet.frames[2]))).toEqual(['23'])
  })

  test("keys count the frames of the source file, not the sheet's", async () => {
    expect(spots(await sliced([feet], ['hero 0', 'hero 2']))).toEqual(['1,4', '3,2'])
    const layers = ['hero (a) 0', 'hero (a) 1', 'hero (b) 0', 'hero (b) 1']
    expect(spots(await sliced([feet], layers))).toEqual(['1,4', '1,4', '1,4', '1,4'])
    const tags = [{ name: 'walk', from: 1, to: 2 }]
    expect(spots(await sliced([feet], ['hero #walk 0', 'hero #walk 1'], {}, tags))).toEqual(['1,4', '3,2'])
  })

  test('where a pivot could be that of something else, frames keep their centres until a slice is named', async () => {
    const hand = { name: 'hand', keys: [key(0, [0, 0, 2, 2], { pivot: { x: 0, y: 0 } })] }
    expect(spots(await sliced([feet, hand], ['hero']))).toEqual([undefined])
    expect(spots(await sliced([feet, hand], ['hero'], { origin: 'feet' }))).toEqual(['1,4'])
    const two = await sliced([feet], ['hero 0', 'bat 0'])
    expect(spots(two)).toEqual([undefined, undefined])
    expect(() => two.slice('feet')).toThrow('several source files')
    await expect(sliced([feet], ['hero'], { origin: 'foot' })).rejects.toThrow('one of [feet], got "foot"')
    const twins = await sliced([feet, feet])
    expect(() => twins.slice('feet')).toThrow('two slices have that name')
  })

  test('a slice may be a panel, be hidden, reach out of its frame, or have no keys', async () => {
    const sheet = await sliced([
      {
        name: 'box',
        keys: [key(0, [1, 2, 3, 2], { center: { x: 1, y: 1, w: 1, h: 1 } }), key(1, [0, 0, 0, 0])],
      },
      { name: 'wide', keys: [key(0, [-2, 3, 20, 5])] },
      { name: 'none' },
    ])
    expect(drawn(4, 3, (g) => drawPanel(g, sheet.slice('box'), rect(0, 0, 4, 3)))).toEqual([
      '1223',
      '4556',
      '4556',
    ])
    expect(rowsOf(sheet.slice('box', 1))).toEqual(['0'])
    expect(rowsOf(sheet.slice('wide'))).toEqual(['04560'])
  })
})

describe('Starling XML', () => {
  const xml = (body, name = meta.image) => `<TextureAtlas imagePath="${name}">\n${body}\n</TextureAtlas>\n`
  const sub = (name, more = '', box = 'x="0" y="0" width="3" height="2"') =>
    `<SubTexture name="${name}" ${box} ${more}/>`
  const TURNED = 'x="3" y="0" width="2" height="3" rotated="true"'
  const TRIMMED = 'frameX="-1" frameY="-2" frameWidth="5" frameHeight="4"'
  const all = [
    sub('a&amp;b.png'),
    sub('turned', '', TURNED),
    sub('trimmed', TRIMMED),
    sub('both', TRIMMED, TURNED),
  ]
  function loadXml(text, name = 'pack.xml') {
    writeFileSync(join(folder, name), text)
    return atlas(join(folder, name)).load(host)
  }

  test.each([
    ['a plain file', xml(all.join('\n'))],
    [
      'a file from Windows',
      `\ufeff<?xml version="1.0"?>\n<!-- a <b> -->\n${xml(all.join('\n'), `C:\\art\\${meta.image}`)}`.replaceAll(
        '\n',
        '\r\n',
      ),
    ],
  ])('frames come back as they were before packing, from %s', async (_, text) => {
    const sheet = await loadXml(text)
    for (const name of ['a&b', 'turned']) expect(rowsOf(sheet.frame(name))).toEqual(['123', '456'])
    for (const name of ['trimmed', 'both'])
      expect(rowsOf(sheet.frame(name))).toEqual(['00000', '00000', '01230', '04560'])
  })

  test('the picture that is named like the atlas comes before the one that it names', async () => {
    writeFileSync(join(folder, 'ships.png'), picture.toBuffer('image/png'))
    writeFileSync(join(folder, 'other.png'), createCanvas(5, 3).toBuffer('image/png'))
    for (const name of ['other.png', 'gone.png', ''])
      expect(rowsOf((await loadXml(xml(sub('a'), name), 'ships.xml')).frame('a'))).toEqual(['123', '456'])
  })

  test("Animate's symbols are animations, with the pivot of their first frame", async () => {
    const frames = [
      sub('Symbol 10000', `${TRIMMED} pivotX="1" pivotY="4"`),
      sub('Symbol 10001', TRIMMED),
      sub('Symbol 20000'),
    ]
    const sheet = await loadXml(xml(frames.join('')))
    const origins = (name) => sheet.animation(name).frames.map(({ origin }) => origin)
    expect(origins('Symbol 1')).toEqual([
      { x: 0.2, y: 1 },
      { x: 0.2, y: 1 },
    ])
    expect(origins('Symbol 2')).toEqual([undefined])
  })

  test('pixels that spill out of a frame are kept, and the frame stays in its place', async () => {
    const sheet = await loadXml(xml(sub('a', 'frameX="-1" frameY="1" frameWidth="2" frameHeight="2"')))
    expect(drawn(4, 3, (g) => g.sprite(sheet.frame('a'), { x: 1, y: 2 }))).toEqual(['0123', '0456', '0000'])
  })

  test.each([
    [xml(sub('a')).slice(0, -9), /cut short/],
    ['<map></map>', /no <TextureAtlas>/],
    [xml(''), /no <SubTexture>/],
    [xml('<sprite n="a" x="0" y="0" w="1" h="1"/>'), /<sprite>, not <SubTexture>/],
    [xml(sub('a', '', 'x="0" y="0" width="1,5" height="1"')), /frame "a": .* for width, got "1,5"/],
    [xml(sub('a', '', 'x="0" width="1" height="1"')), /frame "a": expected a number for y/],
    [
      xml(sub('a', '', 'x="4" y="0" width="2" height="1"')),
      /frame "a": expected a part of the 5 × 3 picture/,
    ],
    [xml(sub('a')).repeat(2), /one <TextureAtlas>/],
    [xml(sub('a'), 'gone.png'), /gone\.png.*pack\.png/],
  ])('a broken file is named with its cause: %j', async (text, cause) => {
    const { message } = await loadXml(text).catch((error) => error)
    expect(message).toMatch(/^Cannot load .*pack\.xml: /)
    expect(message).toMatch(cause)
  })
})
