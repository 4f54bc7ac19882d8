import fc from 'fast-check'
import {
  circle,
  contains,
  createRun,
  defineGame,
  moveAndSlide,
  polygon,
  raycast,
  rect,
  shapesAt,
} from 'tickwright'
import { tileChanges, tileMap } from 'tickwright/tiles'
import { describe, expect, test } from 'vitest'

const slope = polygon(0, 0, [
  { x: 0, y: 16 },
  { x: 16, y: 0 },
  { x: 16, y: 16 },
])
const tiles = {
  '#': { solid: true },
  '/': { solid: slope },
  '-': { oneWay: true },
  '🪙': { type: 'coin', properties: { points: 5 } },
}
const mapOf = (...rows) => tileMap(rows, { size: 16, tiles })

describe('rows', () => {
  test('characters, of any width in UTF-16, become tiles; short rows end in empty cells', () => {
    const map = mapOf('#.🪙#', '🪙')
    expect([map.columns, map.rows, map.bounds]).toEqual([4, 2, rect(0, 0, 64, 32)])
    expect([0, 1, 3, 4, -1].map((column) => map.layer().at(column, 0))).toEqual([35, 0, 35, 0, 0])
    expect(map.layer().tile(2, 0)).toEqual({ id: 0x1fa99, type: 'coin', properties: { points: 5 } })
    expect(map.layer().find('coin')).toEqual([
      { column: 2, row: 0, x: 40, y: 8 },
      { column: 0, row: 1, x: 8, y: 24 },
    ])
  })

  test('numbers, in named layers', () => {
    const map = tileMap(
      { ground: [[1, 2]], walls: [Uint8Array.of(0, 3)] },
      { size: [8, 4], tiles: { 3: { solid: true } } },
    )
    expect([map.layer('ground').at(1, 0), map.layer('walls').at(1, 0)]).toEqual([2, 3])
    expect([map.solidAt(0, 0), map.solidAt(1, 0)]).toEqual([false, true])
  })

  test.each([
    [() => mapOf('#x'), 'row 0 of tiles: expected a character of `tiles`'],
    [() => mapOf('#', [1]), 'row 1 of tiles: expected a string'],
    [() => tileMap([[1.5]], { size: 8 }), 'whole numbers from 0 up, got 1.5'],
    [() => tileMap('##', { size: 8 }), 'a list of rows'],
    [() => tileMap([[1]]), 'tileMap size'],
    [() => tileMap(['#'], { size: 8, tiles: { wall: {} } }), 'one character as each key'],
    [() => mapOf('#').layer('wall'), 'one of the layers ["tiles"], got "wall"'],
    [() => mapOf('#').layer().at(0.5, 0), 'whole numbers'],
    [() => mapOf('#').layer().find('Q'), 'a type of tile'],
    [() => mapOf('#').layer().set(0, 0, 0), 'map.with(state.changes)'],
    [() => mapOf('#').with(tileChanges()).layer().set(1, 0, 0), 'a cell from [0,0] to [0,0]'],
    [() => mapOf('#').with(tileChanges()).layer().set(0, 0, 7), 'the id of a tile'],
    [() => mapOf('#').with({}), 'tileChanges()'],
  ])('wrong use %# says what was expected', (use, message) => {
    expect(use).toThrow(message)
  })
})

describe('changes', () => {
  const edit = fc.tuple(fc.nat(39), fc.nat(19), fc.nat(3))
  const rows = Array.from({ length: 20 }, (_, y) =>
    Array.from({ length: 40 }, (_, x) => (y < 16 ? (x * y) % 3 : 0)),
  )
  const map = tileMap(rows, { size: 8 })

  test('they act as an array would, leave the map alone, and vanish when undone', () => {
    fc.assert(
      fc.property(fc.array(edit), (edits) => {
        const changes = tileChanges()
        const layer = map.with(changes).layer()
        const model = structuredClone(rows)
        for (const [x, y, id] of edits) {
          layer.set(x, y, id)
          model[y][x] = id
        }
        expect(model.map((row, y) => row.map((_, x) => layer.at(x, y)))).toEqual(model)
        expect(layer.find(3)).toHaveLength(model.flat().filter((id) => id === 3).length)
        for (const [x, y] of edits) layer.set(x, y, map.layer().at(x, y))
        expect(changes.size).toBe(0)
      }),
      { numRuns: 30 },
    )
  })

  test('they are part of the state: hashed to a pinned value, and rewound', () => {
    const run = createRun(
      defineGame({
        id: 'dig',
        size: [8, 8],
        init: () => ({ changes: tileChanges() }),
        update: ({ changes }, { tick }) => map.with(changes).layer().set(tick, 1, 3),
        draw() {},
      }),
    )
    run.step()
    const early = run.snapshot()
    run.step()
    expect(run.hash()).toMatchInlineSnapshot(`2048860393`)
    run.restore(early)
    expect([0, 1].map((x) => map.with(run.state.changes).layer().at(x, 1))).toEqual([3, 1])
  })
})

describe('collision', () => {
  test('a body at 500 px a tick lands, and is told on which tile', () => {
    const body = rect(2, -300, 10, 10)
    const { ground } = moveAndSlide(body, { x: 0, y: 500 }, mapOf('', '#'))
    expect([body.y, ground.column, ground.row, ground.tile.type]).toEqual([6, 0, 1, '#'])
  })

  test('a box slides over abutting tiles without a snag', () => {
    const body = rect(0, 4, 12, 12)
    const map = mapOf('', '#'.repeat(16))
    for (let i = 0; i < 60; i++) moveAndSlide(body, { x: 3, y: 1 }, map)
    expect([body.x, body.y]).toEqual([180, 4])
  })

  test('a 48 px box does not swallow a tile at mid-height', () => {
    const body = rect(0, 0, 48, 48)
    moveAndSlide(body, { x: 40, y: 0 }, mapOf('', '    #'))
    expect(body.x).toBe(16)
  })

  test('slopes have their shape, one-way tiles block from above, and other tiles not at all', () => {
    expect(raycast({ x: 4, y: -9 }, { x: 4, y: 40 }, mapOf('/')).y).toBeCloseTo(12)
    const body = circle(8, 40, 4)
    const map = mapOf('🪙', '-')
    moveAndSlide(body, { x: 0, y: -60 }, map)
    expect(body.y).toBe(-20)
    moveAndSlide(body, { x: 0, y: 60 }, map)
    expect(body.y).toBeCloseTo(12)
  })

  test('a changed tile collides as it now is, and a ray from far outside finds it', () => {
    const map = mapOf('# #').with(tileChanges())
    map.layer().set(0, 0, 0)
    expect(raycast({ x: -1e6, y: 8 }, { x: 1e6, y: 8 }, map).shape.column).toBe(2)
    expect(shapesAt({ x: 48, y: 16 }, map)).toHaveLength(1)
  })

  test('a map that is not orthogonal says that it cannot collide', () => {
    const map = tileMap(['#'], { size: 16, tiles, orientation: 'isometric' })
    expect(() => shapesAt({ x: 0, y: 0 }, map)).toThrow('an orthogonal one, got "isometric"')
  })
})

test.each([
  ['orthogonal', 12],
  ['isometric', 0],
  ['staggered', 0],
  ['hexagonal', 6],
])('on a(n) %s map, a point lies inside the outline of its cell', (orientation, side) => {
  const map = tileMap([[1], [1], [1]], { size: [32, 24], orientation })
  const tip = orientation === 'orthogonal' ? 12 : 12.001
  const outline = [
    [0, -tip],
    [16.001, -side],
    [16.001, side + 1e-3],
    [0, tip + 1e-3],
    [-16.001, side + 1e-3],
    [-16.001, -side],
  ]
  const place = fc.integer({ min: -40000, max: 40000 }).map((n) => n / 97)
  fc.assert(
    fc.property(place, place, (x, y) => {
      const cell = map.cellAt({ x, y })
      expect(
        contains(
          polygon(
            cell.x,
            cell.y,
            outline.map(([x, y]) => ({ x, y })),
          ),
          { x, y },
        ),
      ).toBe(true)
      expect(map.cellAt(cell)).toEqual(cell)
    }),
    { numRuns: 300 },
  )
})
