// The shell's online play. Only `../join.ts` imports this folder, on demand.

import type { Server } from '../../online/types.ts'
import { setFragment } from '../link.ts'
import { question } from '../message.ts'
import type { Session } from '../session.ts'
import { replaceWords } from '../words.ts'
import { chooseRoom } from './choose.ts'
import type { Context } from './context.ts'
import { enter, refuse } from './enter.ts'
import { readRoomLink } from './link.ts'
import { STYLE } from './style.ts'
import { RoomVisit } from './visit.ts'
import { english } from './words.ts'

const contexts = /* @__PURE__ */ new WeakMap<Session, Context>()

function contextOf(session: Session, server: Server): Context {
  let context = contexts.get(session)
  if (!context) {
    context = {
      session,
      server,
      words: replaceWords('shell words.match', { ...english }, session.words.match),
    }
    contexts.set(session, context)
    session.view.addStyle(STYLE)
  }
  return context
}

/** Enters the room of a link. A round that is under way is left only if the player says so. */
async function followLink(context: Context, fragment: string): Promise<void> {
  const { session, words } = context
  const { visit } = session
  if (visit instanceof RoomVisit) {
    if (visit.fragment === fragment) return
    await visit.leave()
  }
  const link = readRoomLink(session.player.game, fragment)
  const decline = (): void => {
    setFragment('')
    session.redraw()
  }
  session.view.host.scrollIntoView({ block: 'nearest' })
  if (!link) return refuse(context, words.cannotJoin, words.badLink, decline)
  const go = (): unknown =>
    enter(context, link, (why) => (why ? refuse(context, words.cannotJoin, why, decline, go) : decline()))
  // A mode with no prompt has begun by itself, in the moments that it took to get here.
  if (!session.midRound || (!session.shows('prompt') && !session.notes.playing)) return void go()
  question(
    session,
    session.words.leaveRound,
    [words.leavesRound],
    [
      [session.words.keepRound, decline],
      [words.join, go],
    ],
  )
}

/** Opens the room that a link's `fragment` names or, with none, the ways into one. */
export async function openRooms(session: Session, server: Server, fragment?: string): Promise<void> {
  const context = contextOf(session, server)
  if (fragment) await followLink(context, fragment)
  else if (session.meets) chooseRoom(context)
}
