import { fail, finite, oneOf } from '../../math/check.ts'
import {
  POINTER_EVENTS,
  type Pointer,
  type PointerFrame,
  type PointerStep,
  type Stroke,
  type Touch,
} from '../types/input.ts'
import { TAPE_POINTER, type Tape } from '../types/tape.ts'

/** The step to which pointer positions are rounded: the power of two that gives the longer side 1,024 to 2,048 steps. */
export function pointerGrid(size: readonly number[]): number {
  const side = Math.max(...size)
  let grid = 1
  while (side > grid * 2048) grid *= 2
  while (side <= grid * 1024) grid /= 2
  return grid
}

/** All that the pointers of a frame do. Fails for a wrong one. */
export function stepsOf({ pointer, events }: PointerFrame): PointerStep[] {
  const steps = [...(events || [])]
  if (pointer) {
    const { x, y, down } = pointer
    steps.push({ type: 'move', x, y }, { type: down ? 'down' : 'up', x, y })
  }
  for (const { type, id = 0, x, y } of steps) {
    oneOf('pointer event', type, POINTER_EVENTS)
    if (id !== (id & 255)) fail('pointer id', '0 to 255', id)
    finite('pointer x', x)
    finite('pointer y', y)
  }
  return steps
}

/** Turns frames into the {@link Pointer} that rules read, and writes the events on a tape. */
export class Pointers implements Pointer {
  x = 0
  y = 0
  released = false
  /** Every pointer over the game. Each tick changes a list of its own, so that snapshots may keep it. */
  present: Touch[] = []
  #path: Stroke[] = []
  #presses: Touch[] = []
  readonly #grid: number
  readonly #code: number

  /** `code` is added to those of its entries on a tape. */
  constructor(size: readonly number[], code: number) {
    this.#code = code
    this.#grid = pointerGrid(size)
  }

  // Rules get copies, because the hash of a state that keeps one list twice would show which ticks were skipped.
  get path(): Stroke[] {
    return [...this.#path]
  }

  get presses(): Touch[] {
    return [...this.#presses]
  }

  get pressed(): boolean {
    return this.#presses.length > 0
  }

  get touches(): Touch[] {
    return this.present.filter((touch) => touch.down).map((touch) => ({ ...touch }))
  }

  get down(): boolean {
    return this.present.some((touch) => touch.down)
  }

  get active(): boolean {
    return this.pressed || this.present.length > 0
  }

  /** Makes a frame the current one; throws for a wrong one before anything has changed. */
  advance(frame: PointerFrame, tick: number, tape?: Tape): void {
    // Kept this short so that the rules, and not the rest, are inlined into a run's step.
    if (frame.pointer || frame.events || this.#path.length || this.released) this.#read(frame, tick, tape)
  }

  #read(frame: PointerFrame, tick: number, tape?: Tape): void {
    const steps = stepsOf(frame)
    this.#path = []
    this.#presses = []
    this.released = false
    this.present = [...this.present]
    for (const step of steps) this.#apply(step, tick, tape)
  }

  #apply({ type, id = 0, x, y }: PointerStep, tick: number, tape?: Tape): void {
    const grid = this.#grid
    x = (Math.round(x / grid) | 0) * grid
    y = (Math.round(y / grid) | 0) * grid
    const { present } = this
    const place = present.findIndex((touch) => touch.id === id)
    const was = place < 0 ? undefined : present[place]
    const held = !!was?.down
    const leaves = type === 'leave'
    const down = type === 'move' ? held : type === 'down'
    const moved = was?.x !== x || was.y !== y
    // What changes nothing is neither seen nor recorded.
    if (leaves ? !was : !moved && down === held) return
    tape?.push(tick, this.#code + TAPE_POINTER + id * 4 + POINTER_EVENTS.indexOf(type), x / grid, y / grid)

    const lead = present.find((touch) => touch.down)
    if (!lead || lead === was) {
      this.x = x
      this.y = y
    }
    if (was && moved) this.#path.push({ id, from: { x: was.x, y: was.y }, to: { x, y }, down: held })
    if (!was || (down && !held)) this.#path.push({ id, from: { x, y }, to: { x, y }, down })
    if (down && !held) this.#presses.push({ id, x, y, down })
    if (held && type === 'up') this.released = true
    const now = { id, x, y, down }
    // A new press goes last, so that touches stay in the order of their age.
    if (was && !leaves && (held || !down)) present[place] = now
    else {
      if (was) present.splice(place, 1)
      if (!leaves) present.push(now)
    }
  }
}
