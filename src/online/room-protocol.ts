// What a client and a room say to each other, over a WebSocket at `v1/rooms`.
// A text message is JSON of a type below. A binary message is play: it passes between a sequencer and a client.
//
//   hello → welcome, lobby … ready → start, play … over → result, lobby … ready → start …
//
// A client whose socket closes says `hello` again with the same secret, tab and room, and is the same member.
// So is one with the same secret in a new tab, if the old one is not connected.
import type { Options } from '../core/types/options.ts'
import type { Progress } from '../core/types/progress.ts'
import type { RefusalCode } from './protocol.ts'

/** Where the socket is, from the server's address. */
export const ROOMS_PATH = 'v1/rooms'
/** The version of these messages, and of those of play. */
export const ROOM_PROTOCOL = 1
/** The most seats in a room, whatever the mode allows. */
export const MAX_SEATS = 8
/** The largest message that a client sends, in bytes. */
export const MAX_MESSAGE_BYTES = 65_536
/** The most characters in one piece of a save or of evidence, and in all of a save's. */
export const PIECE_LENGTH = 48_000
export const MAX_PIECES_LENGTH = 4_000_000
/** The most characters of evidence that a client sends in a match, or is sent. More is dropped. */
export const MAX_EVIDENCE_LENGTH = 1_000_000
/** Clients tell the hash of each confirmed tick that is a multiple of this. */
export const HASH_TICKS = 60
/** What a server takes as the token of a tab. */
export const TAB = /^[\w-]{8,64}$/
/** A room's code, as `roomCode` gives it. Those that a server makes are six capitals and digits. */
export const ROOM_CODE = /^[\p{L}\p{M}\p{N}]{1,64}$/u

/** The code that someone typed. Case, spaces and dashes do not count. */
export function roomCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '')
}

/** A client's first message. */
export interface Hello {
  type: 'hello'
  protocol: number
  /** The guest's secret. With `tab`, it says which member this is. */
  secret: string
  tab: string
  game: string
  /** The version of the mode's rules, and the digest of its data assets. */
  version: number
  assets: number
  /** The mode must be the room's. The other options count only when a room is made or found by `quick`. */
  options: Options
  /** The room to enter, which is made if there is none. With no `room` and no `quick`, the server picks a code. */
  room?: string
  /** Refuses with `missing` in place of making `room`: for a typed code, and for coming back. */
  existing?: boolean
  /** Enters a room of strangers with the same rules and options. */
  quick?: boolean
  name?: string
  /** How many seats it wants: 1 unless given, and 0 to watch. It gets as many as are free. */
  seats?: number
  /** False unless given. A member who comes back is as ready as they were. */
  ready?: boolean
  /** For a new room: how many seats must be taken before a match starts. Two, or the mode's least, unless given. */
  least?: number
  /** For a new room that is not `quick`: what its matches start from. A new player's unless given. */
  progress?: Progress
  /** For a client that still has the match: its `Start.match`, and how many ticks of it are confirmed there. */
  resume?: { match: number; tick: number }
}

export type ClientMessage =
  | Hello
  /** A match starts when enough seats are taken and all who hold one are ready. After a match, nobody is. */
  | { type: 'ready'; ready: boolean }
  | { type: 'name'; name: string }
  /** How many seats it wants from now on. In a match, seats can be added but not given up. */
  | { type: 'seats'; count: number }
  /** From the host, between matches: how many of the empty seats bots take. They make way for people. */
  | { type: 'bots'; count: number }
  /** Answered at once by `pong`. `ping` is the round trip in milliseconds, for the others to see. */
  | { type: 'ping'; at: number; ping?: number }
  /** The hash of a confirmed tick that is a multiple of `HASH_TICKS`. Play has pings of its own, so this tells theirs. */
  | { type: 'hash'; match: number; tick: number; hash: number; ping?: number }
  /** The round ended, or its rules threw, at this confirmed tick. The server finds out whether that is so. */
  | { type: 'over'; match: number; tick: number; hash: number }
  /** The answer to `give`: a piece of a save of any recent confirmed tick, in base64. No `data` declines. */
  | { type: 'save'; match: number; tick: number; hash: number; data: string; more?: boolean }
  /** Asks for `start` again with no save, as when a save does not load or has another hash. */
  | { type: 'resync'; match: number }
  /** After `desync`: a piece of any text, for those whose hash was another. */
  | { type: 'evidence'; match: number; data: string; more?: boolean }
  /** Gives up the seats for good. The server closes the socket. */
  | { type: 'leave' }

/** Someone in a room. */
export interface Member {
  id: number
  /** Plain text, which may be empty. */
  name: string
  /** The seats of its own players. A spectator has none. */
  seats: number[]
  ready: boolean
  /** False while their seats are kept for them. */
  connected: boolean
  /** Their round trip in milliseconds, as they last told it. */
  ping?: number
}

/** A room as all its members see it. It is sent whole whenever it changes. */
export interface Lobby {
  type: 'lobby'
  /** `judging` lasts from the end of a match until its `result`. */
  phase: 'waiting' | 'playing' | 'judging'
  members: Member[]
  /** The id of the member who chooses the bots: whoever has been seated for longest. */
  host: number
  /** The seats that bots have, and the id of the member whose client plays them as more seats of its own. */
  bots: number[]
  botsBy?: number
  /** How many seats must be taken, and how many there are. */
  least: number
  most: number
}

/** The answer to `hello`. */
export interface Welcome {
  type: 'welcome'
  room: string
  /** The id of the member that this client is. */
  you: number
  /** Every option's value in this room, the mode included. */
  options: Options
  quick: boolean
}

/**
 * The client is in a match: a new one, or one that is under way. Play follows, from the tick `from`. It may come
 * again for the same match, and then the client begins again from it. The last `lobby` says whose the seats are.
 */
export interface Start {
  type: 'start'
  /** Names the match. A message about another is ignored. */
  match: number
  seed: number
  options: Options
  progress?: Progress
  /** How many seats the match has, taken or not. */
  seats: number
  /** 0, the tick of `save`, or the tick of `Hello.resume` if `resumed`. */
  from: number
  /** The client goes on with what it has. */
  resumed?: boolean
  /** Another client's save in base64, and the hash that it must have once it is loaded. */
  save?: { data: string; hash: number }
}

/** Clients had different hashes for a tick. It is sent once in a match to each client that had one. Play goes on. */
export interface Desync {
  type: 'desync'
  match: number
  tick: number
  /** The last tick before it for which they agreed, or 0. */
  agreed: number
  hashes: { member: number; hash: number }[]
}

/** How a match ended. */
export interface Result {
  type: 'result'
  match: number
  /** What the server found by playing its own log. `replay` is the match as a file, in base64. */
  verified?: { ticks: number; score: number; hash: number; over: boolean; replay: string }
  /** Why it has no such result, or was stopped before its end. */
  error?: { code: RoomFault; message: string }
}

/** Why a room refused. */
export type RoomFault =
  | RefusalCode
  /** The client and the server speak different versions of this protocol. */
  | 'protocol'
  /** The mode is for one player. */
  | 'solo'
  /** The room has as many members as it takes. */
  | 'crowded'
  /** The guest, their network or the server has as many rooms or sockets as are allowed. */
  | 'rooms'
  /** The client did not read what it was sent. */
  | 'unread'
  /** The same member connected again, on another socket. */
  | 'replaced'
  /** The match, or the wait for one, lasted as long as is allowed. */
  | 'long'
  /** The server is stopping, and its rooms end with it. */
  | 'stopping'

/** A refusal. With `closed`, the socket closes; the client comes back by itself only if `again` is true. */
export interface RoomRefusal {
  type: 'refused'
  code: RoomFault
  message: string
  closed: boolean
  again?: boolean
}

export type ServerMessage =
  | Welcome
  | Lobby
  | Start
  | Desync
  | Result
  | RoomRefusal
  | { type: 'pong'; at: number }
  /** Asks for a `save`, for someone who is joining. */
  | { type: 'give'; match: number }
  /** The save that the client began from has been borne out. */
  | { type: 'proved'; match: number }
  /** All the pieces of another member's `evidence`. */
  | { type: 'evidence'; match: number; member: number; data: string }
