import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Sorter } from './sort.ts'

test('sorts as a stable comparison sort does, also what 32 bits cannot tell apart', () => {
  const sorter = new Sorter()
  const value = fc.oneof(
    fc.double({ noNaN: true }),
    fc.integer({ min: -3, max: 3 }),
    fc.integer({ min: 0, max: 50 }).map((n) => 1e12 + n),
    fc.constantFrom(-0, 0, 1e-60, -1e-60, Infinity, -Infinity),
  )
  fc.assert(
    fc.property(fc.array(value, { maxLength: 300, size: 'max' }), (values) => {
      const expected = values
        .map((_, i) => i)
        .sort((a, b) => (values[a] > values[b]) - (values[a] < values[b]))
      const order = sorter.sort(Float64Array.from(values), values.length)
      expect([...order.subarray(0, values.length)]).toEqual(expected)
    }),
    { numRuns: 200 },
  )
})
