import { expect, test } from 'vitest'
import { Surfaces } from './surface.ts'

/** Surfaces that count how many exist, and how often a kept one is painted. */
function counted() {
  const counts = { alive: 0, paints: 0 }
  const surfaces = new Surfaces(
    (width, height) => {
      counts.alive++
      return { width, height }
    },
    () => counts.alive--,
  )
  const keep = (name, side) =>
    surfaces.keep(name, `${side}`, '', () => {
      counts.paints++
      return surfaces.take(side, side)
    })
  return { counts, surfaces, keep }
}

test('a kept layer whose size changes in every frame does not pile up', () => {
  const { counts, surfaces, keep } = counted()
  for (let side = 100; side < 150; side++) {
    surfaces.begin()
    keep('floor', side)
  }
  expect(counts.alive).toBeLessThan(6)
})

test('two sizes that are both in use stay, and so does another name that rests', () => {
  const { counts, surfaces, keep } = counted()
  keep('map', 10)
  for (let frame = 0; frame < 10; frame++) {
    surfaces.begin()
    keep('floor', 100)
    keep('floor', frame < 5 ? 200 : 400)
  }
  keep('map', 10)
  expect(counts.paints).toBe(4)
})
