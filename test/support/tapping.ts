// A small game for the server's tests, and a player who speaks plain HTTP.
import { randomBytes } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createRandom, createRun } from 'tickwright'
import { record } from 'tickwright/replay'

/** Ten seconds, and a point for each tap. The rules ignore the seed. */
export const tapping = (version = 1) => ({
  id: 'tap',
  version,
  size: [10, 10],
  controls: { tap: ['Space'] },
  options: { lives: [3, Infinity] },
  init: () => ({ taps: 0, ticks: 0 }),
  update(state, { input }) {
    state.ticks++
    if (input.pressed('tap')) state.taps++
  },
  draw() {},
  score: (state) => state.taps,
  over: (state) => state.ticks === 600,
})

/** Writes the game's file, and gives its path. */
export function writeTapping(folder: string, version = 1): string {
  const file = join(folder, 'tap.mjs')
  writeFileSync(file, `export default (${tapping})(${version})`)
  return file
}

let rounds = 0

/** A replay with this many taps. Rounds have the same input only if they are given the same `style`. */
export function tapped(
  seed: number,
  taps: number,
  { ticks = 600, version = 1, style = ++rounds, options = {} } = {},
) {
  const run = createRun(tapping(version), { seed, options })
  const recording = record(run)
  const random = createRandom(style)
  for (let beat = 0; run.tick < ticks; beat++) {
    const at = random.int(0, 7)
    for (let i = 0; i < 10; i++) run.step({ down: beat < taps && i === at ? ['tap'] : [] })
  }
  return recording.bytes()
}

/** A new guest of the server at `url`. */
export function guest(url: string, headers: Record<string, string> = {}) {
  const secret = randomBytes(16).toString('base64url')
  async function ask(method: string, path: string, body?: object | string) {
    const response = await fetch(url + path, {
      method,
      headers: { authorization: `Bearer ${secret}`, ...headers },
      body: body instanceof Uint8Array || typeof body === 'string' ? body : JSON.stringify(body),
    })
    const json = await response.json()
    return response.ok ? json : { status: response.status, ...json.error }
  }
  return {
    secret,
    ask,
    start: (request = {}) => ask('POST', 'v1/attempts', { game: 'tap', version: 1, options: {}, ...request }),
    submit: ({ id }: { id: string }, bytes: Uint8Array, name = '') =>
      ask('PUT', `v1/attempts/${id}?${new URLSearchParams({ name })}`, bytes),
    top: async (query = '') => (await ask('GET', `v1/top?game=tap&${query}`)).rows,
  }
}
