// What only a browser can show: seams on both back ends, and a Vite project's map in development and built.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createCanvas } from '@napi-rs/canvas'
import { loadTiled } from 'tickwright/tiles'
import { build, createServer } from 'vite'
import { afterAll, describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useDrawingRig } from '../../test/support/rig.ts'
import { bundle, ROOT, serve } from '../../test/support/serve.ts'

/** An unpadded sheet of 16 px tiles: green in the middle of magenta, which is the see-through colour of one test. */
function sheet() {
  const canvas = createCanvas(48, 48)
  const context = canvas.getContext('2d')
  context.fillStyle = '#f0f'
  context.fillRect(0, 0, 48, 48)
  context.fillStyle = '#0f0'
  context.fillRect(16, 16, 16, 16)
  return canvas.toBuffer('image/png')
}

const SIDE = 80
const seams = {
  ...{ orientation: 'orthogonal', width: SIDE, height: SIDE, tilewidth: 16, tileheight: 16 },
  tilesets: [
    {
      firstgid: 1,
      tilewidth: 16,
      tileheight: 16,
      image: 'sheet.png',
      tiles: [{ id: 0, animation: [4, 4].map((tileid) => ({ tileid, duration: 50 })) }],
    },
  ],
  layers: [
    {
      ...{ type: 'tilelayer', width: SIDE, height: SIDE },
      // Every flip, and here and there an animated tile, whose chunk is drawn tile by tile.
      data: Array.from({ length: SIDE * SIDE }, (_, i) => (i % 331 ? 5 : 1) + (i % 8) * 2 ** 29),
    },
  ],
}

const open = useDrawingRig({
  '/sheet.png': sheet(),
  '/seams.json': JSON.stringify(seams),
  '/tiles.js': await bundle(`
    import { mount } from 'tickwright/browser'
    import * as tiles from 'tickwright/tiles'
    window.tiles = { mount, ...tiles }`),
})

describe.each(RENDERERS)('%s', (renderer) => {
  test.each([
    ['an unpadded tileset', false],
    ['an unpadded tileset', true],
    ['a colour', false],
  ])('%s shows no line and no neighbour at any zoom or offset (pixel art: %s)', async (look, pixelArt) => {
    const page = await open({ deviceScaleFactor: 1.25 })
    await page.addScriptTag({ url: '/tiles.js', type: 'module' })
    await page.evaluate(
      async ([renderer, look, pixelArt]) => {
        const { mount, tiled, tileMap, drawMap } = window.tiles
        const plain = tileMap(Array(80).fill('#'.repeat(80)), { size: 16, tiles: { '#': { look: '#0f0' } } })
        const draw = (_, g, { assets }) => {
          g.scale(view[0])
          g.translate(-view[1], -view[2])
          drawMap(g, look === 'a colour' ? plain : assets.map)
        }
        window.view = [1, 0, 0]
        const game = {
          id: 'seams',
          size: [250, 200],
          background: '#f0f',
          pixelArt,
          assets: { map: tiled('seams.json') },
        }
        await mount({ ...game, init: () => ({}), update() {}, draw }, document.querySelector('#game'), {
          renderer,
        }).ready
        await settled()
      },
      [renderer, look, pixelArt],
    )
    for (const view of [
      [1, 10.5, 20.25],
      [0.37, 3.3, 7.7],
      [1.73, 100.1, 33.49],
      [5.2, 150.6, 50.2],
    ]) {
      await page.evaluate((view) => {
        window.view = view
        frames(2)
      }, view)
      const { width, height, at } = await shoot(page, 'canvas')
      const stray = []
      for (let y = 2; y < height - 2; y++)
        for (let x = 2; x < width - 2; x++) if (at(x, y)[0] > 2 || at(x, y)[1] < 253) stray.push([x, y])
      expect(stray.slice(0, 5), `at ${view}`).toEqual([])
    }
  })

  test.each([false, true])('slanted tiles show no joints at any zoom (pixel art: %s)', async (pixelArt) => {
    const page = await open({ deviceScaleFactor: 1.25 })
    await page.addScriptTag({ url: '/tiles.js', type: 'module' })
    await page.evaluate(
      ([renderer, pixelArt]) => {
        const canvas = new OffscreenCanvas(32, 16)
        const context = Object.assign(canvas.getContext('2d'), { fillStyle: '#0f0' })
        for (let y = 0; y < 16; y++) {
          const half = Math.min(y, 15 - y) * 2 + 1
          context.fillRect(16 - half, y, half * 2, 1)
        }
        const diamond = tw.spriteFrom(canvas)
        const maps = [
          ['isometric', [32, 16], '#0f0'],
          ['isometric', [32, 16], diamond],
          ['staggered', [32, 16], [diamond, tw.spriteFrom(canvas)]],
          ['hexagonal', [28, 32], '#0f0'],
        ].map(([orientation, size, look]) =>
          tiles.tileMap(Array(160).fill('#'.repeat(160)), { size, orientation, tiles: { '#': { look } } }),
        )
        window.zoom = 1
        const draw = (_, g) => {
          for (const [i, map] of maps.entries()) {
            const { x, y } = map.cell(80, 80)
            g.push()
            g.translate(i * 100 + 50, 150)
            g.clip(tw.rect(-50, -150, 100, 300))
            g.scale(zoom)
            g.translate(0.3 - x, 0.6 - y)
            tiles.drawMap(g, map)
            g.pop()
          }
        }
        return show(draw, renderer, { background: '#f0f', pixelArt })
      },
      [renderer, pixelArt],
    )
    for (const zoom of [1, 0.37, 1.73, 5.2]) {
      await page.evaluate(`zoom = ${zoom}, frames(2)`)
      const { width, height, at } = await shoot(page, 'canvas')
      // How much of the background's red shows through each map.
      const worst = [0, 0, 0, 0]
      for (let y = 2; y < height - 2; y++)
        for (let x = 2; x < width - 2; x++) {
          const i = Math.floor((x * 4) / width)
          worst[i] = Math.max(worst[i], at(x, y)[0])
        }
      expect(Math.max(...worst), `${worst} at ${zoom}`).toBeLessThan(10)
    }
  })
})

describe('a Vite project with its map in public/', () => {
  const root = mkdtempSync(join(tmpdir(), 'tiles-vite-'))
  afterAll(() => rmSync(root, { recursive: true }))
  const files = {
    'index.html':
      '<body style="margin:0"><div id="game" style="width:64px;height:32px"></div><script type="module" src="./main.ts"></script>',
    'main.ts': `
      import { mount } from 'tickwright/browser'
      import { drawMap, tiled } from 'tickwright/tiles'
      const draw = (_, g, { assets }) => {
        drawMap(g, assets.level)
        document.title = 'drawn'
      }
      const game = { id: 'a', size: [32, 16], background: '#00f', assets: { level: tiled('maps/level.tmx') } }
      mount({ ...game, init: () => ({}), update() {}, draw }, document.querySelector('#game'))`,
    'public/maps/level.tmx': `<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
      <tileset firstgid="1" source="../sets/my tiles.tsx"/>
      <layer width="2" height="1"><data encoding="base64" compression="zstd">KLUv/SAIQQAABQAAAAEAAAA=</data></layer></map>`,
    'public/sets/my tiles.tsx':
      '<tileset tilewidth="16" tileheight="16"><image source="art/sheet.png" trans="ff00ff"/></tileset>',
    'public/sets/art/sheet.png': sheet(),
  }
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), contents)
  }
  const alias = [{ find: /^tickwright\/(.*)/, replacement: join(ROOT, 'src/$1/index.ts') }]
  const config = { root, base: './', configFile: false, logLevel: 'error', resolve: { alias } }

  async function colours(url) {
    const page = await open()
    // In development the load waits for the server to compile the engine.
    await page.goto(url, { timeout: 90_000 })
    await page.waitForFunction(() => document.title === 'drawn')
    const { at } = await shoot(page, '#game')
    await page.close()
    return [at(16, 16), at(48, 16)]
  }
  const GREEN_THEN_CLEAR = [
    [0, 255, 0],
    [0, 0, 255],
  ]

  test('in development', async () => {
    const settings = { host: '127.0.0.1', port: 0, watch: null, fs: { allow: [ROOT, root] } }
    const server = await createServer({ ...config, server: settings, optimizeDeps: { noDiscovery: true } })
    await server.listen()
    expect(await colours(server.resolvedUrls.local[0]).finally(() => server.close())).toEqual(
      GREEN_THEN_CLEAR,
    )
  })

  test('built, under a sub-path', async () => {
    await build({ ...config, build: { outDir: 'site/my/game' } })
    const site = await serve({}, join(root, 'site'))
    expect(await colours(`${site.url}my/game/`).finally(site.close)).toEqual(GREEN_THEN_CLEAR)
  })

  test('in Node', async () => {
    const before = process.cwd()
    process.chdir(root)
    const map = await loadTiled('maps/level.tmx').finally(() => process.chdir(before))
    expect(map.layer().at(0, 0)).toBe(5)
  })
})
