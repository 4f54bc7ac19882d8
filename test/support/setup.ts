import { ensureChromium } from './chromium.ts'

/** Runs once before all tests, so that two of them never install a browser at the same time. */
export function setup(): void {
  ensureChromium()
}
