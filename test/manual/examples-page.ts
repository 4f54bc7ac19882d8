// Runs in a page, and photographs a live example as the site would run it.
import type { MountSettings, Player } from 'tickwright/browser'
import { compile } from '../../arcade/manual/code/compile.ts'
import { explain } from '../../arcade/manual/code/mistake.ts'
import * as engine from '../../arcade/manual/engine.ts'
import { checkRounds } from '../../arcade/manual/screen.ts'
import '../support/page.ts'

/** The ticks before the picture, and how many of them pass between two frames. */
const TICKS = 75
const STRIDE = 25

/** The globals of test/support/page.ts. */
const rig = window as unknown as {
  player?: Player
  start(game: object, settings: MountSettings): Promise<void>
  frames(): void
}

/** What the site would say is wrong with an example, and its picture as a data URL unless it has stopped. */
export interface Photograph {
  problems: string[]
  picture?: string
}

async function photograph(
  code: string,
  page: string,
  renderer: MountSettings['renderer'],
): Promise<Photograph> {
  const problems = new Set<string>()
  const note = (error: unknown): unknown => problems.add(explain(error).report)
  try {
    await rig.start(compile(code, engine.entries, note, new URL(page, location.href).href), { renderer })
    const player = rig.player!
    checkRounds(player, engine, note)
    player.pause()
    for (let tick = 1; tick <= TICKS; tick++) {
      // The watcher times the loops of one task together.
      await Promise.resolve()
      player.step()
      if (tick % STRIDE === 0) rig.frames()
    }
    if (player.error) throw player.error
    return { problems: [...problems], picture: player.field.querySelector('canvas')!.toDataURL() }
  } catch (error) {
    note(error)
    return { problems: [...problems] }
  } finally {
    rig.player?.destroy()
  }
}

Object.assign(window, { photograph })
