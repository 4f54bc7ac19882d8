// A game for rooms. Each tick of `pull` scores the number of its seat plus one, and the command "end" ends the round.
import { defineGame, defineModes, type Game } from 'tickwright'

const mode = (players: [number, number]): Game =>
  defineGame({
    id: 'tug',
    size: [400, 300],
    controls: { pull: ['Space'] },
    players,
    options: { rope: [1, 2, Infinity] },
    progress: { head: 0, motto: '' },
    init: ({ progress }) => ({ score: progress.head, ticks: 0, ended: false }),
    update(state, context) {
      state.ticks++
      for (const [seat, { input, commands }] of context.players.entries()) {
        if (input.down('pull')) state.score += seat + 1
        if (commands.includes('throw')) throw new Error('The rope broke.')
        state.ended ||= commands.includes('end')
      }
    },
    draw() {},
    score: ({ score }) => score,
    over: ({ ended }) => ended,
  }) as Game

export default defineModes({ pair: mode([2, 2]), team: mode([1, 4]), solo: mode([1, 1]) }) as Game
