// A game for a server's rooms and a shell to share. Each press of `pull` scores, and three end a round.
import { defineGame, defineModes, type Game, rect } from 'tickwright'
import { ask, services } from 'tickwright/shell'

const mode = (more: object): Game =>
  defineGame({
    id: 'tug',
    size: [400, 300],
    players: [2, 3],
    controls: { pull: ['Space'], hush: ['KeyH'], end: ['KeyE'] },
    keyboards: [{ pull: ['KeyW'] }],
    effects: { shell: services() },
    init: () => ({ pulls: [0, 0, 0], here: [false, false, false], drift: 0 }),
    update(state, { players, emit }) {
      players.forEach(({ input, present }, seat) => {
        state.here[seat] = present
        state.pulls[seat] += input.presses.filter((action) => action === 'pull').length
        if (input.pressed('hush')) emit('shell', { ...ask('mute', true), seat })
        if (input.pressed('end')) emit('shell', { ...ask('finish'), seat })
      })
      // A page that sets this has rules that are not deterministic.
      state.drift = (globalThis as { drift?: number }).drift ?? 0
    },
    draw({ pulls }, g) {
      for (const [seat, count] of pulls.entries())
        g.fill(rect(20, 40 + 80 * seat, 40 + 100 * count, 40), 'peru')
    },
    score: ({ pulls }) => pulls[0] + pulls[1] + pulls[2],
    over: ({ pulls }) => pulls[0] + pulls[1] + pulls[2] >= 3,
    ...more,
  }) as Game

/** The game, under a version of its rules. */
export function tug(version: number): Game {
  return defineModes({
    solo: mode({ version, players: undefined, keyboards: undefined }),
    trio: mode({ version }),
    camp: mode({ version, players: [1, 2] }),
  }) as Game
}

export default tug(1) as Game
