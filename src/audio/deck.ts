import { type Clip, connect } from './clip.ts'

/** The voices of a track start this many seconds after they are asked for, so that they start together. */
const LEAD = 0.02

/** A track that is sounding, and its latest change of level. */
interface Playing {
  track: readonly Clip[]
  voices: AudioBufferSourceNode[]
  fader: GainNode
  from: number
  to: number
  start: number
  end: number
}

/** The share of its full power that a track has at a time. */
function powerAt({ from, to, start, end }: Playing, time: number): number {
  return time >= end ? to : from + ((to - from) * (time - start)) / (end - start)
}

/** The music of one audio context: a track that loops, and those that are dying away. */
export class Deck {
  readonly #output: AudioNode
  #playing: Playing[] = []

  constructor(output: AudioNode) {
    this.#output = output
  }

  /** Goes over to a track in `seconds`; one with no clips is silence. Out of silence it starts at full level. */
  play(track: readonly Clip[], seconds: number): void {
    const now = this.#output.context.currentTime
    for (const playing of this.#playing) {
      if (playing.track !== track && (playing.to || !seconds)) this.#fade(playing, 0, seconds)
      if (!playing.to && playing.end <= now) for (const voice of playing.voices) voice.stop()
    }
    this.#playing = this.#playing.filter(({ to, end }) => to || end > now)
    const current = this.#playing.find((playing) => playing.track === track)
    if (current && !current.to) this.#fade(current, 1, seconds)
    else if (!current && track.length) this.#start(track, this.#playing.length ? seconds : 0)
  }

  #start(track: readonly Clip[], seconds: number): void {
    const { context } = this.#output
    const together = context.currentTime + LEAD
    const fader = new GainNode(context)
    fader.connect(this.#output)
    const voices = track.map((clip) => Object.assign(connect(clip, fader), { loop: true }))
    const playing = { track, voices, fader, from: 0, to: 0, start: 0, end: 0 }
    for (const voice of voices) voice.start(together)
    this.#fade(playing, 1, seconds)
    this.#playing.push(playing)
  }

  /** Power changes evenly, so that two tracks are as loud in the middle of a fade as one is at its ends. */
  #fade(playing: Playing, to: number, seconds: number): void {
    const { gain } = playing.fader
    const start = this.#output.context.currentTime
    const from = powerAt(playing, start)
    const end = start + seconds * Math.abs(to - from)
    Object.assign(playing, { from, to, start, end })
    gain.cancelScheduledValues(start).setValueAtTime(Math.sqrt(powerAt(playing, start)), start)
    const corners = end > start ? 16 : 0
    for (let i = 1; i <= corners; i++)
      gain.linearRampToValueAtTime(
        Math.sqrt(from + ((to - from) * i) / corners),
        start + ((end - start) * i) / corners,
      )
  }
}
