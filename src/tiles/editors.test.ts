// Tiled's text and an LDtk level in both back ends, against plain Canvas2D calls.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useRig } from '../../test/support/rig.ts'
import { bundle, ROOT } from '../../test/support/serve.ts'

const text = (box, style, words) =>
  `<object ${box}><text fontfamily="Arial" pixelsize="20" ${style}>${words}</text></object>`
const SIGNS = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
  <objectgroup offsetx="10">
    ${text('y="10" width="100" height="60"', 'wrap="1"', 'Mind the gap and then some more')}
    ${text('x="120" y="10" width="150" height="80"', 'halign="right" valign="bottom" bold="1" color="#ff0000"', 'Up\nstairs')}
    ${text('x="100" y="120" width="150" height="40" rotation="90"', 'halign="center" italic="1" underline="1" color="#d00000ff"', 'Turned')}
    ${text('y="200" width="80" height="40" visible="0"', '', 'Hidden')}
  </objectgroup></map>`

const file = (name) => readFileSync(join(ROOT, 'docs/files', name))
const open = useRig({
  '/signs.tmx': SIGNS,
  '/cavern.ldtk': file('cavern.ldtk'),
  '/cavern.png': file('cavern.png'),
  '/tiles.js': await bundle(`
    import { mount } from 'tickwright/browser'
    import * as tiles from 'tickwright/tiles'
    window.tiles = { mount, ...tiles }`),
})

/** How many pixels of a map differ from what `paint`, which runs in the page, draws. */
async function differences(renderer, reader, url, paint, shade) {
  const html =
    '<div id="game" style="width:400px;height:300px"></div><canvas id="plain" width="400" height="300"></canvas>'
  const page = await open({ html, viewport: { width: 400, height: 620 } })
  await page.addScriptTag({ url: '/tiles.js', type: 'module' })
  await page.evaluate(
    async ([renderer, reader, url]) => {
      const draw = (_, g, { assets: { map } }) => tiles.drawMap(g, map.level?.() ?? map)
      const game = { id: 'map', size: [400, 300], background: '#fff', assets: { map: tiles[reader](url) } }
      await tiles.mount({ ...game, init: () => ({}), update() {}, draw }, document.querySelector('#game'), {
        renderer,
      }).ready
      await settled()
      frames(2)
      window.context = document.querySelector('#plain').getContext('2d')
    },
    [renderer, reader, url],
  )
  await page.evaluate(paint)
  const [ours, plain] = [await shoot(page, '#game'), await shoot(page, '#plain')]
  await page.close()
  let count = 0
  for (let y = 0; y < 300; y++)
    for (let x = 0; x < 400; x++)
      if (ours.at(x, y).some((value, i) => Math.abs(value - plain.at(x, y)[i]) > shade)) count++
  return count
}

describe.each(RENDERERS)('%s', (renderer) => {
  test('text objects are wrapped, aligned, cut off and turned', async () => {
    // At 20 px, Arial's baseline is 18 down and its lines are 23 apart.
    const paint = () => {
      const write = (font, fillStyle, textAlign, ...lines) => {
        Object.assign(context, {
          font: `${font} 20px Arial`,
          fillStyle,
          textAlign,
          textRendering: 'geometricPrecision',
        })
        for (const line of lines) context.fillText(...line)
      }
      write('', '#000', 'left', ['Mind the', 10, 28], ['gap and', 10, 51], ['then some', 10, 74])
      context.clearRect(0, 70, 120, 20)
      write('bold', '#f00', 'right', ['Up', 280, 63], ['stairs', 280, 86])
      context.setTransform(0, 1, -1, 0, 110, 120)
      write('italic', '#0000ffd0', 'center', ['Turned', 75, 18])
      const { width } = context.measureText('Turned')
      context.fillRect(75 - width / 2, 20, width, 1)
    }
    // WebGL2 puts each letter on a whole pixel, which moves its edges by up to half of one.
    expect(await differences(renderer, 'tiled', 'signs.tmx', paint, 160)).toBeLessThan(60)
  })

  test('an LDtk level is its tiles, laid one by one', async () => {
    const paint = async () => {
      const { levels } = await (await fetch('cavern.ldtk')).json()
      const sheet = await createImageBitmap(await (await fetch('cavern.png')).blob())
      for (const { autoLayerTiles = [], entityInstances = [] } of levels[0].layerInstances.reverse()) {
        const entities = entityInstances.map(({ px, __tile: { x, y } }) => ({
          px: [px[0] - 8, px[1] - 16],
          src: [x, y],
          f: 0,
          a: 1,
        }))
        for (const { px, src, f, a } of [...autoLayerTiles, ...entities]) {
          context.setTransform(f & 1 ? -1 : 1, 0, 0, f & 2 ? -1 : 1, px[0] + 8, px[1] + 8)
          context.globalAlpha = a
          context.drawImage(sheet, ...src, 16, 16, -8, -8, 16, 16)
        }
      }
    }
    expect(await differences(renderer, 'ldtk', 'cavern.ldtk', paint, 4)).toBe(0)
  })
})
