import { describe, expect, test } from 'vitest'
import { expected, unlike } from '../../test/support/expected.ts'
import { RENDERERS, shoot, useDrawingRig } from '../../test/support/rig.ts'

const open = useDrawingRig()
const picture = (page) => shoot(page, '#game canvas')

/** A filter that changes nothing, to stand for any. */
const NOTHING = "{ filter: 'nothing', run() {} }"

describe.each(RENDERERS)('%s', (renderer) => {
  async function showing(draw, settings = {}) {
    const page = await open(settings)
    await page.evaluate(`show(${draw}, '${renderer}', { background: '#468' })`)
    expect(await page.evaluate(() => player.error?.message)).toBeUndefined()
    return page
  }

  test.each([1, 1.5])(
    'the six blends, over what is opaque and what is not, at pixel ratio %d',
    async (ratio) => {
      const page = await showing(
        (_, g) => {
          const cell = (blend, x, y) => {
            g.fill(tw.rect(x, y, 40, 60), '#f80')
            g.fill(tw.rect(x, y + 60, 40, 40), '#0f08')
            g.layer({ blend, alpha: 0.8, area: tw.rect(x, y, 60, 120) }, () => {
              g.fill(tw.rect(x + 10, y + 10, 30, 110), '#39c')
              g.fill(tw.rect(x + 20, y + 30, 40, 50), '#f0f8')
            })
          }
          const row = (y) =>
            ['normal', 'add', 'multiply', 'screen', 'erase', 'mask'].map((blend, i) => cell(blend, i * 66, y))
          row(10)
          g.layer({}, () => row(160))
        },
        { deviceScaleFactor: ratio },
      )
      const reference = await expected(page, (context, fresh) => {
        const box = (on, color, ...area) => Object.assign(on, { fillStyle: color }).fillRect(...area)
        const row = (on, y) =>
          ['source-over', 'lighter', 'multiply', 'screen', 'destination-out', 'destination-in'].map(
            (blend, i) => {
              const [x, group] = [i * 66, fresh()]
              box(on, '#f80', x, y, 40, 60)
              box(on, '#0f08', x, y + 60, 40, 40)
              box(group, '#39c', x + 10, y + 10, 30, 110)
              box(group, '#f0f8', x + 20, y + 30, 40, 50)
              on.save()
              on.clip(new Path2D(`M${x} ${y}h60v120h-60z`))
              Object.assign(on, { globalAlpha: 0.8, globalCompositeOperation: blend })
              on.drawImage(group.canvas, 0, 0, 400, 300)
              return on.restore()
            },
          )
        const outer = fresh()
        box(context, '#468', 0, 0, 400, 300)
        row(context, 10)
        row(outer, 160)
        context.drawImage(outer.canvas, 0, 0, 400, 300)
        context.globalCompositeOperation = 'destination-over'
        box(context, '#468', 0, 0, 400, 300)
      })
      expect(unlike(await picture(page), reference)).toBe(0)
    },
  )

  test('a layer keeps the transform, starts with the default settings, and can be masked by any shape', async () => {
    const page = await showing((_, g) => {
      g.translate(200, 150)
      g.rotate(0.5)
      g.alpha = 0.5
      g.layer({}, () => {
        g.fill(tw.rect(-100, -60, 120, 120), 'red')
        g.push()
        g.fill(tw.rect(-20, -60, 120, 120), 'lime')
        g.layer({ blend: 'mask' }, () => g.fill(tw.circle(0, 0, 80), 'black'))
      })
      g.fill(tw.rect(100, 0, 20, 20), 'white')
    })
    const reference = await expected(page, (context, fresh) => {
      const box = (on, color, ...area) => Object.assign(on, { fillStyle: color }).fillRect(...area)
      const group = fresh()
      box(context, '#468', 0, 0, 400, 300)
      group.translate(200, 150)
      group.rotate(0.5)
      box(group, 'white', 100, 0, 20, 20)
      group.arc(0, 0, 80, 0, 7)
      group.clip()
      box(group, 'red', -100, -60, 120, 120)
      box(group, 'lime', -20, -60, 120, 120)
      context.globalAlpha = 0.5
      context.drawImage(group.canvas, 0, 0)
    })
    expect(unlike(await picture(page), reference, 30)).toBeLessThan(0.001)
  })

  test('a layer at a lower resolution lies in the same place, and the whole picture passes a filter upright', async () => {
    const page = await showing(`(_, g) => {
      g.clip(tw.rect(41, 21, 301, 203))
      g.layer({ resolution: 0.25 }, () => g.fill(tw.rect(100, 0, 100, 100), 'red'))
      g.filter = ${NOTHING}
    }`)
    const shot = await picture(page)
    expect([shot.at(106, 22), shot.at(194, 94)]).toEqual(Array(2).fill([255, 0, 0]))
    expect([shot.at(93, 50), shot.at(150, 107), shot.at(150, 19)]).toEqual(Array(3).fill([68, 102, 136]))
  })

  test('a kept layer moves with the transform, and is drawn again only when it must be', async () => {
    const page = await open()
    await page.evaluate((renderer) => {
      Object.assign(window, { paints: 0, version: 0, shift: 0 })
      const draw = (_, g) => {
        g.translate(window.shift, 0)
        g.layer({ keep: 'stains', version, area: tw.rect(50, 50, 900, 100) }, () => {
          window.paints++
          g.fill(tw.rect(600, 60, 20, 20), version ? 'lime' : 'red')
        })
      }
      return show(draw, renderer)
    }, renderer)
    const after = (change) =>
      page.evaluate(`{ const before = paints; ${change}; frames(3); paints - before }`)
    expect(await after('shift = -500')).toBe(0)
    expect((await picture(page)).at(101, 61)).toEqual([255, 0, 0])
    expect(await after('version = 1')).toBe(1)
    expect((await picture(page)).at(118, 78)).toEqual([0, 255, 0])
    expect(await after('player.show(player.run)')).toBe(1)
  })

  test.each([
    ['g.layer({ blend: "overlay" }, () => {})', /layer blend.*multiply/],
    ['g.layer({ aplha: 1 }, () => {})', /Did you mean "alpha"/],
    ['g.layer({ keep: "map" }, () => {})', /kept layer.*area/],
    ['g.layer({ filter: "blur(4px)" }, () => {})', /filter.*blur\(4\)/],
    ['{ g.push(); g.layer({}, () => g.pop()) }', /g\.pop/],
    ['{ g.depth = Number.NaN }', /g\.depth/],
  ])('%s is refused', async (call, message) => {
    const page = await open()
    await page.evaluate(`show((_, g) => ${call}, '${renderer}')`)
    expect(await page.evaluate(() => player.error.message)).toMatch(message)
  })
})

test('in WebGL2, layers come back after a lost context and a resize, and leave no textures behind', async () => {
  const page = await open()
  await page.evaluate(`{
    const gl = WebGL2RenderingContext.prototype
    const { createTexture, deleteTexture } = gl
    Object.assign(window, { textures: 0, layers: false })
    gl.createTexture = function () { textures++; return createTexture.call(this) }
    gl.deleteTexture = function (texture) { textures--; deleteTexture.call(this, texture) }
    show(({}, g, { tick }) => {
      if (!layers) return
      g.filter = ${NOTHING}
      g.layer({ keep: 'a', version: tick >> 2, area: tw.rect(0, 0, 100, 100) }, () => g.fill(tw.rect(0, 0, 100, 100), 'red'))
      g.layer({ keep: 'b', area: tw.rect(0, 200, 100, 100) }, () => g.fill(tw.rect(0, 200, 100, 100), 'lime'))
      g.depth = 1
      g.layer({ area: tw.rect(200, 0, 100 + (tick % 90), 100) }, () => g.fill(tw.rect(200, 0, 100, 100), 'blue'))
    }, 'webgl2')
  }`)
  const colors = async () => {
    const { at, width } = await picture(page)
    return [at(width / 8, width / 8), at(width / 8, (width * 5) / 8), at((width * 5) / 8, width / 8)].join(
      ' ',
    )
  }
  const before = await page.evaluate('textures')
  expect((await page.evaluate('layers = true; frames(40); textures')) - before).toBeLessThan(9)
  expect(await colors()).toBe('255,0,0 0,255,0 0,0,255')
  expect(await page.evaluate('layers = false; frames(130); textures')).toBe(before)

  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas')
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)))
    window.layers = true
    frames(2)
    loser.loseContext()
    await event('webglcontextlost')
    loser.restoreContext()
    await event('webglcontextrestored')
    frames(2)
  })
  expect(await colors()).toBe('255,0,0 0,255,0 0,0,255')
  await page.evaluate(async () => {
    document.querySelector('#game').style = 'width:640px;height:480px'
    await settled()
    frames(2)
  })
  expect(await colors()).toBe('255,0,0 0,255,0 0,0,255')
  expect(await page.evaluate(() => [player.renderer, document.querySelector('canvas').width])).toEqual([
    'webgl2',
    640,
  ])
})
