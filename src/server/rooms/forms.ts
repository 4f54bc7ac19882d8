// The forms that clients' messages must have.
import * as v from 'valibot'
import {
  type ClientMessage,
  MAX_SEATS,
  PIECE_LENGTH,
  ROOM_CODE,
  ROOM_PROTOCOL,
  roomCode,
  TAB,
} from '../../online/room-protocol.ts'
import { options, text } from '../http/forms.ts'
import { RoomRefused } from './line.ts'

const whole = (max: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max))
const flag = v.optional(v.boolean())
const number = v.pipe(v.number(), v.finite())
const moment = { match: whole(), tick: whole() }
const piece = { data: v.pipe(v.string(), v.maxLength(PIECE_LENGTH)), more: flag }

/** Whether data is nested so little that any engine can write it out again. */
function isShallow(data: unknown, depth = 64): boolean {
  if (Object(data) !== data) return true
  return depth > 0 && Object.values(data as object).every((item) => isShallow(item, depth - 1))
}

const MESSAGE = v.variant('type', [
  v.object({
    type: v.literal('hello'),
    protocol: number,
    secret: text,
    tab: v.pipe(v.string(), v.regex(TAB)),
    game: text,
    version: number,
    assets: number,
    options: v.optional(options, {}),
    room: v.optional(v.pipe(text, v.transform(roomCode), v.regex(ROOM_CODE))),
    existing: flag,
    quick: flag,
    name: v.optional(text),
    seats: v.optional(whole(MAX_SEATS)),
    ready: flag,
    least: v.optional(whole(MAX_SEATS)),
    progress: v.optional(
      v.pipe(
        v.record(v.string(), v.unknown()),
        v.check((progress) => isShallow(progress)),
      ),
    ),
    resume: v.optional(v.object(moment)),
  }),
  v.object({ type: v.literal('ready'), ready: v.boolean() }),
  v.object({ type: v.literal('name'), name: text }),
  v.object({ type: v.literal('seats'), count: whole(MAX_SEATS) }),
  v.object({ type: v.literal('bots'), count: whole(MAX_SEATS) }),
  v.object({ type: v.literal('ping'), at: number, ping: v.optional(number) }),
  v.object({ type: v.literal('hash'), ...moment, hash: number, ping: v.optional(number) }),
  v.object({ type: v.literal('over'), ...moment, hash: number }),
  v.object({ type: v.literal('save'), ...moment, hash: number, ...piece }),
  v.object({ type: v.literal('resync'), match: whole() }),
  v.object({ type: v.literal('evidence'), match: whole(), ...piece }),
  v.object({ type: v.literal('leave') }),
])

function parse(json: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(json))
  } catch {
    throw new RoomRefused('request', 'A message of text must be JSON.')
  }
}

/** Gives a message in its form, or refuses it by the name of the field that is wrong. */
export function readMessage(json: string): ClientMessage {
  const given = parse(json)
  if (given.type === 'hello' && given.protocol !== ROOM_PROTOCOL)
    throw new RoomRefused('protocol', 'The game and its server have different versions of Tickwright.')
  const result = v.safeParse(MESSAGE, given, { abortEarly: true })
  if (result.success) return result.output
  const field = result.issues[0].path?.[0].key ?? 'type'
  if (field === 'room') throw new RoomRefused('request', "A room's code has 1 to 64 letters or digits.")
  throw new RoomRefused('request', `A message's "${field}" is missing or wrong.`)
}
