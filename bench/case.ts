/** One side's cost: the median, and the 99th percentile where there were enough samples for one. */
export interface Cost {
  median: number
  p99?: number
}

/** What is timed of a frame: all of it until its pixels are drawn, or the part on the main thread. */
export type Span = 'whole frame' | 'main thread'

/** One comparison, with every side measured in the same run. */
export interface Row {
  /** What was done, and at what size: "uniform, 1,000". */
  work: string
  span?: Span
  /** Rooms are not a cost: more are better, so their ratio is ours to a peer's. */
  unit: 'ms' | 'bytes' | 'boxes' | 'ticks' | 'rooms'
  ours: Cost
  peers: Record<string, Cost>
  /** Sides that do more or less work than ours. They are shown, and never judged. */
  unlike?: Record<string, Cost>
  /** The least ratios of a peer's cost to ours that we aim for; `fastest` stands for the cheapest peer. */
  targets: Record<string, number>
  /** The most that ours should cost, whatever the peers do. */
  limit?: number
}

/** The target for a peer whose ratio is only reported. */
export const NO_TARGET = 0

/** A row with no peer, only a limit. */
export function within(work: string, unit: Row['unit'], median: number, limit: number): Row {
  return { work, unit, ours: { median }, peers: {}, targets: {}, limit }
}

/** A file in `cases/` exports one of these as its default. It throws if the sides' answers differ. */
export type Case = () => AsyncIterable<Row> | Iterable<Row>

/** With fewer samples, a 99th percentile would only be the worst one or two. */
export const P99_SAMPLES = 200

/** The median of some samples, and their 99th percentile if there are enough. */
export function summarise(samples: readonly number[]): Cost {
  const sorted = [...samples].sort((a, b) => a - b)
  const p99 = sorted.length < P99_SAMPLES ? undefined : sorted[Math.ceil(sorted.length * 0.99) - 1]
  return { median: sorted[sorted.length >> 1], p99 }
}

/**
 * Times `work` in milliseconds for about `budget` ms, after a warm-up of a third of that. `prepare` runs
 * before each call, untimed.
 */
export function time(work: () => unknown, prepare: () => unknown = () => {}, budget = 450): Cost {
  const sample = (ms: number, least: number): number[] => {
    const samples: number[] = []
    for (const end = performance.now() + ms; samples.length < least || performance.now() < end; ) {
      prepare()
      const start = performance.now()
      work()
      samples.push(performance.now() - start)
    }
    return samples
  }
  sample(budget / 3, 2)
  return summarise(sample(budget, 5))
}

/** The name of the cheapest of some sides. */
export function fastest(sides: Record<string, Cost>): string {
  return Object.keys(sides).sort((a, b) => sides[a].median - sides[b].median)[0]
}

/** The ratio reached against each peer that has a target and was measured. */
export function judge({
  unit,
  ours,
  peers,
  targets,
}: Row): { peer: string; ratio: number; target: number }[] {
  const named = Object.entries(targets).map(
    ([name, target]) => [name === 'fastest' ? fastest(peers) : name, target] as const,
  )
  return [...new Map(named)]
    .filter(([peer]) => peer in peers)
    .map(([peer, target]) => ({
      peer,
      ratio: (peers[peer].median / ours.median) ** (unit === 'rooms' ? -1 : 1),
      target,
    }))
}
