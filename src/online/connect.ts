import * as v from 'valibot'
import { checkSettings } from '../core/definition/settings.ts'
import type { Game } from '../core/types/game.ts'
import { checkText, fail, finite, oneOf } from '../math/check.ts'
import { ANSWERS } from './answers.ts'
import { boardQuery, idOf, startRequest } from './boards.ts'
import { readCode, writeCode } from './code.ts'
import { OnlineError } from './error.ts'
import { Held } from './held.ts'
import { Identity } from './identity.ts'
import { SETTLING } from './locks.ts'
import { Outbox } from './outbox.ts'
import type { Started } from './protocol.ts'
import { Shelf } from './shelf.ts'
import type { Attempt, BoardSettings, ConnectSettings, Server } from './types.ts'
import { addressOf, checkReplay, wire } from './wire.ts'

/** Checks the arguments of a call that sends a replay, and gives the name among them, if any. */
function nameWith(where: string, bytes: Uint8Array, settings: { name?: string } = {}): string | undefined {
  if (typeof settings !== 'object') fail(where, 'settings such as { name }', settings)
  checkSettings(where, settings, 'name')
  checkReplay(where, bytes)
  return checkText(`${where} name`, settings.name ?? '') || undefined
}

/** Has the outbox and the held attempts follow what happens to the page. */
function followPage(shelf: Shelf, held: Held, outbox: Outbox, signal: AbortSignal): void {
  const resume = (): void => {
    outbox.flush()
    held.refill()
  }
  addEventListener('online', resume, { signal })
  addEventListener('pageshow', ({ persisted }) => persisted && resume(), { signal })
  addEventListener('pagehide', () => held.putBack(), { signal })
  const follow = ({ key, newValue }: StorageEvent): void => {
    if (key === `${shelf.prefix}secret` && newValue) held.refill()
    // Another tab's round can show in the storage before that tab has got the lock that it asked for.
    if (key?.startsWith(shelf.prefix)) setTimeout(() => outbox.look(), SETTLING)
  }
  addEventListener('storage', follow, { signal })
}

/**
 * A client of the score server at `url`, which in a page may be relative. The player is a guest whose secret
 * is kept in the browser. It asks the server nothing until it is used, unless rounds wait to be sent.
 */
export function connect(url: string | URL, settings: ConnectSettings = {}): Server {
  checkSettings('connect', settings, 'secret storage timeout WebSocket')
  const address = addressOf(url)
  const timeout = finite('connect timeout', settings.timeout ?? 10_000, 1)
  const ask = wire(address, timeout)
  const { storage } = settings
  if (storage && typeof storage.key !== 'function') fail('connect storage', 'one like localStorage', storage)
  const shelf = new Shelf(address, storage)
  const identity = new Identity(shelf, settings.secret)
  const held = new Held(shelf, identity, ask)
  const listeners = { sent: new Set<(event: never) => void>(), refused: new Set<(event: never) => void>() }
  const outbox = new Outbox(shelf, ask, (name, event) => {
    // A listener that throws is reported as any uncaught error is, and the outbox goes on.
    for (const listener of listeners[name]) queueMicrotask(() => listener(event as never))
  })
  const closed = new AbortController()
  if (globalThis.document) followPage(shelf, held, outbox, closed.signal)
  outbox.look()

  function attemptOf({ id, seed, day }: Started, secret?: string): Attempt {
    return {
      id,
      seed,
      ...(day && { day }),
      async submit(bytes, settings) {
        const name = nameWith('submit', bytes, settings)
        return outbox.submit(id, secret ?? identity.secret(), bytes, name)
      },
    }
  }

  async function read<Answer>(
    path: string,
    form: v.GenericSchema<unknown, Answer>,
    game: Game,
    settings?: BoardSettings,
  ): Promise<Answer | undefined> {
    const query = { ...boardQuery(path, game, settings) }
    const secret = identity.known
    // A visitor with no secret has no row.
    return secret || path === 'top' ? ask(path, form, { query, secret }) : undefined
  }

  return {
    async join(game, given) {
      const { join } = await import('./match/join.ts').catch((cause) => {
        throw new OnlineError('offline', 'The code for online play did not load.', { later: true, cause })
      })
      const { WebSocket } = settings
      return join({ address, timeout, WebSocket, identity, shelf, closed: closed.signal }, game, given)
    },

    async start(game, settings) {
      const ticket = await held.start(startRequest('start', game, settings))
      return attemptOf(ticket, ticket.secret)
    },
    hold: async (game, settings) => held.hold(startRequest('hold', game, settings)),
    peek: (game, settings) => held.peek(startRequest('peek', game, settings))?.seed,
    take(game, settings) {
      const ticket = held.take(startRequest('take', game, settings))
      return ticket && attemptOf(ticket, ticket.secret)
    },
    attempt: (started) =>
      v.is(ANSWERS.started, started)
        ? attemptOf(started)
        : fail('attempt', "an attempt's { id, seed }", started),

    get waiting() {
      return outbox.ids().length
    },
    flush: () => outbox.flush(),
    on(name, listener) {
      oneOf('on', name, ['sent', 'refused'])
      listeners[name].add(listener)
      return () => void listeners[name].delete(listener)
    },

    top: async (game, settings) => (await read('top', ANSWERS.rows, game, settings))!.rows,
    around: async (game, settings) => (await read('around', ANSWERS.rows, game, settings))?.rows ?? [],
    rank: async (game, settings) => (await read('rank', ANSWERS.row, game, settings))?.row ?? undefined,
    boards: async (game) =>
      (await ask('boards', ANSWERS.boards, { query: { game: idOf('boards', game) } })).boards,
    async replay(row) {
      const id = typeof row === 'string' ? row : (row?.replay ?? fail('replay', 'a row of a board', row))
      return ask(`replays/${encodeURIComponent(id)}`, ANSWERS.replay)
    },

    async link(bytes, settings) {
      const query = { name: nameWith('link', bytes, settings) }
      return (
        await ask('links', ANSWERS.id, { method: 'POST', secret: identity.secret(), query, body: bytes })
      ).id
    },
    async openLink(id) {
      const { name, replay } = await ask(
        `links/${encodeURIComponent(checkText('openLink', id))}`,
        ANSWERS.link,
      )
      return { name, bytes: replay }
    },

    me: async () => (identity.known ? ask('me', ANSWERS.me, { secret: identity.known }) : { name: null }),
    async rename(name) {
      const body = JSON.stringify({ name: checkText('rename', name) })
      const secret = identity.secret()
      const me = await ask('me', ANSWERS.me, { method: 'PATCH', secret, body })
      outbox.dropNames(secret)
      return me
    },
    async forget() {
      // An attempt that reached the server after the deletion would be a trace of the player.
      await held.settled()
      const secret = identity.known
      if (secret) await ask('me', ANSWERS.me, { method: 'DELETE', secret })
      outbox.forget()
      held.forget()
      identity.forget()
    },
    async code() {
      const code = writeCode(identity.secret())
      if (!code) throw new Error('code: this secret has no code. Give it to connect on the other device.')
      return code
    },
    async adopt(code) {
      const secret = readCode(checkText('adopt', code))
      if (!secret) throw new OnlineError('code', 'That is not a player’s code. Check each letter and digit.')
      const me = await ask('me', ANSWERS.me, { secret })
      if (me.name === null) throw new OnlineError('code', 'This server has no player with that code.')
      identity.become(secret)
      held.refill()
      return me
    },

    close() {
      closed.abort()
      outbox.close()
      held.putBack()
    },
  }
}
