import { createCanvas } from '@napi-rs/canvas'
import type { Page } from 'playwright-core'
import { createRun, defineGame, rect } from 'tickwright'
import * as filters from 'tickwright/fx'
import { checkDraw } from 'tickwright/testing'
import { describe, expect, test } from 'vitest'
import { RENDERERS, useDrawingRig } from '../../../test/support/rig.ts'
import { bundle } from '../../../test/support/serve.ts'
import { createCanvasPainter } from '../../render/index.ts'

const open = useDrawingRig()
const script = await bundle(`import * as fx from './src/fx/filters/index.ts'; Object.assign(window, { fx })`)

const [WIDTH, HEIGHT] = [120, 80]

/** The red, green and blue of each pixel, as a function of where it is. */
type Colors = (x: number, y: number) => number[]

interface Picture {
  width: number
  height: number
  at: Colors
}

/** Opens a black game of 120 × 80 with so many pixels to a unit. `picture` says what it draws. */
async function openGame(renderer: string, ratio = 1): Promise<Page> {
  const html = `<div id="game" style="width:${WIDTH}px;height:${HEIGHT}px"></div>`
  const page = await open({ html, deviceScaleFactor: ratio })
  await page.addScriptTag({ type: 'module', content: script })
  await page.evaluate(
    ([renderer, size]) => {
      window.box = (g, x, y, w, h, color = 'white') => g.fill(tw.rect(x, y, w, h), color)
      window.blocks = (g) => {
        box(g, 0, 0, 40, 80, '#204060')
        box(g, 24, 20, 36, 24, '#f08020')
        box(g, 72, 32, 24, 32, '#30d0a0')
      }
      return show((_, g) => window.drawing?.(g), renderer, { size, background: '#000' })
    },
    [renderer, [WIDTH, HEIGHT]],
  )
  return page
}

function pictureOf(width: number, height: number, data: ArrayLike<number>): Picture {
  return { width, height, at: (x, y) => [0, 1, 2].map((i) => data[(y * width + x) * 4 + i]) }
}

/** The canvas after a frame of `code`, which has `g` at hand. */
async function picture(page: Page, code: string): Promise<Picture> {
  const { width, height, bytes, error } = await page.evaluate((code) => {
    window.drawing = new Function('g', code)
    frames()
    const canvas = document.querySelector('canvas')
    const { width, height } = canvas
    const copy = new OffscreenCanvas(width, height).getContext('2d')
    copy.drawImage(canvas, 0, 0)
    const bytes = Array.from(copy.getImageData(0, 0, width, height).data, (byte) => String.fromCharCode(byte))
    return { width, height, bytes: btoa(bytes.join('')), error: player.error?.message }
  }, code)
  if (error) throw new Error(error)
  return pictureOf(width, height, Buffer.from(bytes, 'base64'))
}

/** The most by which any channel of any pixel is off. Where `expected` gives none, any colour is right. */
function worst({ width, height, at }: Picture, expected: Colors): number {
  let most = 0
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const got = at(x, y)
      for (const [i, value] of expected(x, y).entries()) most = Math.max(most, Math.abs(got[i] - value))
    }
  return most
}

/** A Gaussian blur, summed tap by tap. Edge pixels go on for ever. */
function gaussian({ width, height, at }: Picture, deviation: number): Colors {
  const reach = Math.ceil(deviation * 4)
  const weights = Array.from({ length: reach * 2 + 1 }, (_, i) =>
    Math.exp(-((i - reach) ** 2) / 2 / deviation ** 2),
  )
  const total = weights.reduce((a, b) => a + b)
  const along = (line: number[][]): number[][] =>
    line.map((_, middle) =>
      [0, 1, 2].map((channel) =>
        weights.reduce(
          (sum, weight, i) =>
            sum +
            (weight / total) * line[Math.max(0, Math.min(middle + i - reach, line.length - 1))][channel],
          0,
        ),
      ),
    )
  const rows = Array.from({ length: height }, (_, y) =>
    along(Array.from({ length: width }, (_, x) => at(x, y))),
  )
  const columns = Array.from({ length: width }, (_, x) => along(rows.map((row) => row[x])))
  return (x, y) => columns[x][y]
}

const ALL = `[fx.outline(), fx.glow(), fx.glow({ color: 'red' }), fx.blur(2), fx.pixelate(3), fx.vignette(),
  fx.grade({ hue: 1, tint: 'pink' }), fx.scanlines(), fx.shader('void main() { fragColor = texture(picture, uv).bgra; }')]`

describe.each(RENDERERS)('%s', (renderer) => {
  test.each([1, 1.25, 2])('lengths are in game units, at a pixel ratio of %d', async (ratio) => {
    const page = await openGame(renderer, ratio)
    const plain = await picture(page, 'blocks(g)')
    expect(plain.width).toBe(WIDTH * ratio)
    for (const radius of [1, 2.5, 6]) {
      const blurred = await picture(page, `blocks(g); g.filter = fx.blur(${radius})`)
      expect(worst(blurred, gaussian(plain, radius * ratio)), `blur(${radius})`).toBeLessThan(9)
    }

    const side = 8 * ratio
    const squares = await picture(page, `box(g, 12, 8, 24, 20); g.filter = fx.pixelate(8)`)
    const covered = (pixel: number, from: number, to: number): number => {
      const start = Math.floor(pixel / side) * 8
      return Math.max(0, Math.min(start + 8, to) - Math.max(start, from)) / 8
    }
    expect(worst(squares, (x, y) => [255 * covered(x, 12, 36) * covered(y, 8, 28)])).toBeLessThan(4)

    // The dark middle of a line is three quarters of the way through its spacing.
    const lines = await picture(
      page,
      `box(g, 0, 0, 120, 80); g.filter = fx.scanlines({ spacing: 8, amount: 0.6 })`,
    )
    const dark = (y: number): number => 0.3 + 0.3 * Math.cos(2 * Math.PI * ((y + 0.5) / side - 0.75))
    expect(worst(lines, (_, y) => [255 * (1 - dark(y))])).toBeLessThan(2)

    const outlined = await picture(
      page,
      `g.layer({ filter: fx.outline({ width: 4, color: '#f00' }) }, () => box(g, 40, 24, 32, 20, '#00f'))`,
    )
    const ring: Colors = (x, y) => {
      const across = Math.max(40 * ratio - x, x + 1 - 72 * ratio, 0)
      const down = Math.max(24 * ratio - y, y + 1 - 44 * ratio, 0)
      const beyond = Math.hypot(across, down) - 4 * ratio
      if (across && down && Math.abs(beyond) < 0.9) return []
      return across + down ? [beyond > 0 ? 0 : 255, 0, 0] : [0, 0, 255]
    }
    expect(worst(outlined, ring)).toBeLessThan(2)
  })

  test('a layer is filtered alike at a lower resolution, when kept, and in an area', async () => {
    const page = await openGame(renderer, 1)
    const thing = `box(g, 48, 32, 24, 16, '#f80')`
    const soft = gaussian(await picture(page, thing), 5)
    for (const style of [
      '',
      'resolution: 0.5',
      'area: tw.rect(21, 9, 80, 63)',
      `keep: 'a', area: tw.rect(20, 8, 80, 64)`,
    ])
      expect(
        worst(await picture(page, `g.layer({ filter: fx.blur(5), ${style} }, () => ${thing})`), soft),
        style,
      ).toBeLessThan(9)

    const squares = (style: string): Promise<Picture> =>
      picture(page, `g.layer({ filter: fx.pixelate(10), ${style} }, () => ${thing})`)
    const whole = await squares('')
    expect(whole.at(45, 35)[0]).toBeGreaterThan(30)
    expect(worst(await squares('area: tw.rect(23, 17, 70, 50)'), whole.at)).toBeLessThan(3)
  })

  test('a thin line keeps its brightness and its place as it moves under a blur', async () => {
    const page = await openGame(renderer)
    const peaks = []
    for (let left = 56; left < 64; left++) {
      const { at } = await picture(page, `box(g, ${left}, 0, 3, 80); g.filter = fx.blur(8)`)
      const row = Array.from({ length: WIDTH }, (_, x) => at(x, 40)[0])
      const middle = row.reduce((sum, light, x) => sum + light * x, 0) / row.reduce((a, b) => a + b)
      expect(Math.abs(middle - left - 1)).toBeLessThan(0.5)
      peaks.push(Math.max(...row))
    }
    expect(Math.max(...peaks) - Math.min(...peaks)).toBeLessThanOrEqual(2)
  })

  test('a glow screens a blurred copy over things, or lays a halo behind them', async () => {
    const page = await openGame(renderer)
    const plain = await picture(page, 'blocks(g)')
    const soft = gaussian(plain, 4)
    const screened: Colors = (x, y) =>
      plain.at(x, y).map((own, i) => own + Math.min(soft(x, y)[i] * 1.5, 255) * (1 - own / 255))
    const shining = await picture(page, `g.layer({ filter: fx.glow({ radius: 4 }) }, () => blocks(g))`)
    expect(worst(shining, screened)).toBeLessThan(9)

    const white = await picture(page, 'box(g, 40, 24, 32, 20)')
    const alpha = gaussian(white, 4)
    const halo = await picture(
      page,
      `g.layer({ filter: fx.glow({ radius: 4, strength: 2.5, color: '#00ff0080' }) }, () => box(g, 40, 24, 32, 20, '#00f'))`,
    )
    const behind: Colors = (x, y) =>
      white.at(x, y)[0] ? [0, 0, 255] : [0, Math.min(alpha(x, y)[0] * 2.5, 255) / 2, 0]
    expect(worst(halo, behind)).toBeLessThan(9)
  })

  test('an outline has no holes round a speck, and passes over what is faint', async () => {
    const page = await openGame(renderer)
    const { at, ...size } = await picture(
      page,
      `g.layer({ filter: fx.outline({ width: 20 }) }, () => [box(g, 30, 40, 1, 1), box(g, 80, 30, 10, 10, '#0003')])`,
    )
    const disc: Colors = (x, y) => {
      const beyond = Math.hypot(x - 30, y - 40) - 20
      return Math.abs(beyond) < 1.5 ? [] : [beyond < 0 ? 255 : 0]
    }
    expect(worst({ at, ...size }, disc)).toBeLessThan(2)
  })

  test('grade works out colours as CSS does, and keeps opacity', async () => {
    const page = await openGame(renderer)
    // From red 200, green 100 and blue 50, by the formulas of the Filter Effects standard.
    const cases: [string, number[]][] = [
      ['brightness: 1.5', [255, 150, 75]],
      ['contrast: 2', [255, 72.5, 0]],
      ['saturation: 0', [117.7, 117.7, 117.7]],
      ['saturation: 1.5', [241.2, 91.2, 16.2]],
      ['hue: Math.PI', [35.4, 135.4, 185.4]],
      ['hue: Math.PI / 2', [50, 146.2, 35.4]],
      [`tint: '#80ff00'`, [100.4, 100, 0]],
      [`tint: '#00000080'`, [99.6, 49.8, 24.9]],
      [`brightness: 0.5, contrast: 0.5, tint: '#f0f'`, [113.8, 0, 76.3]],
    ]
    for (const [settings, color] of cases) {
      const graded = await picture(
        page,
        `g.layer({ filter: fx.grade({ ${settings} }) }, () => [box(g, 0, 0, 40, 80, '#c86432'), box(g, 40, 0, 40, 80, '#c8643280')])`,
      )
      const expected: Colors = (x) => color.map((channel) => channel * [1, 0.5, 0][Math.floor(x / 40)])
      expect(worst(graded, expected), settings).toBeLessThan(3)
    }
  })

  test('a vignette shades a layer towards its corners, and leaves what is empty', async () => {
    const page = await openGame(renderer)
    const shaded = await picture(
      page,
      `g.layer({ filter: fx.vignette({ amount: 0.8, clear: 0.5, color: '#00f' }) }, () => box(g, 0, 0, 100, 80, '#f00'))`,
    )
    const expected: Colors = (x, y) => {
      const way = Math.hypot((x + 0.5) / 60 - 1, (y + 0.5) / 40 - 1) / Math.SQRT2
      const t = Math.max(way * 2 - 1, 0)
      const blue = 255 * 0.8 * t * t * (3 - 2 * t)
      return x < 100 ? [255 - blue, 0, blue] : [0, 0, 0]
    }
    expect(worst(shaded, expected)).toBeLessThan(4)
  })

  test('filters at their least change nothing, and at their most still draw', async () => {
    const page = await openGame(renderer)
    const plain = await picture(page, 'blocks(g)')
    const none = `[fx.blur(0), fx.glow({ strength: 0 }), fx.outline({ width: 0 }), fx.grade(), fx.pixelate(0),
      fx.vignette({ clear: 1 }), fx.scanlines({ amount: 0 })]`
    expect(worst(await picture(page, `g.layer({ filter: ${none} }, () => blocks(g))`), plain.at)).toBe(0)
    for (const filter of ['blur(1e200)', 'pixelate(1e200)', `outline({ width: 1e200, color: 'blue' })`]) {
      const flat = await picture(page, `box(g, 0, 0, 120, 80, '#804020'); g.filter = fx.${filter}`)
      expect(
        worst(flat, () => [128, 64, 32]),
        filter,
      ).toBeLessThan(2)
    }
  })

  test('after a resize, filters draw as in a game that began at that size', { tags: 'long' }, async () => {
    const code = `g.layer({ filter: ${ALL} }, () => blocks(g))`
    const fresh = await picture(await openGame(renderer, 1.5), code)
    const page = await openGame(renderer)
    await picture(page, code)
    await page.evaluate(() => {
      document.querySelector('#game').style.cssText = 'width:180px;height:120px'
      return settled()
    })
    const resized = await picture(page, code)
    expect([resized.width, Math.max(...fresh.at(60, 50)) > 100]).toEqual([180, true])
    expect(worst(resized, fresh.at)).toBe(0)
  })
})

describe('shader', () => {
  test('has the picture, its place, the time and each kind of uniform', async () => {
    const page = await openGame('webgl2', 1.5)
    const plain = await picture(page, 'blocks(g)')
    const mirror = `fx.shader('#version 300 es\\r\\nvoid main() { fragColor = texture(picture, vec2(1.0 - uv.x, uv.y)); }')`
    const mirrored = await picture(page, `blocks(g); g.filter = ${mirror}`)
    expect(worst(mirrored, (x, y) => plain.at(179 - x, y))).toBeLessThan(2)

    const placed = await picture(
      page,
      `const filter = fx.shader('void main() { fragColor = vec4((corner + uv * size) / 255.0, time / now * 0.2, 1); }', { now: g.time })
      g.layer({ filter, area: tw.rect(20, 10, 60, 40) }, () => {})`,
    )
    const inside: Colors = (x, y) =>
      x >= 30 && x < 120 && y >= 15 && y < 75 ? [(x + 0.5) / 1.5, (y + 0.5) / 1.5, 51] : [0, 0, 0]
    expect(worst(placed, inside)).toBeLessThan(1)

    const sum = `fx.shader('void main() { fragColor = vec4(on ? vec3(n + at.y, v.z + w.w, color.b * color.a) : vec3(0), 1); }',
      { on: true, n: 0.2, at: { x: 0, y: 0 }, v: [0, 0, 0.4], w: [0, 0, 0, 0.2], color: 'black', unused: 1 })`
    const colorOf = async (values: string): Promise<number[]> =>
      (await picture(page, `g.filter = ${sum}${values}`)).at(9, 9)
    expect(await colorOf(`({ at: [0, 0.6], color: '#0000ff33' })`)).toEqual([204, 153, 51])
    expect(await colorOf('')).toEqual([51, 153, 0])
    expect(await colorOf('({ on: false })')).toEqual([0, 0, 0])
  })

  test("a compile error shows the author's line and its number", async () => {
    const page = await openGame('webgl2')
    const source = JSON.stringify('\nvoid main() {\n  fragColor = vec4(powr);\n}')
    await expect(picture(page, `g.filter = fx.shader(${source}, { power: 1, other: 2 })`)).rejects.toThrow(
      /shader: line 3: .*powr.*\n {2}3 \| fragColor = vec4\(powr\);/,
    )
  })

  test('is left out in Canvas2D, where the filters round it still run', async () => {
    const page = await openGame('canvas')
    const red = `fx.shader('void main() { fragColor = vec4(1, 0, 0, 1); }')`
    const { at } = await picture(page, `blocks(g); g.filter = [${red}, fx.grade({ tint: '#0ff' })]`)
    expect(at(5, 5)).toEqual([0, 64, 96])
  })
})

test('filters draw the same after a lost context', async () => {
  const page = await openGame('webgl2')
  const code = `g.layer({ filter: ${ALL} }, () => blocks(g))`
  const before = await picture(page, code)
  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas')
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)))
    // In the middle of a frame, just before a program is linked.
    window.drawing = (g) => g.layer({ filter: fx.shader('void main() {}') }, () => control.loseContext())
    frames()
    window.drawing = undefined
    await event('webglcontextlost')
    control.restoreContext()
    await event('webglcontextrestored')
  })
  expect(Math.max(...before.at(40, 33))).toBeGreaterThan(100)
  expect(worst(await picture(page, code), before.at)).toBe(0)
})

test('values that change in every frame link nothing, and no texture or program piles up', async () => {
  const page = await openGame('webgl2')
  const counts = await page.evaluate((all) => {
    // The program that lays a layer on is not one of the filters', so it is linked before the count starts.
    window.drawing = (g) => g.layer({ alpha: 0.5 }, () => blocks(g))
    frames()
    const gl = document.querySelector('canvas').getContext('webgl2')
    const [textures, programs] = ['Texture', 'Program'].map((kind) => {
      const made = []
      const create = gl[`create${kind}`].bind(gl)
      gl[`create${kind}`] = () => made[made.push(create()) - 1]
      return { made: () => made.length, alive: () => made.filter((each) => gl[`is${kind}`](each)).length }
    })
    const play = (count, filter) => {
      for (let i = 0; i < count; i++) {
        window.drawing = (g) => g.layer({ filter: filter(i) }, () => blocks(g))
        frames()
      }
    }
    play(1, new Function(`return ${all}`))
    const linked = programs.made()
    const swap = () => fx.shader('void main() { fragColor = texture(picture, uv).bgra; }')
    play(30, (i) => [fx.blur(i / 3), fx.pixelate(1 + i / 3), fx.outline({ width: i / 4 }), swap()])
    const [relinked, busy] = [programs.made() - linked, textures.alive()]
    play(70, (i) => fx.shader(`void main() { fragColor = vec4(${i}); }`))
    window.drawing = undefined
    frames(70)
    return { relinked, busy, textures: textures.alive(), programs: programs.alive(), fault: gl.getError() }
  }, ALL)
  expect(counts).toMatchObject({ relinked: 0, textures: 0, programs: 64, fault: 0 })
  expect(counts.busy).toBeGreaterThan(2)
  expect(counts.busy).toBeLessThan(30)
})

describe('in Node', () => {
  const runOf = (filter) =>
    createRun(
      defineGame({
        id: 'filters',
        size: [WIDTH, HEIGHT],
        background: '#000',
        init: () => ({}),
        update() {},
        draw: (_, g) => g.layer({ filter }, () => g.fill(rect(40, 24, 32, 24), '#f80')),
      }),
    )
  const shot = (filter): Picture => {
    const canvas = createCanvas(WIDTH, HEIGHT)
    createCanvasPainter(canvas, createCanvas).frame(runOf(filter))
    return pictureOf(WIDTH, HEIGHT, canvas.getContext('2d').getImageData(0, 0, WIDTH, HEIGHT).data)
  }

  test('a shot has its filters', () => {
    expect(worst(shot(filters.blur(5)), gaussian(shot(undefined), 5))).toBeLessThan(9)
    const { at } = shot([
      filters.outline({ color: 'blue' }),
      filters.grade({ brightness: 0.4, tint: '#f0f' }),
    ])
    expect([at(37, 30), at(38, 30), at(40, 30)]).toEqual([
      [0, 0, 0],
      [0, 0, 102],
      [102, 0, 0],
    ])
    expect(shot(filters.pixelate(16)).at(33, 17)[0]).toBeCloseTo(63.5, -0.5)
  })

  test('checkDraw runs every filter, and refuses a wrong colour', async () => {
    await checkDraw(runOf(new Function('fx', `return ${ALL}`)(filters)))
    const { glow, outline, vignette, grade, shader } = filters
    const color = 'blurple'
    for (const filter of [
      glow({ color }),
      outline({ color }),
      vignette({ color }),
      grade({ tint: color }),
      shader('', { color }),
    ])
      await expect(checkDraw(runOf(filter))).rejects.toThrow('blurple')
  })

  test.each([
    ['blur(NaN)', 'blur radius: expected a finite number of at least 0, got NaN'],
    ['pixelate(-1)', 'pixelate size'],
    ['glow(8)', 'glow: expected settings such as { radius: 8 }, got 8'],
    [`outline({ colour: 'red' })`, 'Did you mean "color"?'],
    ['grade({ hue: NaN })', 'grade hue'],
    ['vignette({ amount: 70 })', 'vignette amount: expected a number from 0 to 1, got 70'],
    ['scanlines({ spacing: 0 })', 'scanlines spacing'],
    [`shader('', { time: 1 })`, 'a GLSL name other than'],
    [`shader('', { many: [1, 2, 3, 4, 5] })`, 'shader many'],
    [`shader('', { power: 1 })({ powr: 2 })`, 'Did you mean "power"?'],
    [`shader('', { power: 1 })({ power: 'red' })`, 'shader power: expected a number, got "red"'],
    [`shader('', { at: [0, 0] })({ at: { x: 1, y: NaN } })`, 'shader at: expected a finite number, got NaN'],
  ])('%s is refused', (call, message) => {
    expect(() => new Function('fx', `fx.${call}`)(filters)).toThrow(message)
  })
})
