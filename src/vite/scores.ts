// The leaderboard server inside Vite's, for development.
import { mkdirSync, writeFileSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { dirname, join, resolve, sep } from 'node:path'
import type { Duplex } from 'node:stream'
import type { ResolvedConfig, ViteDevServer } from 'vite'
import { needServer } from '../cli/peers.ts'
import { checkSettings } from '../core/definition/settings.ts'
import { fail } from '../math/check.ts'
import { type Refusal, STATUS } from '../online/protocol.ts'
import type { Service } from '../server/service.ts'

/** The leaderboard server that runs while a game is being developed. Paths start at Vite's root. */
export interface ScoreServerSettings {
  /** Files whose default exports are the games. */
  games: string[]
  /** The folder for its scores, which git is told to ignore: `.tickwright` unless given. */
  data?: string
}

/** The files that rules and their data assets cannot be made from. */
const NO_RULES = /\.(md|html|css|log|png|jpe?g|gif|webp|avif|ogg|mp3|wav|replay|test\.\w+)$/i

async function open(games: string[], data: string, { config }: ViteDevServer): Promise<Service> {
  needServer()
  const { openService } = await import('../server/service.ts')
  if (mkdirSync(data, { recursive: true })) writeFileSync(join(data, '.gitignore'), '*\n')
  const write = (line: string): void => {
    const { level, msg, origin, err } = JSON.parse(line)
    if (level !== 'info') config.logger.warn(`Scores: ${msg} ${origin ?? err?.stack ?? ''}`)
  }
  return openService({ games, data, workers: 1, log: { write } })
}

function unavailable(response: ServerResponse, { message }: Error): void {
  const refusal: Refusal = { error: { code: 'busy', message } }
  response.writeHead(STATUS.busy, { 'content-type': 'application/json', 'retry-after': '5' })
  response.end(JSON.stringify(refusal))
}

interface ScoreHooks {
  configResolved(config: ResolvedConfig): void
  configureServer(vite: ViteDevServer): void
  closeBundle(): Promise<void>
}

/** The hooks that serve leaderboards and rooms at `scores/`, and name that address in `import.meta.env.VITE_SERVER`. */
export function scoreHooks(settings: ScoreServerSettings): ScoreHooks {
  checkSettings('server', settings, 'games data')
  if (!Array.isArray(settings.games) || !settings.games.length)
    fail('server.games', "a list of games' files", settings.games)
  let service: Promise<Service> | undefined
  let closed: Promise<unknown> = Promise.resolve()
  const drop = async (): Promise<void> => {
    if (service) closed = service.then((old) => old.close()).catch(() => {})
    service = undefined
    await closed
  }
  return {
    configResolved({ env, base }): void {
      env.VITE_SERVER = `${base}scores/`
    },
    configureServer(vite): void {
      const { root, base, logger } = vite.config
      const games = settings.games.map((file) => resolve(root, file))
      const data = resolve(root, settings.data ?? '.tickwright')
      // Workers keep the rules that they loaded. After a change, the next request starts new ones.
      vite.watcher.add(games.map((file) => dirname(file))).on('all', (event, file) => {
        const changed = event === 'change' || event === 'unlink'
        if (changed && !NO_RULES.test(file) && !resolve(file).startsWith(data + sep)) drop()
      })
      let reported = ''
      const opened = (): Promise<Service> => {
        service ??= closed.then(() => open(games, data, vite))
        const asked = service
        return asked.catch((error) => {
          if (service === asked) service = undefined
          if (error.message !== reported) logger.error(`Scores: ${error.message}`)
          reported = error.message
          throw error
        })
      }
      vite.middlewares.use(`${base}scores`, (request, response, next) => {
        if (!/^\/(v1\/|health$|metrics$)/.test(request.url!)) return next()
        opened().then(
          ({ listener }) => listener(request, response),
          (error) => unavailable(response, error),
        )
      })
      vite.httpServer?.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
        if (!request.url!.startsWith(`${base}scores/`)) return
        socket.on('error', () => {})
        opened().then(
          ({ upgrade }) => upgrade(request, socket, head),
          () => socket.destroy(),
        )
      })
    },
    closeBundle: drop,
  }
}
