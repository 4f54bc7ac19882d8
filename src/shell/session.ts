import type { Player } from '../browser/player.ts'
import type { LocalSeat } from '../browser/seat.ts'
import type { Run, Tables } from '../core/types/game.ts'
import type { Options } from '../core/types/options.ts'
import { playersIn } from '../replay/players.ts'
import { type Contest, current, isRanked } from './contest.ts'
import { KeyLabels } from './key-labels.ts'
import type { Online, Visit } from './online.ts'
import { createSaves, type Saves } from './saves/index.ts'
import type { ModeNotes, ShellSettings } from './settings.ts'
import { Store } from './store.ts'
import type { Panel, ShellView } from './view.ts'
import { nameOf, saveFault, spell, type Vocabulary } from './words.ts'

type Saving = NonNullable<ModeNotes['saves']>

export type Screen = 'loading' | 'prompt' | 'play' | 'pause' | 'over' | 'watch' | 'error' | 'room'

/** What one shell knows. The screen follows from the player, so code that pauses or restarts it is obeyed. */
export class Session {
  readonly player: Player<object, Tables>
  readonly view: ShellView
  readonly settings: ShellSettings
  readonly store: Store
  readonly saves: Saves
  /** These hear that the list of saves has changed. */
  readonly saveListeners: (() => void)[] = []
  readonly words: Vocabulary
  readonly keyLabels: KeyLabels
  /** The controls of the replay being watched, and the round that was on show before it. */
  viewer: (Panel & { before?: Run }) | undefined
  /** Shows the screen that is due, afresh. */
  redraw: () => void = () => {}
  /** The index of the seat that last pressed a key or a button. */
  lastSeat = 0
  /** With a server: settles when `online` is there. */
  joined: Promise<void> | undefined
  online: Online | undefined
  /** The online room that the player is in. */
  visit: Visit | undefined
  /** Whether the shell has been destroyed. */
  ended = false
  #contest: Contest | undefined
  #changing = 0
  /** Whether the shell has stopped time for a reason of its own, and not for a screen. */
  #held = false
  /** The options of the last prompt, to go back to from a mode that has none. */
  #prompted: Options | undefined

  constructor(player: Player, view: ShellView, settings: ShellSettings, words: Vocabulary) {
    this.player = player
    this.view = view
    this.settings = settings
    this.words = words
    this.keyLabels = new KeyLabels(words)
    this.store = new Store(player.game.id)
    this.saves = createSaves(player, {
      when: (run) => this.#savingOf(run) !== 'off' && this.playing(run),
      // A save holds no rival and no day, so of the contests only a ranked round could be continued.
      borrowed: () => isRanked(this.contest),
      changed: () => {
        for (const listener of this.saveListeners) listener()
      },
      failed: (error) => view.notify(`${words.notSaved} ${saveFault(error, words)}`),
    })
  }

  get screen(): Screen {
    const { run, error, paused } = this.player
    if (this.#changing) return 'loading'
    if (error !== undefined) return 'error'
    if (!run) return 'loading'
    if (this.viewer) return 'watch'
    if (this.visit) return this.visit.screen
    if (run.over) return 'over'
    if (!paused) return 'play'
    return run.tick ? 'pause' : 'prompt'
  }

  /** Whether the round has come to a stop by itself: at its end, or at an error. */
  get stopped(): boolean {
    return this.screen === 'over' || this.screen === 'error'
  }

  /** Whether the player has a round under way, on show or behind a replay. */
  get midRound(): boolean {
    const run = this.viewer ? this.viewer.before : this.player.run
    return !!run?.tick && !run.over && this.screen !== 'error' && this.playing(run)
  }

  /** Whether a key, the bar's button or a hidden tab would open the pause screen now. */
  get pausable(): boolean {
    return this.screen === 'play' && this.shows('pause') && this.playing(this.player.run)
  }

  /** What the mode on show offers of saving. */
  get saving(): Saving {
    return this.visit ? 'off' : this.#savingOf(this.player.run)
  }

  /** Whether the round on show has a replay. One whose save came from older rules has none. */
  get recorded(): boolean {
    return !!this.player.run?.tape
  }

  /** How many play the round on show: the most so far. */
  get players(): number {
    const { run, seats } = this.player
    if (seats.length < 2) return 1
    const now = Math.max(run.game.players?.[0] ?? 1, seats.filter((seat) => seat.present).length)
    return run.tick && run.tape ? playersIn(run.tape) : now
  }

  /** The seat whose controls the help lists, and the dialog opens at. */
  get seat(): LocalSeat {
    const { seats } = this.player
    return seats[this.lastSeat] ?? seats[0]
  }

  get modes(): string[] {
    return Object.keys(this.player.game.modes ?? {})
  }

  get title(): string {
    const { game } = this.player
    return this.settings.title ?? (game.modes ? undefined : game.title) ?? spell(game.id)
  }

  get notes(): ModeNotes {
    return this.#notesOf(this.player.run?.options.mode)
  }

  /** Whether the mode on show ends with a score, and so has bests and challenges. */
  get scored(): boolean {
    const { over, score } = this.player.run.game
    return !!(over && score)
  }

  /** Whether the mode on show has a leaderboard. */
  get ranks(): boolean {
    return !!this.joined && !!this.player.run && this.scored && !this.visit
  }

  /** Whether the mode on show can be played online. */
  get meets(): boolean {
    return !!this.settings.server && (this.player.run?.game.players?.[1] ?? 1) > 1 && !this.visit
  }

  /** Whether the bar offers online play now, as the mode has no prompt to do so. */
  get meetsFromBar(): boolean {
    const busy = (): boolean => !!this.notes.playing && this.playing(this.player.run)
    return this.meets && this.screen === 'play' && !this.shows('prompt') && !busy()
  }

  /** The contest that the round on show belongs to. */
  get contest(): Contest | undefined {
    const { run } = this.player
    const contest = this.#contest
    const same =
      run &&
      contest &&
      !this.visit &&
      (contest.seed ?? run.seed) === run.seed &&
      JSON.stringify(contest.options) === JSON.stringify(run.options)
    // Code that restarts on the same seed starts from the player's own progress.
    return same && (this.viewer || this.player.borrowed.has(run)) ? contest : undefined
  }
  set contest(contest: Contest) {
    this.#contest = contest
  }

  /** A mode's name as players see it. */
  modeName(mode: string): string {
    return nameOf(this.words, mode, this.player.game.modes?.[mode]?.title)
  }

  /** What a round with these options is called: by its mode or, in a game of one, by the game. */
  nameFor({ mode }: Options): string {
    return this.player.game.modes ? this.modeName(`${mode}`) : this.title
  }

  /** Whether a run is in play, and not in menus of the game's own. */
  playing(run: Run): boolean {
    return this.#notesOf(run.options.mode).playing?.(run.state) ?? true
  }

  /** Whether the mode on show has asked for a screen. A contest and a match need their start and their verdict. */
  shows(screen: 'prompt' | 'pause' | 'end'): boolean {
    return (
      (this.notes.screens?.includes(screen) ?? true) || (screen !== 'pause' && !!(this.contest ?? this.visit))
    )
  }

  /** Stops time until the next `release`. */
  hold(): void {
    this.player.pause()
    this.#held = true
  }

  /** Lets time go on after `hold`, unless the mode has a screen to wait at. */
  release(): void {
    const { screen, player } = this
    if (screen === 'prompt' && this.shows(screen) && !this.contest) this.#prompted = player.run.options
    if (!this.#held || screen === 'loading') return
    this.#held = false
    const waits =
      screen === 'prompt'
        ? this.shows(screen)
        : screen !== 'pause' || (this.shows(screen) && this.playing(player.run))
    if (!waits) player.resume()
  }

  /** Runs `change` with no screen shown on the way, then shows the one that is due. */
  async change(change: () => unknown): Promise<void> {
    this.#changing++
    try {
      await change()
    } finally {
      this.#changing--
      if (!this.ended) this.redraw()
    }
  }

  /** Starts a new round, and plays it at once, or waits at the prompt: if the mode has one or, for `menu`, always. */
  round(
    then: 'play' | 'prompt' | 'menu',
    options: Partial<Options> | undefined,
    contest?: Contest,
  ): Promise<void> {
    const { player } = this
    return this.change(async () => {
      this.stopWatching()
      this.#contest = contest && current(contest)
      player.pause()
      this.#held = then === 'prompt'
      const { seed, progress } = this.#contest ?? this.settings
      await player.restart({ seed, options, progress })
      if (then === 'play') player.resume()
    })
  }

  /** Plays the same kind of round again: a contest keeps its seed, until its day is over. */
  again(): Promise<void> {
    return this.round('play', this.player.run?.options, this.contest)
  }

  /** Leaves any contest, and goes to the prompt or, in a mode with menus of its own, to those. */
  menu(): Promise<void> {
    return this.notes.playing ? this.round('prompt', this.player.run?.options) : this.chooseMode()
  }

  /** Goes to a prompt with the other modes, from a mode that may have none. */
  chooseMode(): Promise<void> {
    const { run } = this.player
    const prompts = (mode: unknown): boolean => this.#notesOf(mode).screens?.includes('prompt') ?? true
    if (prompts(run?.options.mode) || this.modes.length < 2) return this.round('prompt', run?.options)
    const mode = this.modes.find(prompts)
    return this.round('menu', this.#prompted ?? (mode ? { mode } : run?.options))
  }

  /** Goes to the prompt of a contest. */
  enter(contest: Contest): Promise<void> {
    return this.round('prompt', contest.options, contest)
  }

  /** Gives the controls back to the player, if a replay has them. */
  stopWatching(): void {
    if (!this.viewer) return
    this.viewer = this.player.source = undefined
    this.player.speed = 1
  }

  /** Opens a panel over the screen, which comes back with `redraw`. Play waits. */
  interrupt(panel: Panel): void {
    if (this.ended) return
    if (this.screen === 'play' || this.screen === 'watch') this.hold()
    this.view.open(panel, this.view.mayFocus)
  }

  #savingOf({ options, game }: Run): Saving {
    return this.#notesOf(options.mode).saves ?? (game.progress ? 'slots' : 'automatic')
  }

  #notesOf(mode: unknown): ModeNotes {
    return { ...this.settings, ...this.settings.modes?.[`${mode}`] }
  }
}
