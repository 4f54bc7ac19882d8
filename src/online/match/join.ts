// The way into a room. `connect` loads this file only when `join` is called.
import { loadAssets } from '../../core/assets/load.ts'
import { modeOf } from '../../core/definition/modes.ts'
import { checkSettings } from '../../core/definition/settings.ts'
import { createRun } from '../../core/run/run.ts'
import type { Game, Tables } from '../../core/types/game.ts'
import { checkText, fail, finite, oneOf } from '../../math/check.ts'
import { assetDigest, rulesVersion } from '../../replay/replay.ts'
import { idOf } from '../boards.ts'
import type { Identity } from '../identity.ts'
import { type Hello, ROOM_CODE, ROOM_PROTOCOL, ROOMS_PATH, roomCode } from '../room-protocol.ts'
import type { Shelf } from '../shelf.ts'
import type { ConnectSettings } from '../types.ts'
import { checkCount } from './checks.ts'
import { RoomClient } from './match.ts'
import { tabToken } from './tab.ts'
import type { JoinSettings, Match } from './types.ts'

/** What a match needs of `connect`. */
interface Client extends Pick<ConnectSettings, 'WebSocket'> {
  address: string
  timeout: number
  identity: Identity
  shelf: Shelf
  closed: AbortSignal
}

function codeOf(room: string): string {
  const code = typeof room === 'string' ? roomCode(room) : ''
  return ROOM_CODE.test(code) ? code : fail('join room', 'a code of 1 to 64 letters and digits', room)
}

/** The part of `hello` that says which room is wanted, and as whom. */
function wishes(mode: Game, settings: JoinSettings): Partial<Hello> {
  const { room, existing, quick, name, seats = 1, ready = true, least, progress, bot } = settings
  if (quick && room !== undefined) fail('join', 'either room or quick', settings)
  if (existing && room === undefined) fail('join', 'a room with existing', settings)
  if (bot !== undefined && typeof bot !== 'function') fail('join bot', 'a function', bot)
  oneOf('join ready', ready, [true, false])
  return {
    room: room === undefined ? undefined : codeOf(room),
    existing: !!existing,
    quick: !!quick,
    name: name === undefined ? undefined : checkText('join name', name),
    seats: checkCount('join seats', mode, seats),
    ready,
    least: least === undefined ? undefined : checkCount('join least', mode, least, mode.players?.[0] ?? 1),
    progress: progress as Hello['progress'],
  }
}

export async function join<State, T extends Tables>(
  { address, timeout, identity, shelf, closed, WebSocket = globalThis.WebSocket }: Client,
  game: Game<State, T>,
  given: JoinSettings<State, T> = {},
): Promise<Match<State, T>> {
  if (typeof given !== 'object') fail('join', 'settings such as { room }', given)
  const settings = given as JoinSettings
  checkSettings(
    'join',
    settings,
    'room existing quick options assets name seats ready bot least progress patience signal',
  )
  const id = idOf('join', game as Game)
  if (typeof WebSocket !== 'function')
    throw new Error(
      "join: there is no WebSocket here. Import { WebSocket } from 'ws', and call connect(url, { WebSocket }).",
    )
  const { options, progress, bot, signal } = settings
  const mode = modeOf(game as Game, options)
  const wanted = wishes(mode, settings)
  const patience = finite('join patience', settings.patience ?? 60_000, 0)
  const assets = settings.assets ?? (await loadAssets(mode))
  const idle = createRun(mode, { options, assets, progress })

  const life = new AbortController()
  const end = (): void => life.abort(signal?.reason ?? new Error('join: the client has been closed.'))
  const hello: Hello = {
    type: 'hello',
    protocol: ROOM_PROTOCOL,
    secret: identity.secret(),
    game: id,
    version: rulesVersion(mode, idle.options),
    assets: assetDigest(mode, assets),
    options: idle.options,
    ...wanted,
    tab: await tabToken(`${shelf.prefix}tab`, life.signal),
  }
  if (closed.aborted || signal?.aborted) end()
  life.signal.throwIfAborted()
  closed.addEventListener('abort', end, { signal: life.signal })
  signal?.addEventListener('abort', end)
  const open = (): WebSocket => new WebSocket(address.replace('http', 'ws') + ROOMS_PATH) as WebSocket
  try {
    return await new Promise<Match>((entered, refused) => {
      new RoomClient({ line: { address, open, timeout, patience }, hello, idle, bot, life, entered, refused })
    })
  } catch (error) {
    life.abort()
    throw error
  } finally {
    signal?.removeEventListener('abort', end)
  }
}
