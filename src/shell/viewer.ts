import type { Player } from '../browser/player.ts'
import { matchRules } from '../replay/match.ts'
import { createPlayback, type Playback } from '../replay/playback.ts'
import { record } from '../replay/record.ts'
import type { Replay } from '../replay/replay.ts'
import { button, dress, h, reason } from './dom.ts'
import { openOwn } from './elsewhere.ts'
import { writeReplayLink } from './link.ts'
import { explaining } from './message.ts'
import type { Session } from './session.ts'
import type { Panel } from './view.ts'
import { clock, type Vocabulary } from './words.ts'

const SPEEDS = [1, 2, 4, 0.25, 0.5]
/** The milliseconds of each frame that go to a seek, and to looking ahead. */
const SEEK_BUDGET = 12
const SCOUT_BUDGET = 2

/** What to say at the end of a replay. */
function verdict({ run, error }: Playback, { hashes }: Replay, words: Vocabulary): string | undefined {
  if (error !== undefined) return words.throwsNext(words.detail(reason(error)))
  if (run.hash() !== hashes.at(-1)) return words.endsOtherwise
}

/** Play, scrub, speed and close, for a playback that is on show. */
function controls(
  { player, view, words }: Session,
  playback: Playback,
  replay: Replay,
  close: () => void,
): Panel {
  const { run } = playback
  /** Where the player has asked to be, until the run is there. */
  let wanted: number | undefined
  let finished = false

  const toggle = (): void => {
    if (finished) wanted = 0
    if (finished || player.paused) player.resume()
    else player.pause()
  }
  const playButton = button(undefined, '', toggle)
  const time = h('span', { class: 'figure soft' })
  const timeline: HTMLInputElement = h('input', {
    type: 'range',
    'aria-label': words.time,
    max: replay.ticks,
    value: 0,
    input: () => {
      wanted = timeline.valueAsNumber
    },
  })
  const speedButton = button(undefined, '', () => setSpeed(SPEEDS.indexOf(player.speed) + 1), {
    class: 'quiet',
  })
  const setSpeed = (index: number): void => {
    player.speed = SPEEDS[index % SPEEDS.length]
    speedButton.textContent = `${words.number(player.speed)}×`
    speedButton.setAttribute('aria-label', words.speed(speedButton.textContent))
  }
  setSpeed(0)
  player.source = () => (wanted === undefined && run.tick < playback.ticks ? playback.next() : undefined)

  const refresh = (): void => {
    if (wanted === undefined) playback.prepare(SCOUT_BUDGET)
    else {
      if (playback.seek(wanted, SEEK_BUDGET)) wanted = undefined
      player.show(run)
    }
    const atEnd = wanted === undefined && run.tick >= playback.ticks
    const note = atEnd && !finished && verdict(playback, replay, words)
    if (note) view.notify(note)
    finished = atEnd
    if (finished) dress(playButton, 'restart', words.watchAgain)
    else dress(playButton, player.paused ? 'play' : 'pause', player.paused ? words.play : words.pause)
    const tick = wanted ?? run.tick
    const [now, length] = [clock(tick / replay.rate), clock(replay.ticks / replay.rate)]
    const text = `${now} / ${length}`
    timeline.valueAsNumber = tick
    if (time.textContent === text) return
    time.textContent = text
    timeline.setAttribute('aria-valuetext', words.timeOf(now, length))
  }
  dress(playButton, 'pause', words.pause)

  // A clicked button that took the focus would take Space too.
  const keepFocus = (event: Event): unknown => event.target === timeline || event.preventDefault()
  const element = h(
    'div',
    { class: 'viewer', role: 'group', 'aria-label': words.replay, mousedown: keepFocus },
    playButton,
    timeline,
    time,
    speedButton,
    dress(button(undefined, '', close), 'close', words.closeReplay),
  )
  const take = (code: string): boolean => {
    const toggles = code === 'KeyP' || code === 'PadStart'
    if (toggles) toggle()
    return toggles
  }
  return { element, place: 'dock', confirm: toggle, back: close, take, refresh }
}

/** The assets of a replay's mode, which may have to be loaded. */
async function assetsFor(player: Player, { options }: Replay): Promise<Player['run']['assets']> {
  if (!player.run || player.run.options.mode !== options.mode) await player.restart({ options })
  if (player.run?.options.mode !== options.mode) throw player.error
  return player.run.assets
}

function openFile(session: Session, bytes: Uint8Array<ArrayBuffer>): Promise<Replay> {
  return openOwn(session, bytes, (id) => writeReplayLink(id, bytes))
}

/** Shows a replay. Closing it goes back to the round that was on show, as it was. */
export function watch(session: Session, source: Replay | Promise<Uint8Array<ArrayBuffer>>): Promise<void> {
  const { player } = session
  return explaining(session, session.words.cannotPlay, async () => {
    const replay = source instanceof Promise ? await openFile(session, await source) : source
    matchRules(player.game, replay)
    await player.ready
    if (session.ended) return
    session.viewer?.back?.()
    const before = player.error === undefined ? player.run : undefined
    const close = (): void => {
      if (!before) return void session.menu()
      session.change(() => {
        session.stopWatching()
        session.hold()
        if (session.visit) session.visit.show()
        else player.show(before)
      })
    }
    await session.change(async () => {
      player.pause()
      try {
        const playback = createPlayback(player.game, replay, { assets: await assetsFor(player, replay) })
        session.viewer = { ...controls(session, playback, replay, close), before }
        player.show(playback.run)
        player.resume()
      } catch (error) {
        if (session.visit) session.visit.show()
        else if (before) player.show(before)
        throw error
      }
    })
  })
}

/** Shows the replay of the round on show, up to this tick. */
export function watchRound(session: Session): Promise<void> {
  const { player, words } = session
  return explaining(session, words.cannotPlay, async () => watch(session, record(player.run).replay()))
}
