import { modeOf } from '../core/definition/modes.ts'
import { resolveOptions } from '../core/definition/options.ts'
import { checkSettings } from '../core/definition/settings.ts'
import { commandText, MOST_COMMANDS } from '../core/input/commands.ts'
import { createRun } from '../core/run/run.ts'
import type { Controls, Effect, Game, Run, Stage } from '../core/types/game.ts'
import type { Device, Frame } from '../core/types/input.ts'
import { oneOf } from '../math/check.ts'
import type { Input } from './input/input.ts'
import type { PageSeat } from './input/page-seat.ts'
import type { Seating } from './input/seating.ts'
import { type Assets, load } from './loading.ts'
import type { Online, Player, RoundSettings } from './player.ts'
import { readProgress, writeProgress } from './progress.ts'
import type { Screen } from './screen.ts'

/** The {@link Player} of `mount`: it holds the round on show. Its public methods can be passed as listeners. */
export class PagePlayer implements Player {
  readonly game: Game
  readonly stage: Stage
  readonly input: Input
  readonly root: HTMLElement
  readonly field: HTMLElement
  run!: Run
  ready!: Promise<void>
  paused = false
  speed = 1
  error: unknown
  source: Player['source']
  online: Online | undefined
  /** What the round is waiting for. Meanwhile time stands still. */
  loading: Promise<Assets> | undefined
  readonly #screen: Screen
  #options: RoundSettings['options']
  /** Whether the last tick is shown as it is, as no next one is on its way. */
  #still = true
  #destroyed = false
  /** The commands that wait for a tick, by seat. */
  commands: unknown[][] = []
  readonly borrowed = new WeakSet<Run>()

  constructor(game: Game, screen: Screen, input: Input) {
    this.game = game
    this.stage = screen.stage
    this.input = input
    this.root = screen.root
    this.field = screen.field
    this.#screen = screen
    this.stage.player = this
  }

  get renderer(): Player['renderer'] {
    return this.#screen.renderer
  }
  get device(): Device {
    return this.input.device
  }
  get active(): boolean {
    return this.input.active
  }
  get lobby(): Seating {
    return this.input.seating
  }
  get seats(): PageSeat[] {
    return this.lobby.seats
  }
  get controls(): Controls {
    return this.seats[0].controls
  }
  get bindings(): Controls {
    return this.seats[0].bindings
  }
  set bindings(bindings: Controls) {
    this.seats[0].bindings = bindings
  }
  get touch(): boolean {
    return this.input.showsTouch
  }
  set touch(shown: boolean) {
    this.input.touch = shown
  }

  on: Player['on'] = (event, listener) => this.stage.on(event, listener)
  point: Player['point'] = (event) => this.input.pointers.add(event)
  advance: Player['advance'] = (run, frame) => run.step(frame)
  send = (command: unknown, seat = this.online?.seats[0] ?? 0): void => {
    oneOf('the seat of a command', seat, [...this.seats.keys()])
    this.commands[seat] ??= []
    this.commands[seat].push(JSON.parse(commandText(command)))
  }
  pause = (): void => this.#setPaused(true)
  resume = (): void => this.#setPaused(false)

  step = (): void => {
    this.tick()
    this.#still = true
  }

  show = (run: Run): void => {
    this.enter(run.game)
    this.run = run
    if (!run.tick) run.tape ??= []
    this.#still = true
    this.input.forget()
    this.commands = []
    this.guard(() => {
      for (const effect of Object.values<Effect>(run.game.effects ?? {}).flat()) effect.prepare?.(this.stage)
      this.stage.send('start', run)
    })
  }

  restart = (settings: RoundSettings = {}): Promise<void> => {
    checkSettings('restart', settings, 'seed options progress', 'open')
    const { seed = Math.floor(Math.random() * 1e9), options, progress } = settings
    const mode = modeOf(this.game, options ?? this.#options)
    this.#options = resolveOptions(mode.options, options ?? this.#options)
    const begin = (assets?: Assets): void => {
      const run = createRun(mode, {
        seed,
        options: this.#options,
        assets,
        progress: progress ?? readProgress(mode),
      })
      if (progress) this.borrowed.add(run)
      this.show(run)
    }
    this.enter(mode)
    this.ready = new Promise((resolve) => {
      // With no assets the run is there at once, though time waits for what its effects load.
      if (!mode.assets) this.guard(begin)
      const off = this.on('destroy', resolve)
      this.load(mode, (assets) => mode.assets && begin(assets)).then(() => resolve(off()))
    })
    return this.ready
  }

  destroy = (): void => {
    if (this.#destroyed) return
    this.#destroyed = true
    this.stage.send('destroy')
    this.#screen.remove()
  }

  /** Runs one tick, on what the devices have done since the last. */
  tick(): void {
    if (this.loading || this.online) return
    this.guard(() => {
      const { run, stage } = this
      const ended = run.over
      const live = this.#liveFrame(!ended && !this.source)
      const frame = this.source && !ended ? this.source() : live
      this.#still = ended || !frame
      // With no frame the run stands, but effects go on ageing.
      if (frame) {
        if (this.source || this.borrowed.has(run)) this.advance(run, frame)
        else this.#advanceAndKeep(run, frame)
        stage.perform(run)
      } else stage.send('tick', run)
      if (!ended && run.over) stage.send('over', run)
    })
  }

  /** Draws the run, `between` its last two ticks. */
  draw(between: number): void {
    this.guard(() => {
      this.#screen.fit()
      this.stage.device = this.source ? undefined : this.device
      const { online } = this
      if (!this.loading) this.#screen.draw(this.run, online?.between ?? between, online?.still ?? this.#still)
    })
  }

  /** What people, bots and `send` have for this tick; nothing while a round that is `played` lacks players. */
  #liveFrame(played: boolean): Frame | undefined {
    const { input, lobby, run } = this
    if (played && lobby.missing) return void input.forget()
    const players = input.takeFrames().map((own, i) => {
      const seat = this.seats[i]
      if (!seat.present) return undefined
      const frame = (played && seat.askBot(run)) || own
      const { commands = [] } = frame
      const sent = this.commands[i]?.splice(0, MOST_COMMANDS - commands.length)
      return sent?.length ? { ...frame, commands: [...commands, ...sent] } : frame
    })
    return lobby.shared ? { players } : players[0]
  }

  /** Runs a person's tick. The functions that it gives to `keep` see what any tab has stored by now. */
  #advanceAndKeep(run: Run, frame: Frame): void {
    run.stored = () => readProgress(run.game)
    try {
      this.advance(run, frame)
    } finally {
      run.stored = undefined
    }
    for (const fields of run.kept) if (!writeProgress(run.game, fields)) this.stage.send('unkept')
  }

  /** Makes ready for a round of `mode`. */
  enter(mode: Game): void {
    this.#screen.enter(this.online?.enter(mode) ?? mode)
    this.lobby.enter()
    this.loading = this.error = undefined
  }

  /** Loads what a mode needs, and hands it to `then` unless another round is started first. */
  async load(mode: Game, then: (assets: Assets) => void): Promise<void> {
    let loading: Promise<Assets> | undefined
    this.guard(() => {
      const assets = load(mode, this.field, this.#screen.words.loading)
      if (assets instanceof Promise) this.loading = loading = assets
      else then(assets)
    })
    await loading?.then(
      (assets) => {
        if (this.loading !== loading) return
        this.loading = undefined
        this.guard(() => then(assets))
      },
      (error) => this.loading === loading && this.#stop(error),
    )
  }

  #setPaused(paused: boolean): void {
    if (paused === this.paused) return
    this.paused = paused
    this.input.forget()
    this.stage.send(paused ? 'pause' : 'resume')
  }

  /** Runs the author's code, unless the game has stopped. An error in it stops the game. */
  guard(work: () => void): void {
    try {
      if (!this.error && !this.#destroyed) work()
    } catch (error) {
      this.#stop(error)
    }
  }

  #stop(error: unknown): void {
    this.guard(() => {
      this.error = error || 'Error'
      const { stopped = 'The game has stopped.' } = this.#screen.words
      this.#screen.say(`${stopped}\n\n${(error as Error)?.message ?? error}`)
      console.error(error)
      this.stage.send('error', error)
    })
  }
}
