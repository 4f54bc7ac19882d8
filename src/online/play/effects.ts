import type { Game } from '../../core/types/game.ts'
import type { Emitted } from '../../core/types/run.ts'

/** An effect, and the tick that sent it. */
interface Sent {
  readonly tick: number
  readonly effect: Emitted
}

/** One that was played on a guess that has been taken back. It can stand for a like one before the tick `until`. */
interface Loose extends Sent {
  until?: number
}

/** The seconds for which a loose effect waits for its like, and after which one is too old to play. */
const PATIENCE = 0.25
const STALE = 1
/** How far a correction can move an effect to another tick, as a share of the game's longer side. */
const NEAR = 1 / 8

const kindOf = ({ effect: { name, at } }: Sent): string => `${name} ${at?.seat}`
const momentOf = (sent: Sent): string => `${sent.tick} ${kindOf(sent)}`
const wholeOf = (sent: Sent): string => {
  const { at } = sent.effect
  return `${momentOf(sent)} ${at?.x} ${at?.y} ${at?.text}`
}

/** Sees that each effect plays once, though its tick is simulated many times and a correction may move it a little. */
export class Effects {
  readonly #rate: number
  readonly #near: number
  /** Those that have been played, of ticks that may yet be simulated again. */
  #played: Sent[] = []
  #loose: Loose[] = []
  #fresh: Sent[] = []

  constructor({ rate = 60, size }: Game) {
    this.#rate = rate
    this.#near = Math.max(...size) * NEAR
  }

  /** Notes what a tick sent, when the match has reached the tick `now`. */
  add(tick: number, effects: readonly Emitted[], now: number): void {
    if (now - tick <= STALE * this.#rate) for (const effect of effects) this.#fresh.push({ tick, effect })
  }

  /** Takes back the ticks from this one on. */
  rewind(tick: number): void {
    for (const sent of this.#played) if (sent.tick >= tick) this.#loose.push({ ...sent })
    this.#played = []
    this.#fresh = this.#fresh.filter((sent) => sent.tick < tick)
  }

  /** Those noted since the last call that have not been played before. */
  settle(now: number, confirmed: number): Emitted[] {
    let fresh = this.#fresh
    this.#fresh = []
    this.#played = [...this.#played, ...fresh].filter(({ tick }) => tick >= confirmed)
    // The surest pairs are made first, so that a new effect cannot take the place of an old one.
    fresh = this.#unpaired(fresh, wholeOf, Infinity)
    fresh = this.#unpaired(fresh, momentOf, Infinity)
    fresh = this.#unpaired(fresh, kindOf, this.#near)
    for (const loose of this.#loose) loose.until ??= now + PATIENCE * this.#rate
    this.#loose = this.#loose.filter(({ until }) => until! > now)
    return fresh.map(({ effect }) => effect)
  }

  /** Pairs each effect with the nearest loose one within `reach` that has the same key, and gives the rest. */
  #unpaired(fresh: Sent[], keyOf: (sent: Sent) => string, reach: number): Sent[] {
    if (!fresh.length || !this.#loose.length) return fresh
    const groups = new Map<string, Loose[]>()
    for (const loose of this.#loose) {
      const key = keyOf(loose)
      if (!groups.get(key)?.push(loose)) groups.set(key, [loose])
    }
    const rest = fresh.filter((sent) => {
      const group = groups.get(keyOf(sent)) ?? []
      const { at } = sent.effect
      let [best, least] = [-1, reach]
      for (let i = 0; i < group.length && least > 0; i++) {
        const other = group[i].effect.at
        const distance = (at && other && Math.hypot(at.x - other.x, at.y - other.y)) || 0
        if (distance < least) [best, least] = [i, distance]
      }
      return best < 0 || !group.splice(best, 1)
    })
    this.#loose = [...groups.values()].flat()
    return rest
  }
}
