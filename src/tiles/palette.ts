import { bounds } from '../geometry/measure.ts'
import type { Grid } from './layout.ts'
import type { Kind, Palette, Tile } from './model.ts'

/** How far a tile's picture or shapes can reach out of its cell, however it is flipped. */
function reachOf({ width, height, offset, fitted, shapes }: Kind, grid: Grid): number {
  const cell = Math.max(grid.tileWidth, grid.tileHeight)
  const side = fitted ? cell : Math.max(width, height)
  let beyond = 0
  for (const { x, y, w, h } of shapes.map(bounds))
    beyond = Math.max(beyond, -x, -y, x + w - width, y + h - height)
  const scale = fitted ? cell / Math.min(width, height) : 1
  const picture = grid.orientation === 'orthogonal' ? side - Math.min(grid.tileWidth, grid.tileHeight) : side
  return Math.max(0, picture) + (beyond + Math.abs(offset.x) + Math.abs(offset.y)) * scale
}

/** The ids of some tiles, under each of the names that they go by. */
export function idsByName(kinds: readonly Kind[], namesOf: (tile: Tile) => string[]): Palette['types'] {
  const ids = new Map<string, number[]>()
  for (const { tile } of kinds)
    for (const name of namesOf(tile)) (ids.get(name) ?? ids.set(name, []).get(name)!).push(tile.id)
  return ids
}

/** A palette of `described` tiles and those that `make` gives, of which `samples` has one of each size. */
export function createPalette(
  grid: Grid,
  described: Kind[],
  samples: Kind[],
  make: Palette['make'],
): Palette {
  const types = idsByName(described, ({ type }) => (type ? [type] : []))
  const reach = [...described, ...samples].reduce((most, kind) => Math.max(most, reachOf(kind, grid)), 0)
  return { described, make, cache: [], types, reach }
}
