import { clone } from '../state/clone.ts'
import type { Packed } from '../state/pack.ts'
import { unpack } from '../state/unpack.ts'
import type { Snapshot } from '../types/run.ts'

/** A snapshot as a run takes it. Its state stays packed until it is read. */
export class PackedSnapshot<State> implements Snapshot<State> {
  readonly tick: number
  declare readonly state: State
  readonly rest: Snapshot['rest']
  #packed: Packed | undefined
  #state: State | undefined

  constructor(tick: number, packed: Packed, rest: Snapshot['rest']) {
    this.tick = tick
    this.rest = rest
    this.#packed = packed
    // Its own field, so that a spread or a message to a worker takes it along.
    Object.defineProperty(this, 'state', { enumerable: true, get: this.#read })
  }

  #read(): State {
    if (this.#packed) this.#state = unpack(this.#packed) as State
    this.#packed = undefined
    return this.#state as State
  }

  /** A copy of any snapshot's state. */
  static copyState<State>(snapshot: Snapshot<State>): State {
    const packed = #packed in snapshot && snapshot.#packed
    return packed ? (unpack(packed) as State) : clone(snapshot.state)
  }
}
