/** One side's cost: the median, and the 99th percentile where single frames or calls were timed. */
export interface Cost {
  median: number
  p99?: number
  /** What moving the objects cost, timed apart from the work that is compared. */
  move?: number
  /** The bytes that one steady frame's drawing allocates. */
  garbage?: number
}

/** One comparison, with every side measured in the same run. */
export interface Row {
  /** What was done, and at what size: "uniform, 1,000". */
  work: string
  unit: 'ms' | 'bytes'
  ours: Cost
  peers: Record<string, Cost>
  /** The least ratios of a peer's cost to ours that we aim for; `fastest` stands for the cheapest peer. */
  targets: Record<string, number>
}

/** A file in `cases/` exports one of these as its default. It throws if the sides' answers differ. */
export type Case = () => AsyncIterable<Row> | Iterable<Row>

/** The median and the 99th percentile of some samples. */
export function summarise(samples: readonly number[]): Cost {
  const sorted = [...samples].sort((a, b) => a - b)
  return { median: sorted[sorted.length >> 1], p99: sorted[Math.ceil(sorted.length * 0.99) - 1] }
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

/** The ratio reached against each target. */
export function judge({ ours, peers, targets }: Row): { peer: string; ratio: number; target: number }[] {
  const [fastest] = Object.keys(peers).sort((a, b) => peers[a].median - peers[b].median)
  return Object.entries(targets).map(([name, target]) => {
    const peer = name === 'fastest' ? fastest : name
    return { peer, ratio: peers[peer].median / ours.median, target }
  })
}
