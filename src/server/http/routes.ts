// The addresses under v1/, as src/online/protocol.ts lists them.
import type { HttpBindings } from '@hono/node-server'
import { type Context, Hono } from 'hono'
import { MAX_REPLAY_BYTES, REPLAY_TYPE } from '../../online/protocol.ts'
import { checkFinished, refuse, startAttempt, submitAttempt } from '../attempts.ts'
import { findBoard, publicBoard, publicRow } from '../boards.ts'
import { type Guest, type Parts, playerOf } from '../parts.ts'
import type { Cost, Sender } from '../rates.ts'
import { Refused } from '../refusal.ts'
import type { Board } from '../store/types.ts'
import type { BodyReader } from './body.ts'
import { BOARD_QUERY, GAME_QUERY, inForm, RENAME, START } from './forms.ts'

const MAX_JSON_BYTES = 16_384
/** How many links a player keeps. The oldest make way. */
const MOST_LINKS = 200

export interface Env {
  Bindings: HttpBindings
  Variables: { network: string; outcome?: string; wrote?: boolean }
}

/** The limits on what a request may cost. */
export interface Guards {
  count(cost: Cost, sender: Sender): Promise<void>
  readBody: BodyReader
}

const missing = (what: string): never => {
  throw new Refused('missing', `There is no such ${what}. It may have been deleted.`)
}

function bearerOf(c: Context<Env>): string | undefined {
  const [scheme, secret = ''] = c.env.incoming.headers.authorization?.split(' ') ?? []
  if (scheme?.toLowerCase() === 'bearer') return playerOf(secret)
}

/** The id in a request's address, if it is of a form that the store makes. */
const idOf = (c: Context<Env>): string | undefined => /^[\w-]{1,64}$/.exec(c.req.param('id')!)?.[0]

/** Makes the routes. */
export function createRoutes(parts: Parts, { count, readBody }: Guards): Hono<Env> {
  const { store, judge, now, checkName } = parts

  async function anyone(c: Context<Env>, cost: Cost): Promise<Sender> {
    const sender = { player: bearerOf(c), network: c.get('network') }
    await count(cost, sender)
    c.set('wrote', cost === 'write' || cost === 'link')
    return sender
  }
  async function guest(c: Context<Env>, cost: Cost): Promise<Guest> {
    const { player, network } = await anyone(c, cost)
    if (!player) throw new Refused('secret', 'This needs the header "Authorization: Bearer <secret>".')
    return { player, network }
  }
  const bytesOf = (c: Context<Env>, limit = MAX_REPLAY_BYTES): Promise<Buffer> =>
    readBody(c.env.incoming, c.get('network'), limit)
  const textOf = async (c: Context<Env>): Promise<string> => `${await bytesOf(c, MAX_JSON_BYTES)}`
  async function boardOf(c: Context<Env>): Promise<{ board?: Board; limit: number }> {
    const query = inForm(BOARD_QUERY, c.req.query())
    return { board: await findBoard(parts, query), limit: query.limit }
  }

  return new Hono<Env>()
    .post('/attempts', async (c) => {
      const sender = await guest(c, 'write')
      const request = inForm(START, await textOf(c))
      return c.json(await startAttempt(parts, sender, request))
    })
    .put('/attempts/:id', async (c) => {
      const sender = await guest(c, 'write')
      const round = { id: idOf(c) ?? refuse('unknown'), name: c.req.query('name'), bytes: await bytesOf(c) }
      return c.json(await submitAttempt(parts, sender, round))
    })
    .get('/boards', async (c) => {
      await anyone(c, 'list')
      const boards = await store.boards(inForm(GAME_QUERY, c.req.query()).game)
      return c.json({ boards: boards.map(publicBoard) })
    })
    .get('/top', async (c) => {
      const { player } = await anyone(c, 'read')
      const { board, limit } = await boardOf(c)
      return c.json({ rows: board ? (await store.top(board, limit, player)).map(publicRow) : [] })
    })
    .get('/around', async (c) => {
      const { player } = await guest(c, 'read')
      const { board, limit } = await boardOf(c)
      return c.json({ rows: board ? (await store.around(board, player, limit)).map(publicRow) : [] })
    })
    .get('/rank', async (c) => {
      const { player } = await guest(c, 'read')
      const { board } = await boardOf(c)
      const row = board && (await store.rank(board, player))
      return c.json({ row: row ? publicRow(row) : null })
    })
    .get('/replays/:id', async (c) => {
      await anyone(c, 'read')
      const bytes = (await store.replay(idOf(c) ?? missing('replay'))) ?? missing('replay')
      return c.body(bytes as Uint8Array<ArrayBuffer>, 200, { 'content-type': REPLAY_TYPE })
    })
    .post('/links', async (c) => {
      const { player, network } = await guest(c, 'link')
      const name = checkName(c.req.query('name') ?? '')
      const bytes = await bytesOf(c)
      const verdict = await judge.verify(bytes, { player, address: network, anyProgress: true })
      checkFinished(verdict)
      const link = { who: player, name, bytes, fingerprint: verdict.fingerprint, at: now(), most: MOST_LINKS }
      return c.json({ id: (await store.addLink(link)) ?? refuse('banned') })
    })
    .get('/links/:id', async (c) => {
      await anyone(c, 'read')
      const { name, bytes } = (await store.link(idOf(c) ?? missing('link'))) ?? missing('link')
      return c.json({ name, replay: Buffer.from(bytes).toString('base64') })
    })
    .get('/me', async (c) => {
      const { player } = await guest(c, 'read')
      return c.json({ name: (await store.player(player))?.name ?? null })
    })
    .patch('/me', async (c) => {
      const { player } = await guest(c, 'write')
      const { name, banned } = await store.rename(player, checkName(inForm(RENAME, await textOf(c)).name))
      return banned ? refuse('banned') : c.json({ name })
    })
    .delete('/me', async (c) => {
      await store.forget((await guest(c, 'write')).player)
      return c.json({ name: null })
    })
}
