// Every overlapping pair among moving shapes. Moving the plain shapes is untimed; telling a peer is timed.
import boxIntersect from 'box-intersect'
import { forEachPair, type Shape } from 'tickwright'
import { type Cost, fastest, type Row, time, within } from '../case.ts'
import { createGrid } from '../geometry/grid.ts'
import { byHand, check2dOf, flatbushOf, RAPIER, rapierOf } from '../geometry/peers.ts'
import { checkSame, createMover, populate, SCENES } from '../geometry/scenes.ts'
import { wantsPeer, wantsRow } from '../settings.ts'

type Visit = (i: number, j: number) => void
type Peer = (shapes: Shape[]) => { step(visit: Visit): void; free?(): void }

const GRID = 'a grid written by hand'

const PEERS: Record<string, Peer> = {
  [GRID](shapes) {
    const { bounds, update, test } = byHand(shapes)
    const grid = createGrid(bounds)
    return {
      step(visit) {
        update()
        grid((i, j) => {
          if (test(i, j)) visit(i, j)
        })
      },
    }
  },
  flatbush(shapes) {
    const { bounds, update, test } = byHand(shapes)
    return {
      step(visit) {
        update()
        const index = flatbushOf(bounds)
        let i = 0
        const found = (j: number): boolean => {
          if (j > i && test(i, j)) visit(i, j)
          return false
        }
        for (; i < shapes.length; i++)
          index.search(bounds[i * 4], bounds[i * 4 + 1], bounds[i * 4 + 2], bounds[i * 4 + 3], found)
      },
    }
  },
  'box-intersect'(shapes) {
    const { bounds, update, test } = byHand(shapes)
    const boxes = shapes.map((_, i) => bounds.subarray(i * 4, i * 4 + 4))
    return {
      step(visit) {
        update()
        boxIntersect(boxes, (i: number, j: number) => {
          if (test(i, j)) visit(i, j)
        })
      },
    }
  },
  check2d(shapes) {
    const { system, bodies } = check2dOf(shapes)
    return {
      step(visit) {
        for (let i = 0; i < shapes.length; i++) {
          const { x, y, angle } = shapes[i]
          if (angle) bodies[i].setAngle(angle, false)
          bodies[i].setPosition(x, y)
        }
        for (const a of bodies)
          for (const b of system.search(a))
            if (a.userData < b.userData && system.checkCollision(a, b)) visit(a.userData, b.userData)
      },
    }
  },
  // Rapier finds pairs only in a whole step of its world, so it is shown and not judged. It reports the pairs
  // that begin or end, which is far cheaper than asking it for all of them.
  Rapier(shapes) {
    const { world, ids, follow } = rapierOf(shapes)
    const events = new RAPIER.EventQueue(true)
    const pairs = new Set<number>()
    const note = (a: number, b: number, began: boolean): void => {
      const key = keyOf(ids.get(a)!, ids.get(b)!)
      if (began) pairs.add(key)
      else pairs.delete(key)
    }
    return {
      step(visit) {
        follow()
        world.step(events)
        events.drainCollisionEvents(note)
        for (const key of pairs) visit(Math.floor(key / KEYS), key % KEYS)
      },
      free() {
        events.free()
        world.free()
      },
    }
  },
}

const KEYS = 100_000

function keyOf(i: number, j: number): number {
  return Math.min(i, j) * KEYS + Math.max(i, j)
}

function ourPairs(shapes: Shape[]): number[] {
  const ids = new Map(shapes.map((shape, i) => [shape, i]))
  const keys: number[] = []
  forEachPair(shapes, (a, b) => keys.push(keyOf(ids.get(a)!, ids.get(b)!)))
  return keys
}

/** The ratios that we aim for, to the grid and to the fastest library. */
function marginsOf(scene: string, size: number): [number, number] {
  if (!['uniform', 'clustered', 'mixed sizes'].includes(scene)) return [1, 2]
  return size === 10_000 ? [2, 10] : [1, 4]
}

export default function* (): Iterable<Row> {
  let visits = 0
  const count = (): number => visits++
  for (const [scene, make] of Object.entries(SCENES)) {
    const earlier = new Map<number, Cost>()
    for (const size of [100, 1000, 10_000, 100_000]) {
      const work = `${scene}, ${size.toLocaleString('en')}`
      if (!wantsRow(work)) continue
      const shapes = populate(make, size)
      const move = createMover(shapes, scene === 'one row')
      const ours = time(() => forEachPair(shapes, count), move)
      const costs: Record<string, Cost> = {}
      for (const [name, create] of Object.entries(PEERS)) {
        if (!wantsPeer(name) || (size > 10_000 && (name === 'Rapier' || name === 'check2d'))) continue
        const { step, free } = create(shapes)
        costs[name] = time(() => step(count), move, name === GRID ? undefined : 200)
        const keys: number[] = []
        step((i, j) => keys.push(keyOf(i, j)))
        checkSame(name, ourPairs(shapes), keys, name === 'Rapier' ? 0.01 : 0)
        free?.()
      }
      const { Rapier, ...peers } = costs
      const { [GRID]: _, ...libraries } = peers
      const [overGrid, overLibraries] = marginsOf(scene, size)
      const targets = { [GRID]: overGrid, [fastest(libraries)]: overLibraries }
      yield { work, unit: 'ms', ours, peers, unlike: Rapier && { "Rapier's whole step": Rapier }, targets }
      const before = earlier.set(size, ours).get(size / 10)
      if (before) yield within(`${work}, growth`, 'ms', ours.median, before.median * 15)
    }
  }
}
