import type { Case } from '../case.ts'
import { compare } from '../drawing/compare.ts'

/** Sprites from 64 images that rotate, scale and are tinted, among circles and labels. */
const measure: Case = () =>
  compare('mixed', { count: 300, tolerance: 0.15 }, [{ count: 10_000, targets: { fastest: 2 } }])

export default measure
