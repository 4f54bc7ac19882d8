import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, chromium } from 'playwright-core'

/** The full path of the first of these programs that is on the PATH. */
export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

function findChromium(): string | undefined {
  const usual = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[process.env.PROGRAMFILES, process.env.LOCALAPPDATA].map(
      (root) => `${root}\\Google\\Chrome\\Application\\chrome.exe`,
    ),
    chromium.executablePath(),
  ]
  return (
    process.env.CHROME_PATH ??
    onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
    usual.find(existsSync)
  )
}

/** The path of an installed Chrome or Chromium. With none, installs one; throws if that fails. */
export function ensureChromium(): string {
  const found = findChromium()
  if (found) return found
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(program, args, { stdio: 'inherit' })
  // Ubuntu's package is only a pointer to a snap, which containers cannot run.
  if (process.getuid?.() === 0 && onPath('apt-get') && !existsSync('/etc/lsb-release')) {
    run('apt-get', 'update')
    run('apt-get', 'install', '--yes', 'chromium')
  } else {
    const cli = join(import.meta.dirname, '../../node_modules/playwright-core/cli.js')
    run(
      process.execPath,
      cli,
      'install',
      ...(process.getuid?.() === 0 ? ['--with-deps'] : []),
      '--no-shell',
      'chromium',
    )
  }
  const installed = findChromium()
  if (!installed) throw new Error('Could not install Chromium. Install it, or set CHROME_PATH to a Chrome.')
  return installed
}

/** An argument for `launchChromium` that leaves the back/forward cache on, which Playwright turns off. */
export const BACK_FORWARD_CACHE = '--enable-back-forward-cache'

/** Chromium heeds only the last list of features to turn off, so this one repeats what matters of Playwright's. */
const DISABLED_FEATURES = [
  // Each window would load its address bar's pop-ups and a spare renderer, which nearly doubles a page's cost.
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
  // Playwright's own, which it needs to drive a page.
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
  // Playwright's own, which would go on the network.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
]

/** Starts a headless Chromium that stays off the network. */
export function launchChromium(...args: string[]): Promise<Browser> {
  return chromium.launch({
    executablePath: ensureChromium(),
    ignoreDefaultArgs: args.includes(BACK_FORWARD_CACHE) ? ['--disable-back-forward-cache'] : [],
    args: [
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      `--disable-features=${DISABLED_FEATURES}`,
      // With no GPU, Canvas2D is far quicker in plain software than through an emulated one.
      '--disable-accelerated-2d-canvas',
      ...args,
    ],
  })
}
