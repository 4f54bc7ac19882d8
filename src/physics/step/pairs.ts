// The broad phase: which pieces come near each other in this tick, in an order that depends on nothing else.

import { BOX } from '../../geometry/boxes.ts'
import { meet } from '../../geometry/grid.ts'
import { Grids } from '../../geometry/grids.ts'
import { Ids, sortPairs } from '../../geometry/ids.ts'
import type { Shape } from '../../geometry/shapes.ts'
import type { Targets } from '../../geometry/targets.ts'
import { fail } from '../../math/check.ts'
import { findBustle, isOutOfReach } from './bustle.ts'
import { mayCollide } from './filter.ts'
import { groundIn, keyOf } from './ground.ts'
import { addBodyPieces, addPieces, clearPieces, type Piece, pieces, writeReach } from './pieces.ts'
import { noteNear, startSeams } from './seams.ts'
import { slots } from './slots.ts'

/** More pairs than this, for each piece and in all, are bodies that were all put in one place. */
const MOST_PAIRS_EACH = 50
const MOST_PAIRS = 500_000

/** Some pieces, filed by what they may reach. */
class Filed {
  readonly grids = new Grids()
  /** The piece of each box. */
  readonly ids = new Ids()

  add(piece: Piece): void {
    const { grids, ids } = this
    writeReach(grids.reserve(1), grids.count * BOX, piece)
    ids.reserve(1)[grids.count] = piece.id
    ids.length = ++grids.count
  }
}

const active = /* @__PURE__ */ new Filed()
const still = /* @__PURE__ */ new Filed()
const found = /* @__PURE__ */ new Ids()
const unsorted = /* @__PURE__ */ new Ids()
const sorted = /* @__PURE__ */ new Ids()
const tally = /* @__PURE__ */ new Ids()
const box = /* @__PURE__ */ new Float64Array(BOX)
/** Where the pieces of the ground's larger polygons start and end, so that many bodies on one hill share them. */
const cutUp = /* @__PURE__ */ new Map<Shape, [number, number]>()

/** Cuts every body into pieces, and gives the ids of each two that come near, in the order of their slots. */
export function findPairs(rows: Float64Array, ground: Targets | undefined): Ids {
  clearPieces()
  startSeams()
  cutUp.clear()
  unsorted.length = 0
  for (const filed of [active, still]) filed.grids.count = filed.ids.length = 0
  findBustle(rows)
  for (let i = 1; i < slots.length; i++)
    if (slots[i].present && !isOutOfReach(rows, slots[i])) addBodyPieces(slots[i])
  for (let i = 0; i < pieces.count; i++) (pieces.list[i].slot.active ? active : still).add(pieces.list[i])
  active.grids.file()
  still.grids.file()
  for (const other of [active, still]) {
    found.length = 0
    if (other === active) active.grids.pairUp(found)
    else active.grids.pairWith(still.grids, found)
    keepNear(other)
  }
  if (ground) pairWithGround(ground)
  return inOrder()
}

function keepNear(other: Filed): void {
  const { items, length } = found
  const { list, count } = pieces
  if (length > 2 * Math.max(MOST_PAIRS, MOST_PAIRS_EACH * count))
    fail('stepWorld', 'bodies that are spread out', `${length / 2} pairs in one place`)
  for (let i = 0; i < length; i += 2) {
    if (!meet(active.grids.boxes, items[i] * BOX, other.grids.boxes, items[i + 1] * BOX)) continue
    const a = list[active.ids.items[items[i]]]
    const b = list[other.ids.items[items[i + 1]]]
    if (!mayCollide(a.slot, b.slot)) continue
    if (a.id < b.id) addPair(a, b)
    else addPair(b, a)
  }
}

function addPair(a: Piece, b: Piece): void {
  unsorted.addPair(b.id, a.id)
  noteNear(a, b)
  noteNear(b, a)
}

/** The ground's pieces that may meet the box at `at` in `boxes`. */
export function groundPieces(ground: Targets, boxes: Float64Array, at: number): Piece[] {
  const near: Piece[] = []
  for (const shape of groundIn(ground, boxes, at)) {
    let [first, end] = (shape.shape === 'polygon' && cutUp.get(shape)) || [pieces.count, 0]
    if (!end) {
      addPieces(slots[0], shape, keyOf(shape) << 11, !!shape.oneWay)
      end = pieces.count
      if (end - first > 1) cutUp.set(shape, [first, end])
    }
    for (let id = first; id < end; id++) {
      writeReach(box, 0, pieces.list[id])
      if (meet(box, 0, boxes, at)) near.push(pieces.list[id])
    }
  }
  return near
}

function pairWithGround(ground: Targets): void {
  const { boxes, count } = active.grids
  for (let i = 0; i < count; i++) {
    const piece = pieces.list[active.ids.items[i]]
    if (mayCollide(slots[0], piece.slot))
      for (const other of groundPieces(ground, boxes, i * BOX)) addPair(other, piece)
  }
}

/** Sorts the pairs by the second piece, and then, keeping that order, by the first one's slot. */
function inOrder(): Ids {
  sortPairs(unsorted, pieces.count, pieces.count)
  const { items, length } = unsorted
  const { list } = pieces
  const starts = tally.reserve(slots.length + 1).fill(0, 0, slots.length + 1)
  for (let i = 0; i < length; i += 2) starts[list[items[i + 1]].slot.index + 1] += 2
  for (let i = 1; i < slots.length; i++) starts[i] += starts[i - 1]
  sorted.length = 0
  const to = sorted.reserve(length)
  for (let i = 0; i < length; i += 2) {
    const { index } = list[items[i + 1]].slot
    to[starts[index]++] = items[i + 1]
    to[starts[index]++] = items[i]
  }
  sorted.length = length
  return sorted
}

/** The pieces of bodies that may reach the first box of `boxes`, in no set order. */
export function piecesNear(boxes: Float64Array): Piece[] {
  const near: Piece[] = []
  for (const { grids, ids } of [active, still]) {
    found.length = 0
    for (let i = 0; i < grids.used; i++) grids.grids[i].search(boxes, 0, found)
    for (let i = 0; i < found.length; i++)
      if (meet(boxes, 0, grids.boxes, found.items[i] * BOX)) near.push(pieces.list[ids.items[found.items[i]]])
  }
  return near
}
