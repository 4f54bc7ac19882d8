// How far each cell is from the nearest of some others, as a wave spreads: round in open ground, where steps
// between cells would give diamonds or octagons. Lengths are whole numbers, and the one solution of
// `arrival` over all cells, so they do not depend on the order of the work. Stored replays depend on them.
import { Ids } from '../geometry/ids.ts'
import { sameNumbers, type Walls } from './walls.ts'

/** The length of a cell's side. */
export const SIDE = 256
/** The length of no way at all. */
export const NEVER = 0x3fffffff
/** The wave spreads in bands of `1 << BAND`. A cell reaches at most `BANDS - 1` of them ahead. */
const BAND = 6
const BANDS = 8
/** In place of a slope: nothing lies between the cell and its goal. */
export const IN_SIGHT = 0x7fff
/** The length of a slope. */
export const UNIT = 0x4000
/** The floods of one map that are remembered, and the most cells that they may have between them. */
const KEPT = 8
const KEPT_CELLS = 1 << 22

/** When a wave reaches a cell, given when it first reaches a neighbour in its row, and one in its column. */
function arrival(a: number, b: number): number {
  const gap = Math.min(Math.abs(a - b), SIDE)
  return Math.min(a, b) + ((gap + 1 + (Math.sqrt(2 * SIDE * SIDE - gap * gap) | 0)) >> 1)
}

/** The ways to a list of goals. It spreads only as far as it is asked about. */
export class Flood {
  /** The cell of each goal. */
  readonly goals: readonly number[]
  /** For each goal, the next one in the same cell, or 0. */
  readonly sharing: number[]
  /** Two numbers for each cell that `survey` has seen: the way downhill, or `IN_SIGHT`. */
  readonly slopes: Int16Array
  readonly #walls: Walls
  readonly #lengths: Int32Array
  /** For each cell, 1 more than the number of its goal, once that is known. */
  readonly #owners: Int32Array
  /** Whether a cell's length has fallen since its neighbours were last told. */
  readonly #fallen: Uint8Array
  readonly #bands = Array.from({ length: BANDS }, () => new Ids())
  /** The next band to spread. Lengths in those before it are final. */
  #band = 0
  #waiting = 0

  constructor(walls: Walls, goals: readonly number[]) {
    const cells = walls.solid.length
    this.goals = goals
    this.sharing = goals.map(() => 0)
    this.slopes = new Int16Array(cells * 2)
    this.#walls = walls
    this.#lengths = new Int32Array(cells).fill(NEVER)
    this.#owners = new Int32Array(cells)
    this.#fallen = new Uint8Array(cells)
    for (let i = goals.length - 1; i >= 0; i--) {
      const cell = goals[i]
      if (this.#owners[cell]) this.sharing[i] = this.#owners[cell] - 1
      else this.#lower(cell, 0)
      this.#owners[cell] = i + 1
    }
  }

  /** The length of the way from an open cell, or `NEVER`. */
  lengthAt(cell: number): number {
    while (this.#waiting && this.#lengths[cell] >> BAND >= this.#band) this.#spread()
    return this.#lengths[cell]
  }

  /** Works out the slope of an open cell, and gives the number of the goal that it leads to; −1 with no way. */
  survey(cell: number): number {
    const { slopes } = this
    return slopes[cell * 2] | slopes[cell * 2 + 1] ? this.#owners[cell] - 1 : this.#surveyAfresh(cell)
  }

  #surveyAfresh(cell: number): number {
    const { slopes } = this
    const length = this.lengthAt(cell)
    if (length === NEVER) return -1
    const goal = this.#goalOf(cell)
    const { width, solid } = this.#walls
    if (this.#walls.clearBetween(cell, this.goals[goal])) {
      slopes[cell * 2] = IN_SIGHT
      return goal
    }
    const across = this.#lowerSide(cell, 1)
    const down = this.#lowerSide(cell, width)
    let x = Math.max(0, length - this.#lengths[cell + across])
    let y = Math.max(0, length - this.#lengths[cell + down])
    // Where ways part, round both sides of a corner or to two goals, it takes one of them.
    if (x && y && (solid[cell + across + down] || this.#goalOf(cell + across) !== this.#goalOf(cell + down)))
      if (x >= y) y = 0
      else x = 0
    const scale = UNIT / Math.sqrt(x * x + y * y)
    slopes[cell * 2] = x * scale * across
    slopes[cell * 2 + 1] = y * scale * Math.sign(down)
    return goal
  }

  /** `step` or `-step`, whichever leads to the neighbour with the shorter way. */
  #lowerSide(cell: number, step: number): number {
    return this.#lengths[cell - step] <= this.#lengths[cell + step] ? -step : step
  }

  /** The goal at the end of the steepest way down from a cell. All the cells on that way then know it. */
  #goalOf(start: number): number {
    const owners = this.#owners
    if (this.goals.length === 1) owners[start] = 1
    let end = start
    while (!owners[end]) end = this.#below(end)
    for (let cell = start; cell !== end; cell = this.#below(cell)) owners[cell] = owners[end]
    return owners[end] - 1
  }

  /** The neighbour with the shortest way. */
  #below(cell: number): number {
    const across = cell + this.#lowerSide(cell, 1)
    const down = cell + this.#lowerSide(cell, this.#walls.width)
    return this.#lengths[across] <= this.#lengths[down] ? across : down
  }

  #lower(cell: number, length: number): void {
    const listed = this.#fallen[cell] && this.#lengths[cell] >> BAND === length >> BAND
    this.#lengths[cell] = length
    this.#fallen[cell] = 1
    if (listed) return
    this.#bands[(length >> BAND) & (BANDS - 1)].add(cell)
    this.#waiting++
  }

  #spread(): void {
    const { width } = this.#walls
    const cells = this.#bands[this.#band & (BANDS - 1)]
    for (let i = 0; i < cells.length; i++) {
      const cell = cells.items[i]
      if (!this.#fallen[cell]) continue
      this.#fallen[cell] = 0
      const length = this.#lengths[cell]
      this.#reach(cell - 1, length, width)
      this.#reach(cell + 1, length, width)
      this.#reach(cell - width, length, 1)
      this.#reach(cell + width, length, 1)
    }
    this.#waiting -= cells.length
    cells.length = 0
    this.#band++
  }

  /** Tells a cell that a neighbour has a way of `length`. Its neighbours the other way lie `aside`. */
  #reach(cell: number, length: number, aside: number): void {
    const lengths = this.#lengths
    if (lengths[cell] <= length || this.#walls.solid[cell]) return
    const own = arrival(length, Math.min(lengths[cell - aside], lengths[cell + aside]))
    if (own < lengths[cell]) this.#lower(cell, own)
  }
}

const floods = /* @__PURE__ */ new WeakMap<Walls, Flood[]>()

/** The flood from some open cells. The latest few are remembered. */
export function floodOf(walls: Walls, goals: readonly number[]): Flood {
  const kept = floods.get(walls) ?? floods.set(walls, []).get(walls)!
  const at = kept.findIndex((flood) => sameNumbers(flood.goals, goals))
  const flood = at < 0 ? new Flood(walls, goals) : kept.splice(at, 1)[0]
  if (kept.length >= Math.min(KEPT, KEPT_CELLS / walls.solid.length)) kept.shift()
  kept.push(flood)
  return flood
}
