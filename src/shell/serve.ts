import { mixer } from '../audio/mixer.ts'
import { toggleFullscreen } from './bar.ts'
import { isRanked, ranked } from './contest.ts'
import { latestSave, loadSave } from './continue.ts'
import { saveReplay } from './files.ts'
import { playOnline } from './join.ts'
import { bestOf, offerScore } from './outcome.ts'
import { leaveMode } from './prompt.ts'
import { openControls } from './rebind.ts'
import { ask, desk, type Service, type ShellNews, type ShellRequest, usesServices } from './services.ts'
import type { Session } from './session.ts'
import { openSaves } from './slots.ts'
import { watchStorage } from './store.ts'
import { watchRound } from './viewer.ts'
import { setMuted, setVolume, volumeOf } from './volume.ts'
import { saveFault } from './words.ts'

type Later = Exclude<Service, 'finish' | 'save'>

/** The services that stop or replace the round, and so wait until its ticks for this frame have run. */
const LATER: Record<Later, (session: Session) => unknown> = {
  restart: (session) => session.again(),
  menu: leaveMode,
  pause: ({ player }) => player.pause(),
  continue: (session) => {
    const saved = latestSave(session)
    return saved && loadSave(session, saved)
  },
  saves: (session) => openSaves(session),
  controls: openControls,
  fullscreen: toggleFullscreen,
  watch: watchRound,
  download: saveReplay,
  board: (session) => session.ranks && session.joined?.then(() => session.online?.open()),
  ranked: (session) => session.ranks && session.enter(ranked(session.player.run.options)),
  online: (session) => session.meets && playOnline(session),
}

/**
 * What a request means in a match. Every page hears it, so only the one whose `seat` it names is
 * served. There is no save and no best, and the way out is the match's own menu.
 */
function inMatch({ player, view, words }: Session, request: ShellRequest): ShellRequest | undefined {
  if (request.seat === undefined || !player.online!.seats.includes(request.seat)) return
  if (/^(restart|menu|pause)$/.test(request.service)) return ask('pause')
  if (/^(music|sounds|mute|controls|fullscreen|download)$/.test(request.service)) return request
  if (/^(watch|saves|continue|board|ranked)$/.test(request.service)) view.notify(words.leaveRoomFirst)
}

function finish(session: Session): void {
  if (!offerScore(session).stored)
    session.view.notify(`${session.words.yourBest} ${session.words.bestNotStored}`)
  session.saves.discard()
}

function saveNow({ saves, view, words }: Session): void {
  if (saves.possible)
    saves.save().catch((error) => view.notify(`${words.notSaved} ${saveFault(error, words)}`))
}

function newsOf(session: Session): ShellNews {
  const { player, view } = session
  return {
    music: volumeOf(session, 'music'),
    sounds: volumeOf(session, 'sounds'),
    muted: mixer(player.stage).muted,
    fullscreen: view.host.matches(':fullscreen'),
    best: bestOf(session)?.score ?? null,
    saved: !!latestSave(session),
    ...(session.ranks && { board: true }),
    ...(isRanked(session.contest) && { ranked: true }),
  }
}

/** Does what the rules ask for, and tells them what the page knows. Neither happens in a replay, or for a bot. */
export function serveRules(session: Session, signal: AbortSignal): void {
  const { player, view } = session
  let told = ''
  const waiting = new Set<Later>()

  const tell = (): void => {
    if (!player.run || player.source || player.error !== undefined || !usesServices(player.run.game)) return
    if (player.online?.seats.length === 0) return
    const news = newsOf(session)
    const text = JSON.stringify(news)
    if (text !== told) player.send({ shell: news })
    told = text
  }

  const later = (service: Later): void => {
    const { run } = player
    if (waiting.has(service)) return
    waiting.add(service)
    queueMicrotask(() => {
      waiting.delete(service)
      if (player.run === run && !player.source && !session.ended) LATER[service](session)
    })
  }

  player.stage.use(desk).serve = (asked: ShellRequest): void => {
    const request = player.online ? inMatch(session, asked) : asked
    if (player.source || !request) return
    const { service, value } = request
    if (service === 'music' || service === 'sounds') setVolume(session, service, value)
    else if (service === 'mute') setMuted(session, value)
    else if (service === 'finish') finish(session)
    else if (service === 'save') saveNow(session)
    else later(service)
    tell()
  }
  player.on('start', () => {
    told = ''
    tell()
  })
  player.on('seats', tell)
  watchStorage(tell, signal)
  session.saveListeners.push(tell)
  view.host.addEventListener('fullscreenchange', tell)
  tell()
}
