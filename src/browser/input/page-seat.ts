import { type Bot, seat } from '../../core/run/bot.ts'
import type { Controls, Game, Run } from '../../core/types/game.ts'
import type { Frame } from '../../core/types/input.ts'
import type { Screen } from '../screen.ts'
import type { LocalSeat } from '../seat.ts'
import { seatControls } from './bindings.ts'
import { PointerQueue } from './pointer-queue.ts'

/** A stick or trigger pushed further than this holds its action down. */
export const PUSHED = 0.35

/** One player's input. Devices write to it as things happen, and each tick takes a frame from it. */
export class PageSeat implements LocalSeat {
  readonly index: number
  present = false
  keyboard: number | undefined
  pad: Gamepad | undefined
  /** Whether `pad` has joined, and is not merely the one in use in a game of one. */
  padJoined = false
  unplugged = false
  bindings: Controls = {}
  /** The lobby's bot, while it plays this seat. */
  standIn: Bot | undefined
  readonly pointers: PointerQueue = new PointerQueue()
  readonly #screen: Screen
  readonly #changed: () => void
  /** What each key, pad control or finger holds, and how hard. */
  readonly #held = new Map<string, { actions: readonly string[]; level: number }>()
  /** The actions pressed since the last tick, in order. */
  #presses: string[] = []
  #bot: Bot | undefined
  #playing: { bot: Bot; run: Run; next: () => Frame } | undefined
  #resolved: { mode: Game; bindings: Controls; keyboard?: number; controls: Controls } | undefined

  constructor(index: number, screen: Screen, changed: () => void) {
    this.index = index
    this.#screen = screen
    this.#changed = changed
  }

  /** Whether a person has joined it. */
  get joined(): boolean {
    return this.padJoined || this.keyboard !== undefined
  }

  get device(): LocalSeat['device'] {
    if (this.joined) return this.padJoined ? 'pad' : 'keyboard'
    return (this.#bot ?? this.standIn) && 'bot'
  }

  get bot(): Bot | undefined {
    return this.#bot
  }
  set bot(bot: Bot | undefined) {
    if (bot) this.clear()
    this.#bot = bot
    this.#changed()
  }

  get controls(): Controls {
    const { bindings, keyboard } = this
    const { mode } = this.#screen
    const last = this.#resolved
    if (last?.mode !== mode || last.bindings !== bindings || last.keyboard !== keyboard)
      this.#resolved = { mode, bindings, keyboard, controls: seatControls(mode, bindings, keyboard) }
    return this.#resolved!.controls
  }

  leave = (): void => {
    this.clear()
    this.bot = undefined
  }

  /** Sends its device away, and lets go of all that it held. */
  clear(): void {
    this.keyboard = this.pad = undefined
    this.padJoined = this.unplugged = false
    this.#held.clear()
    this.#presses = []
  }

  /** The actions that a key or pad control is bound to. */
  actionsOf(code: string): string[] {
    return Object.keys(this.controls).filter((action) => this.controls[action].includes(code))
  }

  /** Says what a key, pad control or finger holds now. A level of 0 lets go. */
  hold(source: string, actions: readonly string[], level = 1): void {
    if (level > PUSHED) this.#presses.push(...actions.filter((action) => this.#value(action) <= PUSHED))
    if (level) this.#held.set(source, { actions, level })
    else this.#held.delete(source)
  }

  /** How far a key or pad control is pushed, bound or not. */
  levelOf(code: string): number {
    return this.#held.get(code)?.level ?? 0
  }

  /** What its devices have done since the last tick. */
  takeFrame(): Frame {
    const actions = Object.keys(this.controls)
    const analog = Object.fromEntries(actions.map((action) => [action, this.#value(action)]))
    const down = actions.filter((action) => analog[action] > PUSHED)
    return {
      analog,
      down,
      // Every press is listed, so a key that a new round finds held is not pressed again.
      carried: down,
      presses: this.#presses.splice(0).filter((action) => actions.includes(action)),
      events: this.pointers.take(this.#screen.mode.size[0] / 500),
    }
  }

  /** Its bot's frame for the next tick of `run`, if a bot plays it. Online, the rules know it by another `index`. */
  askBot(run: Run, index = this.index): Frame | undefined {
    const bot = this.#bot ?? this.standIn
    if (!bot) return
    if (this.#playing?.bot !== bot || this.#playing.run !== run)
      this.#playing = { bot, run, next: seat(bot, run, index) }
    return this.#playing.next() ?? {}
  }

  /** Drops the presses and paths since the last tick: those made while time stood still are not for the game. */
  forget(): void {
    this.#presses = []
    this.pointers.forget()
  }

  #value(action: string): number {
    let most = 0
    for (const { actions, level } of this.#held.values())
      if (actions.includes(action)) most = Math.max(most, level)
    return most
  }
}
