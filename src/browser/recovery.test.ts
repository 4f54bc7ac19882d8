import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useRig } from '../../test/support/rig.ts'
import { ROOT } from '../../test/support/serve.ts'

const open = useRig({
  '/late.woff2': readFileSync(
    `${ROOT}/node_modules/@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2`,
  ),
})

/** A page whose `game` paints itself green, with `lose()` and `restore()` for its WebGL context. */
async function openGreen() {
  const page = await open()
  await page.evaluate(() => {
    window.green = probe({ draw: (_, g) => g.fill(tw.rect(0, 0, 400, 300), '#0f0') })
    window.lose = async () => {
      const canvas = document.querySelector('canvas')
      const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
      const event = (name) =>
        new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)))
      window.restore = () => [control.restoreContext(), event('webglcontextrestored')][1]
      control.loseContext()
      await event('webglcontextlost')
    }
  })
  return page
}

async function expectPlaying(page, renderer) {
  const before = await page.evaluate(() => player.run.tick)
  await page.mouse.click(100, 50)
  expect((await page.evaluate(() => tick())).pointer.presses).toMatchObject([{ id: 0, x: 100, y: 50 }])
  expect(await page.evaluate(() => [player.renderer, player.error, player.run.tick])).toEqual([
    renderer,
    undefined,
    before + 1,
  ])
  expect((await shoot(page, 'canvas')).at(399, 299)).toEqual([0, 255, 0])
  expect(await page.getByRole('img', { name: 'probe' }).evaluate(({ style }) => style.touchAction)).toBe(
    'none',
  )
}

test('while the context is lost time stands still, and then the round goes on in Canvas2D', async () => {
  const page = await openGreen()
  await page.evaluate(() => start(green, { renderer: 'webgl2' }).then(() => [frames(5), lose()][1]))
  await page.keyboard.press('Space')
  expect(await page.evaluate(() => [frames(110), player.run.tick, player.renderer].slice(1))).toEqual([
    5,
    'webgl2',
  ])
  const pressed = await page.evaluate(() => {
    const pressed = []
    player.on('tick', (run) => pressed.push(...run.state.input.pressed))
    frames(20)
    return pressed
  })
  expect(pressed).toEqual([])
  await expectPlaying(page, 'canvas')
  // The old context comes back too late.
  await page.evaluate(() => restore())
  await expectPlaying(page, 'canvas')
})

test('a context that comes back is used again, however long the tab was hidden and however often', async () => {
  const page = await openGreen()
  await page.evaluate(async () => {
    await start(green, { renderer: 'webgl2' })
    for (let i = 0; i < 2; i++) {
      await lose()
      // A hidden tab has no frames, and then one after a long gap.
      frames(1, 600_000)
      frames(80)
      await restore()
      frames()
    }
  })
  expect(await page.evaluate(() => player.run.tick)).toBe(2)
  await expectPlaying(page, 'webgl2')
})

test.each(['at the start', 'after a loss'])('shaders refused %s leave the game to Canvas2D', async (when) => {
  const page = await openGreen()
  await page.evaluate(async (atStart) => {
    const refuse = () => {
      const { shaderSource } = WebGL2RenderingContext.prototype
      WebGL2RenderingContext.prototype.shaderSource = function (shader) {
        shaderSource.call(this, shader, 'not a shader')
      }
    }
    if (atStart) refuse()
    window.player = tw.mount(green, game, { renderer: 'webgl2' })
    await settled()
    frames()
    if (!atStart) await lose().then(refuse).then(restore)
  }, when === 'at the start')
  await expectPlaying(page, 'canvas')
})

test('where the driver links in the background, a frame waits only for the program that it draws with', async () => {
  const page = await openGreen()
  const awaited = await page.evaluate(async () => {
    const { prototype } = WebGL2RenderingContext
    const { getExtension, getProgramParameter } = prototype
    const COMPLETION_STATUS_KHR = 0x91b1
    let done = false
    let count = 0
    prototype.getExtension = function (name) {
      return name === 'KHR_parallel_shader_compile'
        ? { COMPLETION_STATUS_KHR }
        : getExtension.call(this, name)
    }
    prototype.getProgramParameter = function (program, name) {
      if (name === COMPLETION_STATUS_KHR) return done
      count++
      return getProgramParameter.call(this, program, name)
    }
    window.player = tw.mount(green, game, { renderer: 'webgl2' })
    const mounted = count
    await settled()
    frames(3)
    const drawn = count
    done = true
    frames()
    return { mounted, drawn, restTakenUp: count > drawn }
  })
  expect(awaited).toEqual({ mounted: 0, drawn: 1, restTakenUp: true })
  await expectPlaying(page, 'webgl2')
})

describe.each(RENDERERS)('on %s', (renderer) => {
  test.each([
    [
      'a style sheet',
      `document.head.innerHTML += '<style>@font-face{font-family:Late;src:url(late.woff2)}</style>'`,
    ],
    ['a face that loads in the set', `document.fonts.add(new FontFace('Late', 'url(late.woff2)'))`],
    [
      'a face that is added once loaded',
      `new FontFace('Late', 'url(late.woff2)').load().then((face) => !document.fonts.add(face))`,
    ],
  ])('a web font that comes late, by %s, is taken up', async (_, arrive) => {
    const page = await open()
    const label = `show((_, g) => g.text('illicit', 10, 10, { font: 'Late, monospace', size: 60 }), '${renderer}')`
    const picture = async () => {
      await page.evaluate(() => frames())
      return (await shoot(page, 'canvas')).data
    }
    await page.evaluate(label)
    const fallback = await picture()
    await page.evaluate(arrive)
    await expect.poll(async () => (await picture()).equals(fallback)).toBe(false)
    await page.evaluate(() => document.fonts.ready.then(settled))
    const late = await picture()
    await page.evaluate(`player.destroy(), ${label}`)
    expect((await picture()).equals(late), 'as in a game that had the font from the start').toBe(true)
  })
})
