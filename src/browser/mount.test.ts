import { readFileSync } from 'node:fs'
import { createCanvas } from '@napi-rs/canvas'
import { build } from 'esbuild'
import { describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useRig } from '../../test/support/rig.ts'
import { ROOT } from '../../test/support/serve.ts'

const green = createCanvas(8, 8)
Object.assign(green.getContext('2d'), { fillStyle: '#0f0' }).fillRect(0, 0, 8, 8)
const held = []
const open = useRig({
  '/green.png': green.toBuffer('image/png'),
  '/blue.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="#00f"/></svg>',
  '/level.json': '\ufeff{ "coins": 3 }',
  '/page.png': '<!DOCTYPE html><title>Home</title>',
  '/title.woff2': readFileSync(
    `${ROOT}/node_modules/@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2`,
  ),
  '/broken.png': 'not a picture',
  '/slow.json': (_, response) => held.push(response),
})
const answer = async () => {
  await expect.poll(() => held.length, { timeout: 60_000 }).toBeGreaterThan(0)
  for (const response of held.splice(0)) response.end('1')
}

test('WebGL2 is the default, Canvas2D stands in for it, and with neither the page says so', async () => {
  const page = await open()
  const without = (kinds, name = 'Adreno 640') =>
    page.evaluate(
      async ([kinds, name]) => {
        const { getContext } = HTMLCanvasElement.prototype
        HTMLCanvasElement.prototype.getContext = function (kind, settings) {
          const context = kinds.includes(kind) ? null : getContext.call(this, kind, settings)
          // The test machine may have a GPU or none, so the renderer's name is the test's to choose.
          const { getParameter } = WebGL2RenderingContext.prototype
          if (context?.getParameter)
            context.getParameter = (key) => (key === 0x9246 ? name : getParameter.call(context, key))
          return context
        }
        window.player?.destroy()
        await show(() => {})
        return [player.renderer, game.textContent]
      },
      [kinds, name],
    )
  expect(await without([])).toEqual(['webgl2', ''])
  expect(await without([], 'ANGLE (SwiftShader Device)')).toEqual(['canvas', ''])
  expect(await page.locator('canvas').count()).toBe(1)
  expect(await without(['webgl2'])).toEqual(['canvas', ''])
  expect((await without(['webgl2', '2d']))[1]).toContain('This browser cannot draw on a canvas.')
})

test('a game without assets starts at once, and wrong use is an error that leaves nothing behind', async () => {
  const page = await open()
  const message = (use) => page.evaluate(use).catch((error) => error.message)
  expect(await message(() => tw.mount(probe(), null))).toContain('mount: expected an element, got null')
  expect(await message(() => tw.mount(probe(), game, { renderer: 'gl' }))).toContain('got "gl"')
  expect(await message(() => tw.mount(probe(), game, { options: { a: 1 } }))).toContain('got "a"')
  expect(await page.locator('canvas').count()).toBe(0)
  expect(await page.evaluate(() => tw.mount(probe(), game).run.tick)).toBe(0)
})

test.each(['update', 'draw'])(
  'when %s throws, the game stops, says so once, and keeps its input',
  async (part) => {
    const page = await open()
    const logged = []
    page.on('console', (message) => message.text().includes('oops') && logged.push(message))
    await page.evaluate(async (part) => {
      await start(
        probe({
          [part]: (_, ...rest) => {
            if (rest.at(-1).tick === 3) throw new Error('<b>oops</b>')
          },
        }),
        { renderer: 'canvas' },
      )
    }, part)
    await page.keyboard.down('Space')
    await page.evaluate(() => frames(20))
    expect(await page.getByRole('alert').allTextContents()).toEqual(['The game has stopped.\n\n<b>oops</b>'])
    expect(logged).toHaveLength(1)
    const again = await page.evaluate(async () => {
      const bytes = await tw.record(player.run).bytes()
      return [
        player.run.tick,
        await tw.verify(player.game, bytes).then(
          (result) => result.state.input.down,
          (error) => error.message,
        ),
      ]
    })
    expect(again).toEqual(part === 'draw' ? [3, ['fire']] : [4, expect.stringContaining('oops')])
  },
)

describe.each(RENDERERS)('on %s', (renderer) => {
  test('assets load behind a progress bar, and reach the rules and the view by name', async () => {
    const page = await open()
    await page.evaluate((renderer) => {
      const assets = {
        green: tw.image('green.png'),
        blue: tw.image('blue.svg'),
        level: tw.json('level.json'),
        slow: tw.json('slow.json'),
      }
      const draw = (_, g, { assets }) => [
        g.sprite(assets.green, { x: 10, y: 10 }),
        g.sprite(assets.blue, { x: 30, y: 10 }),
      ]
      window.started = start(probe({ assets, draw, init: ({ assets }) => ({ assets: { ...assets } }) }), {
        renderer,
      })
    }, renderer)
    await page.waitForFunction(() => document.querySelector('progress')?.position === 0.75, null, {
      polling: 20,
    })
    await answer()
    expect(await page.evaluate(() => started.then(() => player.run.state.assets))).toEqual({
      level: { coins: 3 },
      slow: 1,
    })
    expect(await page.locator('progress').count()).toBe(0)
    const shot = await shoot(page)
    expect([shot.at(10, 10), shot.at(30, 10)]).toEqual([
      [0, 255, 0],
      [0, 0, 255],
    ])
  })

  test('200 rounds of mount and destroy leave memory, listeners and contexts flat', {
    tags: 'long',
    timeout: 400_000,
  }, async () => {
    const page = await open()
    const cdp = await page.context().newCDPSession(page)
    await page.evaluate(() => {
      const { getContext } = HTMLCanvasElement.prototype
      window.contexts = []
      HTMLCanvasElement.prototype.getContext = function (kind, settings) {
        const context = getContext.call(this, kind, settings)
        if (kind === 'webgl2') contexts.push(context)
        return context
      }
    })
    const rounds = async (count) => {
      const alive = await page.evaluate(
        async ([count, renderer]) => {
          for (let i = 0; i < count; i++) {
            const player = tw.mount(probe({ draw: (_, g) => i % 20 || scenes.text(g) }), game, {
              renderer,
              touch: true,
            })
            if (i % 2) await player.ready
            frames(2)
            player.destroy()
            player.destroy()
            await player.ready
          }
          await settled()
          return [
            contexts.splice(0).filter((gl) => !gl.isContextLost()).length,
            waiting.size,
            game.children.length,
            document.adoptedStyleSheets.length,
          ]
        },
        [count, renderer],
      )
      expect(alive).toEqual([0, 0, 0, 0])
    }
    const measure = async () => {
      await page.evaluate(() => settled())
      for (let i = 0; i < 2; i++) await cdp.send('HeapProfiler.collectGarbage')
      return { ...(await cdp.send('Memory.getDOMCounters')), ...(await cdp.send('Runtime.getHeapUsage')) }
    }
    const before = await rounds(21).then(measure)
    await rounds(200)
    // One collection can miss a player that the browser's own work still holds. A leak outlasts every collection.
    await expect.poll(async () => (await measure()).nodes).toBeLessThanOrEqual(before.nodes)
    const after = await measure()
    expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners)
    expect(after.usedSize - before.usedSize).toBeLessThan(600_000)
    expect(after.backingStorageSize - before.backingStorageSize).toBeLessThan(2_000_000)
  })
})

test.each([
  ['missing.png', 'answered 404'],
  ['page.png', 'an HTML page'],
  ['broken.png', 'decode'],
])('a bad asset, %s, is an error on screen that names it', async (url, cause) => {
  const page = await open()
  await page.evaluate(
    (url) => start(probe({ assets: { picture: tw.image(url) } }), { renderer: 'canvas' }),
    url,
  )
  expect(await page.getByRole('alert').textContent()).toMatch(new RegExp(`Cannot load ${url}: .*${cause}`))
})

test('a player destroyed while its assets load never starts', async () => {
  const page = await open()
  await page.evaluate(() => {
    window.inits = 0
    const slow = tw.json('slow.json')
    const load = () => (window.loading = slow.load())
    window.player = tw.mount(
      probe({ assets: { slow: { ...slow, load } }, init: () => ({ n: ++inits }) }),
      game,
    )
  })
  await page.locator('progress').waitFor()
  await page.evaluate(() => [player.destroy(), player.ready][1])
  await answer()
  expect(
    await page.evaluate(() => loading.then(settled).then(() => [inits, waiting.size, game.innerHTML])),
  ).toEqual([0, 0, ''])
})

test('two games have their own state and life', async () => {
  const page = await open({ html: '<div id="game"></div><div id="other"></div>' })
  const ticks = await page.evaluate(async () => {
    const game = probe()
    const [a, b] = ['#game', '#other'].map((host) =>
      tw.mount(game, document.querySelector(host), { renderer: 'canvas' }),
    )
    await Promise.all([a.ready, b.ready])
    frames(4)
    a.destroy()
    frames(4)
    return [a.run.tick, b.run.tick, a.run.state === b.run.state]
  })
  expect(ticks).toEqual([3, 7, false])
})

test('a font asset is ready in the first frame, under the name that `draw` is given', async () => {
  const page = await open()
  const widths = await page.evaluate(async () => {
    const widths = []
    const draw = (_, g, { assets }) =>
      widths.push(
        [assets.title, 'none'].map((name) => g.measure('illicit', { font: `${name},monospace` }).width),
      )
    await start(probe({ assets: { title: tw.font('title.woff2') }, draw }), { renderer: 'canvas' })
    return widths[0]
  })
  expect(widths[0]).toBeLessThan(widths[1] * 0.7)
})

test('a game with effects but no assets has its run at once, and a run that is shown is recorded', async () => {
  const page = await open()
  const seen = await page.evaluate(() => {
    const player = tw.mount(probe({ effects: { ping: [] } }), game)
    const { tick } = player.run
    player.show(tw.createRun(player.game))
    return [tick, player.run.tape]
  })
  expect(seen).toEqual([0, []])
})

test('a font family with a number in its name keeps its size', async () => {
  const page = await open()
  const [small, large] = await page.evaluate(async () => {
    let widths = []
    await show((_, g) => {
      widths = [10, 40].map((size) => g.measure('Score', { font: 'Press Start 2P, monospace', size }).width)
    }, 'canvas')
    return widths
  })
  expect(large / small).toBeCloseTo(4, 1)
})

test('a game is one file: it has every part at once, and a `catch` in `draw` catches nothing', async () => {
  const { outputFiles } = await build({
    stdin: { contents: `export { mount } from 'tickwright/browser'`, resolveDir: ROOT },
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: 'unused',
    write: false,
  })
  expect(outputFiles).toHaveLength(1)

  const page = await open()
  const seen = await page.evaluate(() => {
    const caught = []
    const draw = (_, g) => {
      try {
        g.text('█', 200, 150, { size: 80, align: 'center', baseline: 'middle', color: '#f00' })
      } catch (error) {
        caught.push(error)
      }
    }
    const { controls, device, active } = tw.mount(probe({ controls: undefined, update() {}, draw }), game)
    frames()
    return { controls, device, active, caught }
  })
  expect(seen).toEqual({ controls: {}, device: 'keyboard', active: true, caught: [] })
  expect((await shoot(page, 'canvas')).at(200, 150)).toEqual([255, 0, 0])
})
