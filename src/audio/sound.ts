import { readBytes, reading } from '../core/assets/read.ts'
import { checkSettings } from '../core/definition/settings.ts'
import type { Effect } from '../core/types/game.ts'
import { fail, finite } from '../math/check.ts'
import type { Clip } from './clip.ts'
import { canSound, createMixer, level } from './mixer.ts'
import { showNotice } from './notice.ts'

/** The rate of decoded and synthesised samples. */
export const SAMPLE_RATE = 48_000

/** How a sound is played. */
export interface SoundSettings {
  /** From 0 to 1: 1 for a file and 0.3 for a synthesised sound, unless given. */
  volume?: number
  /** How far the pitch may stray each time, from 0 to 1, so that a repeated sound does not tire: try 0.1. */
  vary?: number
}

/** An effect that is heard. A `pitch` on the emitted place multiplies its own. `music` can loop it. */
export interface Sound extends Effect {
  /** Its samples and volume, once it has loaded. @internal */
  clip(): Clip | undefined
  /** Whether it has a file that is yet to be loaded. @internal */
  unloaded?(): boolean
}

/** Safari starts sound only inside a gesture, so the mixer must listen for one before the first sound. */
export const prepare: Effect['prepare'] = (stage) => stage.use(createMixer)

/** A sound over samples that are asked for only when they will be heard. */
export function createSound(samples: () => AudioBuffer | undefined, volume: number, vary = 0): Sound {
  level('sound volume', volume)
  level('sound vary', vary)
  const clip = (): Clip | undefined => {
    const buffer = samples()
    return buffer && { buffer, volume, rate: 1 }
  }
  return {
    clip,
    prepare,
    play(stage, at): void {
      const pitch = finite('emitted pitch', at?.pitch ?? 1, 0.01)
      const mixer = stage.use(createMixer)
      if (!mixer.open) return
      const ready = clip()
      if (ready) mixer.play({ ...ready, rate: pitch * (1 + vary) ** (Math.random() * 2 - 1) })
      else stage.use(showNotice)
    },
  }
}

/**
 * The samples of the first file that can be fetched and decoded. If files came but this browser decodes none,
 * it warns and gives nothing; if none came, it fails.
 */
async function decodeFirst(urls: readonly (string | URL)[]): Promise<AudioBuffer | undefined> {
  const problems: Error[] = []
  let fetched = false
  for (const url of urls)
    try {
      return await reading(url, async () => {
        const { buffer } = await readBytes(url)
        fetched = true
        // An offline context decodes before any gesture, and holds no device.
        return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(buffer)
      })
    } catch (error) {
      problems.push(error as Error)
    }
  if (!fetched) throw problems[0]
  const advice =
    "The game plays without this sound. Give another format too, as in sound(['hit.ogg', 'hit.mp3'])."
  console.warn([...problems.map(({ message }) => message), advice].join('\n'))
}

/**
 * An effect: plays a sound file, which is fetched and decoded behind the progress bar. Of several formats of one
 * sound, it takes the first that the browser can decode.
 */
export function sound(url: string | URL | readonly (string | URL)[], settings: SoundSettings = {}): Sound {
  checkSettings('sound', settings, 'volume vary')
  const { volume = 1, vary } = settings
  const urls = [url].flat()
  if (!urls.length) fail('sound', 'a file', url)
  let buffer: AudioBuffer | undefined
  let loaded = false
  return {
    ...createSound(() => buffer, volume, vary),
    unloaded: () => !loaded,
    async load(): Promise<void> {
      if (loaded || !canSound()) return
      buffer = await decodeFirst(urls)
      loaded = true
    },
  }
}
