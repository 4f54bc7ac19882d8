import { fail, finite } from './check.ts'
import { mix } from './mix.ts'

/** Seeded random numbers: the same seed gives the same ones everywhere. */
export interface Random {
  /** A whole number from `min` to `max`, both included and under 2³² apart, each equally likely. */
  int(min: number, max: number): number
  /** A number from `min` (0) up to but not including `max` (1). */
  float(min?: number, max?: number): number
  /** True with the given probability, from 0 to 1. */
  chance(probability: number): boolean
  /** One item of a list that is not empty. */
  pick<T>(list: readonly T[]): T
  /** Shuffles a list in place, and returns it. */
  shuffle<T>(list: T[]): T[]
  /** The generator's four words. Snapshots copy and restore them. */
  readonly words: Int32Array
}

const WORD = 0x100000000

/** A generator of its own, for bots and cosmetics. Rules use the `random` that they are given. */
export function createRandom(seed: number): Random {
  if (!Number.isSafeInteger(seed)) fail('seed', 'a whole number', seed)
  // Neighbouring seeds would start almost alike without the mixing.
  const words = new Int32Array(4).map((_, lane) => mix(mix(lane, seed), seed / WORD))

  // Chris Doty-Humphrey's sfc32. It is part of the replay format, so it cannot be left to a dependency.
  const next = (): number => {
    const sum = (words[0] + words[1] + words[3]++) >>> 0
    words[0] = words[1] ^ (words[1] >>> 9)
    words[1] = words[2] * 9
    words[2] = ((words[2] << 21) | (words[2] >>> 11)) + sum
    return sum
  }

  const float = (min = 0, max = 1): number => finite('random.float', min + (next() / WORD) * (max - min))

  const int = (min: number, max: number): number => {
    const count = max - min + 1
    if (!(Number.isInteger(min) && Number.isInteger(max) && count >= 1 && count <= WORD))
      fail('random.int', 'whole numbers from min to max', [min, max])
    // Drawing again past the last whole bucket removes bias.
    const bucket = Math.floor(WORD / count)
    for (;;) {
      const drawn = Math.floor(next() / bucket)
      if (drawn < count) return min + drawn
    }
  }

  return {
    int,
    float,
    chance: (probability) => float() < finite('random.chance', probability),
    pick: (list) => (list.length ? list[int(0, list.length - 1)] : fail('random.pick', 'some items', list)),
    shuffle(list) {
      for (let i = list.length - 1; i > 0; i--) {
        const j = int(0, i)
        ;[list[i], list[j]] = [list[j], list[i]]
      }
      return list
    },
    words,
  }
}
