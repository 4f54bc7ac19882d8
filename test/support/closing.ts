// Chromium ends the process of a closing tab after half a second, whether or not `pagehide` has run, and Firefox
// reports a tab closed before it has. An empty window in the same process takes the clock out of both.
import { until } from './playthrough.ts'

/** What the pages of Playwright and of Puppeteer have in common. */
interface Closable {
  once(event: 'popup', listener: (popup: Closable | null) => void): unknown
  evaluate(script: string): Promise<unknown>
  bringToFront(): Promise<void>
  close(): Promise<void>
}

/**
 * Gives a function that closes a tab, and ends its process only when its last events have run. The page still gets
 * no task after those. Call this before play, as it hides the page for a moment.
 */
export async function patientClose(page: Closable): Promise<() => Promise<void>> {
  const opened = new Promise<Closable>((resolve) => page.once('popup', (popup) => resolve(popup!)))
  await page.evaluate(`{
    const witness = window.open()
    addEventListener('pagehide', () => { witness.left = true })
  }`)
  const witness = await opened
  await page.bringToFront()
  await until(page, '!document.hidden')
  return async () => {
    await page.close()
    await until(witness, 'window.left')
    await witness.close()
  }
}
