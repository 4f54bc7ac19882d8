// Stored replays depend on which of several equally short paths is found.
import { checkSettings } from '../core/definition/settings.ts'
import { center } from '../geometry/measure.ts'
import type { Shape } from '../geometry/shapes.ts'
import { fail } from '../math/check.ts'
import type { Point } from '../math/vector.ts'
import type { Board } from './board.ts'
import { Heap } from './heap.ts'
import type { Cell, Layout } from './layout.ts'
import { Ledger } from './ledger.ts'

/** How `findPath` may move. */
export interface PathSettings {
  /** Whether it may step to a cell that touches only at a corner. It never cuts the corner of a blocked one. */
  diagonal?: boolean
  /** What entering a cell costs: at least 1, or Infinity to forbid it. Solid cells are never asked about. */
  cost?(column: number, row: number): number
  /** The most that the path may cost, in steps unless `cost` says otherwise. It cuts a hopeless search short. */
  limit?: number
}

// Steps along a grid's two axes, which on a zigzag map run aslant. A hexagon has the first six as neighbours.
const FIRST = [1, 0, -1, 0, 1, -1, 1, -1]
const SECOND = [0, 1, 0, -1, -1, 1, 1, -1]
/** √2 to ten bits, so that sums are exact and equally long paths tie. */
const CORNER_STEP = 1448 / 1024

/** A cell's place along the two axes. */
function toAxes(layout: Layout, { column, row }: Cell): [number, number] {
  if (!layout.zigzag) return [column, row]
  const [along, line] = layout.grid.staggerX ? [row, column] : [column, row]
  const first = along + (layout.shift(line) + line - layout.shift(0)) / 2
  return [first, line - first]
}

/**
 * The cheapest way from the cell of `from` to that of `to` (for shapes, of their centres), or to the nearest
 * cell for which `to` is true. It lists the cells after the first; nothing if there is no way.
 */
export function findPath(
  board: Board,
  from: Point | Shape,
  to: Point | Shape | ((column: number, row: number) => boolean),
  settings: PathSettings = {},
): Cell[] | undefined {
  checkSettings('findPath', settings, 'diagonal cost limit')
  const { diagonal = false, cost, limit = Infinity } = settings
  const { layout } = board?.plan ?? fail('findPath', 'a map or a tile layer', board)
  const hexagonal = layout.grid.orientation === 'hexagonal'
  const cellOf = (place: Point | Shape): Cell =>
    board.cellAt((place as Shape)?.shape ? center(place as Shape) : place)

  const ledger = new Ledger(board, cost)
  const [startFirst, startSecond] = toAxes(layout, cellOf(from))
  const goal = typeof to === 'function' ? undefined : toAxes(layout, cellOf(to))
  if (goal?.[0] === startFirst && goal[1] === startSecond) return []
  if (goal && ledger.priceAt(goal[0], goal[1]) === Infinity) return undefined
  const estimate = (first: number, second: number): number => {
    if (!goal) return 0
    const a = Math.abs(goal[0] - first)
    const b = Math.abs(goal[1] - second)
    if (hexagonal) return (a + b + Math.abs(goal[0] - first + goal[1] - second)) / 2
    return diagonal ? Math.max(a, b) + Math.min(a, b) * (CORNER_STEP - 1) : a + b
  }

  if (!ledger.turnTo(startFirst, startSecond)) return undefined
  ledger.note(0, 0)
  const open = new Heap()
  open.push(0, 0, startFirst, startSecond)
  /** What the first four steps from a cell cost. */
  const sides = new Float64Array(4)
  while (open.pop()) {
    const { first, second, spent } = open
    ledger.turnTo(first, second)
    if (ledger.total < spent) continue
    if (typeof to === 'function' ? to(ledger.column, ledger.row) : first === goal![0] && second === goal![1])
      return wayBack(board, ledger, first, second).reverse()
    for (let step = 0; step < (hexagonal ? 6 : diagonal ? 8 : 4); step++) {
      const corner = step > 3 && !hexagonal
      if (corner && sides[1 - FIRST[step]] + sides[2 - SECOND[step]] === Infinity) continue
      const a = first + FIRST[step]
      const b = second + SECOND[step]
      const price = ledger.priceAt(a, b)
      if (step < 4) sides[step] = price
      const total = spent + price * (corner ? CORNER_STEP : 1)
      if (total === Infinity || total >= ledger.total) continue
      const guess = total + estimate(a, b)
      if (guess > limit) continue
      ledger.note(total, step)
      open.push(guess, total, a, b)
    }
  }
  return undefined
}

/** The cells from one that the search has reached back to its start, which is left out. */
function wayBack(board: Board, ledger: Ledger, first: number, second: number): Cell[] {
  const cells: Cell[] = []
  for (let a = first, b = second; ledger.turnTo(a, b) && ledger.total > 0; ) {
    cells.push(board.cell(ledger.column, ledger.row))
    a -= FIRST[ledger.step]
    b -= SECOND[ledger.step]
  }
  return cells
}
