// A game for a score server and a shell to share. Each round lasts a second, and scores a point for each tick of `right`.
import { defineGame, defineModes, type Game, rect } from 'tickwright'
import { ask, services } from 'tickwright/shell'

const mode = (more: object): Game =>
  defineGame({
    id: 'dash',
    size: [400, 300],
    controls: { left: ['ArrowLeft'], right: ['ArrowRight'] },
    effects: { shell: services() },
    init: ({ progress }) => ({ x: Number((progress as { coins?: number }).coins ?? 0), ticks: 0 }),
    update(state, { input, commands, emit, keep }) {
      state.x += input.axis('left', 'right')
      if (commands.includes('board')) emit('shell', ask('board'))
      if (++state.ticks === 60 && 'progress' in more) keep({ coins: state.x } as never)
    },
    draw: ({ x }, g) => g.fill(rect(x, 0, 40, 40), 'red'),
    score: ({ x }) => x,
    over: ({ ticks }) => ticks >= 60,
    ...more,
  }) as Game

/** The game, under a version of its rules. */
export function dash(version: number): Game {
  return defineModes({ plain: mode({ version }), rich: mode({ version, progress: { coins: 0 } }) }) as Game
}

export default dash(1) as Game
