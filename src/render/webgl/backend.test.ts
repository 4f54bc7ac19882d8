import { expect, test } from 'vitest'
import { shoot, useDrawingRig } from '../../../test/support/rig.ts'

const open = useDrawingRig()

test('after its context is lost and restored, WebGL2 draws the same pixels', async () => {
  const page = await open()
  await page.evaluate(() =>
    show((_, g) => [scenes.sprites(g), g.translate(150, 140), scenes.text(g)], 'webgl2'),
  )
  const before = await shoot(page, 'canvas')
  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas')
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)))
    control.loseContext()
    await event('webglcontextlost')
    frames(2)
    control.restoreContext()
    await event('webglcontextrestored')
    frames()
  })
  expect(await page.evaluate(() => player.error)).toBe(undefined)
  expect(new Set(before.data).size).toBeGreaterThan(50)
  expect((await shoot(page, 'canvas')).data.equals(before.data)).toBe(true)
})

test('many separate pictures, shapes and text go in one draw call', async () => {
  const page = await open()
  const calls = await page.evaluate(async () => {
    const pictures = Array.from({ length: 100 }, (_, i) =>
      tw.sprite(8, 8, (g) => g.fill(tw.circle(4, 4, 4), `hsl(${i} 50% 50%)`)),
    )
    await show(
      (_, g) =>
        pictures.forEach((picture, i) => {
          g.additive = i % 2 === 0
          g.sprite(picture, { x: i * 4, y: 20, angle: i })
          g.fill(tw.circle(i * 4, 40, 2), 'red')
          g.text(i, i * 4, 60)
        }),
      'webgl2',
    )
    let calls = 0
    document.querySelector('canvas').getContext('webgl2').drawElements = () => calls++
    frames()
    return calls
  })
  expect(calls).toBe(1)
})

/** Runs in the page: from now on `megabytes()` gives the most that WebGL's textures have taken at one time. */
function watchTextures() {
  const { prototype } = WebGL2RenderingContext
  const { texStorage2D, deleteTexture } = prototype
  const sizes = new Map()
  let most = 0
  prototype.texStorage2D = function (...args) {
    sizes.set(this.getParameter(this.TEXTURE_BINDING_2D), args[3] * args[4] * 4)
    most = Math.max(
      most,
      [...sizes.values()].reduce((a, b) => a + b),
    )
    texStorage2D.apply(this, args)
  }
  prototype.deleteTexture = function (texture) {
    sizes.delete(texture)
    deleteTexture.call(this, texture)
  }
  window.megabytes = () => most / 2 ** 20
}

test('shapes that together cover many pixels are not drawn with the heavier program of the text after them', async () => {
  const page = await open()
  const quads = await page.evaluate(async () => {
    const points = [0, 2, 4].map((angle) => tw.polar(angle, 40))
    await show((_, g) => {
      for (let i = 0; i < 10; i++) {
        g.fill(tw.polygon(i * 40, 100, points), 'gray')
        g.fill(tw.circle(i * 40, 100, 4), 'red')
      }
      g.text('abc', 10, 10)
    }, 'webgl2')
    const quads = []
    document.querySelector('canvas').getContext('webgl2').drawElements = (_, count) => quads.push(count / 6)
    frames()
    return quads
  })
  expect(quads).toEqual([20, 3])
})

test.each([
  ['a label whose size pulses', "g.text('Level up!', 10, 10, { size: 150 + 130 * Math.sin(g.time * 3) })"],
  ['a line that is not Latin and keeps changing', "g.text('得点 ' + g.time, 10, 10, { size: 60 })"],
  ['a canvas that is shown anew in each frame', 'g.sprite(tw.spriteFrom(map), { x: 200, y: 150 })'],
])('%s takes bounded memory', { tags: 'long' }, async (_, call) => {
  const page = await open()
  await page.evaluate(watchTextures)
  await page.evaluate(`window.map = new OffscreenCanvas(400, 300); map.getContext('2d')`)
  await page.evaluate(`show((_, g) => ${call}, 'webgl2').then(() => frames(450))`)
  expect(await page.evaluate(() => player.error)).toBe(undefined)
  expect(await page.evaluate(() => megabytes())).toBeGreaterThan(4)
  expect(await page.evaluate(() => megabytes())).toBeLessThan(30)
})

test('text that has stopped changing in size becomes as sharp as text that never did', async () => {
  const shots = []
  for (const pulses of [0, 60]) {
    const page = await open()
    await page.evaluate(async (pulses) => {
      const size = (tick) => (tick < pulses ? 30 + tick : 23)
      await show((_, g, { tick }) => g.text('Level up!', 10, 10, { size: size(tick) }), 'webgl2')
      frames(90)
    }, pulses)
    shots.push((await shoot(page, 'canvas')).data)
  }
  expect(new Set(shots[0]).size).toBeGreaterThan(20)
  expect(shots[1].equals(shots[0])).toBe(true)
})

test('pictures that stay in use are uploaded once, however many there are and whatever their shape', async () => {
  const page = await open()
  const uploads = await page.evaluate(async () => {
    const sizes = [[1020, 8], [8, 1020], [1600, 1200], [1600, 1200], ...Array(9).fill([700, 700])]
    const pictures = sizes.map(([width, height]) =>
      tw.spriteFrom(new OffscreenCanvas(width, height).getContext('2d').canvas),
    )
    const { prototype } = WebGL2RenderingContext
    const { texSubImage2D } = prototype
    let uploads = 0
    prototype.texSubImage2D = function (...args) {
      uploads += args.at(-1) instanceof HTMLCanvasElement
      texSubImage2D.apply(this, args)
    }
    await show((_, g) => pictures.map((picture) => g.sprite(picture, { x: 0, y: 0 })), 'webgl2')
    frames(5)
    return uploads
  })
  expect(uploads).toBe(13)
})

test('a picture that is drawn at every size at once is reduced only once', async () => {
  const page = await open({ deviceScaleFactor: 2 })
  const copies = await page.evaluate(async () => {
    const smoke = tw.spriteFrom(new OffscreenCanvas(512, 512).getContext('2d').canvas)
    await show((_, g) => {
      for (let i = 1; i < 10; i++) g.sprite(smoke, { x: 200, y: 150 }, { scale: 2 ** -i })
    }, 'webgl2')
    let copies = 0
    document.querySelector('canvas').getContext('webgl2').copyTexSubImage2D = () => copies++
    frames(5)
    return copies
  })
  expect(copies).toBe(0)
})

test('under a scale of 0, where shaders would divide by it, no pixel is open to them', async () => {
  const page = await open()
  const areas = await page.evaluate(async () => {
    const draw = (_, g) => {
      g.fill(tw.circle(9, 9, 9), 'red')
      g.translate(200, 150)
      g.scale(0, 1)
      g.fill({ shape: 'polygon', x: 0, y: 0, points: [0, 5, 9].map((x) => ({ x, y: x * x })) }, 'red')
    }
    await show(draw, 'webgl2')
    const gl = document.querySelector('canvas').getContext('webgl2')
    const areas = []
    gl.drawElements = () =>
      areas.push(
        gl
          .getParameter(gl.SCISSOR_BOX)
          .slice(2)
          .reduce((w, h) => w * h),
      )
    frames()
    return areas
  })
  expect(areas).toEqual([400 * 300, 0])
})

test('nothing that is slow on some GPUs is done: no program is linked in mid-play, and attribute 0 is on', async () => {
  const page = await open()
  const seen = await page.evaluate(async () => {
    const { prototype } = WebGL2RenderingContext
    const { getExtension, linkProgram } = prototype
    const seen = { links: 0 }
    const provoking = {
      FIRST_VERTEX_CONVENTION_WEBGL: 'first',
      provokingVertexWEBGL: (way) => (seen.vertex = way),
    }
    prototype.getExtension = function (name) {
      return name === 'WEBGL_provoking_vertex' ? provoking : getExtension.call(this, name)
    }
    await show((_, g) => window.scene?.(g), 'webgl2')
    prototype.linkProgram = function (program) {
      seen.links++
      linkProgram.call(this, program)
    }
    for (window.scene of Object.values(scenes)) frames()
    const gl = document.querySelector('canvas').getContext('webgl2')
    return { ...seen, attribute: gl.getVertexAttrib(0, gl.VERTEX_ATTRIB_ARRAY_ENABLED), error: gl.getError() }
  })
  expect(seen).toEqual({ links: 0, vertex: 'first', attribute: true, error: 0 })
})
