import type { Frame } from '../core/types/input.ts'

/** A frame with the same seats taken and nothing done in them, or only their commands sent. */
function stilled(frame: Frame, commands: boolean): Frame {
  if (frame.players) return { players: frame.players.map((own) => own && stilled(own, commands)) }
  return commands && frame.commands ? { commands: frame.commands } : {}
}

function isStill({ players, down, presses, analog, events, commands }: Frame): boolean {
  if (players) return players.every((own) => !own || isStill(own))
  return !(down?.length || presses?.length || analog || events?.length || commands?.length)
}

/** Ways to make a stretch of frames simpler, the boldest first. */
function simpler(stretch: Frame[]): Frame[][] {
  if (stretch.every(isStill)) return [[]]
  const quiet = stretch.map((frame) => stilled(frame, false))
  const sent = stretch.map((frame) => stilled(frame, true))
  if (sent.every(isStill)) return [[], quiet]
  const ways = [[], quiet, sent.filter((frame) => !isStill(frame)), sent]
  return ways.filter((way) => JSON.stringify(way) !== JSON.stringify(stretch))
}

/**
 * Makes the frames that lead to a fault fewer and simpler, by trying without ever smaller stretches of them.
 * `fails` gives the tick at which some frames fail, if they do. It stops when `spent` says so, or nothing helps.
 */
export function shrink(
  found: readonly Frame[],
  fails: (frames: Frame[]) => number | undefined,
  spent: () => boolean,
): void {
  let frames = [...found]
  const adopt = (from: number, size: number): boolean =>
    simpler(frames.slice(from, from + size)).some((way) => {
      const tried = [...frames.slice(0, from), ...way, ...frames.slice(from + size)]
      const tick = fails(tried)
      if (tick !== undefined) frames = tried.slice(0, tick)
      return tick !== undefined
    })

  for (let before = Infinity; frames.length < before; ) {
    before = frames.length
    for (let size = frames.length; size >= 1; size = size > 1 ? Math.ceil(size / 2) : 0)
      for (let from = 0; from < frames.length; ) {
        if (spent()) return
        const { length } = frames
        // After a cut, what has moved into its place is tried next.
        if (!adopt(from, size) || frames.length === length) from += size
      }
  }
}
