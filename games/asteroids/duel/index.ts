import { defineGame } from 'tickwright'
import classic from '../classic.ts'
import { controls, SIZE } from '../flight.ts'
import { init, isOver, standings, update } from './rules.ts'
import { CREWS, effects, keyboards } from './setup.ts'
import { draw } from './view.ts'

export default defineGame({
  id: 'asteroids',
  title: 'Duel',
  size: SIZE,
  background: '#04060d',
  players: [2, CREWS.length],
  controls,
  keyboards,
  touch: classic.touch,
  effects,
  init,
  update,
  draw,
  over: isOver,
  summary: (duel) =>
    standings(duel).map(
      ({ seat, hits }) =>
        `${CREWS[seat].name}${seat === duel.winner ? ' wins with' : ':'} ${hits} ${hits === 1 ? 'hit' : 'hits'}`,
    ),
})
