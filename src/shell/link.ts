import { NAME_LENGTH } from '../online/name.ts'
import { fromText, toText } from '../replay/base64.ts'
import { Refusal } from './words.ts'

const START = '#challenge='
/** Starts a link of the same form whose replay is only to be watched. */
const WATCH = '#watch-replay='
/** Ends every link: without it, the link was cut. It ends in a letter, because chat apps drop final signs. */
const END = '/end'

/** Stands before the id of a replay that a score server holds, in place of the replay. */
const SHORT = '~'

/** What a challenge link holds. */
export interface Challenge {
  name: string
  bytes: Uint8Array<ArrayBuffer>
  /** In a short link, which has no bytes: the id under which the server holds them. */
  held?: string
}

const pack = (text: string): string => toText(new TextEncoder().encode(text))

/** A name without the characters that would reorder or break the text around it. */
function tidy(name: string): string {
  const plain = name.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, '').trim()
  return [...plain].slice(0, NAME_LENGTH).join('')
}

/** The fragment of a link that challenges others at the game `id`. */
export function writeChallenge(id: string, { name, bytes, held }: Challenge): string {
  return `${START}${encodeURIComponent(id)}/${pack(tidy(name))}/${held ? SHORT + held : toText(bytes)}${END}`
}

/** The fragment of a link that plays a replay of the game `id`. */
export function writeReplayLink(id: string, bytes: Uint8Array<ArrayBuffer>): string {
  return WATCH + writeChallenge(id, { name: '', bytes }).slice(START.length)
}

/** Whether a fragment is a replay to watch, whole or not. */
export function isReplayLink(fragment: string): boolean {
  return fragment.startsWith(WATCH)
}

/** Whether a fragment is a challenge, whole or not. */
export function isChallenge(fragment: string): boolean {
  return fragment.startsWith(START)
}

/** Whether a fragment is a challenge or a replay of the game `id`. */
export function isLinkTo(id: string, fragment: string): boolean {
  return [START, WATCH].some((start) => fragment.startsWith(`${start}${encodeURIComponent(id)}/`))
}

/** What the fragments of the game `id`'s online rooms start with. The mode and the code follow. */
export function roomLinkStart(id: string): string {
  return `#room=${encodeURIComponent(id)}/`
}

export function isRoomLink(id: string, fragment: string): boolean {
  return fragment.startsWith(roomLinkStart(id))
}

/** Reads a challenge's fragment; throws, in words for a player, if it is not whole. */
export function readChallenge(fragment: string): Challenge {
  // Mail programs break long lines, which come back with spaces in them.
  const [, name, replay, end] = fragment.replace(/\s|%(20|0A|0D)/gi, '').split('/')
  if (!`/${end}`.startsWith(END)) throw new Refusal((words) => words.linkCut)
  try {
    const sender = tidy(new TextDecoder().decode(fromText(name)))
    const held = /^(?:~|%7E)([\w-]+)$/i.exec(replay)?.[1]
    return held ? { name: sender, bytes: new Uint8Array(), held } : { name: sender, bytes: fromText(replay) }
  } catch {
    throw new Refusal((words) => words.linkChanged)
  }
}

/** Puts a fragment in the page's address, for a reload to find, or with `''` takes it out. */
export function setFragment(fragment: string): void {
  history.replaceState(history.state, '', location.href.split('#')[0] + fragment)
}
