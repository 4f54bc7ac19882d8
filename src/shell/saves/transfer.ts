// What an export takes from this device, and how an import joins what is here.
import { readProgress, writeProgress } from '../../browser/progress.ts'
import { resolveProgress } from '../../core/definition/progress.ts'
import { hashData } from '../../core/state/hash.ts'
import type { Game } from '../../core/types/game.ts'
import type { Progress } from '../../core/types/progress.ts'
import type { Database } from './database.ts'
import { SLOT_NAME_LENGTH, type Whole } from './entry.ts'
import { asSaveError, SaveError } from './error.ts'
import type { Belongings } from './file.ts'
import type { Imported, ImportSettings } from './types.ts'

/** The fields of progress that the modes of a game declare, with their defaults. */
function declaredBy(game: Game): Progress {
  return Object.assign({}, ...Object.values(game.modes ?? [game]).map((mode) => mode.progress))
}

/** The stored progress of all the modes of a game. */
export function progressOf(game: Game): Progress {
  return readProgress({ ...game, progress: declaredBy(game) })
}

/** The fields of progress that an import is to store. */
function chooseProgress(game: Game, given: Progress, choice: ImportSettings['progress']): Progress {
  const defaults = resolveProgress(declaredBy(game))
  const mine = progressOf(game)
  let theirs: Progress
  try {
    theirs = resolveProgress(defaults, { ...mine, ...given })
  } catch (error) {
    throw asSaveError(error, 'damaged')
  }
  const differing = (a: Progress, b: Progress): string[] =>
    Object.keys(a).filter((name) => hashData(a[name]) !== hashData(b[name]))
  const names = differing(mine, theirs)
  const earned = differing(mine, defaults)
  if (choice === 'mine') return {}
  if (!choice && names.some((name) => earned.includes(name)))
    throw new SaveError('conflict', `This device has other progress than the file: ${names.join(', ')}.`, {
      fields: names.map((name) => ({ name, mine: mine[name], theirs: theirs[name] })),
    })
  return Object.fromEntries(names.map((name) => [name, theirs[name]]))
}

/** A slot's name, numbered if it is among those `taken`, which it joins. */
function freeName(name: string, taken: Set<string | undefined>): string {
  let free = name
  for (let copy = 2; taken.has(free); copy++) {
    const number = ` (${copy})`
    free = [...name].slice(0, SLOT_NAME_LENGTH - number.length).join('') + number
  }
  taken.add(free)
  return free
}

/** Adds the saves that are not here yet, and gives their number. */
async function addSaves(database: Database, saves: readonly Whole[]): Promise<number> {
  if (!saves.length) return 0
  await database.refresh()
  const known = new Set(database.entries.flatMap(({ id, origin }) => [id, origin]))
  const taken = new Set(database.list.map(({ name }) => name))
  const deleted: string[] = []
  const added = saves
    .filter(({ entry }) => !known.has(entry.id))
    .map(({ entry, bytes }) => {
      if (entry.name !== undefined) return { entry: { ...entry, name: freeName(entry.name, taken) }, bytes }
      // A round that left this device, and has not been played here since, comes back in its own place.
      const left = database.list.find(({ id }) => id === entry.origin)
      if (left?.before) deleted.push(left.before)
      return { entry: { ...entry, origin: entry.id, before: left?.id }, bytes }
    })
  await database.write(added, deleted)
  return added.length
}

/** Stores what a file holds. A conflict is found before anything is changed. */
export async function takeIn(
  game: Game,
  database: Database,
  { progress, saves }: Belongings,
  choice: ImportSettings['progress'],
): Promise<Imported> {
  const fields = chooseProgress(game, progress, choice)
  const added = await addSaves(database, saves)
  const changes = Object.keys(fields).length > 0
  if (changes && !writeProgress(game, fields))
    throw new SaveError(
      'full',
      'The browser did not store the progress, which lasts only as long as this page.',
    )
  return { added, progress: changes }
}
