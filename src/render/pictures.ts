// Chooses the pixels that show a sprite: neither so few that it blurs, nor so many that thin lines vanish.
import { type Picture, Sprite } from '../core/types/game.ts'
import { rect } from '../geometry/shapes.ts'
import { clamp } from '../math/scalar.ts'
import { keep, tableOf } from './cache.ts'
import { Part, type Raster } from './part.ts'
import type { View } from './view.ts'

/** The longest side, in pixels, at which a picture is painted. */
export const LARGEST = 4096
/** How far a painted picture is magnified before it is painted at twice the size. */
export const STRETCH = 1.2
/** The sizes of one picture that are kept. */
const KEPT = 12
/** The screens for which a sprite keeps its parts. Each sprite that it is painted into counts as one. */
const SCREENS = 6

/** Each picture's rasters, by their size. */
const rasters = /* @__PURE__ */ new WeakMap<Picture, Map<number, Raster>>()
/** For painted pixel art, the same picture with one pixel to a unit wherever it is drawn. */
const frozenPictures = /* @__PURE__ */ new WeakMap<Picture, Picture>()

/** The part of a raster that shows a sprite at `scale` times its size. */
export function partFor(sprite: Sprite, scale: number, view: View): Part {
  const parts = sprite.parts as Part[]
  const wanted = scale * view.stretch
  const screen = view.pixelArt ? 0 : view.density
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i]
    if (wanted > part.least && wanted <= part.most && part.screen === screen) return part
  }
  return addPart(sprite, wanted, screen)
}

function addPart(sprite: Sprite, wanted: number, screen: number): Part {
  const { picture } = sprite
  const scalable = screen && !picture.density && (picture.paint || picture.bitmap?.vector)
  // Sizes go in doublings of the screen's density or the picture's own, so a zoom seldom paints anew.
  const own = scalable ? screen : (picture.density ?? 1)
  const top = own * (scalable ? STRETCH : 0.999)
  const [lowest, highest] = [-8, scalable ? 6 : 0]
  const level = clamp(Math.ceil(Math.log2(wanted / top)), lowest, highest)
  const density = own * 2 ** level
  const reduces = !scalable && level < 0 && Math.max(sprite.width, sprite.height) * density <= LARGEST
  const part = reduces
    ? reduced(screen ? sprite : frozen(sprite), density)
    : cut(sprite, scalable ? density : own, !screen)
  part.least = level === lowest ? -1 : top * 2 ** (level - 1)
  part.most = level === highest ? Infinity : top * 2 ** level
  part.screen = screen
  keepPart(sprite.parts as Part[], part)
  return part
}

/** Parts make way a screen at a time, as one frame may well draw a sprite at all the sizes of one. */
function keepPart(parts: Part[], part: Part): void {
  parts.push(part)
  if (new Set(parts.map(({ screen }) => screen)).size > SCREENS)
    parts.splice(0, parts.length, ...parts.filter(({ screen }) => screen !== parts[0].screen))
}

/** A sprite's place in its whole picture, which has `density` pixels to a unit. */
function cut({ picture, x, y, width, height }: Sprite, density: number, pixelArt: boolean): Part {
  const { paint, bitmap } = picture
  const size = [picture.width, picture.height] as const
  const scale = paint || bitmap?.vector ? Math.min(density, LARGEST / Math.max(...size)) : 1
  const [columns, rows] = size.map((side) => Math.round(side * scale) || 1)
  const sizes = tableOf(rasters, picture)
  // A narrow picture has the same width at many sizes.
  const key = (columns * (LARGEST + 1) + rows) * (pixelArt && paint ? -1 : 1)
  const raster =
    sizes.get(key) ?? keep(sizes, key, { width: columns, height: rows, size, pixelArt, paint, bitmap }, KEPT)
  const across = columns / picture.width
  const down = raster.height / picture.height
  return new Part(raster, x * across, y * down, width * across, height * down)
}

/** A filtered copy of a sprite alone, so that no neighbour is mixed in. It is painted from the next larger one. */
function reduced(sprite: Sprite, density: number): Part {
  const width = Math.ceil(sprite.width * density)
  const height = Math.ceil(sprite.height * density)
  const paint: Raster['paint'] = (g) => g.sprite(sprite, rect(0, 0, width, height))
  return new Part({ width, height, size: [width, height], pixelArt: false, paint })
}

/** Pixel art is reduced from its own pixels. Painted smaller, its squares would not abut, and would let light through. */
function frozen(sprite: Sprite): Sprite {
  const { picture, x, y, width, height } = sprite
  if (!picture.paint || picture.density) return sprite
  if (!frozenPictures.has(picture)) frozenPictures.set(picture, { ...picture, density: 1 })
  return new Sprite(frozenPictures.get(picture)!, x, y, width, height)
}
