import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { fail, finite } from './check.ts'
import { mix } from './mix.ts'

/** Seeded random numbers: the same seed gives the same ones everywhere. */
export interface Random {
  /** A whole number from `min` to `max`, both included, each equally likely. */
  int(min: number, max: number): number
  /** A number from `min` (0) up to but not including `max` (1). */
  float(min?: number, max?: number): number
  /** True with the given probability, from 0 to 1. */
  chance(probability: number): boolean
  /** One item of a list that is not empty. */
  pick<T>(list: readonly T[]): T
  /** Shuffles a list in place, and returns it. */
  shuffle<T>(list: T[]): T[]
  /** The generator's four words. Snapshots read and set them. */
  state: readonly number[]
}

const WORD = 0x100000000

/** A generator of its own, for bots and cosmetics. Rules use the `random` that they are given. */
export function createRandom(seed: number): Random {
  if (!Number.isSafeInteger(seed)) fail('seed', 'a whole number', seed)
  // Neighbouring seeds would start almost alike without the mixing.
  let bits = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => mix(mix(lane, seed), seed / WORD)))

  const float = (min = 0, max = 1): number =>
    finite('random.float', min + ((bits.next() >>> 0) / WORD) * (max - min))

  const int = (min: number, max: number): number => {
    const count = max - min + 1
    if (!(Number.isInteger(min) && Number.isInteger(max) && count >= 1 && count <= WORD))
      fail('random.int', 'whole numbers min ≤ max, under 2³² apart', [min, max])
    // Dividing uses the generator's high bits, its best; drawing again past the last bucket removes bias.
    const bucket = Math.floor(WORD / count)
    for (;;) {
      const drawn = Math.floor((bits.next() >>> 0) / bucket)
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
    get state() {
      return bits.getState()
    },
    set state(words) {
      bits = xoroshiro128plusFromState(words)
    },
  }
}
