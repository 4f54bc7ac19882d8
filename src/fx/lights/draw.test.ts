import { circle, createRun, defineGame, rect } from 'tickwright'
import { drawLights } from 'tickwright/fx'
import { checkDraw } from 'tickwright/testing'
import { describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useDrawingRig } from '../../../test/support/rig.ts'
import { screenOf } from '../../../test/support/screen.ts'

const open = useDrawingRig()

/** Two lamps that overlap, a beam, and a wall at x = 130 to 140. */
const LIGHTING = {
  ambient: '#102030',
  lights: [
    { x: 90, y: 100, r: 110, color: '#c06000' },
    { x: 70, y: 170, r: 90, color: '#0040ff', intensity: 1.5, shadows: false },
    { at: { x: 250, y: 60, angle: 0.5 }, r: 200, color: '#00ff8080', cone: 1.6, angle: 0.7 },
  ],
  walls: [rect(130, 80, 10, 40)],
}

/** The red, green and blue that `LIGHTING` leaves of white. None near the edge of the shadow, or the beam's tip. */
function expected(x, y) {
  const fade = (x0, y0, r) => Math.max(1 - ((x - x0) ** 2 + (y - y0) ** 2) / r ** 2, 0) ** 2
  const depth = Math.min(Math.max(x - 140, Math.abs(y - 100) - 20), x - 130, (x - 90) / 2 - Math.abs(y - 100))
  if (Math.abs(depth) < 6 || Math.hypot(x - 250, y - 60) < 40) return undefined
  const first = depth > 0 ? 0 : fade(90, 100, 110)
  const second = 1.5 * fade(70, 170, 90)
  const turn = Math.cos(Math.atan2(y - 60, x - 250) - 1.2)
  const aim = Math.min(Math.max((turn - Math.cos(0.8)) / (Math.cos(0.32) - Math.cos(0.8)), 0), 1)
  const beam = 0.5 * fade(250, 60, 200) * aim * aim * (3 - 2 * aim)
  const sums = [16 + 192 * first, 32 + 96 * first + 64 * second + 255 * beam, 48 + 255 * second + 128 * beam]
  return sums.map((sum) => Math.min(sum, 255))
}

/** Compares a picture of 400 × 300 units, up to its very edges, with the colours that `want` gives. */
function expectPicture({ width, height, at }, want = expected) {
  const spots = (length) => [...Array.from({ length: 61 }, (_, i) => Math.round((i * (length - 1)) / 60))]
  let worst = { error: 0 }
  for (const y of spots(height))
    for (const x of spots(width)) {
      const colour = want(((x + 0.5) * 400) / width, ((y + 0.5) * 300) / height)
      const error = colour ? Math.max(...at(x, y).map((level, i) => Math.abs(level - colour[i]))) : 0
      if (error > worst.error) worst = { error, x, y, colour, got: at(x, y) }
    }
  expect(worst.error, JSON.stringify(worst)).toBeLessThan(8)
}

async function showLit(renderer, draw = 'drawLights(g, lighting)', settings = {}) {
  const page = await open(settings)
  await page.evaluate(`window.drawLights = tw.drawLights; window.lighting = ${JSON.stringify(LIGHTING)}`)
  await page.evaluate(`show((_, g) => { ${draw} }, '${renderer}')`)
  return page
}

describe.each(RENDERERS)('%s', (renderer) => {
  test.each([1, 1.25])(
    'lamps, a beam and a shadow at a pixel ratio of %d, and after a resize',
    async (ratio) => {
      const page = await showLit(renderer, undefined, { deviceScaleFactor: ratio })
      expectPicture(await shoot(page, 'canvas'))
      await page.evaluate(async () => {
        document.querySelector('#game').style.cssText = 'width:592px;height:444px'
        await settled()
        frames(2)
      })
      const larger = await shoot(page, 'canvas')
      expect(larger.width).toBe(592 * ratio)
      expectPicture(larger)
    },
  )

  test('each half of a split screen has its own lights, under a camera that turns and zooms', async () => {
    const page = await showLit(
      renderer,
      `g.push(); g.clip(tw.rect(0, 0, 201, 300)); drawLights(g, lighting); g.pop()
      g.push(); g.clip(tw.rect(201, 0, 199, 300))
      g.translate(450, -20); g.rotate(Math.PI / 2); g.scale(1.5); drawLights(g, lighting); g.pop()`,
    )
    expectPicture(await shoot(page, 'canvas'), (x, y) =>
      x < 201 ? expected(x, y) : expected((y + 20) / 1.5, (450 - x) / 1.5),
    )
  })

  test('each of 200 lamps has its own place and colour, with a shadow or without', async () => {
    const lights = Array.from({ length: 200 }, (_, i) => ({
      x: 10 + (i % 20) * 20,
      y: 15 + Math.floor(i / 20) * 30,
      r: 10,
      color: `rgb(${55 + i} ${255 - i} ${(i % 7) * 40})`,
      shadows: i % 3 === 0,
    }))
    const walls = lights.map(({ x, y }) => rect(x + 1, y - 9, 1, 18))
    const lighting = JSON.stringify({ ambient: 'black', lights, walls, resolution: 1 })
    const { width, at } = await shoot(await showLit(renderer, `drawLights(g, ${lighting})`), 'canvas')
    for (const [i, { x, y, shadows }] of lights.entries()) {
      const [left, right] = [-4, 4].map((way) => at(((x + way) * width) / 400 - (way > 0), (y * width) / 400))
      const lit = [55 + i, 255 - i, (i % 7) * 40].map((level) => level * 0.77)
      for (const [c, level] of lit.entries()) {
        expect(Math.abs(left[c] - level), `lamp ${i}`).toBeLessThan(24)
        expect(Math.abs(right[c] - (shadows ? 0 : level)), `lamp ${i}`).toBeLessThan(24)
      }
    }
  })

  test('among a ring of pillars, no pixel is missed or lit twice', async () => {
    const page = await showLit(
      renderer,
      `const walls = Array.from({ length: 23 }, (_, i) => tw.circle(200 + Math.cos(i) * 130, 150 + Math.sin(i) * 130, 4))
      drawLights(g, { ambient: '#000', lights: [{ x: 200.3, y: 150.6, r: 2000, color: '#808080' }], walls })`,
    )
    const { data } = await shoot(page, 'canvas')
    const reds = data.filter((_, i) => i % 4 === 0)
    const distance = (i) => Math.hypot((i % 400) - 200, i / 400 - 150)
    expect(reds.filter((red, i) => distance(i) < 120 && Math.abs(red - 128) > 4).length).toBe(0)
    expect(reds.filter((red, i) => distance(i) > 140 && red > 132).length).toBe(0)
  })

  test('light darkens all depths that came before it, and none that follow, also in a layer', async () => {
    const page = await open()
    await page.evaluate((renderer) => {
      const lit = (g, y) => {
        for (const [i, depth] of [900, -5, 20].entries()) {
          g.depth = depth
          g.fill(tw.rect(i * 20, y, 20, 20), 'white')
        }
        tw.drawLights(g, { ambient: '#f00' })
        g.fill(tw.rect(60, y, 20, 20), 'lime')
        g.depth = -9
        g.fill(tw.rect(80, y, 20, 20), 'blue')
      }
      const draw = (_, g) => {
        lit(g, 0)
        g.depth = 5
        g.fill(tw.rect(100, 100, 20, 20), 'white')
        g.depth = 0
        g.layer({ area: tw.rect(0, 100, 200, 20) }, () => lit(g, 100))
      }
      return show(draw, renderer)
    }, renderer)
    const { at } = await shoot(page, 'canvas')
    const row = (y) => [10, 30, 50, 70, 90, 110].map((x) => at(x, y)).join(' ')
    expect(row(10)).toBe('255,0,0 255,0,0 255,0,0 0,255,0 0,0,255 255,0,0')
    expect(row(110)).toBe('255,0,0 255,0,0 255,0,0 0,255,0 0,0,255 255,255,255')
  })

  test('light multiplies what is below it, and leaves what follows alone', async () => {
    const page = await showLit(
      renderer,
      `g.fill(tw.rect(0, 0, 400, 300), '#ff8000')
      drawLights(g, { ambient: 'rgb(0 0 0 / 75%)', lights: [{ x: 100, y: 100, r: 90 }] })
      g.fill(tw.rect(300, 200, 50, 50), '#08f')`,
    )
    const { at } = await shoot(page, 'canvas')
    expect([at(100, 100), at(300, 50), at(320, 220)]).toEqual([
      [255, 128, 0],
      [64, 32, 0],
      [0, 136, 255],
    ])
  })
})

test('lights come back after a lost context, and leave no textures behind', async () => {
  const page = await showLit('webgl2', 'if (window.lighting) drawLights(g, lighting)')
  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas')
    const gl = canvas.getContext('webgl2')
    const control = gl.getExtension('WEBGL_lose_context')
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)))
    control.loseContext()
    frames()
    await event('webglcontextlost')
    frames()
    control.restoreContext()
    await event('webglcontextrestored')
    const { createTexture } = gl
    const made = []
    gl.createTexture = () => made[made.push(createTexture.call(gl)) - 1]
    window.textures = () => [made.length, made.filter((texture) => gl.isTexture(texture)).length]
    frames(10)
  })
  expectPicture(await shoot(page, 'canvas'))
  expect(await page.evaluate('textures()')).toEqual([1, 1])
  expect(await page.evaluate('lighting = undefined; frames(70); textures()')).toEqual([1, 0])
})

function runOf(draw, more = {}) {
  return createRun(defineGame({ id: 'lit', size: [400, 300], init: () => ({}), update() {}, draw, ...more }))
}

test('Node draws the same picture, and checkDraw accepts it', async () => {
  const run = runOf((_, g) => drawLights(g, LIGHTING))
  const data = screenOf(run).pixels()
  const at = (x, y) => [...data.subarray((y * 400 + x) * 4, (y * 400 + x) * 4 + 3)]
  expectPicture({ width: 400, height: 300, at })
  await checkDraw(run)
})

test('lights and walls move between ticks with the objects that they belong to', () => {
  const screen = screenOf(
    runOf(
      ({ hero, torch, door }, g) => {
        const lights = [{ at: hero, r: 40, color: '#f00' }, torch, { x: 0, y: 250, r: 400, color: '#00f' }]
        drawLights(g, { ambient: '#000', lights, walls: door, resolution: 1 })
      },
      {
        init: () => ({
          hero: rect(40, 40, 20, 20),
          torch: { ...circle(50, 120, 30), color: '#0f0', speed: 20 },
          door: rect(200, 0, 10, 300),
        }),
        update(state) {
          for (const thing of Object.values(state)) thing.x += 20
        },
      },
    ),
  )
  screen.step()
  expect(screen.light(0, 0.25).x).toBeCloseTo(55, 0)
  expect(screen.light(1, 0.25).x).toBeCloseTo(55, 0)
  const data = screen.pixels(0.25)
  expect([214, 215].map((x) => data[(250 * 400 + x) * 4 + 2] > 0)).toEqual([true, false])
})

test('a light that is off the screen asks for no walls', () => {
  let asked = 0
  const walls = { solidsIn: () => (++asked ? [] : []) }
  const lights = [-101, -99, 499, 501].map((x) => ({ x, y: 150, r: 100 }))
  screenOf(runOf((_, g) => drawLights(g, { lights, walls }))).pixels()
  expect(asked).toBe(2)
})

const at = { x: 9, y: 9 }

test.each([
  [{ ambiant: '#000' }, 'Did you mean "ambient"?'],
  [{ ambient: 0.2 }, 'drawLights ambient: expected a CSS colour, got 0.2'],
  [{ lights: { at, r: 5 } }, 'drawLights lights: expected an array'],
  [{ lights: [null] }, 'expected a light such as { x, y, r }, got null'],
  [{ lights: [{ at: undefined, r: 5 }] }, 'light: expected numbers for its x and y'],
  [{ lights: [{ at, radius: 5 }] }, 'light r: expected a finite number of at least 0, got undefined'],
  [{ lights: [{ ...at, r: 5, colour: 'red' }] }, 'Did you mean "color"?'],
  [{ lights: ['color', 'colour'].map((name) => ({ at, r: 5, [name]: 'red' })) }, 'no setting "colour"'],
  [{ lights: [{ at, r: 5, color: 'redd' }] }, 'expected a CSS colour, got "redd"'],
  [{ lights: [{ at, r: 5, cone: Number.NaN }] }, 'light cone'],
  [{ lights: [{ at, r: 5, intensity: '2' }] }, 'light intensity'],
  [{ lights: [{ at, r: 5 }], walls: [at] }, 'expected a shape, a tile map'],
])('%j is refused', (lighting, message) => {
  expect(() => screenOf(runOf((_, g) => drawLights(g, lighting))).pixels()).toThrow(message)
})
