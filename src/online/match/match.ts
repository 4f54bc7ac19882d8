// A room as one client sees it: the lobby, the requests, and one round after another.
import type { Bot } from '../../core/run/bot.ts'
import { createRun } from '../../core/run/run.ts'
import type { Game, Run } from '../../core/types/game.ts'
import type { Frame } from '../../core/types/input.ts'
import type { Emitted } from '../../core/types/run.ts'
import { checkText, fail, oneOf } from '../../math/check.ts'
import { fromText } from '../../replay/base64.ts'
import { record } from '../../replay/record.ts'
import type { OnlineError } from '../error.ts'
import type { Hello, Lobby, Member, Result, ServerMessage, Start } from '../room-protocol.ts'
import { checkCount } from './checks.ts'
import { Events } from './events.ts'
import { errorOf, Link, type LinkSettings } from './link.ts'
import { endOf } from './played.ts'
import { Round } from './round.ts'
import { seatsOf } from './seats.ts'
import type { Match, MatchEvents, MatchResult, RoomSeat, Watcher } from './types.ts'

interface Entrance {
  line: Pick<LinkSettings, 'address' | 'open' | 'timeout' | 'patience'>
  hello: Hello
  /** A run at tick 0, to show until there is a match. */
  idle: Run
  bot: Bot | undefined
  /** It is aborted to leave, and when the client is out of the room. */
  life: AbortController
  entered(match: Match): void
  refused(error: unknown): void
}

export class RoomClient implements Match {
  readonly game: Game
  room = ''
  players: readonly (RoomSeat | undefined)[] = []
  error: OnlineError | undefined
  run: Run
  watcher: Watcher | undefined
  effects: readonly Emitted[] = []
  kept: Run['kept'] = []
  corrected = false
  result: MatchResult | undefined
  readonly #entrance: Entrance
  readonly #link: Link
  readonly #events = new Events()
  #you = -1
  #lobby!: Lobby
  /** Whether the next match to start has not begun without this client. */
  #fresh = false
  #round: Round | undefined
  /** The match whose result has been told, and its replay as the server has it. */
  #judged: { match: number; replay?: string } | undefined
  #kept: Run['kept'] = []
  /** What the next step is to throw. */
  #thrown: { error: unknown } | undefined

  constructor(entrance: Entrance) {
    const { line, idle, life } = entrance
    this.#entrance = entrance
    this.game = idle.game
    this.run = idle
    this.#link = new Link({
      ...line,
      hello: () => this.#hello(),
      hear: (message) => this.#hear(message),
      play: (bytes) => this.#round?.receive(bytes),
      lost: () => {
        this.#fresh = false
        this.#round?.rollback?.reconnect()
        this.#changed()
      },
      ended: (error) => {
        this.error = error
        life.abort(error)
        this.#events.emit('error', error, () => this.#throwNext(error))
      },
    })
    life.signal.addEventListener('abort', () => {
      this.#link.send({ type: 'leave' })
      this.#link.close()
      this.#round?.close()
      this.#changed()
      entrance.refused(life.signal.reason)
    })
  }

  get #me(): Member | undefined {
    return this.#lobby.members.find(({ id }) => id === this.#you)
  }

  get seat(): number | undefined {
    return this.seats[0]
  }

  get seats(): readonly number[] {
    return this.#me?.seats ?? []
  }

  get least(): number {
    return this.#lobby.least
  }

  get spectators(): number {
    return this.#lobby.members.filter(({ seats }) => !seats.length).length
  }

  get host(): boolean {
    return this.#lobby.host === this.#you
  }

  get ready(): boolean {
    return !!this.#me?.ready
  }

  get phase(): Match['phase'] {
    if (this.#round) return this.#round.phase
    if (this.#judged) return this.#judged.replay && !this.result ? 'loading' : 'over'
    return this.#lobby.phase === 'playing' && !this.#fresh ? 'loading' : 'lobby'
  }

  get connection(): Match['connection'] {
    return this.#link.state
  }

  get ping(): number {
    return this.#round?.ping || this.#link.ping
  }

  get confirmed(): Match['confirmed'] {
    const run = this.#round?.rollback?.confirmedRun ?? (this.result && this.run)
    return run?.tick ? { tick: run.tick, hash: run.hash() } : { tick: 0, hash: 0 }
  }

  step(frame: Frame = {}): number {
    const thrown = this.#thrown
    this.#thrown = undefined
    if (thrown) throw thrown.error
    if (typeof frame !== 'object' || !frame) fail('step', "a frame such as { down: ['left'] }", frame)
    const { seats } = this
    const frames: (Frame | undefined)[] = []
    for (const seat of seats) frames[seat] = frame.players?.[seat]
    if (!frame.players && seats.length) frames[seats[0]] = frame
    const { bots, botsBy } = this.#lobby
    const round = this.connection === 'closed' ? undefined : this.#round
    const stepped = round?.step(frames, this.#entrance.bot, botsBy === this.#you ? bots : [])
    this.effects = stepped?.effects ?? []
    this.corrected = !!stepped?.corrected
    this.kept = this.#kept.splice(0)
    return stepped?.ticks ?? 0
  }

  async replay(): Promise<Uint8Array<ArrayBuffer>> {
    if (this.#judged?.replay) return fromText(this.#judged.replay)
    const run = this.#round?.rollback?.confirmedRun
    if (!run) throw new Error('replay: no match has started yet.')
    return record(run).bytes()
  }

  setReady(ready: boolean): void {
    oneOf('setReady', ready, [true, false])
    this.#link.request({ type: 'ready', ready })
  }

  setSeats(count: number): void {
    this.#link.request({ type: 'seats', count: checkCount('setSeats', this.game, count) })
  }

  setName(name: string): void {
    this.#link.request({ type: 'name', name: checkText('setName', name) })
  }

  setBots(count: number): void {
    checkCount('setBots', this.game, count)
    if (count && !this.#entrance.bot)
      throw new Error('setBots: there is no bot. Give one to join, as { bot }.')
    this.#link.request({ type: 'bots', count })
  }

  rematch(): void {
    if (this.phase === 'over') this.setReady(true)
  }

  on<Name extends keyof MatchEvents>(name: Name, listener: (event: MatchEvents[Name]) => void): () => void {
    return this.#events.on(name, listener)
  }

  leave(): void {
    this.#entrance.life.abort()
  }

  #changed(): void {
    this.#events.emit('change', undefined)
  }

  #refuse(refusal: NonNullable<Result['error']>): void {
    this.#events.emit('refused', errorOf(refusal), () => console.warn(refusal.message))
  }

  #throwNext(error: unknown): void {
    this.#thrown = { error }
  }

  #hello(): Hello {
    const { hello } = this.#entrance
    if (!this.#lobby) return hello
    const { room, ready, seats } = this
    const round = this.#round
    const resume = round?.rollback && { match: round.id, tick: round.rollback.reconnect() }
    const name = this.#me?.name || hello.name
    return { ...hello, room, existing: true, quick: false, name, ready, seats: seats.length, resume }
  }

  #hear(message: ServerMessage): void {
    const round = 'match' in message && message.match === this.#round?.id ? this.#round : undefined
    switch (message.type) {
      case 'welcome': {
        const { assets, progress } = this.run
        this.room = message.room
        this.#you = message.you
        if (!this.#lobby) this.run = createRun(this.game, { options: message.options, assets, progress })
        break
      }
      case 'lobby':
        this.#enter(message)
        break
      case 'start':
        if (message.resumed) round?.resume()
        else this.#start(message)
        break
      case 'proved':
        round?.prove()
        break
      case 'give':
        round?.give()
        break
      case 'desync':
        round
          ?.inquire(message)
          .then(
            (report) => this.#events.emit('desync', report, () => console.error(report.message)),
            console.error,
          )
        break
      case 'evidence':
        round?.hear(message.data)
        break
      case 'result':
        this.#judge(message).catch((error) => this.connection === 'closed' || this.#throwNext(error))
        break
      case 'refused':
        this.#refuse(message)
    }
  }

  #enter(lobby: Lobby): void {
    if (!this.#lobby) this.#events.open()
    this.#lobby = lobby
    this.players = seatsOf(lobby, this.#you)
    if (lobby.phase === 'waiting') this.#fresh = true
    this.#link.sendRequests()
    this.#changed()
    this.#entrance.entered(this)
  }

  #start(start: Start): void {
    const fresh = this.#fresh
    this.#fresh = false
    this.#round?.close()
    this.#judged = this.result = undefined
    this.#round = new Round(start, this.run, fresh, {
      send: (message) => this.#link.send(message),
      watcher: () => this.watcher,
      begin: (run) => this.#show(run),
      over: () => {
        this.#events.emit('over', this.run)
        this.#changed()
      },
      keep: (kept) => {
        if (this.seats.length) this.#kept.push(...kept)
      },
      threw: (error) => this.#throwNext(error),
    })
    if (!fresh) this.#changed()
  }

  async #judge({ match, verified, error }: Result): Promise<void> {
    if (this.#judged?.match === match) return
    const judged = { match, replay: verified?.replay }
    this.#judged = judged
    if (this.#round?.id === match && this.#round.rollback) this.#round.finish(verified?.hash)
    else {
      // It ended while this client was on its way back, as in a reload.
      this.#round?.close()
      this.#round = undefined
      const { signal } = this.#entrance.life
      const run = verified && (await endOf(fromText(verified.replay), this.run, signal))
      if (this.#judged !== judged) return
      if (run) this.#show(run)
      this.#events.emit('over', this.run)
    }
    if (verified) {
      const { ticks, score, over, hash } = verified
      this.result = { ticks, score, over, hash }
      this.#events.emit('result', this.result)
    }
    if (error) this.#refuse(error)
    this.#changed()
  }

  #show(run: Run): void {
    this.run = run
    this.#events.emit('start', run)
    this.#changed()
  }
}
