// The inspector's way into a page: a game's imports of the engine lead to the modules in devtools/entries.
import type { Plugin } from 'vite'
import type { DevSettings } from '../devtools/settings.ts'
import { enginePath } from './paths.ts'

const SETTINGS = 'virtual:tickwright-settings'

/** Each entry point that the inspector watches: its own module, and the one that re-exports and wraps it. */
const ENTRIES = new Map([
  ['tickwright', ['index', 'devtools/entries/index']],
  ['tickwright/browser', ['browser/index', 'devtools/entries/browser']],
  ['tickwright/fx', ['fx/index', 'devtools/entries/fx']],
  ['tickwright/physics', ['physics/index', 'devtools/entries/physics']],
  ['tickwright/shell', ['shell/index', 'devtools/entries/shell']],
])

/** The hooks that put the stand-ins in place of the entry points, and give them the settings. */
export function standIns(settings: DevSettings): Pick<Plugin, 'resolveId' | 'load'> {
  return {
    resolveId: {
      order: 'pre',
      async handler(source, importer, options) {
        if (source === SETTINGS) return `\0${SETTINGS}`
        if (!ENTRIES.has(source)) return null
        const [entry, standIn] = ENTRIES.get(source)!.map(enginePath)
        const found = await this.resolve(source, importer, options)
        // A page that uses another copy of the engine keeps it, since two copies would not work together.
        return found?.id.split('?')[0] === entry ? this.resolve(standIn, importer, options) : found
      },
    },
    load: (id) => (id === `\0${SETTINGS}` ? `export default ${JSON.stringify(settings)}` : null),
  }
}
