import type { Controls } from '../../core/types/game.ts'
import type { Device, Frame, PointerStep } from '../../core/types/input.ts'
import type { Screen } from '../screen.ts'
import { hasAttention } from './attention.ts'
import { checkControls } from './bindings.ts'
import type { PageSeat } from './page-seat.ts'
import type { PointerQueue } from './pointer-queue.ts'
import { Seating } from './seating.ts'

/** How far each pad control is pushed, by seat. Pads that have not joined are under `undefined`. */
export type PadLevels = ReadonlyMap<PageSeat | undefined, Map<string, number>>

/** What the devices are doing, and the seats that they feed. */
export class Input {
  readonly screen: Screen
  readonly seating: Seating
  /** Whether on-screen controls show, if that has been chosen. */
  touch: boolean | undefined
  device: Device = matchMedia('(pointer:coarse)').matches ? 'touch' : 'keyboard'
  /** The levels of the pads in this frame, whichever game they go to. */
  pads: PadLevels = new Map()
  /** These hear each frame's `pads` before anything else does, and may delete from them. */
  readonly padListeners: ((time: number) => void)[] = []
  /** These hear each key that goes down in the page, before the game does. One that returns true is the last. */
  readonly keyListeners: ((event: KeyboardEvent) => unknown)[] = []
  /** These hear the mouse, a pen or a finger act on the picture. */
  readonly pointerListeners: ((event: PointerStep) => void)[] = []

  constructor(screen: Screen, touch?: boolean) {
    this.screen = screen
    this.seating = new Seating(screen)
    this.touch = touch
  }

  get active(): boolean {
    return hasAttention(this.screen.root)
  }

  get showsTouch(): boolean {
    return this.touch ?? this.device === 'touch'
  }

  /** The seat of the mouse and touch. */
  get home(): PageSeat {
    return this.seating.home
  }

  get pointers(): PointerQueue {
    return this.home.pointers
  }

  /** The seat that a key belongs to. */
  seatOf(code: string): PageSeat | undefined {
    return this.seating.seatOf(code)
  }

  /** The actions that a key is bound to at its seat. */
  actionsOf(code: string): string[] {
    return this.seatOf(code)?.actionsOf(code) ?? []
  }

  /** Says what an on-screen control holds now. A finger on one is a player, who joins as the keyboard would. */
  hold(source: string, actions: readonly string[], level: number): void {
    const { seating } = this
    if (level && seating.shared && this.device === 'touch' && this.home.keyboard === undefined)
      seating.join(0)
    this.release(source, level ? this.home : undefined)
    if (level) this.home.hold(source, actions, level)
  }

  /** Lets go of what a key or a finger holds, at every seat but one. */
  release(source: string, but?: PageSeat): void {
    for (const seat of this.seating.seats) if (seat !== but) seat.hold(source, [], 0)
  }

  /** How far a key or pad control is pushed for this game at any seat, bound or not. */
  levelOf(code: string): number {
    return Math.max(...this.seating.seats.map((seat) => seat.levelOf(code)))
  }

  /** Each seat's next frame. It fails for misnamed keys, since an error in a tick shows on the game's screen. */
  takeFrames(): Frame[] {
    const { controls, keyboards = [] } = this.screen.mode
    checkControls(controls)
    for (const keys of keyboards) checkControls(keys as Controls, 'keyboards')
    return this.seating.seats.map((seat) => seat.takeFrame())
  }

  /** Drops the presses and paths since the last tick: those made while time stood still are not for the game. */
  forget(): void {
    for (const seat of this.seating.seats) seat.forget()
  }
}
