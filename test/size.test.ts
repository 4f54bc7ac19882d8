import { expect, test } from 'vitest'
import { bundleDot, load } from '../bench/download/measure.ts'
import { launchChromium } from './support/chromium.ts'

test('the smallest game fetches at most 12,500 bytes gzipped, with WebGL2 or without', async () => {
  const files = await bundleDot('tickwright')
  for (const flags of [[], ['--disable-3d-apis']]) {
    const browser = await launchChromium(...flags)
    const { bytes } = await load(browser, files).finally(() => browser.close())
    expect(bytes).toBeGreaterThan(5000)
    expect(bytes).toBeLessThanOrEqual(12_500)
  }
})
