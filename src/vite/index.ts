/**
 * The Vite plug-in: an inspector with a timeline, and saved files that take effect in mid-play.
 * @module tickwright/vite
 */

import type { Plugin } from 'vite'
import { checkSettings } from '../core/definition/settings.ts'
import type { DevSettings } from '../devtools/settings.ts'
import { standIns } from './entries.ts'
import { acceptUpdates, definesGame, nameConstants, pageOpening, showsGame } from './inject.ts'
import { isAuthors } from './paths.ts'
import { type ScoreServerSettings, scoreHooks } from './scores.ts'
import { serveInspector } from './serve.ts'

export type { DevSettings, ScoreServerSettings }

/** What the plug-in takes: the inspector's settings, and the server's. */
export interface PluginSettings extends DevSettings {
  /** Runs leaderboards inside the dev server, at the address `import.meta.env.VITE_SERVER`. */
  server?: ScoreServerSettings
}

/** The files that a game's assets are made from. */
const ASSET = /\.(json|tm[jx]|ts[jx]|t[jx]|png|jpe?g|gif|webp|avif|svg|woff2?|[ot]tf)$/i

/** The plug-in, for `plugins` in `vite.config.ts`. It does nothing in a build or a test run. */
export default function tickwright(settings: PluginSettings = {}): Plugin {
  checkSettings('tickwright', settings, 'folded checks server')
  const { server, ...inspector } = settings
  const scores = server && scoreHooks(server)
  const games = new Set<string>()
  return {
    name: 'tickwright',
    apply: (config, { command, mode }) =>
      command === 'serve' && mode !== 'test' && config.server?.hmr !== false,
    applyToEnvironment: ({ name }) => name === 'client',
    ...standIns(inspector),
    ...scores,
    // Pre-bundling would make a second copy of the modules that the inspector shares with the game.
    config: () => ({ optimizeDeps: { exclude: ['tickwright'] } }),
    configureServer(vite): void {
      serveInspector(vite, games)
      scores?.configureServer(vite)
    },
    transformIndexHtml: {
      order: 'pre',
      handler: () => [{ tag: 'script', attrs: { type: 'module' }, children: pageOpening() }],
    },
    transform(code, id) {
      const [file] = id.split('?')
      const own = /\.[cm]?[jt]sx?$/.test(file) && isAuthors(file)
      if (!own) return null
      const named = code + nameConstants(this.parse(code, { lang: 'jsx' }), file)
      if (definesGame(code)) games.add(file)
      return { code: definesGame(code) && !showsGame(code) ? acceptUpdates(named, file) : named, map: null }
    },
    hotUpdate({ file, modules, type }): void {
      if (type !== 'delete' && !modules.length && ASSET.test(file))
        this.environment.hot.send('tickwright:asset')
    },
  }
}
