// Online, the seats of the rules are not those of the page: its first player may have any seat of the match.
import type { Player } from '../../browser/player.ts'
import type { LocalSeat } from '../../browser/seat.ts'
import type { Menu } from '../model/types.ts'

/** What the rules call one of `player.seats`: none if it has no seat in the match. */
export function seatInRules({ online }: Player, index: number): number | undefined {
  return online ? online.seats[index] : index
}

/** The one of `player.seats` that a menu belongs to: none for a menu of everyone's, or of another page's. */
export function ownerOf({ online, seats }: Player, { seat }: Menu): LocalSeat | undefined {
  return seat === null ? undefined : seats[online ? online.seats.indexOf(seat) : seat]
}

/** Whether one of `player.seats` may use a menu. */
export function isFor(player: Player, menu: Menu, index: number): boolean {
  const seat = seatInRules(player, index)
  return seat !== undefined && (menu.seat ?? seat) === seat
}

/** Whether a menu is only watched here: it is a bot's, or is for players in other pages. */
export function isOthers(player: Player, menu: Menu): boolean {
  const owner = ownerOf(player, menu)
  return !!owner?.bot || (!!player.online && !owner && !isFor(player, menu, 0))
}
