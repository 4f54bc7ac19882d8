// Stored replays depend on what is listed here.
import type { TileMap } from './map.ts'
import type { MapObject } from './model.ts'

/** Text that is the same for equal plain data, whatever the order of its keys. */
export function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value) =>
    Object(value) !== value || Array.isArray(value)
      ? value
      : Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)),
  )
}

/** What the rules can see of a map, as plain data to hash. It holds no picture, address or encoding. */
export function digestOf({ plan, layers }: TileMap): unknown {
  const { layout, range, palette, properties, background } = plan
  const { orientation, staggerX = false, staggerEven = false } = layout.grid
  const { across, down, origin } = layout
  const contents = plan.layers.map((layer) => {
    if (layer.kind === 'image') return ''
    // `polyline` only repeats the `kind`.
    if (layer.kind === 'objects')
      return canonical(
        layer.objects.map(({ polyline: _, ...rest }: MapObject & { polyline?: boolean }) => rest),
      )
    return [...layer.blocks].sort((a, b) => a[0] - b[0])
  })
  const tiles = palette.described.map(({ tile, shapes, width, height, offset, fitted, proportional }) =>
    shapes.length ? [tile, shapes, width, height, offset, fitted, proportional] : [tile],
  )
  const infos = layers.map(
    ({ kind, path, type, visible, opacity, offset, parallax, tint, additive, properties }) => [
      [kind, path, type, visible, opacity, offset, parallax, tint, additive],
      properties,
    ],
  )
  const grid = [orientation, staggerX, staggerEven, across, down, origin, range]
  return [canonical([grid, properties, background, infos, tiles]), contents]
}
