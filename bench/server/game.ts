// What the server's cases play. Every mode lasts 30 seconds.
import { createRandom, createRun, defineModes, type Game } from 'tickwright'
import { record } from 'tickwright/replay'
import asteroids from '../../games/asteroids/index.ts'
import coins from '../../games/coins/index.ts'

const TICKS = 1800
const KEYS = ['left', 'right', 'up', 'down']
const swarm = asteroids.modes!.swarm

const light: Game = { ...coins.modes!.classic, id: 'bench', options: {} }
/** Swarm has no end and no score of its own. */
const heavy: Game = {
  ...swarm,
  id: 'bench',
  options: { rocks: [100, 3000] },
  init: (context) => ({ field: swarm.init(context), ticks: 0 }),
  update(state, context) {
    swarm.update(state.field, context)
    state.ticks++
  },
  score: () => 0,
  over: ({ ticks }) => ticks === TICKS,
}
const stuck: Game = {
  ...light,
  update() {
    for (;;);
  },
}
/** For rooms, where the server runs no rules until a match ends. */
const pair: Game = { ...light, players: [2, 2] }

const game = defineModes({ light, heavy, stuck, pair })
export default game

/** The replay of a player who changes keys four times a second. One of `stuck` is played by the rules of `light`. */
export function playRound(options: { mode: string; rocks?: number }, seed: number): Promise<Uint8Array> {
  const run = createRun(defineModes({ light, heavy, stuck: light }), { seed, options })
  const recording = record(run)
  const random = createRandom(seed + 1)
  let down: string[] = []
  while (!run.over) {
    if (random.chance(1 / 15)) down = KEYS.filter(() => random.chance(0.4))
    run.step({ down })
  }
  return recording.bytes()
}
