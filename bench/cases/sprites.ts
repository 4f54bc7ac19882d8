import type { Case } from '../case.ts'
import { compare } from '../drawing/compare.ts'

/** Moving sprites of 16 × 16. */
const measure: Case = () =>
  compare('sprites', { count: 300 }, [
    ...[1000, 10_000, 100_000].map((count) => ({ count, targets: { fastest: 2, 'PixiJS Sprite': 6 } })),
    { count: 10_000, unclamped: true, targets: { fastest: 1 } },
  ])

export default measure
