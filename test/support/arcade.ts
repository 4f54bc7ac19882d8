// Builds the arcade as users do, and serves it under a sub-path.
import { execFile } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { promisify } from 'node:util'
import { createServer } from 'vite'
import { ROOT, serve } from './serve.ts'

/** A built arcade on the loopback address. */
export interface Arcade {
  /** Its front page. */
  url: string
  /** Where its files are. */
  folder: string
  close(): void
}

/** Vite runs one build of a project at a time, so this waits for its turn. */
async function build(folder: string, server: string): Promise<void> {
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js')
  const command = [vite, 'build', '--config', 'arcade/vite.config.ts', '--outDir', folder]
  const env = { ...process.env, NODE_ENV: 'production', VITE_SERVER: server }
  try {
    await promisify(execFile)(process.execPath, command, { cwd: ROOT, env })
  } catch (error) {
    if (!`${error}`.includes('Found another Vite build process')) throw error
    await setTimeout(2000)
    await build(folder, server)
  }
}

/** Builds into `folder` unless it exists. It appears whole, as another test file may be doing the same. */
async function buildOnce(folder: string): Promise<void> {
  if (existsSync(folder)) return
  const draft = `${folder}-${process.pid}`
  await build(draft, '')
  try {
    renameSync(draft, folder)
  } catch (error) {
    if (!existsSync(folder)) throw error
  }
}

/**
 * Serves files of its own, which a test may change. They have leaderboards if it is given the address of a
 * `server`. If not, they are copied from the build that `TICKWRIGHT_TEST_ARCADE` names, where that is set.
 */
export async function serveArcade(server = ''): Promise<Arcade> {
  const top = mkdtempSync(join(tmpdir(), 'arcade-'))
  const folder = join(top, 'some/where')
  const shared = process.env.TICKWRIGHT_TEST_ARCADE
  if (shared && !server) {
    await buildOnce(shared)
    cpSync(shared, folder, { recursive: true })
  } else await build(folder, server)
  const site = await serve({}, top)
  return {
    url: `${site.url}some/where/`,
    folder,
    close(): void {
      site.close()
      rmSync(top, { recursive: true })
    },
  }
}

/** The arcade as `npm start` serves it. Its `folder` holds the data of its `server`. */
export async function developArcade(): Promise<
  Omit<Arcade, 'close'> & { server: URL; close(): Promise<void> }
> {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-data-'))
  process.env.ARCADE_DATA = folder
  const vite = await createServer({
    configFile: join(ROOT, 'arcade/vite.config.ts'),
    server: { host: '127.0.0.1', port: 0 },
    cacheDir: join(folder, 'vite'),
    optimizeDeps: { noDiscovery: true },
    logLevel: 'silent',
  }).finally(() => delete process.env.ARCADE_DATA)
  const [url] = (await vite.listen()).resolvedUrls!.local
  return {
    url,
    folder,
    server: new URL(vite.config.env.VITE_SERVER, url),
    async close(): Promise<void> {
      await vite.close()
      rmSync(folder, { recursive: true })
    },
  }
}

/** A script for a game's page that runs the rest of the round at once, with no keys held. */
export const RUN_OUT = 'for (let i = 0; i < 100000 && !player.run.over; i++) player.step()'
