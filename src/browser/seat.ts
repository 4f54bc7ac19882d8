import type { Bot } from '../core/run/bot.ts'
import type { Controls, Tables } from '../core/types/game.ts'

/** One player's place at a game in a page. It lasts from round to round. */
// biome-ignore lint/suspicious/noExplicitAny: `LocalSeat` alone is a seat at any game
export interface LocalSeat<State = any, T extends Tables = any> {
  /** Its place in `players`, from 0. */
  readonly index: number
  /** Whether the rules get its input. */
  readonly present: boolean
  /** What has taken it. The mouse and touch count as the keyboard. Nobody joins a game of one. */
  readonly device: 'keyboard' | 'pad' | 'bot' | undefined
  /** Its part of the keyboard: 0 for the game's `controls`, and from 1 for its `keyboards`. */
  readonly keyboard: number | undefined
  /** Its pad. In a game of one, the pad in use. */
  readonly pad: Gamepad | undefined
  /** Whether its pad has gone. The seat is kept for that pad, or for the next device that joins. */
  readonly unplugged: boolean
  /** Keys and pad controls that replace the game's own at this seat, for the actions named. */
  bindings: Controls
  /** What holds each action at this seat. */
  readonly controls: Controls
  /** A bot that plays this seat, in place of whoever had it. Nobody can join the seat until it is `undefined`. */
  bot: Bot<State, T> | undefined
  /** Frees the seat, of a bot too. */
  leave(): void
}

/** How a game in a page waits for its players. */
// biome-ignore lint/suspicious/noExplicitAny: `Lobby` alone is that of any game
export interface Lobby<State = any, T extends Tables = any> {
  /** How many more must join before time runs. */
  readonly missing: number
  /** A bot that plays as many empty seats as the game needs, and gives way to people who join. */
  standIn: Bot<State, T> | undefined
  /** The words over the picture while players are missing or the pads of some seats have gone. `''` shows none. */
  notice: (missing: number, unplugged: number[]) => string
  /** Whether the pause that an unplugged pad began ends once its seat is filled: true unless changed. */
  resumes: boolean
}
