import { crop } from '../../core/assets/sprite.ts'
import { checkSettings } from '../../core/definition/settings.ts'
import type { Sprite } from '../../core/types/game.ts'
import { fail, finite } from '../../math/check.ts'

/** Sprites in turn. It belongs to the view: the state keeps only a name or a time. */
export interface Animation {
  readonly frames: readonly Sprite[]
  /** The length of one pass, in seconds. */
  readonly seconds: number
  /** The sprite to show `seconds` after its start: `walk.at(g.time)`. After its last pass, the last frame. */
  at(seconds: number): Sprite
}

/** How an animation runs. */
export interface AnimationSettings {
  /** Frames a second: 10 unless given. */
  fps?: number
  /** Each frame's own length in seconds, in place of `fps`. */
  durations?: readonly number[]
  /** How many times it plays: for ever unless given. */
  times?: number
}

/** An animation of these sprites. */
export function animation(frames: readonly Sprite[], settings: AnimationSettings = {}): Animation {
  checkSettings('animation', settings, 'fps durations times', 'open')
  const { fps = 10, durations, times = Infinity } = settings
  if (!frames.length || !frames.every((frame) => frame?.picture)) fail('animation', 'some sprites', frames)
  if (durations && durations.length !== frames.length)
    fail('animation durations', `${frames.length} of them`, durations.length)
  if (!(times >= 1)) fail('animation times', 'at least 1', times)
  finite('animation fps', fps, 0.001)
  let seconds = 0
  const ends = frames.map((_, i) => {
    seconds += durations ? finite('animation duration', durations[i], 0.001) : 1 / fps
    return seconds
  })
  const last = frames.length - 1
  return {
    frames,
    seconds,
    at(time) {
      // The nudge keeps a time such as 18 / 60 from falling just short of the frame that starts at 0.3.
      const passed = Math.max(0, finite('animation time', time)) + 1e-7
      if (passed >= seconds * times) return frames[last]
      // Not `%`, which is slow for fractions.
      const within = passed - Math.floor(passed / seconds) * seconds
      let i = 0
      while (i < last && ends[i] <= within) i++
      return frames[i]
    },
  }
}

/** The gaps in a grid of frames, in pixels. */
export interface GridSettings {
  /** Around the whole grid: 0 unless given. */
  margin?: number
  /** Between frames: 0 unless given. */
  spacing?: number
}

/** Cuts a picture into frames of one size, row by row. */
export function grid(whole: Sprite, width: number, height: number, settings: GridSettings = {}): Sprite[] {
  checkSettings('grid', settings, 'margin spacing', 'open')
  const { margin = 0, spacing = 0 } = settings
  finite('grid margin', margin, 0)
  const across = finite('grid width', width, 1) + finite('grid spacing', spacing, 0)
  const down = finite('grid height', height, 1) + spacing
  const frames: Sprite[] = []
  for (let y = margin; y + height <= whole.height; y += down)
    for (let x = margin; x + width <= whole.width; x += across) frames.push(crop(whole, x, y, width, height))
  if (!frames.length) fail('grid', `frames that fit in ${whole.width} × ${whole.height}`, [width, height])
  return frames
}
