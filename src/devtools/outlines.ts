import type { Graphics } from '../core/types/game.ts'
import type { Camera, pushCamera } from '../fx/camera/camera.ts'
import { circle, type Shape } from '../geometry/shapes.ts'
import type { Point } from '../math/vector.ts'

/** The most shapes that are kept from one tick. */
const MOST = 20_000
export const MISS = '#22d3ee'
export const HIT = '#ff3d81'

/** What the rules tested in one tick, each as it was when it was last tested. */
export class Tested {
  readonly things = new Map<object, Point>()
  readonly hits = new Set<unknown>()
  readonly rays: [from: Point, to: Point, hit: boolean][] = []
  /** For each world that was stepped, what outlines it. */
  readonly worlds = new Map<object, (g: Graphics, width: number) => void>()

  /** Takes in the shapes and points of an argument or a result. */
  add(value: unknown, hit = false): void {
    if (Array.isArray(value)) for (const item of value) this.add(item, hit)
    else if (isPoint(value)) {
      // A cast's result holds the shape that it met.
      if (typeof (value as Shape).shape === 'object') this.add((value as Shape).shape, hit)
      else if (this.things.size < MOST) {
        this.things.set(value, { ...value })
        if (hit) this.hits.add(value)
      }
    } else if (hit && Array.isArray((value as { hits?: unknown })?.hits))
      this.add((value as { hits: [] }).hits, hit)
  }
}

function isPoint(value: unknown): value is Point {
  return typeof (value as Point)?.x === 'number' && typeof (value as Point).y === 'number'
}

function isShape(value: unknown): value is Shape {
  return typeof (value as Shape)?.shape === 'string'
}

let collecting: Tested | undefined

/** Runs `rules`, noting in `tested` what they give to the watched functions. */
export function collect(tested: Tested | undefined, rules: () => void): void {
  collecting = tested
  try {
    rules()
  } finally {
    collecting = undefined
  }
}

/** The notes of the tick under way, if anybody is looking. */
export function noting(): Tested | undefined {
  return collecting
}

/** An argument that behaves as the one given, and notes the shapes that pass through it. */
function spy(tested: Tested, value: unknown): unknown {
  if (typeof value === 'function')
    return (...pair: unknown[]) => {
      tested.add(pair.filter(isShape), true)
      return value(...pair)
    }
  if (Array.isArray(value)) {
    const spies = value.some((item) => item?.solidsIn) ? value.map((item) => spy(tested, item)) : value
    tested.add(value.filter(isShape))
    return spies
  }
  const source = value as { solidsIn?(area: unknown): unknown; cellSize?: number } | undefined
  if (!source?.solidsIn) return value
  return {
    cellSize: source.cellSize,
    solidsIn(area: unknown): unknown {
      const solids = source.solidsIn!(area)
      tested.add(solids)
      return solids
    },
  }
}

/** A collision function that answers as `test` does, and notes what it is asked about. */
function watchTest(name: string, test: (...args: unknown[]) => unknown): typeof test {
  return (...args) => {
    const tested = collecting
    if (!tested) return test(...args)
    const result = test(...args.map((value) => spy(tested, value)))
    const met = Array.isArray(result)
      ? result.length > 0
      : ((result as { hits?: [] })?.hits?.length ?? result)
    const hit = !!met && name !== 'distanceTo'
    if (name === 'raycast')
      tested.rays.push([{ ...(args[0] as Point) }, { ...((result ?? args[1]) as Point) }, hit])
    // The other points among the arguments are velocities.
    else
      tested.add(
        /^(contains|distanceTo|shapesAt|nearest)$/.test(name) ? args.filter(isPoint) : args.filter(isShape),
        hit,
      )
    tested.add(result, true)
    return result
  }
}

/** A module's functions, each watched as a collision function. */
export function watchTests<Module extends object>(module: Module): Module {
  return Object.fromEntries(
    Object.entries(module).map(([name, test]) => [name, watchTest(name, test)]),
  ) as Module
}

const cameras = new WeakMap<Graphics, (g: Graphics) => void>()

/** A `pushCamera` that notes the view, so that outlines can be drawn in it. */
export function watchCamera(push: typeof pushCamera): typeof pushCamera {
  return (g, camera: Camera, parallax = 1) => {
    if (parallax === 1 && !cameras.has(g)) cameras.set(g, (g) => push(g, camera))
    push(g, camera, parallax)
  }
}

/** Outlines a shape, or rings a point, so that it shows on any background. */
export function outline(g: Graphics, thing: Point, color: string, width: number): void {
  const shape = isShape(thing) ? thing : circle(thing.x, thing.y, width * 2)
  g.stroke(shape, '#0009', width * 2)
  g.stroke(shape, color, width)
}

/** Outlines what was tested, through the first camera of this frame. Call it after every frame. */
export function drawOutlines(g: Graphics, tested: Tested | undefined): void {
  const enter = cameras.get(g)
  cameras.delete(g)
  if (!tested) return
  if (enter) enter(g)
  else g.push()
  g.smooth = false
  const width = g.visible().w / 500
  for (const outlineWorld of tested.worlds.values()) outlineWorld(g, width)
  // What met goes on top.
  for (const color of [MISS, HIT])
    for (const [thing, copy] of tested.things) {
      if (tested.hits.has(thing) !== (color === HIT)) continue
      outline(g, copy, color, width)
    }
  for (const [from, to, hit] of tested.rays) g.line(from, to, hit ? HIT : MISS, width)
  g.pop()
}
