import { createCanvas } from '@napi-rs/canvas'
import { createRun, defineGame, rect, spriteFrom } from 'tickwright'
import { drawMap, drawTile, fromTiled, tileChanges, tileMap } from 'tickwright/tiles'
import { expect, test, vi } from 'vitest'
import { screenOf } from '../../../test/support/screen.ts'
import { createCanvasPainter } from '../../render/index.ts'
import { build } from '../tiled/build.ts'
import { check } from '../tiled/schema.ts'

const COLORS = { r: '#ff0000', g: '#00ff00', b: '#0000ff', y: '#ffff00', '.': '#000000', w: '#ffffff' }

/** A sprite with a pixel for each letter. */
function picture(...rows) {
  const canvas = createCanvas(rows[0].length, rows.length)
  const context = canvas.getContext('2d')
  for (const [y, row] of rows.entries())
    for (const [x, letter] of [...row].entries()) {
      context.fillStyle = COLORS[letter]
      context.fillRect(x, y, 1, 1)
    }
  return spriteFrom(canvas)
}

/** A screen that lasts: `show(draw, seconds)` gives its rows as letters, and `calls` counts its sprites. */
function screen(width, height) {
  const canvas = createCanvas(width, height)
  const made = vi.fn(createCanvas)
  const painter = createCanvasPainter(canvas, made)
  const calls = vi.spyOn(painter, 'sprite')
  const game = {
    id: 'map',
    size: [width, height],
    background: 'black',
    pixelArt: true,
    init: () => ({}),
    update() {},
  }
  const run = createRun(defineGame({ ...game, draw() {} }))
  const letters = new Map(Object.entries(COLORS).map(([letter, color]) => [color.slice(1), letter]))
  const show = (draw, seconds = 0) => {
    run.game.draw = (_, g) => draw(g)
    run.tick = seconds * 60
    calls.mockClear()
    made.mockClear()
    painter.frame(run)
    const data = Buffer.from(canvas.getContext('2d').getImageData(0, 0, width, Math.min(height, 8)).data)
    return Array.from({ length: Math.min(height, 8) }, (_, y) =>
      Array.from(
        { length: width },
        (_, x) => letters.get(data.toString('hex', (y * width + x) * 4, (y * width + x) * 4 + 3)) ?? '?',
      ).join(''),
    )
  }
  return { show, calls, made }
}

const tiles = (data, more) => ({ type: 'tilelayer', width: data.length, height: 1, data, ...more })
const json = (side, layers, set = {}) => ({
  ...{ orientation: 'orthogonal', width: 64, height: 1, tilewidth: side, tileheight: side, layers },
  tilesets: [{ firstgid: 1, tilewidth: side, tileheight: side, image: 'a.png', ...set }],
})

test('all eight flips, from a sheet with margin and spacing', () => {
  const map = fromTiled(
    json(2, [tiles([0, 4, 2, 6, 1, 5, 3, 7].map((flags) => flags * 2 ** 29 + 2))], { margin: 1, spacing: 1 }),
  )
  const sheet = picture('wwwwwww', 'wwwwrgw', 'wwwwbyw', 'wwwwwww')
  expect(screen(16, 2).show((g) => drawMap(g, map, { sheet }))).toEqual([
    'rggrbyybrbbrgyyg',
    'byybrggrgyygrbbr',
  ])
})

test('layers go in order; hidden ones show only by name; parallax holds a layer back', () => {
  const layers = [
    tiles([1, 1, 1, 1]),
    tiles([0, 0, 0, 2], { parallaxx: 0 }),
    tiles([3], { name: 'secret', visible: false }),
  ]
  const map = fromTiled({ ...json(1, layers), parallaxoriginx: 2 })
  const sheet = picture('rgb')
  const { show } = screen(4, 1)
  const from = (x, layers) =>
    show((g) => {
      g.translate(-x, 0)
      drawMap(g, map, { sheet, layers })
    })[0]
  expect([from(0), from(2), from(0, ['secret'])]).toEqual(['rrrg', 'rr.g', 'b...'])
  expect(() => from(0, ['nothing'])).toThrow('one of the layers')
})

test('an image layer repeats as far as the view goes', () => {
  const raw = check('map', json(1, [{ type: 'imagelayer', image: 'a.png', repeatx: true, offsetx: 1 }]))
  const map = build(raw, new Map([[raw.layers[0], picture('rgb')]]), {})
  const rows = screen(7, 2).show((g) => {
    g.translate(3000, 0)
    drawMap(g, map)
  })
  expect(rows).toEqual(['brgbrgb', '.......'])
})

test.each([1, 3])('tiles %d wide animate under the layers above them, as tile objects do', (tilewidth) => {
  const animation = [
    { tileid: 0, duration: 100 },
    { tileid: 1, duration: 400 },
  ]
  const objects = [{ gid: 1, x: 6, y: 1, width: 1, height: 1 }]
  const layers = [tiles([1, 1, 1]), tiles([0, 3]), { type: 'objectgroup', objects }]
  const map = fromTiled(json(1, layers, { tilewidth, tiles: [{ id: 0, animation }] }))
  const sheet = picture([...'rgb'].map((letter) => letter.repeat(tilewidth)).join(''))
  const { show } = screen(8, 1)
  const draw = (g) => {
    drawMap(g, map, { sheet })
    drawTile(g, map, 1, rect(7, 0, 1, 1), { sheet })
  }
  const first = tilewidth === 1 ? 'rbr...rr' : 'rbbbr.rr'
  expect([0, 0.2, 0.55].map((time) => show(draw, time)[0])).toEqual([
    first,
    first.replaceAll('r', 'g'),
    first,
  ])
})

test('changes show at once, also in looks that depend on a neighbour, and a rewind takes them back', () => {
  const [red, green] = [picture('r'), picture('g')]
  const look = (layer, column, row) => (layer.at(column - 1, row) ? red : green)
  const map = tileMap(['#'.repeat(32)], { size: 1, tiles: { '#': { look } } })
  const { show } = screen(32, 1)
  const row = (changes) => show((g) => drawMap(g, map.with(changes)))[0].slice(13, 18)
  const changes = tileChanges()
  const before = structuredClone(changes)
  expect(row(changes)).toBe('rrrrr')
  map.with(changes).layer().set(15, 0, 0)
  expect([row(changes), row(before)]).toEqual(['rr.gr', 'rrrrr'])
})

test('tiles that change in every frame stay right, and stop being painted into chunks until they settle', () => {
  const map = tileMap(Array(32).fill(Array(32).fill(1)), { size: 1 }).with(tileChanges())
  const sheet = picture('rg')
  const { show, made, calls } = screen(32, 32)
  const draw = (g) => drawMap(g, map, { sheet })
  for (let frame = 0; frame < 6; frame++) {
    for (let i = 0; i < 1024; i++) map.layer().set(i & 31, i >> 5, 1 + (frame & 1))
    expect(show(draw)[7]).toBe('rg'[frame & 1].repeat(32))
  }
  expect(made).not.toHaveBeenCalled()
  for (let frame = 0; frame < 40; frame++) show(draw)
  expect(calls.mock.calls.length).toBeLessThanOrEqual(64)
})

test('three layers cost the same few calls at 100² and 1,000² tiles, and a steady frame paints nothing', () => {
  const sheet = picture(...Array(8).fill('r'.repeat(8)))
  const counts = [100, 1000].map((side) => {
    const rows = Array(side).fill(new Uint8Array(side).fill(1))
    const map = tileMap({ a: rows, b: rows, c: rows }, { size: 8 })
    const { show, calls, made } = screen(200, 150)
    const draw = (g) => {
      g.translate(-300.5, -200.25)
      drawMap(g, map, { sheet, layers: ['a', 'b', 'c'] })
    }
    show(draw)
    expect(show(draw)[0]).toBe('r'.repeat(200))
    expect(made).not.toHaveBeenCalled()
    return calls.mock.calls.length
  })
  expect(counts[0]).toBe(counts[1])
  expect(counts[0]).toBeLessThan(60)
})

test('while the view scrolls and turns back, a frame paints one chunk at most', () => {
  const map = tileMap(Array(100).fill(new Uint8Array(100).fill(1)), { size: 8 })
  const sheet = picture(...Array(8).fill('r'.repeat(8)))
  const { show, made } = screen(200, 150)
  const chunks = Array.from({ length: 150 }, (_, frame) => {
    show((g) => {
      // It creeps one way from a corner of a chunk, and then crosses that corner the other way.
      const way = Math.min(frame / 50, 51 - frame)
      g.translate(-320 - way, -384 - way / 2)
      drawMap(g, map, { sheet })
    })
    return made.mock.calls.filter(([width]) => width > 8).length
  })
  expect(Math.max(...chunks.slice(45))).toBe(1)
})

test('seen from far away, a map takes no more pixels than a few screens', () => {
  const map = tileMap(Array(100).fill(new Uint8Array(100).fill(1)), {
    size: 32,
    tiles: { 1: { look: 'red' } },
  })
  const { show, made } = screen(100, 100)
  const rows = show((g) => {
    g.scale(1 / 32)
    drawMap(g, map)
  })
  expect(rows[3]).toBe('r'.repeat(100))
  expect(made.mock.calls.reduce((sum, [width, height]) => sum + width * height, 0)).toBeLessThan(
    100 * 100 * 6,
  )
})

test('a map without its pictures says how to give them', () => {
  const map = tileMap([[1]], { size: 1 })
  expect(() => screen(1, 1).show((g) => drawMap(g, map))).toThrow(
    'declare the map as a `tiled` or `ldtk` asset, or give a `sheet`',
  )
})

test.each([
  [[500, 0, 500], 'rggg'],
  [[0, 500, 500], 'rrrr'],
  [[500, 500, 0], 'rgbb'],
  [[0, 0, 0], 'rrrr'],
])('an animation of %j ms stays on its first frame of 0 ms, as in Tiled', (durations, shown) => {
  const animation = durations.map((duration, i) => ({ tileid: i + 1, duration }))
  const map = fromTiled(json(1, [tiles([1])], { tiles: [{ id: 0, animation }] }))
  const sheet = picture('wrgb')
  const { show } = screen(1, 1)
  expect(
    [0.25, 0.75, 1.25, 60.25].map((time) => show((g) => drawMap(g, map, { sheet }), time)).join(''),
  ).toBe(shown)
})

test('slanted tiles animate, from pictures that are painted once for each moment', () => {
  const look = [picture('rr', 'rr'), picture('gg', 'gg')]
  const map = tileMap(Array(8).fill('####'), {
    size: 2,
    orientation: 'staggered',
    tiles: { '#': { look, fps: 1 } },
  })
  const { show, made } = screen(4, 4)
  const rowAt = (time) => show((g) => drawMap(g, map), time)[2]
  expect([0.5, 1.5, 2.5, 3.5].map(rowAt)).toEqual(['rrrr', 'gggg', 'rrrr', 'gggg'])
  expect(made).not.toHaveBeenCalled()
})

test.each(['#ff000080', 'rgb(255 0 0 / 50%)', 'rgba(255, 0, 0, 0.5)'])(
  'slanted tiles of %s do not overlap, which would draw lines',
  (look) => {
    const map = tileMap(Array(9).fill('####'), {
      size: [32, 16],
      orientation: 'staggered',
      tiles: { '#': { look } },
    })
    const game = { id: 'a', size: [96, 48], background: '#000', init: () => ({}), update() {} }
    const pixels = screenOf(createRun(defineGame({ ...game, draw: (_, g) => drawMap(g, map) }))).pixels()
    expect(Math.max(...pixels.filter((_, i) => i % 4 === 0))).toBeLessThanOrEqual(128)
  },
)
