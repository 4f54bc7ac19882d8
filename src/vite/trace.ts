// Turns an error of the compiled code in the page into one of the author's source.
import { SourceMap, type SourceMapPayload } from 'node:module'
import { relative, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { EnvironmentModuleNode, ViteDevServer } from 'vite'
import type { Place, Thrown, Trace } from '../devtools/messages.ts'
import { enginePath, isAuthors } from './paths.ts'

const FRAME = /(https?:\/\/\S+?):(\d+):(\d+)\)?$/gm
/** How Chromium and Firefox say that an import does not link. */
const UNLINKED = /module '(.+)' does(?: not|n't) provide an export named:? '(.+)'/
const ENTRY_POINTS = [
  '',
  '/browser',
  '/shell',
  '/fx',
  '/audio',
  '/tiles',
  '/replay',
  '/ui',
  '/physics',
  '/online',
]
const MOST_PLACES = 5

/** A file's names in a project. */
export function placeIn(root: string, file: string): Pick<Place, 'path' | 'file'> {
  return { path: resolve(file), file: relative(root, file).replaceAll('\\', '/') }
}

/** The module that the page loaded from an address. */
function moduleAt(server: ViteDevServer, address: string): EnvironmentModuleNode | undefined {
  const { pathname } = new URL(address, 'http://localhost')
  const url = decodeURI(`/${pathname.slice(server.config.base.length)}`)
  return server.environments.client.moduleGraph.urlToModuleMap.get(url)
}

async function placeOf(server: ViteDevServer, [, address, row, at]: string[]): Promise<Place[]> {
  const module = moduleAt(server, address)
  if (!module?.file || !isAuthors(module.file)) return []
  const compiled = await server.environments.client.transformRequest(module.url).catch(() => null)
  const place = { ...placeIn(server.config.root, module.file), line: +row, column: +at }
  if (!compiled?.map?.mappings) return [place]
  const entry = new SourceMap(compiled.map as SourceMapPayload).findEntry(place.line - 1, place.column - 1)
  return [
    'originalLine' in entry
      ? { ...place, line: entry.originalLine + 1, column: entry.originalColumn + 1 }
      : place,
  ]
}

/** Says which file lacks an export and, for one of the engine's, where it is. */
async function unlinked(server: ViteDevServer, [, address, name]: string[]): Promise<string> {
  const file = moduleAt(server, address)?.file ?? address
  if (isAuthors(file)) return `${placeIn(server.config.root, file).file} has no export named ${name}.`
  if (!file.startsWith(enginePath('index').replace(/index\.\w+$/, '')))
    return `${file} has no export named ${name}.`
  for (const entry of ENTRY_POINTS)
    if (name in (await import(/* @vite-ignore */ pathToFileURL(enginePath(`.${entry}/index`)).href)))
      return `Import ${name} from 'tickwright${entry}'.`
  return `Tickwright has no export named ${name}.`
}

/** An error's message, and the places on its stack that are the author's own. */
export async function traceError(server: ViteDevServer, { message, stack }: Thrown): Promise<Trace> {
  const frames = [...stack.matchAll(FRAME)]
  const places = (await Promise.all(frames.map((frame) => placeOf(server, frame)))).flat()
  const lines = new Map(places.toReversed().map((place) => [`${place.path}:${place.line}`, place]))
  const missing = UNLINKED.exec(message)
  return {
    message: missing ? await unlinked(server, missing) : message,
    places: places.filter((place) => [...lines.values()].includes(place)).slice(0, MOST_PLACES),
  }
}
