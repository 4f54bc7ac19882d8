import { expect, test, vi } from 'vitest'

let time = 0
// Before the import, which takes the clock.
vi.spyOn(performance, 'now').mockImplementation(() => time)
const { Watcher } = await import('./watcher.ts')

/** Runs 10,000 turns of a loop, each as many milliseconds long as `cost` says. */
function loop(cost) {
  const watcher = new Watcher([], () => {})
  for (let turn = 0; turn < 10_000; turn++) {
    watcher.loop()
    time += cost(turn)
  }
}

test('a loop that goes on for over a second is stopped', () => {
  expect(() => loop(() => 0.15)).toThrow(/A loop ran for over a second/)
})

test.each([0, 5000])('a loop in which the page stalls once, at turn %i, is not', (at) => {
  expect(() => loop((turn) => (turn === at ? 2000 : 0.01))).not.toThrow()
})
