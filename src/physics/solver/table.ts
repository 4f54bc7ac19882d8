import { withRoom } from '../memory.ts'

/** Rows of numbers that last for one step, and keep their memory for the next. */
export class Table {
  rows: Float64Array = new Float64Array(256)
  /** Where the rows end. */
  end = 0

  /** Adds a row of `width` numbers, which may hold anything, and gives where it starts. */
  add(width: number): number {
    this.end += width
    if (this.end > this.rows.length) this.rows = withRoom(this.rows, this.end)
    return this.end - width
  }
}
