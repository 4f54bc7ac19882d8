import { startLoading } from '../core/assets/load.ts'
import type { Game } from '../core/types/game.ts'
import { pageHost } from './decode.ts'
import { element } from './dom.ts'

/** A game's loaded assets, by name. */
export type Assets = Record<string, unknown>

/** Each game's loaded assets, so that a restart or a second mount starts at once. */
const loaded = /* @__PURE__ */ new WeakMap<Game, Assets>()

/** A game's assets: at once if it has none left to load; otherwise when they are in, behind a bar in `field`. */
export function load(game: Game, field: HTMLElement, label = 'Loading'): Assets | Promise<Assets> {
  const assets = loaded.get(game) ?? {}
  const loads = loaded.has(game) ? [] : startLoading(game, assets, pageHost)
  if (!loads.length) return assets
  const bar = element('progress', 'position:absolute;inset:0;margin:auto;width:50%', field)
  Object.assign(bar, { max: loads.length, value: 0, ariaLabel: label })
  return Promise.all(loads.map((each) => each.then(() => bar.value++)))
    .then(() => loaded.set(game, assets).get(game)!)
    .finally(() => bar.remove())
}
