import type { Browser } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { launchChromium } from './chromium.ts'

/** A test file's browser, and a list for whatever goes wrong in its pages. */
export interface Browsing {
  browser(): Browser
  faults: unknown[]
}

/** Gives one test file a Chromium, started with `args`. A test fails if anything was put in `faults`. */
export function useChromium(...args: string[]): Browsing {
  let browser: Browser
  const faults: unknown[] = []
  beforeAll(async () => {
    browser = await launchChromium(...args)
  })
  afterEach(() => expect(faults.splice(0)).toEqual([]))
  afterAll(() => browser?.close())
  return { browser: () => browser, faults }
}

/** Like `useChromium`, and each test's pages are closed after it. */
export function useBrowser(...args: string[]): Browsing {
  const { browser, faults } = useChromium(...args)
  afterEach(async () => {
    await Promise.all(
      browser()
        .contexts()
        .map((context) => context.close()),
    )
  })
  return { browser, faults }
}
