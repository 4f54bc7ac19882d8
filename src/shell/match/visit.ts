import type { Options } from '../../core/types/options.ts'
import type { OnlineError } from '../../online/error.ts'
import type { Desync, Match } from '../../online/match/types.ts'
import { showMatch } from '../../online/show/show.ts'
import type { Server } from '../../online/types.ts'
import { setFragment } from '../link.ts'
import type { Visit } from '../online.ts'
import type { Session } from '../session.ts'
import type { Context, RoomPanel, Stay } from './context.ts'
import { writeRoomLink } from './link.ts'
import { lobby } from './lobby.ts'
import { followSeats, pingMeter } from './news.ts'
import { difference, ending, menu } from './screens.ts'
import { trouble } from './trouble.ts'
import type { MatchWords } from './words.ts'

/** Holds a shell in a room: keeps the match on show and the screen in step with it, until the player leaves. */
export class RoomVisit implements Visit, Stay {
  readonly session: Session
  readonly server: Server
  readonly words: MatchWords
  readonly match: Match
  readonly quick: boolean
  readonly hasBot: boolean
  /** The room's part of the page's address. */
  readonly fragment: string
  watches = false
  unverified = false
  /** Whether the player has left the end of the last match for the lobby. */
  #movedOn = false
  #desync: Desync | undefined
  #panel: RoomPanel | undefined
  /** What the panel was made for. */
  #drawn = ''
  #takeOff: (() => void) | undefined
  /** These undo all that the visit has done to the page. */
  readonly #undo: (() => void)[]

  /** `thrownOut` is called, once the shell is back at its prompt, if the server ends the visit. */
  constructor(
    { session, server, words }: Context,
    match: Match,
    quick: boolean,
    thrownOut: (error: OnlineError) => void,
  ) {
    const { player, view } = session
    this.session = session
    this.server = server
    this.words = words
    this.match = match
    this.quick = quick
    this.hasBot = !!player.lobby.standIn
    this.fragment = writeRoomLink(player.game, match)
    const [meter, refreshMeter] = pingMeter(this)
    const tellNews = followSeats(this)
    this.#undo = [
      match.on('change', () => {
        tellNews()
        this.#follow()
      }),
      match.on('start', () => this.#begin()),
      match.on('desync', (desync) => {
        this.#desync = desync
        player.pause()
        this.#follow()
      }),
      match.on('refused', (error) => {
        if (this.screen === 'over' && !match.result) this.unverified = true
        else view.notify(trouble(this, error))
        this.#follow()
      }),
      match.on('error', (error) => this.leave().then(() => thrownOut(error))),
      player.on('frame', refreshMeter),
      player.on('seats', () => queueMicrotask(() => this.#panel?.update?.())),
      // Whatever puts another round on show, the page's own code too, takes the player out of the room.
      player.on('start', () => {
        if (player.online || session.viewer) return
        this.#end()
        session.redraw()
      }),
      player.on('destroy', () => this.#end()),
      () => meter.remove(),
      () => view.frame.classList.remove('online'),
    ]
    session.visit = this
    view.status.append(meter)
    view.frame.classList.add('online')
    setFragment(this.fragment)
    this.#begin()
  }

  get screen(): Visit['screen'] {
    const { phase, run } = this.match
    if (this.#desync) return 'room'
    if (phase === 'playing') return this.session.player.paused ? 'pause' : 'play'
    return phase === 'over' && run.tick && !this.#movedOn ? 'over' : 'room'
  }

  panel(): RoomPanel | undefined {
    const dismiss = (): void => {
      this.#desync = undefined
      this.session.player.resume()
      this.#follow()
    }
    const make = { room: lobby, pause: menu, over: ending, play: undefined }[this.screen]
    // A lobby that is made again would lose a name that is being typed.
    if (this.#drawn !== this.#due || make !== lobby)
      this.#panel = this.#desync ? difference(this, this.#desync, dismiss) : make?.(this)
    this.#drawn = this.#due
    this.#panel?.update?.()
    return this.#panel
  }

  replay(): Promise<Uint8Array<ArrayBuffer>> {
    return this.match.replay()
  }

  show(): void {
    const { player } = this.session
    if (!player.online) this.#takeOff = showMatch(player, this.match)
  }

  toLobby(): void {
    this.#movedOn = true
    this.#follow()
  }

  leave = (): Promise<void> => {
    const { session, match } = this
    this.#end()
    return session.round('prompt', match.run.options as Options)
  }

  get #due(): string {
    return this.#desync ? 'desync' : this.screen
  }

  /** Goes to a run that has begun, from wherever the player is. */
  #begin(): void {
    const { session, match } = this
    this.#movedOn = this.unverified = false
    session.change(() => {
      session.stopWatching()
      this.show()
      if (match.phase === 'playing') session.player.resume()
    })
  }

  #follow(): void {
    if (this.#drawn === this.#due) this.#panel?.update?.()
    else if (this.session.screen === this.screen) {
      if (this.#drawn === 'room' && this.screen === 'pause') this.session.player.resume()
      this.session.redraw()
    }
  }

  #end(): void {
    if (this.session.visit !== this) return
    this.session.visit = undefined
    for (const undo of this.#undo) undo()
    this.#takeOff?.()
    this.match.leave()
    if (location.hash === this.fragment) setFragment('')
  }
}
