import { expect, test } from 'vitest'
import { Lanes } from './lanes.ts'

test('a long download keeps its order, takes turns with another, and holds up no short message', () => {
  const lanes = new Lanes()
  const pieces = (name: string): string[] =>
    Array.from({ length: 50 }, (_, i) => `${name}${i}`.padEnd(16_000))
  for (const name of ['a', 'b']) for (const piece of pieces(name)) lanes.add(name, name, piece)
  const batches: Map<string, string[]>[] = []
  while (!lanes.empty) {
    lanes.add('play', 'c', 'press')
    batches.push(lanes.take())
  }
  expect(batches.slice(0, 3).map((batch) => [...batch.keys()].join(''))).toEqual(['ac', 'bc', 'ac'])
  expect(batches.every((batch) => batch.has('c'))).toBe(true)
  expect(batches.flatMap((batch) => batch.get('b') ?? [])).toEqual(pieces('b'))
})

test('a lane that overflows is emptied, and no other', () => {
  const lanes = new Lanes()
  lanes.add('play', 'a', 'press')
  const megabyte = 'x'.repeat(2 ** 20)
  expect(Array.from({ length: 33 }, () => lanes.add('flood', 'a', megabyte)).indexOf(false)).toBe(32)
  expect([...lanes.take()]).toEqual([['a', ['press']]])
})
