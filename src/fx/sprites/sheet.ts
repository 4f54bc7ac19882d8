import { image } from '../../core/assets/files.ts'
import { checkSettings } from '../../core/definition/settings.ts'
import type { Asset } from '../../core/types/assets.ts'
import type { Sprite } from '../../core/types/game.ts'
import { fail } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'
import { type Animation, type AnimationSettings, animation, type GridSettings, grid } from './animation.ts'
import { checkOrigin, withOrigin } from './origin.ts'

/** The frames and animations of a sprite sheet. */
export interface Sheet {
  /** Every frame, in the file's order. */
  readonly frames: readonly Sprite[]
  /** A frame by its name, with or without `.png`, or by its number. */
  frame(name: string | number): Sprite
  /** An animation by its name. */
  animation(name: string): Animation
  /** What an Aseprite slice covers of a frame (the first unless given), with the slice's pivot and borders. */
  slice(name: string, frame?: string | number | Sprite): Sprite
}

/** An accent may be part of its letter or, as in file names on a Mac, follow it. */
export function find<T>(map: ReadonlyMap<string, T>, name: string): T | undefined {
  return map.get(name) ?? map.get(`${name}`.normalize('NFD')) ?? map.get(`${name}`.normalize('NFC'))
}

/** The first names that there are, for an error. */
export function among(map: ReadonlyMap<string, unknown>): string {
  return `one of [${[...map.keys()].slice(0, 20).join(', ')}${map.size > 20 ? ', …' : ''}]`
}

/** A sheet over frames that are already cut. */
export function createSheet(
  frames: readonly Sprite[],
  named: ReadonlyMap<string, Sprite>,
  animations: ReadonlyMap<string, Animation>,
): Sheet {
  return {
    frames,
    frame: (name) =>
      typeof name === 'number'
        ? (frames[name] ?? fail('frame', `0 to ${frames.length - 1}`, name))
        : (find(named, name) ?? fail('frame', among(named), name)),
    animation: (name) => find(animations, name) ?? fail('animation', among(animations), name),
    slice: (name) => fail('slice', 'a sheet that Aseprite exported with its slices', name),
  }
}

/** Declares a picture that is a grid of frames of one size, with animations by frame number and one origin. */
export function gridSheet(
  url: string | URL,
  width: number,
  height: number,
  settings: GridSettings & {
    origin?: Point
    animations?: Record<string, AnimationSettings & { frames: readonly number[] }>
  } = {},
): Asset<Sheet, false> {
  checkSettings('gridSheet', settings, 'margin spacing origin animations')
  const origin = settings.origin === undefined ? undefined : checkOrigin('gridSheet origin', settings.origin)
  return {
    data: false,
    async load(host) {
      const animations = new Map<string, Animation>()
      const cells = grid(await image(url).load(host), width, height, settings)
      const frames = origin ? cells.map((cell) => withOrigin(cell, origin)) : cells
      const sheet = createSheet(frames, new Map(), animations)
      for (const [name, given] of Object.entries(settings.animations ?? {}))
        animations.set(name, animation(given.frames.map(sheet.frame), given))
      return sheet
    },
  }
}
