import fc from 'fast-check'
import { circle, createRandom, distance, move, moveAndSlide, rect } from 'tickwright'
import { flowField, fromTiled, tileChanges, tileMap } from 'tickwright/tiles'
import { expect, test } from 'vitest'

const mapOf = (...rows) => tileMap(rows, { size: 10, tiles: { '#': { solid: true }, o: {} } })
const at = (column, row) => ({ x: column * 10 + 5, y: row * 10 + 5 })
const seeds = fc.integer({ min: 1, max: 1e9 })

/** A map of scattered walls, its open cells, and a few targets somewhere in them. */
function scatter(seed, side = 12) {
  const random = createRandom(seed)
  const share = random.float(0, 0.4)
  const rows = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => (row + column && random.chance(share) ? '#' : '.')).join(''),
  )
  const open = rows.flatMap((line, row) =>
    [...line].flatMap((mark, column) => (mark === '.' ? [{ column, row, ...at(column, row) }] : [])),
  )
  const within = (cell, off) => ({ x: cell.x + random.float(-off, off), y: cell.y + random.float(-off, off) })
  const targets = Array.from({ length: random.int(1, 3) }, () => within(random.pick(open), 4.9))
  return { random, rows, open, within, targets, map: mapOf(...rows) }
}

test('lengths are those of a wave that is worked out over every cell until nothing changes', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const { map, open, targets, random } = scatter(seed)
      const lengths = new Map(
        targets.map((target) => map.cellAt(target)).map((c) => [`${c.column},${c.row}`, 0]),
      )
      const get = (column, row) => lengths.get(`${column},${row}`) ?? Infinity
      for (let changed = true; changed; ) {
        changed = false
        for (const { column, row } of open) {
          const a = Math.min(get(column - 1, row), get(column + 1, row))
          const b = Math.min(get(column, row - 1), get(column, row + 1))
          const length =
            Math.abs(a - b) < 256
              ? Math.round((a + b + Math.sqrt(2 * 256 ** 2 - (a - b) ** 2)) / 2)
              : Math.min(a, b) + 256
          if (length < get(column, row)) changed = !!lengths.set(`${column},${row}`, length)
        }
      }
      const field = flowField(map, targets)
      random.shuffle(open)
      expect(open.map((cell) => field.steps(cell))).toEqual(
        open.map(({ column, row }) => get(column, row) / 256),
      )
    }),
    { seed: 1, numRuns: 60 },
  )
})

test.each([
  ['a point that nothing stops', undefined],
  ['a circle nearly as wide as a cell', ({ x, y }) => circle(x, y, 4.5)],
  ['a square nearly as wide as a cell', ({ x, y }) => rect(x - 4.5, y - 4.5, 9, 9)],
])('%s gets from anywhere to a target, by a short way and through no wall', (_, shape) => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const { map, open, targets, within, random } = scatter(seed)
      const field = flowField(map, targets)
      for (let i = 0; i < 8; i++) {
        const start = within(random.pick(open), shape ? 0.4 : 4.9)
        const body = shape?.(start) ?? start
        const steps = field.steps(body)
        if (steps === Infinity) {
          expect([field.direction(body), field.target(body)]).toEqual([{ x: 0, y: 0 }, undefined])
          continue
        }
        for (let left = (steps + 1.5) * (body.shape === 'rect' ? 40 : 11); field.steps(body) > 0; left--) {
          if (left < 0) throw new Error(`stuck at ${body.x}, ${body.y}`)
          const way = field.direction(body)
          if (shape) moveAndSlide(body, way, map)
          else move(body, way)
          const { column, row } = map.cellAt(body)
          if (!shape && map.solidAt(column, row)) throw new Error(`in a wall at ${body.x}, ${body.y}`)
        }
      }
    }),
    { seed: 2, numRuns: 100 },
  )
})

test('in the open it leads straight to the nearest target, also of two in one cell', () => {
  const targets = [circle(21, 33, 3), rect(170, 150, 8, 8), { x: 28, y: 33 }]
  const field = flowField(mapOf(...Array(20).fill('.'.repeat(20))), targets)
  expect(field.direction({ x: 144, y: 114 })).toEqual({
    x: expect.closeTo(0.6, 9),
    y: expect.closeTo(0.8, 9),
  })
  expect([at(12, 12), at(0, 3), at(6, 3)].map((from) => targets.indexOf(field.target(from)))).toEqual([
    1, 0, 2,
  ])
  expect(field.direction(targets[0])).toEqual({ x: 0, y: 0 })
})

test('the nearest is by the way round, and a chaser turns little by little', () => {
  const map = mapOf(
    '............',
    '.......#....',
    '.......#....',
    '.......#....',
    '.......#....',
    '.......#....',
  )
  const [behind, far] = [at(8, 5), at(0, 5)]
  expect(flowField(map, [behind, far]).target(at(6, 5))).toBe(far)
  const field = flowField(map, behind)
  const chaser = at(0, 4)
  for (let last = field.direction(chaser); field.steps(chaser) > 0; move(chaser, last, 0.5)) {
    const way = field.direction(chaser)
    expect(distance(way, last)).toBeLessThan(0.8)
    last = way
  }
})

test('what is in a wall or off the map counts from the nearest open cell', () => {
  const map = mapOf('..###..', '..###..', '..###..', '.......')
  const field = flowField(map, at(6, 0))
  expect(field.direction({ x: 33, y: 5 })).toEqual({ x: -1, y: 0 })
  expect(field.direction({ x: -1e9, y: 15 })).toEqual({ x: 1, y: 0 })
  expect(flowField(map, at(4, 0)).direction(at(5, 0))).toEqual({ x: -1, y: 0 })
  expect(flowField(map, at(30, 3)).steps(at(0, 3))).toBe(6)
  for (const empty of [flowField(map, []), flowField(mapOf('##'), at(0, 0))])
    expect([empty.direction(at(0, 0)), empty.steps(at(0, 0))]).toEqual([{ x: 0, y: 0 }, Infinity])
})

test('runs that take turns, change the map and go back get the answers of a map that is new', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const { map, rows, targets, random } = scatter(seed, 20)
      const runs = [tileChanges(), tileChanges()]
      for (let turn = 0; turn < 12; turn++) {
        const changes = random.pick(runs)
        const before = flowField(map.with(changes), targets)
        const early = before.steps(at(19, 19))
        if (random.chance(0.3)) runs.push(structuredClone(changes))
        const layer = map.with(changes).layer()
        for (let i = random.int(0, 6); i > 0; i--)
          layer.set(random.int(0, 19), random.int(0, 19), random.pick(['#', 'o', 0]))
        const now = rows.map((line, row) =>
          [...line].map((_, column) => layer.tile(column, row)?.type ?? '.').join(''),
        )
        const places = Array.from({ length: 30 }, () => ({
          x: random.float(-9, 209),
          y: random.float(-9, 209),
        }))
        const ask = (field, list) =>
          list.map((place) => [field.direction(place), field.steps(place), field.target(place)])
        const fresh = ask(flowField(mapOf(...now), targets), places.toReversed()).reverse()
        expect(ask(flowField(map.with(changes), targets), places)).toEqual(fresh)
        expect(before.steps(at(19, 19))).toBe(early)
      }
    }),
    { seed: 3, numRuns: 15 },
  )
})

test('it follows an isometric layer, and names what it cannot use', () => {
  const layerOf = (orientation) =>
    fromTiled({
      ...{ orientation, width: 3, height: 3, tilewidth: 40, tileheight: 20 },
      tilesets: [{ firstgid: 1, tilewidth: 40, tileheight: 20 }],
      layers: [{ type: 'tilelayer', width: 3, height: 3, offsetx: 70, data: [0, 1, 0, 0, 1, 0, 0, 0, 0] }],
    }).layer()
  const layer = layerOf('isometric')
  const field = flowField(layer, layer.cell(2, 0))
  expect(field.steps(layer.cell(0, 0))).toBe(6)
  expect(field.direction(layer.cell(0, 0))).toEqual({ x: expect.closeTo(-0.894), y: expect.closeTo(0.447) })
  expect(() => flowField(layerOf('staggered'), at(0, 0))).toThrow('got "staggered"')
  expect(() => flowField(layer, [{ x: Number.NaN, y: 0 }])).toThrow('flowField target: expected a point')
  expect(() => field.direction(undefined)).toThrow('field.direction: expected a point')
  expect(() => flowField([] as never, at(0, 0))).toThrow('a map or a tile layer')
})

test('its answers are pinned, as replays depend on them', () => {
  const { map, random } = scatter(7, 30)
  const field = flowField(map, [at(3, 4), { x: 251, y: 187 }])
  const sum = { x: 0, y: 0, steps: 0 }
  for (let i = 0; i < 2000; i++) {
    const place = { x: random.float(-20, 320), y: random.float(-20, 320) }
    move(sum, field.direction(place))
    sum.steps += Math.min(field.steps(place), 99)
  }
  expect(sum).toMatchInlineSnapshot(`
    {
      "steps": 41207.80078125,
      "x": -83.82429956778587,
      "y": -258.09197633868706,
    }
  `)
})
