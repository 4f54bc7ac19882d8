import { resolveControls } from '../../browser/input/bindings.ts'
import type { PagePlayer } from '../../browser/page-player.ts'
import { MOST_COMMANDS } from '../../core/input/commands.ts'
import type { Controls, Game, Run } from '../../core/types/game.ts'
import type { Frame, PointerStep } from '../../core/types/input.ts'

/** A mode as a page with this many of its seats plays it. Nobody is waited for, and one player has all the keys. */
export function localMode(mode: Game, seats: number): Game {
  const local: Game = { ...mode, players: [1, mode.players?.[1] ?? 1] }
  if (seats > 1) return local
  if (!seats) return { ...local, keyboards: [], unused: Object.keys(mode.controls ?? {}) }
  const controls = { ...mode.controls, ...resolveControls(mode.controls, {}, mode.unused) }
  const taken = new Set(Object.values<string[]>(controls).flat())
  for (const keys of (mode.keyboards ?? []) as Controls[])
    for (const action in keys) {
      const free = keys[action].filter((code) => !taken.has(code))
      controls[action] = [...controls[action], ...free]
      for (const code of free) taken.add(code)
    }
  return { ...local, keyboards: [], controls }
}

/** What a page's devices, bots and `send` have for its seats of a match. */
export class Hands {
  readonly #player: PagePlayer
  /** For each of the page's seats, the pointers that the match takes to be over the game. */
  readonly #pointers: Map<number, PointerStep>[] = []
  /** For each of the page's seats, what its bot last chose to hold, and at which tick. */
  readonly #chosen: { tick: number; held: Frame }[] = []

  constructor(player: PagePlayer) {
    this.#player = player
  }

  /** What has been done since the last call. */
  take(seats: readonly number[], run: Run): Frame {
    const frames = this.#player.input.takeFrames()
    return this.#gather(seats, (index) => this.#askBot(index, run) ?? frames[index])
  }

  /** A frame in which nothing is held. Commands still go, as a panel may send them. */
  letGo(seats: readonly number[]): Frame {
    this.#player.input.forget()
    return this.#gather(seats, (index) => ({
      events: [...this.#pointers[index].values()].map((last) => ({ ...last, type: 'leave' })),
    }))
  }

  #gather(seats: readonly number[], frameOf: (index: number) => Frame): Frame {
    const { commands } = this.#player
    const players: Frame[] = []
    for (const [index, seat] of seats.entries()) {
      this.#pointers[index] ??= new Map()
      const frame = frameOf(index)
      for (const event of frame.events ?? [])
        if (event.type === 'leave') this.#pointers[index].delete(event.id ?? 0)
        else this.#pointers[index].set(event.id ?? 0, event)
      const own = frame.commands ?? []
      const sent = commands[seat]?.splice(0, MOST_COMMANDS - own.length)
      players[seat] = sent?.length ? { ...frame, commands: [...own, ...sent] } : frame
    }
    // Nobody speaks for another's seat.
    for (const seat of commands.keys()) if (!players[seat]) delete commands[seat]
    return { players }
  }

  /** A bot is asked once a tick, however fast the screen is. */
  #askBot(index: number, run: Run): Frame | undefined {
    const seat = this.#player.seats[index]
    if (!seat.bot) return undefined
    if (this.#chosen[index]?.tick === run.tick) return this.#chosen[index].held
    const frame = seat.askBot(run, this.#player.online!.seats[index])!
    this.#chosen[index] = { tick: run.tick, held: { down: frame.down, analog: frame.analog } }
    return frame
  }
}
