// What rooms allow. Times are in milliseconds.
const SECOND = 1000
const MINUTE = 60_000
const MIB = 1024 * 1024

/** In one process, unless the operator says otherwise. */
export const MOST_ROOMS = 2000
/** In one process, before `rates` multiplies them. A network has room for a school. */
export const ROOMS_MADE = { player: 8, network: 200 }
export const SOCKETS = { player: 32, network: 500 }
/** In one room. */
export const MOST_SPECTATORS = 32

/** What one socket may send in a second, and at once. A burst holds a stall's frames, or a save and evidence. */
export const MESSAGES = { rate: 300, burst: 6000 }
export const BYTES = { rate: MIB / 4, burst: 9 * MIB }
/** The bytes that may wait to be read: by one client, and by all. */
export const UNREAD = { socket: 8 * MIB, all: 256 * MIB }

/** How long a socket may take to say hello, be silent before it is pinged, and be silent at all. */
export const HELLO_WAIT = 10 * SECOND
export const PING_AFTER = 5 * SECOND
export const DEAD_AFTER = 20 * SECOND

/** How long seats are kept for a member who has dropped, between matches and against a newcomer to one. */
export const SEAT_KEPT = MINUTE
/** How long a room lasts with nobody connected: a phone closes its socket while its owner sends the link. */
export const EMPTY_KEPT = 5 * MINUTE
/** How long a stranger may keep those who are ready waiting. */
export const QUICK_WAIT = 30 * SECOND
export const LONGEST_WAIT = 120 * MINUTE
export const LONGEST_MATCH = 180 * MINUTE
