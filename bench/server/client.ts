// The load's side of a server. It uses `node:http`, as `fetch` would take more of the cores than the server does.
import { Agent, request } from 'node:http'
import { json } from 'node:stream/consumers'
import { startPostgres, type TestDatabase, testDatabase } from '../../test/support/postgres.ts'
import { settings } from '../settings.ts'
import { startChild } from './child.ts'

export interface Server {
  url: string
  database: TestDatabase['settings']
  /** Sends a request as a player, and gives the answer's JSON. A refusal throws, with its `code`. */
  send<Answer>(player: number, method: string, path: string, body?: string | Uint8Array): Promise<Answer>
  start(player: number, options: object): Promise<{ id: string; seed: number }>
  submit(player: number, id: string, bytes: Uint8Array): Promise<{ score: number }>
  /** Moves the server's clock on by the length of a round. */
  wait(): Promise<void>
  /** With `--profile`, profiles the server's main process from now until it is given false. */
  profile(name: string | false): Promise<void>
  /** The processor time that the server has used. */
  usage(): Promise<NodeJS.CpuUsage>
  close(): Promise<void>
}

export const secretOf = (player: number): string => `${player}`.padStart(32, 's')

/** Starts a server on an empty database: SQLite, or PostgreSQL with `--postgres`. */
export async function openServer(): Promise<Server> {
  const cluster = settings.postgres ? await startPostgres() : undefined
  const place = await testDatabase(cluster?.url)
  const host = await startChild('host.ts', JSON.stringify(place.settings))
  const { port } = new URL(host.greeting)
  const agent = new Agent({ keepAlive: true })
  const send: Server['send'] = (player, method, path, body) =>
    new Promise((resolve, reject) => {
      const headers = { authorization: `Bearer ${secretOf(player)}` }
      request({ agent, host: '127.0.0.1', port, method, path: `/v1/${path}`, headers }, (response) =>
        json(response).then((answer) => {
          const { error } = answer as { error?: { message: string } }
          if (error) reject(Object.assign(new Error(), error))
          else resolve(answer as never)
        }, reject),
      )
        .on('error', reject)
        .end(body)
    })
  return {
    url: host.greeting,
    database: place.settings,
    send,
    start: (player, options) =>
      send(player, 'POST', 'attempts', JSON.stringify({ game: 'bench', version: 1, options })),
    submit: (player, id, bytes) => send(player, 'PUT', `attempts/${id}?name=Player`, bytes),
    wait: () => host.ask({ skip: 30_000 }),
    profile: async (name) => void (settings.profile && (await host.ask({ profile: name }))),
    usage: () => host.ask({ usage: true }),
    async close() {
      agent.destroy()
      await host.close()
      await place.remove()
      await cluster?.remove()
    },
  }
}
