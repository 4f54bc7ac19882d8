import fc from 'fast-check'
import { expect, test } from 'vitest'
import { clone } from './clone.ts'
import { hashData } from './hash.ts'

const data = fc.anything({
  withMap: true,
  withSet: true,
  withTypedArray: true,
  withBigInt: true,
  withNullPrototype: true,
  maxDepth: 4,
})

const reverseKeys = (value) =>
  Array.isArray(value)
    ? value.map(reverseKeys)
    : value && Object.getPrototypeOf(value) === Object.prototype
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([key, child]) => [key, reverseKeys(child)]),
        )
      : value

test('a clone equals its original and hashes alike, whatever the order of keys', () => {
  fc.assert(
    fc.property(data, (value) => {
      expect(clone({ value })).toStrictEqual({ value })
      expect(hashData(reverseKeys(clone({ value })))).toBe(hashData({ value }))
    }),
    { numRuns: 500 },
  )
})

test('a clone shares nothing with its original, and keeps shared references, cycles and any depth', () => {
  const ship = { bytes: new Uint8Array(2) }
  const state = { ship, list: [ship], byShip: new Map([[ship, new Set([ship])]]), chain: null }
  ship.world = state
  for (let i = 0; i < 100_000; i++) state.chain = { next: state.chain }
  const copy = clone(state)
  expect([
    copy.list[0] === copy.ship,
    copy.ship.world === copy,
    copy.byShip.get(copy.ship).has(copy.ship),
  ]).toEqual([true, true, true])
  expect(hashData(copy)).toBe(hashData(state))
  copy.ship.bytes[0] = 1
  expect([ship.bytes[0], hashData(copy) === hashData(state)]).toEqual([0, false])
})

test('a clone of any web of objects is the same web as structuredClone makes, with keys in their order', () => {
  const key = fc.constantFrom('__proto__', '0', '7', ...'abcdefghijklmnopqrstuvwxyz')
  const leaf = fc.constantFrom(0, -0, 1, 3, -2, 0.5, Number.NaN, Infinity, '', '1', null, undefined, true)
  const field = fc.tuple(key, fc.oneof(leaf, fc.record({ to: fc.nat() })))
  const kind = fc.constantFrom(Object, Object, Array, Map, Set)
  const part = fc.tuple(kind, fc.array(field, { maxLength: 40, size: 'max' }))
  fc.assert(
    fc.property(fc.array(part, { minLength: 1 }), (parts) => {
      const web = parts.map(([Kind]) => new Kind())
      for (const [i, [Kind, fields]] of parts.entries())
        for (const [key, given] of fields) {
          const value = given?.to === undefined ? given : web[given.to % web.length]
          if (Kind === Array) web[i].push(value)
          else if (Kind === Set) web[i].add(value)
          else if (Kind === Map) web[i].set(web[key.charCodeAt(0) % (2 * web.length)] ?? key, value)
          else Object.defineProperty(web[i], key, { value, enumerable: true, writable: true })
        }
      // Each object's contents, with its position in the web for each reference.
      const listed = (all) =>
        all.map((one) => [
          Object.getPrototypeOf(one).constructor,
          [...(one.entries?.() ?? Object.entries(one))]
            .flat()
            .map((item) => [all.indexOf(item), Object(item) === item || item]),
        ])
      expect(listed(clone(web))).toEqual(listed(structuredClone(web)))
    }),
  )
})

test('the hash tells near misses apart, and treats all NaNs alike', () => {
  const values = [
    0,
    -0,
    1,
    -1,
    1 + 2 ** -52,
    '1',
    '',
    null,
    undefined,
    false,
    'false',
    NaN,
    [],
    {},
    [[]],
    [1, 2],
    [2, 1],
    [[1], 2],
    [[1, 2]],
    { x: 1, y: 2 },
    { x: 2, y: 1 },
    { x: -1, y: -2 },
    { x: [1], y: [2] },
    { x: [2], y: [1] },
    new Set([1, 2]),
    new Set([2, 1]),
    new Map([[1, 2]]),
    new Float32Array([1, 2]),
  ]
  expect(new Set(values.map((value) => hashData({ value }))).size).toBe(values.length)
  const odd = new Float64Array(new BigUint64Array([0xfff8000000000123n]).buffer)
  expect(hashData([odd[0], odd])).toBe(hashData([NaN, new Float64Array([NaN])]))
})

test('the hash is pinned, because stored replays depend on it', () => {
  expect(
    hashData({
      n: 1.5,
      name: 'é',
      on: true,
      none: null,
      list: [{ x: 1 }, 2n],
      map: new Map([['a', new Set([3])]]),
      bytes: new Uint8Array([4]),
    }),
  ).toMatchInlineSnapshot(`3783733115`)
})

test.each([
  [{ enemies: [{}, { think() {} }] }, 'state.enemies[1].think: expected plain data', 'got Function'],
  [{ at: { when: new Date(0) } }, 'state.at.when', 'got Date'],
  [{ all: new Set([new (class Ship {})()]) }, 'state.all[0]', 'got Ship'],
  [{ tag: Symbol('a') }, 'state.tag', 'got Symbol(a)'],
])('anything but plain data is an error that names its path (%#)', (state, path, got) => {
  for (const walk of [clone, hashData])
    for (const part of [path, got]) expect(() => walk(state)).toThrow(part)
})

const ID = Symbol('id')
const withField = (value, key) => Object.assign(value, { [key]: {} })

test.each(
  [
    [
      {
        hero: {
          get hp() {
            return 1
          },
        },
      },
      'state.hero.hp: a snapshot cannot keep a getter',
    ],
    [{ hero: { set hp(_) {} } }, 'state.hero.hp'],
    [
      {
        get next() {
          return { next: this.next }
        },
        a: 1,
      },
      'state.next',
    ],
    [
      {
        kind: Object.freeze({
          get hp() {
            return 1
          },
        }),
      },
      'state.kind.hp',
    ],
    [{ hero: Object.defineProperty({}, 'hp', { value: 1, writable: true }) }, 'state.hero.hp'],
    [{ hero: Object.defineProperty({ x: 1 }, 'hp', { value: 1, enumerable: true }) }, 'state.hero.hp'],
    [{ list: withField([1], -1) }, 'state.list[-1]: a snapshot cannot keep a field beside the items'],
    [{ list: withField([1], 0.5) }, 'state.list[0.5]'],
    [{ list: withField([1], 2 ** 32 - 1) }, 'state.list[4294967295]'],
    [{ list: withField(Array(1), 'cost') }, 'state.list.cost'],
    [{ found: 'a'.match(/a/) }, 'state.found.index'],
    [{ map: withField(new Map(), 'key') }, 'state.map.key'],
    [{ grid: withField(new Uint8Array(900), 'width') }, 'state.grid.width'],
    [{ bats: [withField({}, ID)] }, 'state.bats[0][Symbol(id)]: a snapshot cannot keep a symbol'],
    [
      { bytes: Buffer.from('abc') },
      'state.bytes: expected a built-in typed array of fixed length, got Buffer',
    ],
    [{ bytes: new Uint8Array(new ArrayBuffer(1, { maxByteLength: 2 })) }, 'state.bytes'],
  ].map(([state, message]) => [message, () => state]),
)('what a copy would lose is refused: %s', (message, state) => {
  expect(() => clone(state(), Infinity)).toThrow(message)
})

test('views of one buffer are still views of one buffer, whichever comes first', () => {
  const all = new Float32Array([1, 2, 3, 4])
  const views = [all, all.subarray(2), new Uint8Array(all.buffer, 8, 4)]
  for (const order of [views, views.toReversed()]) {
    const copy = clone(order, Infinity)
    expect(copy).toStrictEqual(order)
    copy[1][0] = 0
    expect([...copy[order.indexOf(all)]]).toEqual([1, 2, 0, 4])
    expect([...copy[order.indexOf(views[2])]]).toEqual([0, 0, 0, 0])
    expect(all[2]).toBe(3)
  }
})

test('what is frozen throughout is its own copy, and what is locked in part is copied and locked alike', () => {
  const BAT = Object.freeze({ drops: Object.freeze(['wing']) })
  const locked = [
    Object.freeze({ at: { x: 1 } }),
    Object.freeze(new Map()),
    Object.seal({ x: 1 }),
    Object.preventExtensions([1]),
  ]
  const copy = clone({ BAT, counts: new Map([[BAT, 2]]), locked }, Infinity)
  expect([copy.BAT === BAT, copy.counts.get(BAT), copy.locked[0].at === locked[0].at]).toEqual([
    true,
    2,
    false,
  ])
  expect(copy.locked.filter((one) => locked.includes(one))).toEqual([])
  for (const test of [Object.isFrozen, Object.isSealed, Object.isExtensible])
    expect(copy.locked.map(test)).toEqual(locked.map(test))
})

test('empty places hash as undefined and stay empty, until there are millions', () => {
  const list = Object.assign([], { 3: 1 })
  expect(clone(list, Infinity)).toStrictEqual(list)
  expect([list, [undefined, undefined, undefined, 1]].map(hashData)).toEqual([1707283281, 1707283281])
  list[1e8] = 1
  for (const walk of [clone, hashData])
    expect(() => walk({ list })).toThrow('state.list: expected at most 4194304 empty places')
})

test('the hash does not see whether equal objects are shared, and costs no more when they are', () => {
  fc.assert(
    fc.property(data, (value) => hashData([value, { value }]) === hashData([value, clone({ value })])),
  )
  let tower = [1]
  for (let i = 0; i < 400; i++) tower = [tower, tower]
  expect(hashData(tower)).toBe(hashData(clone(tower)))
})

test('the hash sees a change at any depth, also in a cycle', () => {
  const ring = Array.from({ length: 5000 }, () => ({ n: 0 }))
  for (const [i, node] of ring.entries()) node.next = ring[(i + 1) % 5000]
  const hashes = [0, 499, 500, 501, 4999].map((i) => [ring[i].n++, hashData(ring[0])][1])
  expect(new Set(hashes).size).toBe(5)
})
