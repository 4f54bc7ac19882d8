import type { Bot } from '../../core/run/bot.ts'
import type { Game } from '../../core/types/game.ts'
import type { Screen } from '../screen.ts'
import type { Lobby } from '../seat.ts'
import { isShared, seatControls } from './bindings.ts'
import { PageSeat } from './page-seat.ts'

/** Who sits where: it gives devices their seats, and says which seats the rules get. */
export class Seating implements Lobby {
  /** The seats of the mode on show. */
  seats: PageSeat[] = []
  /** The seat of the mouse and touch: the first on the keyboard, or else the first person's. */
  home!: PageSeat
  missing = 0
  resumes = true
  /** How many seats people may take: online, only as many as this page has in the match. */
  places = Infinity
  readonly #screen: Screen
  /** Every seat that any mode has had, so that a seat's bindings and bot outlast a smaller mode. */
  readonly #all: PageSeat[] = []
  #mode: Game | undefined
  #standIn: Bot | undefined

  constructor(screen: Screen) {
    this.#screen = screen
    this.enter()
  }

  get shared(): boolean {
    return this.places > 1 && isShared(this.#screen.mode)
  }

  /** Whether someone is playing seat 0 without having joined. */
  get visiting(): boolean {
    const { paused } = this.#screen.stage.player as { paused: boolean }
    return !paused && this.home.present && !this.home.device
  }

  get standIn(): Bot | undefined {
    return this.#standIn
  }
  set standIn(bot: Bot | undefined) {
    this.#standIn = bot
    this.changed()
  }

  notice: Lobby['notice'] = (missing, unplugged) =>
    unplugged.length
      ? `Player ${unplugged[0] + 1}’s pad is unplugged. Plug it in, or press a button on another device.`
      : `Waiting for ${missing} more player${missing > 1 ? 's' : ''}. Press a button or a game key to join.`

  /** Lays the seats out for the screen's mode. Those who have no place in it leave. */
  enter(): void {
    const { mode } = this.#screen
    if (mode === this.#mode) return
    this.#mode = mode
    const most = mode.players?.[1] ?? 1
    for (let i = 0; i < most; i++) this.#all[i] ??= new PageSeat(i, this.#screen, this.changed)
    for (const seat of this.#all) {
      const fits =
        this.shared &&
        seat.index < Math.min(most, this.places) &&
        (seat.keyboard ?? 0) <= (mode.keyboards?.length ?? 0)
      if (seat.joined ? !fits : seat.pad) seat.clear()
    }
    this.seats = this.#all.slice(0, most)
    this.changed()
  }

  /** Works out what follows from who has joined, and tells the page. */
  changed = (): void => {
    const { seats } = this
    const standIn = this.#standIn
    const people = seats.filter((seat) => seat.joined)
    let need = (this.#screen.mode.players?.[0] ?? 1) - seats.filter((seat) => seat.joined || seat.bot).length
    // Where one person is enough, whoever is at the page plays seat 0 without having to join.
    const visitor = !people.length && (need < 2 || standIn) && seats[0]
    this.home = people.find((seat) => !seat.padJoined) ?? people[0] ?? seats[0]
    for (const seat of seats) {
      const empty = !seat.joined && !seat.bot
      seat.standIn = empty && seat !== visitor && need > 0 ? standIn : undefined
      seat.present = !empty || seat === visitor || !!seat.standIn
      if (empty && seat.present) need--
      if (seat !== this.home) seat.pointers.leave()
    }
    this.missing = Math.max(need, 0)
    this.#screen.stage.send('seats')
  }

  /** Gives a pad or a part of the keyboard a seat, if there is one. Nobody new joins a replay. */
  join(device: Gamepad | number, kept?: PageSeat): PageSeat | undefined {
    const { source } = this.#screen.stage.player as { source: unknown }
    const seat = kept ?? (source ? undefined : this.#vacancy)
    if (!seat) return
    seat.clear()
    if (typeof device === 'number') seat.keyboard = device
    else Object.assign(seat, { pad: device, padJoined: true })
    this.changed()
    return seat
  }

  /** The seat that a key belongs to. One that nobody binds is the mouse's; one of a part that has not joined has none. */
  seatOf(code: string): PageSeat | undefined {
    return this.#typist(code) ?? (this.partOf(code) === undefined ? this.home : undefined)
  }

  /** The part of the keyboard that a key would join with, if it is no seat's yet. */
  partOf(code: string): number | undefined {
    if (!this.shared || this.#typist(code)) return
    const { mode } = this.#screen
    return [0, ...(mode.keyboards ?? []).map((_, i) => i + 1)].find(
      (part) =>
        !this.seats.some((seat) => seat.keyboard === part) &&
        Object.values(seatControls(mode, this.#vacancy?.bindings ?? {}, part))
          .flat()
          .includes(code),
    )
  }

  /** The seat for the next to join: one that has lost its pad, or else the first that is free. */
  get #vacancy(): PageSeat | undefined {
    const seats = this.seats.slice(0, this.places)
    return seats.find((seat) => seat.unplugged) ?? seats.find((seat) => !seat.joined && !seat.bot)
  }

  #typist(code: string): PageSeat | undefined {
    return this.seats.find((seat) => seat.keyboard !== undefined && seat.actionsOf(code).length)
  }
}
