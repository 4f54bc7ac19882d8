// Finds where two clients' states first differ. Each plays the match again and shows the other its hash after every
// tick in question; then each shows its state at the first tick that differs.
import * as v from 'valibot'
import { firstDifference } from '../../core/state/difference.ts'
import type { Run } from '../../core/types/game.ts'
import { fromText, toText } from '../../replay/base64.ts'
import { writeReplay } from '../../replay/file.ts'
import type { Replay } from '../../replay/replay.ts'
import { loadRun } from '../../replay/save/load.ts'
import { saveRun } from '../../replay/save/save.ts'
import { playTo } from './played.ts'
import type { Desync } from './types.ts'

/** How long the other client has for each answer, in milliseconds. */
const PATIENCE = 15_000
/** The most characters of another client's words that are shown. */
const WORDS = 300

/** What an inquiry starts from. */
export interface Case {
  /** The last tick at which the hashes agreed, and the first at which they did not. */
  agreed: number
  tick: number
  /** A run that says what is being played. */
  run: Run
  /** This client's confirmed ticks, and a copy of its state after them. */
  replay: Replay
  state: unknown
  /** Sends evidence to the others. */
  show(evidence: string): void
  signal: AbortSignal
}

function forms() {
  const words = v.pipe(v.string(), v.maxLength(WORDS))
  const difference = v.object({ path: words, a: words, b: words })
  return {
    /** `strayed` is where the client's state is not what the same frames give again. */
    trace: v.object({ hashes: v.array(v.number()), strayed: v.optional(difference) }),
    sample: v.object({ tick: v.number(), save: v.string() }),
  }
}

function difference(ours: unknown, theirs: unknown): ReturnType<typeof firstDifference> {
  const found = firstDifference(ours, theirs)
  return found && { path: found.path.slice(0, WORDS), a: found.a.slice(0, WORDS), b: found.b.slice(0, WORDS) }
}

export class Inquiry {
  readonly #case: Case
  readonly #heard: unknown[] = []
  #wake = (): void => {}

  constructor(about: Case) {
    this.#case = about
  }

  hear(evidence: string): void {
    try {
      this.#heard.push(JSON.parse(evidence))
      this.#wake()
    } catch {}
  }

  /** As much as can be found. Evidence that does not come, or makes no sense, leaves the report less exact. */
  async report(): Promise<Desync> {
    const { agreed, tick, replay } = this.#case
    const finding = {
      tick,
      path: undefined,
      message: `The players' states agree at tick ${agreed} and differ by tick ${tick}.`,
    }
    await this.#investigate(finding).catch(() => {})
    return { ...finding, replay: await writeReplay(replay) }
  }

  async #investigate(finding: { tick: number; path?: string; message: string }): Promise<void> {
    const { agreed, tick, replay, state, show, run, signal } = this.#case
    const { trace, sample } = forms()
    const hashes: number[] = []
    const again = await playTo(replay.ticks, replay, run, signal, (run) => {
      if (run.tick >= agreed && run.tick <= tick) hashes.push(run.hash())
    })
    const strayed = difference(state, again.state)
    show(JSON.stringify({ hashes, strayed }))
    const theirs = await this.#await(trace)
    const first = hashes.findIndex((hash, at) => hash !== theirs?.hashes[at])
    if (!theirs || first < 0) {
      const found = strayed ?? theirs?.strayed
      if (!found) return
      finding.path = found.path
      finding.message +=
        ` ${strayed ? 'Here' : 'For another player'}, ${found.path} is ${found.a}, but the same input played again` +
        ` gives ${found.b}. Does anything but update change the state?`
      return
    }

    finding.tick = agreed + first
    finding.message = `The players' states first differ at tick ${finding.tick}.`
    const ours = await playTo(finding.tick, replay, run, signal)
    ours.tape = undefined
    show(JSON.stringify({ tick: finding.tick, save: toText(await saveRun(ours)) }))
    const shown = await this.#await(v.object({ ...sample.entries, tick: v.literal(finding.tick) }))
    if (!shown) return
    const other = await loadRun(run.game, fromText(shown.save), { assets: run.assets, signal })
    const found = difference(ours.state, other.state)
    if (!found) return
    finding.path = found.path
    finding.message += ` ${found.path} is ${found.a} here, and ${found.b} for another player.`
  }

  /** The first evidence of this form, or nothing if none comes in time. */
  #await<Evidence>(form: v.GenericSchema<Evidence>): Promise<Evidence | undefined> {
    const { signal } = this.#case
    return new Promise((resolve) => {
      const end = (evidence?: Evidence): void => {
        clearTimeout(timer)
        resolve(evidence)
      }
      const timer = setTimeout(end, signal.aborted ? 0 : PATIENCE)
      signal.addEventListener('abort', () => end())
      this.#wake = () => {
        const found = this.#heard.find((evidence) => v.is(form, evidence))
        if (found) end(found as Evidence)
      }
      this.#wake()
    })
  }
}
