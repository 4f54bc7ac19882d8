import type { RequestListener } from 'node:http'
import { isDeepStrictEqual } from 'node:util'
import type { BrowserContextOptions, Page } from 'playwright-core'
import { PNG } from 'pngjs'
import { afterAll, afterEach, beforeAll } from 'vitest'
import { type Browsing, useBrowser, useChromium } from './browser.ts'
import { bundle, type Site, serve } from './serve.ts'

/** Both back ends, for `describe.each`. */
export const RENDERERS = ['webgl2', 'canvas'] as const

/** Opens pages that hold `<div id="game">` and the globals of page.ts. */
export type Open = (settings?: BrowserContextOptions & { html?: string }) => Promise<Page>

type Routes = Record<string, string | Uint8Array | RequestListener>

/** Sets up a browser for one test file. A test fails if its page has an uncaught error. */
export function useRig(routes: Routes = {}): Open {
  const browsing = useBrowser()
  return usePage(routes, (settings) => newTab(browsing, settings))
}

/**
 * Like `useRig` at about half the cost, for tests that only run scripts and look at pixels. Each page is loaded
 * afresh, but in the tab of an earlier test, which would keep held keys, storage, routes and listeners.
 */
export function useDrawingRig(routes: Routes = {}): Open {
  const browsing = useChromium()
  let tabs: { page: Page; settings: BrowserContextOptions; taken: boolean }[] = []
  afterEach(({ task }) => {
    // After a failure a tab may be stuck in a script.
    tabs = tabs.filter(({ page }) => task.result?.state !== 'fail' && !page.isClosed())
    for (const tab of tabs) tab.taken = false
  })
  return usePage(routes, async (settings) => {
    let tab = tabs.find((tab) => !tab.taken && isDeepStrictEqual(tab.settings, settings))
    if (!tab) {
      tab = { page: await newTab(browsing, settings), settings, taken: true }
      tabs.push(tab)
    }
    tab.taken = true
    return tab.page
  })
}

async function newTab({ browser, faults }: Browsing, settings: BrowserContextOptions): Promise<Page> {
  const page = await browser().newPage({ viewport: { width: 800, height: 600 }, ...settings })
  return page.on('pageerror', (error) => faults.push(error))
}

/** Serves the test page, and loads it in whichever tab it is given. */
function usePage(routes: Routes, tab: (settings: BrowserContextOptions) => Promise<Page>): Open {
  let site: Site
  let body = ''
  beforeAll(async () => {
    const script = await bundle(`import './test/support/page.ts'`)
    const index: RequestListener = (_, response) =>
      response
        .setHeader('content-type', 'text/html; charset=utf-8')
        .end(
          `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">${body}<script type="module" src="/page.js"></script>`,
        )
    site = await serve({ '/': index, '/page.js': script, ...routes })
  })
  afterAll(() => site?.close())
  return async ({ html = '<div id="game" style="width:400px;height:300px"></div>', ...settings } = {}) => {
    body = html
    const page = await tab(settings)
    await page.goto(site.url)
    return page
  }
}

/** A picture, as the screen shows it. */
export interface Shot {
  width: number
  height: number
  data: Buffer
  /** Red, green and blue. */
  at(x: number, y: number): number[]
}

/** Takes a screenshot of the page, or of an element in it. */
export async function shoot(page: Page, selector?: string): Promise<Shot> {
  const clip = selector ? (await page.locator(selector).boundingBox())! : undefined
  const { width, height, data } = PNG.sync.read(await page.screenshot({ clip }))
  return {
    width,
    height,
    data,
    at: (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)],
  }
}

/** Real touch input: each call gives the fingers that are down now, as `[id, x, y]`. */
export async function fingers(
  page: Page,
): Promise<(type: 'Start' | 'Move' | 'End' | 'Cancel', ...points: number[][]) => Promise<void>> {
  const cdp = await page.context().newCDPSession(page)
  return async (type, ...points) => {
    await cdp.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: points.map(([id, x, y]) => ({ id, x, y })),
    })
    // Moves are delivered with the browser's next frame.
    await page.evaluate('settled()')
  }
}
