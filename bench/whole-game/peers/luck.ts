let state = 1

/** As `Math.random`, but the same in every run: a linear congruential generator. */
export function luck(): number {
  state = (Math.imul(state, 1664525) + 1013904223) | 0
  return state / 2 ** 32 + 0.5
}
