import { fail } from '../math/check.ts'
import { AREA, keyOf, MOST_CELLS, placeOf } from './blocks.ts'
import type { Board } from './board.ts'

/** What entering a cell costs. */
type Cost = (column: number, row: number) => number

/** What a path search knows of each cell. It is open at one cell at a time, given by its place along the two axes. */
export class Ledger {
  column = 0
  row = 0
  readonly #board: Board
  readonly #cost: Cost | undefined
  /** For each block of cells, three numbers a cell: its price, its total, and its step plus 1. All start at 0. */
  readonly #pages = new Map<number, Float64Array>()
  /** The open page, its key, and where the cell's numbers start on it. */
  #page: Float64Array | undefined
  #key = 0
  #at = 0

  constructor(board: Board, cost: Cost | undefined) {
    this.#board = board
    this.#cost = cost
  }

  /** The cost of the cheapest way to the cell so far. */
  get total(): number {
    return this.#page![this.#at + 2] ? this.#page![this.#at + 1] : Infinity
  }

  /** The last step of that way. */
  get step(): number {
    return this.#page![this.#at + 2] - 1
  }

  /** Takes a way to the cell as the cheapest. */
  note(total: number, step: number): void {
    this.#page![this.#at + 1] = total
    this.#page![this.#at + 2] = step + 1
  }

  /** Opens at a cell, unless that lies off the map. */
  turnTo(first: number, second: number): boolean {
    const { layout, range } = this.#board.plan
    let column = first
    let row = second
    if (layout.zigzag) {
      const line = first + second
      const along = first - (layout.shift(line) + line - layout.shift(0)) / 2
      column = layout.grid.staggerX ? line : along
      row = layout.grid.staggerX ? along : line
    }
    if (column < range.left || column > range.right || row < range.top || row > range.bottom) return false
    this.column = column | 0
    this.row = row | 0
    const key = keyOf(column, row)
    if (key !== this.#key || !this.#page) this.#page = this.#pages.get(key) ?? this.#addPage(key)
    this.#key = key
    this.#at = placeOf(column, row) * 3
    return true
  }

  /** Opens at a cell, and gives the cost of entering it: Infinity if it is blocked or off the map. */
  priceAt(first: number, second: number): number {
    if (!this.turnTo(first, second)) return Infinity
    this.#page![this.#at] ||= this.#ask()
    return this.#page![this.#at]
  }

  #ask(): number {
    const { column, row } = this
    if (this.#board.solidAt(column, row)) return Infinity
    const cost = this.#cost
    const price = cost ? cost(column, row) : 1
    return price >= 1 ? price : fail('findPath cost', 'a number of at least 1', price)
  }

  #addPage(key: number): Float64Array {
    if (this.#pages.size * AREA >= MOST_CELLS / 4)
      fail('findPath', `a search of at most ${MOST_CELLS / 4} cells; set a limit`, 'more')
    const page = new Float64Array(AREA * 3)
    this.#pages.set(key, page)
    return page
  }
}
