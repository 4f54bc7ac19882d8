import type { Lobby } from '../room-protocol.ts'
import type { RoomSeat } from './types.ts'

/** Who has each seat of a lobby, as the member `you` sees it. */
export function seatsOf({ members, bots, most }: Lobby, you: number): (RoomSeat | undefined)[] {
  const seats = new Array<RoomSeat | undefined>(most).fill(undefined)
  for (const seat of bots)
    seats[seat] = { name: '', ready: true, bot: true, mine: false, connected: true, ping: undefined }
  for (const { id, name, ready, connected, ping, seats: own } of members)
    for (const seat of own) seats[seat] = { name, ready, bot: false, mine: id === you, connected, ping }
  return seats
}
