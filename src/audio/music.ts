import { checkSettings } from '../core/definition/settings.ts'
import type { Effect, Graphics, Stage } from '../core/types/game.ts'
import { fail, finite } from '../math/check.ts'
import type { Clip } from './clip.ts'
import { canSound, createMixer, SILENCE } from './mixer.ts'
import { showNotice } from './notice.ts'
import { prepare, type Sound } from './sound.ts'

/** A track: an effect that the rules can emit, or that `draw` can give to `playMusic`. */
export interface Music extends Effect {
  /** Its voices, as far as this browser can play them. It tells the player of any that it cannot. @internal */
  clips(stage: Stage): readonly Clip[]
}

/** How `playMusic` changes the track. */
export interface MusicSettings {
  /** The seconds in which one track gives way to the next: 1 unless given. */
  fade?: number
}

/**
 * A track that loops a sound, or several together. Give it to `playMusic`, or emit it: then it takes the place
 * of any other music, and ends with `stopMusic` or a new round. Emitting it while it plays changes nothing.
 */
export function music(...parts: Sound[]): Music {
  if (!parts.length || !parts.every((part) => part?.clip))
    fail('music', 'results of sound() or synth()', parts)
  let track: Clip[] | undefined
  const gather = (): Clip[] => parts.flatMap((part) => part.clip() ?? [])
  const clips = (stage: Stage): Clip[] => {
    if (!track && parts.some((part) => part.unloaded?.()))
      fail('music', "a track that is among the game's effects, so that its files are loaded", 'another')
    track ??= gather()
    if (track.length < parts.length && !stage.use(createMixer).muted && !stage.silent) stage.use(showNotice)
    return track
  }
  return {
    clips,
    prepare,
    async load(host): Promise<void> {
      await Promise.all(parts.map((part) => part.load?.(host)))
      // Synthesising a long tune in mid-play would drop frames.
      if (canSound()) track ??= gather()
    },
    play(stage): void {
      if (canSound()) stage.use(createMixer).loop(clips(stage))
    },
  }
}

/** An effect: ends the music that was emitted. */
export function stopMusic(): Effect {
  return { play: (stage) => stage.use(createMixer).loop(SILENCE) }
}

/** What the frame that is being drawn has asked for. */
interface Wish {
  track: readonly Clip[] | undefined
  fade: number
}

/** Hands each frame's wish to the mixer, once the frame is drawn. */
function createWish(stage: Stage): Wish {
  const wish: Wish = { track: undefined, fade: 0 }
  stage.on('draw', () => {
    stage.use(createMixer).follow(wish.track, wish.fade)
    wish.track = undefined
  })
  return wish
}

/**
 * Says, in `draw`, which track belongs to the state, so that the music is right after a load, a seek or a
 * rewind. A change of track cross-fades. With no track, or in a frame with no call, the music fades out.
 */
export function playMusic(g: Graphics, track: Music | undefined, settings?: MusicSettings): void {
  checkSettings('playMusic', settings, 'fade')
  const fade = finite('playMusic fade', settings?.fade ?? 1, 0)
  const stage = g?.stage ?? fail('playMusic', 'the g of draw, then a track', g)
  if (track !== undefined && !track?.clips) fail('playMusic', 'a result of music(), or undefined', track)
  if (!canSound() || stage.silent) return
  const wish = stage.use(createWish)
  wish.track = track?.clips(stage) ?? SILENCE
  wish.fade = fade
}
