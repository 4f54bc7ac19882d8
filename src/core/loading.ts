import { fail } from '../math/check.ts'
import type { Host } from './assets.ts'
import type { Game, Tables } from './game.ts'

/** Starts to load a game's assets into `values`; with a host also its pictures, fonts and effects. */
export function startLoading(game: Game, values: Record<string, unknown>, host?: Host): Promise<unknown>[] {
  const { assets = {}, effects = {} } = game as Tables
  const loads: Promise<unknown>[] = []
  for (const [name, asset] of Object.entries(assets))
    if (!asset?.load) fail(`asset ${name}`, 'a declaration such as image(url) or json(url)', asset)
    else if (host || asset.data)
      loads.push(asset.load(host!).then((value) => Object.assign(values, { [name]: value })))
  if (host) for (const effect of Object.values(effects).flat()) if (effect.load) loads.push(effect.load(host))
  return loads
}
