/** A sound, ready to play. */
export interface Clip {
  buffer: AudioBuffer
  volume: number
  /** Times its speed and pitch. */
  rate: number
}

/** A voice that plays a clip into a node, once it is started. */
export function connect({ buffer, volume, rate }: Clip, to: AudioNode): AudioBufferSourceNode {
  const voice = new AudioBufferSourceNode(to.context, { buffer, playbackRate: rate })
  voice.connect(new GainNode(to.context, { gain: volume })).connect(to)
  return voice
}
