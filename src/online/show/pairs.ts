// Finds which object of a corrected state is which of the guessed one. They have no identity but their place in it.
import type { Placed } from '../../core/types/styles.ts'
import type { Point } from '../../math/vector.ts'

type Fields = Record<string, unknown>
type Pair = (old: unknown, made: unknown) => void

/** The most items in one cell that a search goes through, so that a pile cannot take quadratic time. */
const PILE = 16

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null
}

export function isPlaced(value: unknown): value is Placed {
  return isObject(value) && typeof value.x === 'number' && typeof value.y === 'number'
}

/** Where an item of a list is: its own place, or that of its body. */
function placeOf(item: unknown): Point | undefined {
  if (isPlaced(item)) return item
  if (!isObject(item) || Array.isArray(item) || ArrayBuffer.isView(item)) return undefined
  let found: Placed | undefined
  for (const key in item) {
    const part = item[key]
    if (!isPlaced(part)) continue
    // A shape goes before a point, which may be a velocity.
    if ('shape' in part) return part
    found ??= part
  }
  return found
}

/** How far apart two items are. Those with different ids are never the same thing. */
function gapBetween(old: unknown, made: unknown): number {
  if (!isObject(old) || !isObject(made) || (old.id !== made.id && !isObject(old.id))) return Infinity
  const from = placeOf(old)
  const to = placeOf(made)
  return from && to ? Math.abs(from.x - to.x) + Math.abs(from.y - to.y) : from || to ? Infinity : 0
}

/** Gives a search for the free item of `olds` that is nearest to another, and less than `reach` from it. */
function searchIn(olds: unknown[], taken: Uint8Array, reach: number): (item: unknown) => [number, number] {
  const cells = new Map<number, number[]>()
  const cellOf = (x: number, y: number): number => (Math.floor(x / reach) << 16) ^ Math.floor(y / reach)
  for (const [i, old] of olds.entries()) {
    const at = taken[i] ? undefined : placeOf(old)
    if (!at) continue
    const cell = cellOf(at.x, at.y)
    const pile = cells.get(cell) ?? cells.set(cell, []).get(cell)!
    if (pile.length < PILE) pile.push(i)
  }
  return (item) => {
    const at = placeOf(item)
    let nearest: [number, number] = [-1, reach]
    for (let k = 0; at && k < 9; k++)
      for (const i of cells.get(
        cellOf(at.x + ((k % 3) - 1) * reach, at.y + (Math.floor(k / 3) - 1) * reach),
      ) ?? []) {
        const gap = gapBetween(olds[i], item)
        if (gap < nearest[1]) nearest = [i, gap]
      }
    return nearest
  }
}

/** Pairs the items of two lists, either of which may have gained some, lost some or been put in another order. */
function pairItems(olds: unknown[], mades: unknown[], reach: number, pair: Pair): void {
  const taken = new Uint8Array(olds.length)
  const sources = new Int32Array(mades.length).fill(-1)
  let left = mades.length
  const link = (i: number, j: number): void => {
    taken[i] = 1
    sources[j] = i
    left--
    pair(olds[i], mades[j])
  }
  /** Links each item to the one after its neighbour's, or else to that at its own index, if they are near enough. It `skips` one that has gone. */
  const linkInOrder = (near: (gap: number) => boolean, skips = false): void => {
    const fits = (i: number, j: number): boolean => taken[i] === 0 && near(gapBetween(olds[i], mades[j]))
    for (let j = 0, next = 0; j < mades.length; j++, next++) {
      if (sources[j] < 0) {
        if (fits(next, j)) link(next, j)
        else if (j !== next && fits(j, j)) link(j, j)
        else if (skips && fits(next + 1, j) && gapBetween(olds[next], mades[j]) >= reach) link(next + 1, j)
      }
      if (sources[j] >= 0) next = sources[j]
    }
  }

  // Most things are in the order that they were in, and hardly touched by a correction.
  linkInOrder((gap) => gap < reach / 16, true)
  if (!left) return
  const keyOf = (item: unknown): unknown => {
    if (!isObject(item)) return undefined
    const at = placeOf(item)
    return item.id !== undefined && !isObject(item.id) ? item.id : at && at.x * Math.PI + at.y
  }
  const known = new Map<unknown, number[]>()
  for (let i = olds.length - 1; i >= 0; i--) {
    const key = taken[i] ? undefined : keyOf(olds[i])
    if (key !== undefined) (known.get(key) ?? known.set(key, []).get(key)!).push(i)
  }
  for (const [j, made] of mades.entries()) {
    const i = sources[j] < 0 ? known.get(keyOf(made))?.pop() : undefined
    if (i !== undefined) link(i, j)
  }
  // As many as before are the same ones, most likely: two ships that pass close by must not change places.
  if (olds.length === mades.length) linkInOrder((gap) => gap < reach)
  if (!left) return
  const search = searchIn(olds, taken, reach)
  const claims = mades.flatMap((made, j) => (sources[j] < 0 ? [[...search(made), j]] : []))
  for (const [i, , j] of claims.sort((a, b) => a[1] - b[1])) if (taken[i] === 0) link(i, j)
  linkInOrder((gap) => gap < Infinity)
}

/**
 * Calls `found` for each object of `guess` with the one that stands for it in `truth`. Items of a list are told
 * apart by an `id` if they have one, or else by their places, of which a correction seldom moves one by `reach`.
 */
export function pairStates(
  guess: object,
  truth: object,
  reach: number,
  found: (old: object, made: object) => void,
): void {
  // A Map can be added to while it is walked, so this is also the queue.
  const pairs = new Map<Fields, Fields>()
  // Lists go first: a field such as `target` may point to another of their items than it did.
  const named: [unknown, unknown][] = [[guess, truth]]
  const pair: Pair = (old, made) => {
    if (isObject(old) && isObject(made) && old !== made && !pairs.has(old) && !ArrayBuffer.isView(old))
      pairs.set(old, made)
  }
  const visit = (old: Fields, made: Fields): void => {
    if (Array.isArray(old) || old instanceof Set) {
      if (!Array.isArray(made) && !(made instanceof Set)) return
      const olds = [...old].filter(isObject)
      if (olds.length) pairItems(olds, [...made].filter(isObject), reach, pair)
    } else if (old instanceof Map) {
      if (made instanceof Map) for (const [key, item] of old) pair(item, made.get(key))
    } else {
      found(old, made)
      for (const key in old) {
        const part = old[key]
        if (isPlaced(part)) named.push([part, made[key]])
        else pair(part, made[key])
      }
    }
  }
  let next = 0
  let visited = 0
  pair(...named[next++])
  for (const [old, made] of pairs) {
    visit(old, made)
    visited++
    while (visited === pairs.size && next < named.length) pair(...named[next++])
  }
}
