// Coins' Classic rules as one would write them with no engine: numbers in variables, and keys in four bits.
import { createRandom, type Frame } from 'tickwright'

const SIZES = [10, 25, 50]
const POINTS = [10, 5, 2]

/** A frame's keys as four bits: up, left, down and right. */
export function keysOf({ down = [] }: Frame): number {
  let keys = 0
  for (let i = 0; i < down.length; i++) {
    const key = down[i]
    keys |= key === 'up' ? 1 : key === 'left' ? 2 : key === 'down' ? 4 : 8
  }
  return keys
}

/** Plays a round from its frames, or from their keys packed beforehand. Gives the score and the player's place. */
export function bareRound(seed: number, speed: number, script: Frame[] | Uint8Array): number[] {
  const packed = script instanceof Uint8Array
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
    const keys = packed ? script[tick] : keysOf(script[tick])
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
  return [score, x, y]
}
