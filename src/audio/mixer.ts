import type { Stage } from '../core/types/game.ts'
import { fail } from '../math/check.ts'
import { type Clip, connect } from './clip.ts'
import { Deck } from './deck.ts'
import { limit } from './limiter.ts'

/** The sound controls of one game on show. */
export interface Mixer {
  /** Whether it is silent. A mixer that has always been muted never opens an audio device. */
  muted: boolean
  /** Of everything, from 0 to 1: 1 at first. */
  volume: number
  /** Of music alone, from 0 to 1: 1 at first. */
  musicVolume: number
  /** Of all but music, from 0 to 1: 1 at first. */
  soundVolume: number
  /** What the picture tells a player whose browser cannot decode a sound. Replace it for another language. */
  notice: string
}

/** The track of no music. */
export const SILENCE: readonly Clip[] = []

/** The most sounds at once. One more ends the oldest. */
const MOST_VOICES = 32
/** A sound that has waited this many milliseconds for the device is dropped. */
const STALE = 250
/** Between them, these are every event in which some browser lets sound start. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown']

/** Whether there is Web Audio here. Without it, sounds do nothing. */
export function canSound(): boolean {
  return typeof AudioContext !== 'undefined'
}

/** Returns `value` if it is a volume; otherwise fails. */
export function level(where: string, value: number): number {
  return value >= 0 && value <= 1 ? value : fail(where, 'a number from 0 to 1', value)
}

/** A stage's audio context and all that plays in it. */
export class WebAudioMixer implements Mixer {
  notice = 'This browser cannot play some of the sounds'
  #muted = false
  #volume = 1
  #musicVolume = 1
  #soundVolume = 1
  #paused = false
  /** Whether the game has made a sound. One that makes none must not stop the player's own music. */
  #sounded = false
  /** Whether this has changed the page's audio session. */
  #claimed = false
  #output:
    | { context: AudioContext; master: GainNode; sounds: GainNode; music: GainNode; deck: Deck }
    | undefined
  /** The track that the rules emitted. */
  #emitted = SILENCE
  /** The track that the last frame asked for, which goes before it. */
  #followed: readonly Clip[] | undefined
  /** The seconds that the latest change of track takes. */
  #fade = 0
  readonly #voices = new Set<AudioBufferSourceNode>()
  /** What was asked for in this tick: twenty hits at once are one sound, not one twenty times as loud. */
  readonly #asked = new Set<AudioBuffer>()
  readonly #life = new AbortController()
  readonly #stage: Stage

  constructor(stage: Stage) {
    this.#stage = stage
    if (!canSound()) return
    const options = { signal: this.#life.signal, capture: true, passive: true }
    for (const type of GESTURES) document.addEventListener(type, () => this.#settle(), options)
    document.addEventListener('visibilitychange', () => this.#settle(), options)
    const hold = (paused: boolean) => (): void => {
      this.#paused = paused
      this.#settle()
    }
    stage.on('pause', hold(true))
    stage.on('resume', hold(false))
    // The seats are laid out anew when a match comes or goes.
    stage.on('seats', () => this.#paused && this.#settle())
    stage.on('tick', () => this.#asked.clear())
    stage.on('start', (run) => {
      this.#hush()
      // Music goes on through a seek, since the tick that started it will not come again.
      if (!run.tick) this.loop(SILENCE)
    })
    stage.on('error', () => {
      this.loop(SILENCE)
      this.follow(undefined, 0)
    })
    stage.on('destroy', () => {
      this.#life.abort()
      this.#claim(false)
      this.#output?.context.close()
      this.#output = undefined
    })
  }

  get muted(): boolean {
    return this.#muted
  }

  set muted(muted: boolean) {
    this.#muted = muted
    if (muted) this.#hush()
    this.#settle()
  }

  get volume(): number {
    return this.#volume
  }

  set volume(volume: number) {
    this.#volume = level('volume', volume)
    this.#settle()
  }

  get musicVolume(): number {
    return this.#musicVolume
  }

  set musicVolume(volume: number) {
    this.#musicVolume = level('musicVolume', volume)
    this.#settle()
  }

  get soundVolume(): number {
    return this.#soundVolume
  }

  set soundVolume(volume: number) {
    this.#soundVolume = level('soundVolume', volume)
    this.#settle()
  }

  /** Whether a sound would be heard now. Before the first gesture, browsers allow none. */
  get open(): boolean {
    // A match goes on through a pause, and is heard.
    const held = this.#paused && !(this.#stage.player as { online?: object } | undefined)?.online
    return (
      canSound() &&
      !(this.#muted || this.#stage.silent || held || document.hidden || this.#life.signal.aborted) &&
      navigator.userActivation?.hasBeenActive !== false
    )
  }

  /** Plays a clip once, now or never. */
  play(clip: Clip): void {
    if (!this.open || this.#asked.has(clip.buffer)) return
    this.#asked.add(clip.buffer)
    this.#sounded = true
    this.#settle()
    const { context, sounds } = this.#output!
    const asked = performance.now()
    const start = (): void => {
      if (!this.open || performance.now() - asked > STALE) return
      const [oldest] = this.#voices
      if (this.#voices.size >= MOST_VOICES && this.#voices.delete(oldest)) oldest.stop()
      const voice = connect(clip, sounds)
      voice.onended = () => this.#voices.delete(voice)
      this.#voices.add(voice)
      voice.start()
    }
    if (context.state === 'running') start()
    else context.resume().then(start, ignore)
  }

  /** Makes these clips the music, in place of any other; it starts as soon as it may. */
  loop(track: readonly Clip[]): void {
    if (track === this.#emitted) return
    this.#emitted = track
    if (!this.#followed) this.#change(track, 0)
  }

  /** Takes the track that a frame asks for, if any, and goes over to it in `fade` seconds. */
  follow(track: readonly Clip[] | undefined, fade: number): void {
    if (track === this.#followed) {
      // This lets go of tracks that have died away.
      if (this.open) this.#output?.deck.play(track ?? this.#emitted, this.#fade)
      return
    }
    this.#followed = track
    this.#change(track ?? this.#emitted, fade)
  }

  #change(track: readonly Clip[], fade: number): void {
    // A suspended context's clock stands still, so a fade would bring the old track back when it resumes.
    if (!this.open) this.#output?.deck.play(SILENCE, 0)
    this.#fade = fade
    this.#sounded ||= track.length > 0
    this.#settle()
  }

  #hush(): void {
    for (const voice of this.#voices) voice.stop()
    this.#voices.clear()
    this.#asked.clear()
  }

  /**
   * An iPhone's silent switch mutes Web Audio, but not `playback`, as which a page's videos count. A type that
   * the page has chosen is left alone.
   */
  #claim(wanted: boolean): void {
    const session = (navigator as { audioSession?: { type: string } }).audioSession
    if (!session || (wanted ? session.type !== 'auto' : !this.#claimed)) return
    session.type = wanted ? 'playback' : 'auto'
    this.#claimed = wanted
  }

  /** Brings the audio context into line with the settings. In a gesture, this unlocks it or ends an interruption. */
  #settle(): void {
    if (this.#sounded) this.#claim(this.open)
    if (!this.open) {
      this.#output?.context.suspend().catch(ignore)
      return
    }
    if (!this.#output) {
      const context = new AudioContext()
      const master = new GainNode(context)
      const [sounds, music] = [new GainNode(context), new GainNode(context)]
      sounds.connect(master)
      music.connect(master)
      limit(master).connect(context.destination)
      this.#output = { context, master, sounds, music, deck: new Deck(music) }
    }
    const { context, master, sounds, music, deck } = this.#output
    master.gain.value = this.#volume
    sounds.gain.value = this.#soundVolume
    music.gain.value = this.#musicVolume
    // Even when it says that it runs: a suspension may still be on its way.
    context.resume().catch(ignore)
    deck.play(this.#followed ?? this.#emitted, this.#fade)
  }
}

/** For a context that was closed, or a device that was refused: the next gesture tries again. */
function ignore(): void {}

/** A stage's mixer: `stage.use(createMixer)`. */
export function createMixer(stage: Stage): WebAudioMixer {
  return new WebAudioMixer(stage)
}

/** The sound controls of a game on show: `mixer(player.stage).muted = true`. */
export function mixer(stage: Stage): Mixer {
  return stage.use(createMixer)
}
