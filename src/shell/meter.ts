import type { Player } from '../browser/player.ts'
import { h } from './dom.ts'
import type { Vocabulary } from './words.ts'

/** How long each reading takes, in milliseconds. */
const PERIOD = 500
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 }

/** A read-out of the processor time that a frame takes, and of frames a second. Empty unless `wanted`. */
export function frameMeter(player: Player, words: Vocabulary, wanted: () => boolean): HTMLElement {
  const meter = h('span', { title: words.frameTimeHint })
  let since = 0
  let began = 0
  let busy = 0
  let frames = 0
  const finish = (): void => {
    busy += performance.now() - began
    frames++
  }
  // A figure belongs to the round that it was measured in.
  player.on('start', () => {
    meter.replaceChildren()
    since = performance.now()
    busy = frames = 0
  })
  player.on('frame', () => {
    began = performance.now()
    const resting = player.paused || !wanted()
    if (!wanted() && meter.firstChild) meter.replaceChildren()
    if (resting || began - since >= PERIOD) {
      if (!resting && frames)
        meter.textContent = words.frameTime(
          (busy / frames).toLocaleString(words.lang, TENTHS),
          words.number(Math.round((frames * 1000) / (began - since))),
        )
      since = began
      busy = frames = 0
    }
    // A microtask runs as soon as the player has ticked and drawn.
    if (!resting) queueMicrotask(finish)
  })
  return meter
}
