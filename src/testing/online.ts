import { loadAssets } from '../core/assets/load.ts'
import { modeOf } from '../core/definition/modes.ts'
import { checkSettings } from '../core/definition/settings.ts'
import { type Bot, seat } from '../core/run/bot.ts'
import { createRun, type RunSettings } from '../core/run/run.ts'
import type { Game, Run, Tables } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import { fail, finite, whole } from '../math/check.ts'
import { framesOfLog } from '../online/play/log.ts'
import { record } from '../replay/record.ts'
import { loadRun } from '../replay/save/load.ts'
import { saveRunNow } from '../replay/save/save.ts'
import { checkFrame, checkProgress } from './mistakes.ts'
import { Network, Peer, START } from './network.ts'
import { DesyncError, Referee } from './referee.ts'
import { playerCount } from './seating.ts'

/** Who plays a simulated match, and what the network does to them. The `seed` also decides the network's luck. */
// biome-ignore lint/suspicious/noExplicitAny: `OnlineSettings` alone fits any game
export interface OnlineSettings<State = any, T extends Tables = any> extends RunSettings<T> {
  /** A bot for each seat that is taken. Each has a client of its own. */
  bots: readonly Bot<State, T>[]
  /** The most ticks to play: 1,800 unless given. */
  ticks?: number
  /** The round trip to the server in milliseconds, or one for each bot: 100 unless given. */
  ping?: number | readonly number[]
  /** The most milliseconds that are added to a message's way: 20 unless given. */
  jitter?: number
  /** How many times a connection stands still, for up to three seconds: once unless given. */
  stalls?: number
  /** How many times a connection is lost: once unless given. About half of them reload the page too. */
  drops?: number
  /** How many of the bots, from the last, join in mid-match: none unless given. */
  lateJoins?: number
}

/** A simulated match in which all clients agreed. */
// biome-ignore lint/suspicious/noExplicitAny: `OnlineResult` alone is of any game
export interface OnlineResult<State = any> {
  /** The final state. */
  state: State
  score: number
  ticks: number
  /** Whether the round was played to its end. */
  over: boolean
  /** The match as a replay file. */
  replay: Uint8Array
  /** For each bot's client: how often it corrected its picture, and the bytes that it sent and received. */
  clients: { corrections: number; sent: number; received: number }[]
}

/** The longest stall and the longest wait for a new connection, in milliseconds. */
const STALL = 3000
const OUTAGE = 1000

function planOf(
  mode: Game,
  settings: OnlineSettings,
): Required<Omit<OnlineSettings, keyof RunSettings>> & { ping: number[] } {
  const { bots, ticks = 1800, ping = 100, jitter = 20, stalls = 1, drops = 1, lateJoins = 0 } = settings
  if (!Array.isArray(bots) || bots.some((bot) => typeof bot !== 'function'))
    fail('playOnline bots', 'a list of functions from the state to a frame', bots)
  playerCount('the number of bots', mode, bots.length)
  if (Array.isArray(ping) && ping.length !== bots.length) fail('playOnline ping', 'one for each bot', ping)
  return {
    bots,
    ticks: whole('playOnline ticks', ticks),
    ping: bots.map((_, i) => finite('playOnline ping', Array.isArray(ping) ? ping[i] : ping, 0)),
    jitter: finite('playOnline jitter', jitter, 0),
    stalls: whole('playOnline stalls', stalls),
    drops: whole('playOnline drops', drops),
    lateJoins: whole('playOnline lateJoins', lateJoins, 0, bots.length - 1),
  }
}

/** One simulated match, with its troubles. */
class Trial {
  readonly #mode: Game
  readonly #start: RunSettings
  readonly #plan: ReturnType<typeof planOf>
  readonly #network: Network
  readonly #peers: Peer[] = []
  readonly referee = new Referee((tick) => this.#replay(tick).state)

  constructor(mode: Game, start: RunSettings, plan: ReturnType<typeof planOf>) {
    this.#mode = mode
    this.#start = start
    this.#plan = plan
    this.#network = new Network(mode, start.seed)
  }

  async play(): Promise<OnlineResult> {
    const { bots, ticks, lateJoins } = this.#plan
    while (this.#peers.length < bots.length - lateJoins) this.#add(this.#fresh())
    for (const { time, happen } of this.#troubles()) {
      this.#passWhile(() => this.#network.now < time)
      await happen()
    }
    this.#passWhile(() => true)
    const run = this.#replay(ticks, (each) => this.referee.check('the replay', each))
    return {
      state: run.state,
      score: run.score,
      ticks: run.tick,
      over: run.over,
      replay: await record(run).bytes(),
      clients: this.#peers.map(({ corrections, sent, received }) => ({ corrections, sent, received })),
    }
  }

  /** What goes wrong and when, in order. All of it starts in the first three quarters of the match. */
  #troubles(): { time: number; happen(): Promise<void> | void }[] {
    const { ticks, stalls, drops, lateJoins } = this.#plan
    const { random } = this.#network
    const stall = (): void => random.pick(this.#peers).stall(random.float(0, STALL))
    const drop = async (): Promise<void> => {
      const peer = random.pick(this.#peers)
      if (random.chance(0.5)) peer.drop(random.float(0, OUTAGE))
      else peer.load(await this.#joining())
    }
    const join = async (): Promise<void> => this.#add(await this.#joining())
    const span = (750 * ticks) / (this.#mode.rate ?? 60)
    return [...Array(stalls).fill(stall), ...Array(drops).fill(drop), ...Array(lateJoins).fill(join)]
      .map((happen) => ({ time: START + random.float(0, span), happen }))
      .sort((a, b) => a.time - b.time)
  }

  /** Lets time pass, but not once every client has confirmed the end. */
  #passWhile(wanted: () => boolean): void {
    for (;;) {
      const playing = this.#peers.map(({ rollback }) => rollback.confirmedRun).filter((run) => !run.over)
      const least = Math.min(...playing.map((run) => run.tick))
      if (least >= this.#plan.ticks || !wanted()) return
      this.referee.forget(least)
      this.#network.pass(20)
    }
  }

  #fresh(): Run {
    return createRun(this.#mode, this.#start)
  }

  /** What a joiner starts from: mostly another client's save, and otherwise the start. */
  async #joining(): Promise<Run> {
    const { random } = this.#network
    if (random.chance(0.25)) return this.#fresh()
    const save = saveRunNow(random.pick(this.#peers).rollback.confirmedRun)
    return loadRun(this.#mode, save, { assets: this.#start.assets })
  }

  #add(start: Run): void {
    const { bots, ping, jitter } = this.#plan
    const index = this.#peers.length
    const onConfirm = (run: Run): void => this.referee.check(`seat ${index}`, run)
    const source = (run: Run): (() => Frame) => {
      const next = seat(bots[index], run, index)
      return () => checkFrame(next())
    }
    start.tape ??= []
    onConfirm(start)
    this.#peers.push(
      new Peer(this.#network, start, { seats: [index], ping: ping[index], jitter, source, onConfirm }),
    )
  }

  /** The server's log, played as its judge would. */
  #replay(ticks: number, onTick?: (run: Run) => void): Run {
    const run = this.#fresh()
    record(run)
    for (const frame of framesOfLog(run, this.#network.sequencer.log())) {
      if (run.tick >= ticks) break
      run.step(frame)
      onTick?.(run)
    }
    return run
  }
}

/**
 * Plays bots against each other over a simulated network, with no real time passing. Rejects with a
 * {@link DesyncError} unless every client, after every confirmed tick, has the state of the match's replay.
 */
export async function playOnline<State, T extends Tables>(
  game: Game<State, T>,
  settings: OnlineSettings<NoInfer<State>, NoInfer<T>>,
): Promise<OnlineResult<State>> {
  checkSettings(
    'playOnline',
    settings,
    'bots seed options assets progress ticks ping jitter stalls drops lateJoins',
  )
  const { seed, options, progress } = (settings ?? {}) as OnlineSettings
  const mode = modeOf(game as Game, options)
  checkProgress('playOnline progress', mode, progress)
  const plan = planOf(mode, (settings ?? {}) as OnlineSettings)
  const assets = settings.assets ?? (await loadAssets(mode))
  const trial = new Trial(mode, { seed, options, progress, assets } as RunSettings, plan)
  try {
    return await trial.play()
  } catch (error) {
    if (error instanceof DesyncError) error.replay = await record(trial.referee.odd!).bytes()
    throw error
  }
}
