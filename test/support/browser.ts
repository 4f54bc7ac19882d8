import type { Browser } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { launchChromium } from './chromium.ts'

/**
 * Gives one test file a Chromium, started with `args`. After each test its pages are closed, and the test
 * fails if anything was put in `faults`.
 */
export function useBrowser(...args: string[]): { browser(): Browser; faults: unknown[] } {
  let browser: Browser
  const faults: unknown[] = []
  beforeAll(async () => {
    browser = await launchChromium(...args)
  })
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()))
    expect(faults.splice(0)).toEqual([])
  })
  afterAll(() => browser?.close())
  return { browser: () => browser, faults }
}
