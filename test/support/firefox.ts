import puppeteer, { type Browser } from 'puppeteer-core'
import { onPath } from './chromium.ts'

/** Starts an installed Firefox, headless and with WebGL2, and with any other preferences given, or a profile's folder. */
export function launchFirefox(preferences: Record<string, unknown> = {}, profile?: string): Promise<Browser> {
  const executablePath = process.env.FIREFOX_PATH ?? onPath('firefox-esr', 'firefox')
  if (!executablePath) throw new Error('Firefox is not on the PATH. Install it, or set FIREFOX_PATH.')
  return puppeteer.launch({
    browser: 'firefox',
    executablePath,
    userDataDir: profile,
    // A first start, with a new profile, can take a busy machine more than the usual 30 seconds.
    timeout: 180_000,
    defaultViewport: { width: 900, height: 640 },
    // Without a GPU, Firefox has WebGL2 only with both of these.
    env: { ...process.env, MOZ_WEBGL_FORCE_EGL: '1' },
    extraPrefsFirefox: { 'webgl.force-enabled': true, ...preferences },
  })
}
