// Builds the arcade as users do, and serves it under a sub-path.
import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { ROOT, serve } from './serve.ts'

/** A built arcade on the loopback address. */
export interface Arcade {
  /** Its front page. */
  url: string
  /** Where its files are. */
  folder: string
  close(): void
}

export async function serveArcade(): Promise<Arcade> {
  const top = mkdtempSync(join(tmpdir(), 'arcade-'))
  const folder = join(top, 'some/where')
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js')
  await promisify(execFile)(
    process.execPath,
    [vite, 'build', '--config', 'arcade/vite.config.ts', '--outDir', folder],
    {
      cwd: ROOT,
      env: { ...process.env, NODE_ENV: 'production' },
    },
  )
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

/** A script for a game's page that runs the rest of the round at once, with no keys held. */
export const RUN_OUT = 'for (let i = 0; i < 100000 && !player.run.over; i++) player.step()'
