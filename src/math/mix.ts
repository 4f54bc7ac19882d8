/** Folds the 32 bits of `word` into `hash`, so that every bit of both affects all bits of the result. */
export function mix(hash: number, word: number): number {
  let h = Math.imul(hash + 0x3c6ef372, 0x2c1b3c6d) ^ word
  h = Math.imul(h ^ (h >>> 16), 0x21f0aaad)
  h = Math.imul(h ^ (h >>> 15), 0x735a2d97)
  return h ^ (h >>> 15)
}
