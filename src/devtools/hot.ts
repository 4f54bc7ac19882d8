// The plug-in makes each module that defines a game call these.
import type { Game } from '../core/types/game.ts'

type Exports = Record<string, unknown>

/** Each such module's latest exports, by file. */
const modules = new Map<string, Promise<Exports>>()
const successors = new WeakMap<object, Game>()

/** Why the newest code of a module does not run, by file. */
export const failures = new Map<string, unknown>()

/** The games on show, each with what to call when there is a newer one, or when newer code throws. */
export const shown = new Map<
  { readonly game: Game },
  { replace(game: Game): void; refuse(error: unknown): void }
>()

/** The newest code for a game. Modules that were not run again still hold an old one. */
export function latest(game: Game): Game {
  let newest = game
  while (successors.has(newest)) newest = successors.get(newest)!
  return newest
}

/** The same code as a new game, whose assets have yet to be loaded. */
export function unloaded(game: Game): Game {
  const old = latest(game)
  const modes = old.modes && Object.entries(old.modes).map(([name, mode]) => [name, { ...mode }])
  const copy = { ...old, modes: modes && Object.fromEntries(modes) }
  successors.set(old, copy)
  return copy
}

/** Notes a module when it first runs. */
export function track(file: string, url: string): void {
  const load = (): Promise<Exports> => import(/* @vite-ignore */ url).catch(() => ({}))
  if (!modules.has(file)) modules.set(file, load())
}

/** Vite's word on the save that is being taken in: its time, and what kept it from compiling. */
let save: { time?: number; error?: unknown } = {}

/** The save that broke each module whose newest code does not run, by file. */
const broken = new Map<string, typeof save>()

function blame(file: string, error: unknown): void {
  failures.set(file, error)
  for (const { refuse } of shown.values()) refuse(error)
}

/** Follows what Vite says of each save. */
export function watchSaves(): void {
  import.meta.hot!.on('vite:beforeUpdate', ({ updates }) => {
    save = { time: updates[0]?.timestamp }
  })
  import.meta.hot!.on('vite:error', ({ err }) => {
    save.error = new Error(err.message)
    // It comes by the socket, which may be slower than the import's failure.
    for (const [file, failed] of broken) if (failed === save) blame(file, save.error)
  })
}

/** Tells the inspectors why a module did not run. Vite keeps that to itself, but importing it again fails alike. */
async function explain(file: string, url: string): Promise<void> {
  const failed = save
  broken.set(file, failed)
  const newest = new URL(url)
  newest.searchParams.set('t', `${failed.time}`)
  const error = await import(/* @vite-ignore */ newest.href).then(
    () => new Error(`${file} did not load. Save it again.`),
    (thrown) => failed.error ?? thrown,
  )
  if (broken.get(file) === failed) blame(file, error)
}

/** Takes a module that has run again. Unless it exports a game on show, its importers have to run again too. */
export async function accept(
  file: string,
  url: string,
  next: Exports | undefined,
  passOn: () => void,
): Promise<void> {
  if (!next) return explain(file, url)
  broken.delete(file)
  failures.delete(file)
  const pending = modules.get(file)
  modules.set(file, Promise.resolve(next))
  const before = (await pending) ?? {}
  if (before === next) return
  const names = Object.keys(before).filter((name) =>
    [...shown.keys()].some(({ game }) => latest(game) === latest(before[name] as Game)),
  )
  // A module that has mounted its new game by itself needs a fresh page.
  const mounts = [...shown.keys()].some(({ game }) => names.some((name) => game === next[name]))
  if (mounts || !names.length || !names.every((name) => (next[name] as Game)?.update)) return passOn()
  // All are looked up first, or a game that is exported under two names would succeed itself.
  const olds = names.map((name) => latest(before[name] as Game))
  for (const [i, name] of names.entries()) successors.set(olds[i], next[name] as Game)
  for (const [{ game }, { replace }] of shown) if (latest(game) !== game) replace(latest(game))
}

/** The file that exports a game, and the name of the export. */
export async function homeOf(game: Game): Promise<{ file: string; name: string } | undefined> {
  for (const [file, pending] of modules)
    for (const [name, value] of Object.entries(await pending))
      if (latest(value as Game) === latest(game)) return { file, name }
  return undefined
}
