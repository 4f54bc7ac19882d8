import type { Case } from '../case.ts'
import { compare } from '../drawing/compare.ts'

/** Large parallax backdrops. */
const measure: Case = () => compare('backdrops', [{ work: '5 layers', setup: 5 }])

export default measure
