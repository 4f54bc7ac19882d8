// The objects in a state that belong to the game and not to the run: frozen constants, and parts of assets.
// Rules may compare them by identity, so a save notes where each is to be found, and loading puts the
// game's own object in place of the copy.
import { NO_COMMANDS } from '../../core/input/seats.ts'
import { createRun } from '../../core/run/run.ts'
import { isConstant } from '../../core/state/exact.ts'
import { hashData } from '../../core/state/hash.ts'
import type { Run, Tables } from '../../core/types/game.ts'

/** A step down from an earlier step, or from the roots if that is −1. */
export type Step = [from: number, key: string]

/** An object of the state by its number, the last step of the way to it (−1 if none is known), and its print. */
export type Link = [object: number, step: number, print: number]

/** Where the objects of a state that are not its own come from. */
export interface Origins {
  steps: Step[]
  links: Link[]
}

/** The way to each object: the one that holds it, and its key there. */
type Ways = Map<object, [parent: object, key: string] | undefined>

/** How many levels of an object its print covers. */
const PRINT_DEPTH = 4

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

function entriesOf(value: object): [string, unknown][] {
  if (ArrayBuffer.isView(value)) return []
  if (value instanceof Map) return Object.entries([...value.keys(), ...value.values()])
  return Object.entries(value instanceof Set ? [...value] : value)
}

/** A function that gives a hash of an object's contents, at a cost that does not grow with their depth. */
function printer(): (value: object) => number {
  const known = Array.from({ length: PRINT_DEPTH }, () => new Map<object, number>())
  const print = (value: object, depth: number): number => {
    if (depth === PRINT_DEPTH) return 0
    let hash = known[depth].get(value)
    if (hash === undefined) {
      const parts = entriesOf(value).map(([key, part]) => [
        key,
        isObject(part) ? [print(part, depth + 1)] : typeof part === 'function' || String(part),
      ])
      hash = hashData([Array.isArray(value), parts])
      known[depth].set(value, hash)
    }
    return hash
  }
  return (value) => print(value, 0)
}

function walk(roots: object): Ways {
  const ways: Ways = new Map([[roots, undefined]])
  for (const parent of ways.keys())
    for (const [key, child] of entriesOf(parent))
      if (isObject(child) && !ways.has(child)) ways.set(child, [parent, key])
  return ways
}

/** All that a run is given. */
function rootsOf({ game, assets, options, progress }: Run): object {
  const data = Object.entries((game as Tables).assets ?? {}).filter(([, asset]) => asset.data)
  return {
    constants: game.constants,
    assets: Object.fromEntries(data.map(([name]) => [name, assets[name]])),
    options,
    progress,
    commands: NO_COMMANDS,
  }
}

/** What is known of the objects around a run. */
interface Outside {
  readonly ways: Ways
  /** The prints of the frozen objects that `init` makes anew for each round, once it has been asked. */
  made?: Set<number>
}

const outsides = /* @__PURE__ */ new WeakMap<Run, Outside>()

/** Adds the constants that `init` puts in a state. They are the frozen objects that two of its states share. */
function askInit({ game, seed, options, assets, progress }: Run, outside: Outside): void {
  const start = (): Ways => walk({ init: createRun(game, { seed, options, assets, progress }).state })
  const [first, second] = [start(), start()]
  const print = printer()
  outside.made = new Set()
  for (const [object, way] of first) {
    if (!outside.ways.has(object)) outside.ways.set(object, way)
    if (Object.isFrozen(object) && !second.has(object)) outside.made.add(print(object))
  }
}

/** The objects that pass `test`, where the state itself or an object that does not pass holds them. */
function outermost(objects: object[], test: (object: object) => boolean): Set<object> {
  const passed = new Set(objects.filter(test))
  const found = new Set(passed.has(objects[0]) ? [objects[0]] : [])
  if (passed.size)
    for (const parent of objects)
      if (!passed.has(parent))
        for (const [, child] of entriesOf(parent)) if (passed.has(child as object)) found.add(child as object)
  return found
}

/** Notes where the game's own objects are to be found, among those of a run's state. */
export function originsOf(run: Run, numbers: ReadonlyMap<object, number>): Origins {
  const outside = outsides.get(run) ?? { ways: walk(rootsOf(run)) }
  outsides.set(run, outside)
  const { ways } = outside
  const objects = [...numbers.keys()]
  const frozen = outermost(objects, (object) => Object.isFrozen(object) && isConstant(object, run.state))
  if (!outside.made && [...frozen].some((object) => !ways.has(object))) askInit(run, outside)

  const origins: Origins = { steps: [], links: [] }
  const places = new Map<object, number>()
  const stepTo = (object: object): number => {
    const ahead: object[] = []
    for (let at = object; ways.get(at) && !places.has(at); at = ways.get(at)![0]) ahead.push(at)
    for (const at of ahead.reverse()) {
      const [parent, key] = ways.get(at)!
      places.set(at, origins.steps.push([places.get(parent) ?? -1, key]) - 1)
    }
    return places.get(object) ?? -1
  }
  const print = printer()
  for (const object of new Set([...outermost(objects, (each) => ways.has(each)), ...frozen]))
    if (ways.has(object) || !outside.made?.has(print(object)))
      origins.links.push([numbers.get(object)!, stepTo(object), print(object)])
  return origins
}

/**
 * The objects of a new run's game that stand for those of a save, by their numbers there. Those that have
 * `moved`, or whose place was never known, are taken to be a frozen object of the same contents, if just one is known.
 */
export function findOrigins(
  run: Run,
  { steps, links }: Origins,
): { found: Map<number, object>; moved: boolean } {
  const roots = { ...rootsOf(run), init: run.state }
  const children = new Map<object, Map<string, unknown>>()
  const reached: unknown[] = []
  /** Whether a step is on a way from `constants` that has only names, which outlast a change of contents. */
  const named: boolean[] = []
  for (const [from, key] of steps) {
    const parent = from < 0 ? roots : reached[from]
    if (isObject(parent) && !children.has(parent)) children.set(parent, new Map(entriesOf(parent)))
    reached.push(children.get(parent as object)?.get(key))
    named.push(from < 0 ? key === 'constants' : named[from] && Number.isNaN(+key))
  }
  const print = printer()
  const found = new Map<number, object>()
  const lost = links.filter(([number, step, wanted]) => {
    const object = reached[step]
    if (isObject(object) && (named[step] || print(object) === wanted)) found.set(number, object)
    return !found.has(number)
  })
  const alike = new Map<number, object | undefined>()
  if (lost.length)
    for (const object of walk(roots).keys())
      if (Object.isFrozen(object)) alike.set(print(object), alike.has(print(object)) ? undefined : object)
  for (const [number, , wanted] of lost) if (alike.get(wanted)) found.set(number, alike.get(wanted)!)
  return { found, moved: lost.length > 0 }
}
