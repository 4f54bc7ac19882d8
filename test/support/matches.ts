// Seeded matches over a bad network, of games whose state depends on all that every seat does.
import { deepStrictEqual } from 'node:assert'
import { type Bot, circle, createRandom, defineGame, type Frame, rect } from 'tickwright'
import { addBody, applyImpulse, createWorld, stepWorld } from 'tickwright/physics'
import { verify } from 'tickwright/replay'
import { type OnlineResult, playOnline } from 'tickwright/testing'

const controls = { left: ['ArrowLeft'], right: ['ArrowRight'], fire: ['Space'] }

function fold(state: { sum: number }, value: number): void {
  state.sum = (Math.imul(state.sum, 31) + Math.round(value * 32)) | 0
}

/** Folds every seat's actions, pointer, commands and presence into one number. It ends at a tick that they decide. */
export const melee = defineGame({
  id: 'melee',
  size: [800, 600],
  players: [2, 8],
  controls,
  init: () => ({ sum: 0, fuse: 300 }),
  update(state, { players, random }) {
    for (const { input, pointer, commands, present } of players) {
      fold(state, +present + 2 * input.axis('left', 'right') + 8 * +input.released('left'))
      fold(state, pointer.x + 3 * pointer.y + +pointer.down + 2 * +pointer.pressed + 4 * +pointer.active)
      for (const command of commands) fold(state, JSON.stringify(command).length)
      if (input.pressed('fire')) state.fuse -= random.int(0, 3)
    }
    state.fuse--
  },
  draw() {},
  score: ({ sum }) => sum,
  over: ({ fuse }) => fuse <= 0,
})

/** A ball for each seat, and a stack of crates for them to knock down. */
export const skittles = defineGame({
  id: 'skittles',
  size: [400, 300],
  players: [2, 4],
  controls,
  init() {
    const world = createWorld()
    for (const wall of [rect(0, 280, 400, 99), rect(-99, -999, 98, 1400), rect(401, -999, 98, 1400)])
      addBody(world, wall, { fixed: true })
    for (let row = 0; row < 3; row++) addBody(world, rect(186, 252 - row * 28, 28, 28))
    return { world, balls: [60, 140, 260, 340].map((x) => addBody(world, circle(x, 260, 14))) }
  },
  update({ world, balls }, { players }) {
    for (const [seat, { input }] of players.entries()) {
      const ball = balls[seat]
      const push = { x: input.axis('left', 'right') * 0.3, y: input.pressed('fire') ? -3 : 0 }
      if (push.x || push.y) applyImpulse(ball, { x: push.x * ball.mass, y: push.y * ball.mass })
    }
    stepWorld(world)
  },
  draw() {},
})

/** Holds keys for a while, taps, and now and then uses a stick, the mouse or a command. */
export const fidget: Bot = (_, { random, tick, seat }) => {
  const mood = Math.imul(((tick + 7 * seat) >> 4) + 99 * seat, 0x9e3779b1) >>> 28
  const frame: Frame = { down: [[], ['left'], ['right']][mood % 3] }
  if (random.chance(0.03)) frame.presses = ['fire']
  if (random.chance(0.01)) frame.commands = [{ say: 'é'.repeat(random.int(0, 9)) }]
  if (mood === 0) frame.analog = { left: random.float() }
  if (mood === 1) frame.pointer = { x: random.float(0, 400), y: random.float(0, 300), down: tick % 8 > 2 }
  return frame
}

/** Plays the match of a seed, and checks that its replay verifies. One in ten is of rigid bodies. */
export async function seededMatch(seed: number): Promise<OnlineResult> {
  const random = createRandom(seed)
  const game = seed % 10 ? melee : skittles
  const bots = Array<Bot>(random.int(2, game.players![1])).fill(fidget)
  const result = await playOnline(game as typeof melee, {
    seed,
    bots,
    ticks: 270,
    ping: bots.map(() => random.int(0, 300)),
    jitter: random.int(0, 40),
    stalls: random.int(0, 2),
    drops: random.int(0, 2),
    lateJoins: random.int(0, Math.min(2, bots.length - 1)),
  })
  deepStrictEqual((await verify(game as typeof melee, result.replay)).state, result.state)
  return result
}
