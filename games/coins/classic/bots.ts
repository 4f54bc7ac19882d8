import { type Bot, center, clamp, distance, type Frame, type Rect } from 'tickwright'
import { type Coin, FIELD, type Round, SPEED } from './rules.ts'

/** What a tick is worth to the planner, in points: about what it scores in one over a round. */
const POINTS_A_TICK = 0.09
/** What the planner would pay, in points, for each pixel that a walk ends nearer to the middle. */
const POINTS_A_PIXEL = 0.011
const MIDDLE = center(FIELD)

/** The keys that take the player to a box: diagonally, then straight. */
export function walkTo(player: Rect, goal: Rect): Frame {
  const down: string[] = []
  if (player.x + player.w <= goal.x) down.push('right')
  if (player.x >= goal.x + goal.w) down.push('left')
  if (player.y + player.h <= goal.y) down.push('down')
  if (player.y >= goal.y + goal.h) down.push('up')
  return { down }
}

/** The length of that walk, and a step more, since a shared edge is no hit. */
export function way(player: Rect, goal: Rect): number {
  const x = Math.max(0, goal.x - player.x - player.w, player.x - goal.x - goal.w)
  const y = Math.max(0, goal.y - player.y - player.h, player.y - goal.y - goal.h)
  return Math.max(x, y) + (Math.SQRT2 - 1) * Math.min(x, y) + SPEED
}

/** A bot that walks to the coin to which `worth` gives the most. */
function goesFor(worth: (coin: Coin, round: Round) => number): Bot<Round> {
  return (round) =>
    walkTo(
      round.player,
      round.coins.reduce((best, coin) => (worth(coin, round) > worth(best, round) ? coin : best)),
    )
}

/** A coin's points, less what the walk's time could earn elsewhere and the cost of ending far from the middle. */
function profit(coin: Coin, { player, ticksLeft }: Round): number {
  const ticks = way(player, coin) / SPEED
  if (ticks > ticksLeft) return -ticks - 100
  // Time and place are worth nothing once the round is too short for another coin.
  const future = clamp((ticksLeft - ticks) / 100, 0, 1)
  const later = Math.max(0, ticksLeft - ticks - 25) * POINTS_A_TICK
  return coin.points + later - future * distance(center(coin), MIDDLE) * POINTS_A_PIXEL
}

/** Gives a bot a good player's hands: it takes half a second to pick a coin, and loses one step in ten. */
export function hesitant<State extends Round>(bot: Bot<State>): Bot<State> {
  return (round, context) => (round.age < 30 || context.random.chance(0.1) ? {} : bot(round, context))
}

/** The stand-in for a good player by which the speed was chosen. It misjudges each coin's worth by up to 30 %. */
const human = hesitant(
  goesFor((coin, { player }) => (coin.points * (0.7 + ((coin.x + coin.y) % 61) / 100)) / way(player, coin)),
)

export const bots = {
  planner: goesFor(profit),
  perDistance: goesFor((coin, { player }) => coin.points / way(player, coin)),
  gold: goesFor((coin) => coin.points),
  nearest: goesFor((coin, { player }) => -way(player, coin)),
  human,
}
