import { isRoomLink } from './link.ts'
import { explaining } from './message.ts'
import type { Session } from './session.ts'
import { Refusal } from './words.ts'

/** Downloads the leaderboards while the game starts, and lets the server seed each round that is given no seed. */
export function joinServer(session: Session, signal: AbortSignal): void {
  const { player, settings } = session
  if (!settings.server) return
  const { restart } = player
  let fixed = settings.seed
  player.restart = (round = {}) => {
    fixed = round.seed ?? fixed
    const seed = round.seed ?? session.online?.seedFor(round.options ?? player.run?.options, !round.progress)
    return restart({ ...round, seed })
  }
  session.joined = import('./board/index.ts').then(
    ({ openBoards }) => {
      if (!signal.aborted) openBoards(session, (seed) => seed === fixed, signal)
    },
    () => {
      session.joined = undefined
      if (session.screen === 'prompt' && session.view.panel?.element.querySelector('.board')) session.redraw()
    },
  )
}

/** Downloads online play, and opens its first panel or the room of a link's fragment. */
export function playOnline(session: Session, fragment?: string): Promise<void> {
  return explaining(session, session.words.cannotPlayOnline, async () => {
    const [rooms] = await Promise.all([import('./match/index.ts').catch(() => {}), session.joined])
    if (session.ended) return
    if (!rooms || !session.online) throw new Refusal((words) => words.onlineNotLoaded)
    await rooms.openRooms(session, session.online.server, fragment)
  })
}

/** Opens a room of this game that the page's address names, now and whenever that changes. */
export function followRooms(session: Session, signal: AbortSignal): void {
  if (!session.settings.server) return
  const check = async (): Promise<void> => {
    await session.player.ready
    if (!signal.aborted && isRoomLink(session.player.game.id, location.hash))
      playOnline(session, location.hash)
  }
  addEventListener('hashchange', check, { signal })
  check()
}
