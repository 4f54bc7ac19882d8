// Coins' Classic rules as one would write them with no engine: numbers in variables, and keys in four bits.
import { createRandom } from 'tickwright'

export const KEYS = ['up', 'left', 'down', 'right']
const SIZES = [10, 25, 50]
const POINTS = [10, 5, 2]

/** Plays a round, with a byte of keys for each tick, and gives its score. */
export function bareRound(seed: number, speed: number, script: Uint8Array): number {
  const random = createRandom(seed)
  const coins = SIZES.map((size) => ({ x: 0, y: 0, size }))
  let x = 395
  let y = 295
  let score = 0
  let taken = 0
  for (let tick = 0; tick < 1800; tick++) {
    if (taken >= 0)
      for (const coin of coins)
        do {
          coin.x = random.int(0, 800 - coin.size)
          coin.y = random.int(56, 600 - coin.size)
        } while (x < coin.x + coin.size && coin.x < x + 10 && y < coin.y + coin.size && coin.y < y + 10)
    const keys = script[tick]
    const dx = ((keys >> 3) & 1) - ((keys >> 1) & 1)
    const dy = ((keys >> 2) & 1) - (keys & 1)
    const step = dx && dy ? (1 / Math.SQRT2) * speed : speed
    x = Math.max(0, Math.min(x + dx * step, 790))
    y = Math.max(0, Math.min(y + dy * step, 590))
    taken = -1
    for (let i = 0; i < 3 && taken < 0; i++) {
      const coin = coins[i]
      if (x < coin.x + coin.size && coin.x < x + 10 && y < coin.y + coin.size && coin.y < y + 10) taken = i
    }
    if (taken >= 0) score += POINTS[taken]
  }
  return score
}
