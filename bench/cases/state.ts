import { deepStrictEqual, notEqual } from 'node:assert'
import { hash } from 'node:crypto'
import { circle, createRun, defineGame } from 'tickwright'
import { type Case, type Row, time } from '../case.ts'

/** FNV-1a: what a page would use, having no synchronous hash of its own. */
function fnv(text: string): number {
  let sum = 0x811c9dc5
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193)
  return sum
}

/** Snapshots and hashes of a state of moving circles. */
const measure: Case = function* (): Iterable<Row> {
  for (const count of [100, 10_000]) {
    const game = defineGame({
      id: 'bench',
      size: [800, 600],
      init: ({ random }) => ({
        score: 0,
        balls: Array.from({ length: count }, () => ({
          ...circle(random.float(0, 800), random.float(0, 600), random.int(3, 10)),
          vx: random.float(),
          vy: random.float(),
        })),
      }),
      update() {},
      draw() {},
    })
    const run = createRun(game)
    const before = run.hash()
    deepStrictEqual(run.snapshot().state, structuredClone(run.state))
    run.state.balls[count - 1].x++
    notEqual(run.hash(), before)
    const size = count.toLocaleString('en')
    yield {
      work: `snapshot and restore, ${size}`,
      unit: 'ms',
      ours: time(() => run.restore(run.snapshot())),
      peers: { structuredClone: time(() => structuredClone(structuredClone(run.state))) },
      targets: { fastest: 5 },
    }
    yield {
      work: `hash, ${size}`,
      unit: 'ms',
      ours: time(() => run.hash()),
      peers: {
        'JSON.stringify, FNV-1a': time(() => fnv(JSON.stringify(run.state))),
        'JSON.stringify, native SHA-1': time(() => hash('sha1', JSON.stringify(run.state))),
      },
      targets: { fastest: 4 },
    }
  }
}

export default measure
