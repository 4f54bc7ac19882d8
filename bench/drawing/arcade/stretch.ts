// A stretch of one of the arcade's modes, played by its best bot.
import { type Bot, createRun, type Frame, type Game, seat } from 'tickwright'
import type { Player } from 'tickwright/browser'
import asteroids, { bots as pilots } from '../../../games/asteroids/index.ts'
import coins, { bots as collectors } from '../../../games/coins/index.ts'
import dot, { bots as chasers } from '../../../games/dot/index.ts'
import gallery, { bots as shooters } from '../../../games/gallery/index.ts'

/** Two seconds, which are shown over and over. */
export const TICKS = 120

/** Each game with its modes' bots, the best first. */
export const GAMES = {
  Dot: [dot, chasers],
  Coins: [coins, collectors],
  Asteroids: [asteroids, pilots],
  Gallery: [gallery, shooters],
} as Record<string, [Game, Record<string, Record<string, Bot>>]>

export interface Stretch {
  game: string
  options: { mode: string; rocks?: number }
  /** The tick at which it starts. Before the busiest is known, the latest at which it may. */
  start: number
}

/** The mode that a stretch is of. */
export const modeOf = ({ game, options }: Stretch): Game => GAMES[game][0].modes![options.mode]

/** A stretch that is ready to show. */
export interface Rehearsal {
  /** How many ticks it lasts. */
  ticks: number
  /** Puts its first moment on show, with its input to follow. */
  rewind(player: Player): void
}

/** Plays a stretch through with no screen, for `ticks` or until the round ends, and keeps the bot's input. */
export function rehearse(stretch: Stretch, rules: Game, ticks = TICKS): Rehearsal {
  const { game, start } = stretch
  const { mode, ...options } = stretch.options
  const run = createRun(rules, { seed: 1, options })
  const [bot] = Object.values(GAMES[game][1][mode])
  const [least, most] = rules.players ?? [1, 1]
  // A mode that needs company has a bot in every seat.
  const seats = Array.from({ length: least > 1 ? most : 1 }, (_, index) => seat(bot, run, index))
  const next = (): Frame => (least > 1 ? { players: seats.map((ask) => ask()) } : seats[0]())
  while (run.tick < start) run.step(next())
  const snapshot = run.snapshot()
  const inputs: Frame[] = []
  while (inputs.length < ticks && !run.over) run.step(inputs[inputs.push(next()) - 1])
  return {
    ticks: inputs.length,
    rewind(player) {
      run.restore(snapshot)
      player.source = () => inputs[run.tick - start]
      player.show(run)
    },
  }
}
