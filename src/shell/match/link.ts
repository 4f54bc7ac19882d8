// A room's link ends in `#room=<game id>/<mode>/<code>`.
import type { Game } from '../../core/types/game.ts'
import type { Match } from '../../online/match/types.ts'
import { ROOM_CODE, roomCode } from '../../online/room-protocol.ts'
import { isRoomLink, roomLinkStart } from '../link.ts'

/** What a room's link holds. A game of one mode has no `mode`. */
export interface RoomLink {
  mode: string | undefined
  room: string
}

export function writeRoomLink({ id, modes }: Game, { run, room }: Match): string {
  const parts = [modes ? `${run.options.mode}` : '', room]
  return roomLinkStart(id) + parts.map(encodeURIComponent).join('/')
}

/** Reads a fragment, if it names a room in a mode for several players that this game has. */
export function readRoomLink(game: Game, fragment: string): RoomLink | undefined {
  if (!isRoomLink(game.id, fragment)) return
  try {
    const [, name, code = ''] = fragment.split('/').map(decodeURIComponent)
    const mode = game.modes ? game.modes[name] : game
    const room = roomCode(code)
    if ((mode?.players?.[1] ?? 1) > 1 && ROOM_CODE.test(room)) return { mode: game.modes && name, room }
  } catch {
    // A link that was cut in the middle of an escape.
  }
}
