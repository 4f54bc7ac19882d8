import type { Period } from '../online/protocol.ts'
import { dateOf, weekOf } from '../replay/daily.ts'
import type { Span } from './store/types.ts'

/** The period of this kind that holds a time. */
export function spanAt(period: Period, time: number): Span {
  if (period === 'all') return { period, date: '' }
  return { period, date: period === 'week' ? weekOf(time) : dateOf(time) }
}
