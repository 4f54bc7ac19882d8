import { expect, test } from 'vitest'
import { useRig } from '../../test/support/rig.ts'

const open = useRig()
const sizes = (page) =>
  page.evaluate(async () => {
    await settled()
    frames()
    const canvas = document.querySelector('canvas')
    const { width, height } = canvas.getBoundingClientRect()
    return [width, height, canvas.width, canvas.height].map(Math.round)
  })

test.each([
  ['a wide host', '<div id="game" style="width:700px;height:150px"></div>', [200, 150]],
  ['a host with no height', '<div id="game" style="width:200px"></div>', [200, 150]],
  ['a host that wraps its content', '<div style="display:flex"><div id="game"></div></div>', [400, 300]],
  ['a host wider than the window is high', '<div id="game" style="width:2000px"></div>', [800, 600]],
])('the picture fits %s', async (_, html, size) => {
  const page = await open({ html })
  await page.evaluate(() => show(() => {}, 'canvas'))
  expect(await sizes(page)).toEqual([...size, ...size])
})

test('it follows a resize, a change of pixel ratio, and a host that was hidden', async () => {
  const page = await open({ html: '<div id="game" style="display:none;width:50vw"></div>' })
  await page.evaluate(() => show(() => {}, 'canvas').then(() => (game.style.display = '')))
  expect(await sizes(page)).toEqual([400, 300, 400, 300])
  await page.setViewportSize({ width: 400, height: 800 })
  expect(await sizes(page)).toEqual([200, 150, 200, 150])
  const cdp = await page.context().newCDPSession(page)
  await cdp.send('Emulation.setDeviceMetricsOverride', {
    width: 400,
    height: 800,
    deviceScaleFactor: 3,
    mobile: false,
  })
  expect(await sizes(page)).toEqual([200, 150, 600, 450])
})

test('pixel art is scaled by a whole number of screen pixels', async () => {
  const page = await open({ deviceScaleFactor: 1.5 })
  await page.evaluate(() => show(() => {}, 'canvas', { size: [160, 90], pixelArt: true }))
  expect(await sizes(page)).toEqual([320, 180, 480, 270])
})
