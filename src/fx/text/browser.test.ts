import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { expected, unlike } from '../../../test/support/expected.ts'
import { RENDERERS, shoot, useDrawingRig } from '../../../test/support/rig.ts'
import { levelsOf, reorder } from './bidi.ts'

const open = useDrawingRig()

/** What a game draws, and what plain Canvas2D calls do. */
async function pictures(renderer, draw, paint, more = {}) {
  const page = await open()
  await page.evaluate(`show((_, g) => (${draw})(g), '${renderer}', ${JSON.stringify(more)})`)
  return [await shoot(page, '#game canvas'), await expected(page, paint)]
}

/** The pixels of each picture that are like none within a pixel of them in the other. */
function strays([a, b]) {
  let count = 0
  const isNear = (from, to, x, y) =>
    from.at(x, y).every((value, channel) => {
      const round = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => to.at(x + dx, y + dy)[channel]))
      return value > Math.min(...round) - 70 && value < Math.max(...round) + 70
    })
  for (let y = 1; y < 299; y++)
    for (let x = 1; x < 399; x++) {
      const at = (y * 400 + x) * 4
      if (a.data.readInt32LE(at) !== b.data.readInt32LE(at) && !(isNear(a, b, x, y) && isNear(b, a, x, y)))
        count++
    }
  return count
}

describe.each(RENDERERS)('on %s', (renderer) => {
  test('outlines, spans, sprites, reveals and directions look as Canvas2D draws them', async () => {
    const draw = (g) => {
      const style = { size: 50, color: '#f00', outline: '#00f', outlineWidth: 6 }
      window.gem ??= tw.sprite(2, 1, (g) => g.fill(tw.rect(0, 0, 2, 1), '#0f0'))
      g.depth = 1
      g.shadow = { x: 0, y: 12, blur: 0, color: '#000' }
      g.text('Wave', 10, 7, style)
      g.text('Жук', 200, 7, style)
      g.shadow = undefined
      g.text(tw.reveal(tw.rich`H${tw.span('H', { color: '#ff0', bold: true })}${gem}Hm`, 4), 200, 87, {
        ...style,
        align: 'center',
      })
      g.text('שלום Ada!', 390, 157, { size: 50, direction: 'rtl' })
      g.text(tw.rich`مر${tw.span('حبا ', { color: '#000' })}${'Ada'} (12)!`, 390, 227, {
        size: 50,
        direction: 'rtl',
      })
    }
    const paint = (c) => {
      const [plain, bold] = ['50px sans-serif', 'bold 50px sans-serif']
      const write = (how, color, texts, down = 0) => {
        c.fillStyle = c.strokeStyle = color
        for (const [text, x, y, font = plain] of texts) Object.assign(c, { font })[how](text, x, y + down)
      }
      const width = (text, font = plain) => Object.assign(c, { font }).measureText(text).width
      Object.assign(c, { lineWidth: 12, lineJoin: 'round' })
      const first = 200 - (width('H') + width('H', bold) + 100 + width('Hm')) / 2
      const gem = first + width('H') + width('H', bold)
      const words = [
        ['Wave', 10, 50],
        ['Жук', 200, 50],
      ]
      const red = [...words, ['H', first, 130], ['H', gem + 100, 130]]
      const yellow = [['H', first + width('H'), 130, bold]]
      for (const how of ['fillText', 'strokeText']) write(how, '#000', words, 12)
      write('strokeText', '#00f', [...red, ...yellow])
      write('fillText', '#f00', red)
      write('fillText', '#ff0', yellow)
      Object.assign(c, { fillStyle: '#0f0', direction: 'rtl' }).fillRect(gem, 87, 100, 50)
      write('fillText', '#000', [
        ['שלום Ada!', 390, 200],
        ['مرحبا Ada (12)!', 390, 270],
      ])
    }
    expect(strays(await pictures(renderer, draw, paint))).toBeLessThan(10)
  })

  test('bitmap text is crisp, tinted and outlined, and a gradient runs across all of it', async () => {
    const draw = (g) => {
      const bars = (g) => [tw.rect(0, 0, 1, 3), tw.rect(0, 2, 2, 1)].map((bar) => g.fill(bar, '#ff0'))
      window.font ??= tw.gridFont(tw.sprite(3, 3, bars), 3, 3, { letters: 'L' })
      const words = tw.reveal(tw.rich`L${tw.span('l', { color: '#0f0' })}L`, 2)
      g.text(words, 200, 20, { font, size: 30, align: 'center', color: '#f00', outline: '#00f' })
      g.text('LL', 150, 120, { font, size: 30, color: tw.linearGradient(['#000', '#f00'], { angle: 0 }) })
      g.alpha = 0.6
      g.text('LL', 150, 220, { font, size: 30, color: 'transparent', outline: '#00f' })
    }
    const paint = (c) => {
      const ramp = c.createLinearGradient(150, 0, 210, 0)
      for (const [i, color] of ['#000', '#f00'].entries()) ramp.addColorStop(i, color)
      const colors = { '#': '#00f', r: '#f00', g: '#0f0', ' ': '#fff', '~': ramp, '-': '#66f' }
      const blocks = {
        10: ['###### ', '#r##g# ', '#r##g##', '#rr#gg#', '#######'],
        120: [' ~  ~', ' ~  ~', ' ~~ ~~'],
        210: ['------', '------', '-------', '-------', '-------'],
      }
      for (const [top, rows] of Object.entries(blocks))
        for (const [y, row] of rows.entries())
          for (const [x, key] of [...row].entries())
            Object.assign(c, { fillStyle: colors[key] }).fillRect(140 + x * 10, +top + y * 10, 10, 10)
    }
    // Canvas2D gives each of the font's pixels one colour of the gradient.
    expect(unlike(...(await pictures(renderer, draw, paint, { pixelArt: true })), 24)).toBe(0)
  })
})

test('pieces are put in the order in which a page puts them', async () => {
  const line = fc.string({ unit: fc.constantFrom(...'abאבسع12٣ !,-%()'), minLength: 1, maxLength: 12 })
  const cases = fc.sample(fc.tuple(line, fc.boolean()), 1000)
  const orders = await (await open()).evaluate(
    (cases) =>
      cases.map(([line, leftwards]) => {
        const text = `.${line}.`
        document.body.innerHTML = `<pre dir="${leftwards ? 'rtl' : 'ltr'}">${text.replace(/./g, '<span>$&</span>')}</pre>`
        const lefts = [...document.querySelectorAll('span')].map((span) => span.getBoundingClientRect().left)
        return lefts.map((_, i) => i).sort((a, b) => lefts[a] - lefts[b])
      }),
    cases,
  )
  for (const [i, [line, leftwards]] of cases.entries()) {
    const levels = levelsOf(`.${line}.`, leftwards)
    const pieces = orders[i].map((_, place) => ({ place, level: levels?.[place] ?? 0 }))
    reorder(pieces)
    expect(
      pieces.map(({ place }) => place),
      `${leftwards} ${escape(line)}`,
    ).toEqual(orders[i])
  }
})
