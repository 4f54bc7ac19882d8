import { load } from '../../browser/loading.ts'
import type { Player } from '../../browser/player.ts'
import { modeOf } from '../../core/definition/modes.ts'
import { checkSettings } from '../../core/definition/settings.ts'
import type { Game, Run } from '../../core/types/game.ts'
import type { Options } from '../../core/types/options.ts'
import { fail, oneOf } from '../../math/check.ts'
import { rulesVersion } from '../../replay/replay.ts'
import { loadRun } from '../../replay/save/load.ts'
import { Autosave } from './autosave.ts'
import { Database } from './database.ts'
import { automatic, type Entry, isName, labelled, SLOT_NAME_LENGTH, type Whole, withSpare } from './entry.ts'
import { asSaveError, SaveError } from './error.ts'
import { readFile, writeFile } from './file.ts'
import { Round } from './round.ts'
import { progressOf, takeIn } from './transfer.ts'
import type { Imported, ImportSettings, Saved, Saves, SavesSettings } from './types.ts'

/** A save as a run, with every asset of its mode. */
async function runOf({ game, field }: Player, { entry, bytes }: Whole): Promise<Run> {
  let mode: Game | undefined
  let assets: Record<string, unknown> | undefined
  try {
    mode = modeOf(game, entry.options)
    assets = await load(mode, field)
    return await loadRun(game, bytes, { assets })
  } catch (error) {
    const versions = { saved: entry.version, current: rulesVersion(mode ?? game, entry.options) }
    throw asSaveError(error, assets ? 'rules' : mode ? 'assets' : 'version', versions)
  }
}

class PageSaves implements Saves {
  readonly ready: Promise<void>
  readonly #player: Player
  readonly #database: Database
  readonly #autosave: Autosave
  /** The last load or import. Each waits for the one before it. */
  #busy: Promise<unknown>

  constructor(player: Player, settings: SavesSettings) {
    const life = new AbortController()
    const { signal } = life
    const changed = (): unknown => signal.aborted || settings.changed?.()
    const database = new Database(player.game.id, changed)
    this.#player = player
    this.#database = database
    this.#autosave = new Autosave(player, database, settings, signal)
    this.#busy = this.ready = database.catchUp().then(() => {
      if (!database.entries.length) queueMicrotask(changed)
    })
    // A tab that was closing, or this one while it was frozen, may have missed a message.
    document.addEventListener('visibilitychange', () => document.hidden || database.catchUp(), { signal })
    player.on('destroy', () => {
      life.abort()
      database.close()
    })
  }

  get list(): readonly Saved[] {
    return this.#database.list
  }

  get possible(): boolean {
    return this.#autosave.possible
  }

  latest(options?: Partial<Options>): Saved | undefined {
    const { round } = this.#autosave
    const { game, run } = this.#player
    const mode = game.options?.mode && ((options ?? run?.options)?.mode ?? game.options.mode[0])
    const staying = this.#database.list.filter((entry) => !this.#database.isLeaving(entry))
    return automatic(staying, mode).find((entry) => round?.spoiled || !round?.owns(entry))
  }

  async save(name?: string): Promise<Saved> {
    if (name !== undefined && !isName(name))
      throw new SaveError('name', `A slot needs a name of 1 to ${SLOT_NAME_LENGTH} characters.`)
    if (!this.possible) throw new SaveError('nothing', 'There is no round to save now.')
    if (name === undefined) return this.#autosave.save()
    const { entry, bytes } = this.#autosave.round!.capture(name)
    return this.#inTurn(async () => {
      await this.#database.refresh()
      const old = this.#database.list.find((other) => other.name === name)
      entry.before = old?.id
      await this.#database.write([{ entry, bytes }], old?.before ? [old.before] : [])
      return entry
    })
  }

  load(saved: Saved): Promise<Saved> {
    if (!saved?.id) fail('load', 'a save from saves.list or saves.latest()', saved)
    return this.#inTurn(async () => {
      const autosave = this.#autosave
      autosave.flush()
      await this.#database.refresh()
      const asked = this.#current(saved as Entry)
      const whole = await this.#read(asked)
      const run = await runOf(this.#player, whole)
      autosave.adopt(Round.continued(run, this.#database, asked, whole.entry, autosave.round))
      if (whole.entry.borrowed) this.#player.borrowed.add(run)
      this.#player.show(run)
      return whole.entry
    })
  }

  async remove(saved: Saved): Promise<void> {
    if (!saved?.id) fail('remove', 'a save from saves.list', saved)
    const { round } = this.#autosave
    if (round?.owns(saved as Entry)) return round.discard()
    return this.#database.write([], withSpare(saved as Entry))
  }

  discard(): void {
    this.#autosave.discard()
  }

  async export(): Promise<File> {
    const { game } = this.#player
    const autosave = this.#autosave
    autosave.flush()
    await this.#database.catchUp()
    const { round } = autosave
    // Where storage is full or blocked, a file is the only way to keep the round on show.
    const unsaved = round?.unsaved && this.possible ? [round.capture()] : []
    const saves = [...unsaved]
    for (const entry of this.#database.list)
      try {
        if (!unsaved.length || !round?.owns(entry)) saves.push(await this.#read(entry))
      } catch (error) {
        // One that can never be loaded must not keep the rest from leaving.
        if ((error as SaveError).code !== 'damaged') throw error
      }
    return writeFile(game.id, { progress: progressOf(game), saves })
  }

  import(file: Blob, settings: ImportSettings = {}): Promise<Imported> {
    checkSettings('import', settings, 'progress')
    if (settings.progress !== undefined) oneOf('import progress', settings.progress, ['mine', 'theirs'])
    if (!(file instanceof Blob)) fail('import', 'a file', file)
    const { game } = this.#player
    return this.#inTurn(async () =>
      takeIn(game, this.#database, await readFile(game.id, file), settings.progress),
    )
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#busy.then(work)
    this.#busy = result.catch(() => {})
    return result
  }

  /** A save from an earlier list as it is now: its slot may have been saved again, or its round played on. */
  #current({ id, name, round }: Entry): Entry {
    const { list } = this.#database
    const found =
      list.find((entry) => entry.id === id) ??
      list.find((entry) => entry.name === name && (name !== undefined || entry.round === round))
    if (!found) throw new SaveError('missing', 'This save is no longer there.')
    return found
  }

  /** A save with its bytes or, if they are damaged, its spare. */
  async #read(asked: Entry): Promise<Whole> {
    const spare = this.#database.entries.filter(({ id }) => id === asked.before)
    let failure: SaveError | undefined
    for (const entry of [asked, ...spare]) {
      const bytes = await this.#database.bytes(entry.id)
      try {
        return labelled(entry, bytes as Whole['bytes'])
      } catch (error) {
        failure ??= asSaveError(error, 'damaged')
        if (failure.code !== 'damaged') break
      }
    }
    throw failure
  }
}

/**
 * Keeps a game's saves in this browser, with no screens: an automatic save of each round, named slots, export
 * and import. It ends with the player. The shell has one already; this is for a game that is only mounted.
 */
export function createSaves<State>(player: Player<State>, settings: SavesSettings<State> = {}): Saves {
  checkSettings('createSaves', settings, 'when borrowed changed failed')
  if (!player?.stage) fail('createSaves', 'the player that mount gave', player)
  return new PageSaves(player, settings)
}
