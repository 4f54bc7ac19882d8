// The map, and the ways across it to the hero.
export const TILE = 16
const UNSEEN = 0xffff

export class Yard {
  readonly columns: number
  readonly open: Uint8Array
  /** For each cell, the x and y of the way to the hero; or (0, 0) where nothing is in the way. */
  readonly ways: Float32Array
  readonly #steps: Uint16Array
  readonly #queue: Uint16Array
  #goal = -1

  constructor(rows: string[]) {
    this.columns = rows[0].length
    this.open = Uint8Array.from(rows.join(''), (mark) => +!'#T'.includes(mark))
    this.ways = new Float32Array(this.open.length * 2)
    this.#steps = new Uint16Array(this.open.length)
    this.#queue = new Uint16Array(this.open.length)
  }

  cellAt(x: number, y: number): number {
    return ((y / TILE) | 0) * this.columns + ((x / TILE) | 0)
  }

  isOpen(x: number, y: number): boolean {
    return this.open[this.cellAt(x, y)] === 1
  }

  /** Floods the map from a place, breadth first, if that is in another cell than last time. */
  leadTo(x: number, y: number): void {
    const goal = this.cellAt(x, y)
    if (goal === this.#goal) return
    this.#goal = goal
    const { open, columns, ways } = this
    const steps = this.#steps.fill(UNSEEN)
    const queue = this.#queue
    const sides = [-1, 1, -columns, columns]
    const [goalColumn, goalRow] = [goal % columns, (goal / columns) | 0]
    steps[goal] = 0
    queue[0] = goal
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head]
      const here = steps[cell]
      for (let side = 0; side < 4; side++) {
        const next = cell + sides[side]
        if (!open[next] || steps[next] !== UNSEEN) continue
        steps[next] = here + 1
        queue[tail++] = next
      }
      const wayX = steps[cell - 1] < here ? -1 : steps[cell + 1] < here ? 1 : 0
      const wayY = steps[cell - columns] < here ? -1 : steps[cell + columns] < here ? 1 : 0
      const direct =
        wayX === Math.sign(goalColumn - (cell % columns)) &&
        wayY === Math.sign(goalRow - ((cell / columns) | 0))
      const size = direct ? 0 : wayX && wayY ? Math.SQRT1_2 : 1
      ways[cell * 2] = wayX * size
      ways[cell * 2 + 1] = wayY * size
    }
  }
}
