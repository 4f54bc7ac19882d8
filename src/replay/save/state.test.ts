import { deflateRawSync, inflateRawSync } from 'node:zlib'
import fc from 'fast-check'
import { createRun, defineGame } from 'tickwright'
import { expect, test } from 'vitest'
import { party, partyRun } from '../../../test/support/party.ts'
import { played } from '../../../test/support/probe.ts'
import { Writer } from '../bytes.ts'
import { assemble, draftOf, readHeader } from '../file.ts'
import { loadRun, ReplayError, record, saveRun, verify } from '../index.ts'
import { SAVE } from './layout.ts'

const holder = (init, update = () => {}) => defineGame({ id: 'g', size: [9, 9], init, update, draw() {} })

/** The state that comes back from a save, in a game that cannot make it by itself. */
async function throughSave(state) {
  const run = createRun(holder(() => ({})))
  run.state = state
  return (await loadRun(run.game, await saveRun(run))).state
}

/** All that rules can see of some data, with each object and buffer numbered as it is first met. */
function outline(root) {
  const seen = [root]
  const name = (value) => {
    if (Object(value) !== value) return value
    return { object: seen.includes(value) ? seen.indexOf(value) : seen.push(value) - 1 }
  }
  const lines = []
  for (const value of seen)
    lines.push([
      Object.getPrototypeOf(value)?.constructor.name,
      [Object.isExtensible(value), Object.isSealed(value), Object.isFrozen(value)],
      [value.length, value.byteOffset, value.buffer].map(name),
      Object.entries(value).flat().map(name),
      value instanceof Map || value instanceof Set ? [...value.entries()].flat().map(name) : [],
      value instanceof ArrayBuffer ? [...new Uint8Array(value)] : [],
    ])
  return lines
}

const VIEWS = [Uint8Array, Uint8ClampedArray, Int16Array, Float32Array, Float64Array, BigInt64Array]
const primitive = fc.oneof(
  fc.double(),
  fc.integer(),
  fc.bigInt(),
  fc.string({ unit: fc.constantFrom('a', '"', ',', '\0', '\ud83d', '\ude00', '\ufeff') }),
  fc.constantFrom(undefined, null, true, false, -0, Number.NaN, 2 ** 31),
)
const key = fc.constantFrom('b', 'a', '2', '1', '', '__proto__', 'constructor', '$passing')
const part = fc.oneof(fc.record({ value: primitive }), fc.record({ to: fc.nat() }))
const plans = fc.array(
  fc.record({
    kind: fc.nat(5),
    lock: fc.nat(7),
    fields: fc.array(fc.tuple(key, part, part, fc.nat(2)), { maxLength: 5 }),
  }),
  { minLength: 1 },
)

/** Objects of every kind that point to each other, all in one list. */
function build(plan) {
  const buffers = [0, 1].map((n) => Uint8Array.from({ length: 64 }, (_, i) => i * 37 + n).buffer)
  const objects = plan.map(({ kind, lock, fields }) => {
    const view = new VIEWS[fields.length](buffers[lock % 2], (lock % 3) * 8, lock % 5)
    return [{}, Object.create(null), [], new Map(), new Set(), view][kind]
  })
  const of = ({ value, to }) => (to === undefined ? value : objects[to % objects.length])
  for (const [i, { kind, lock, fields }] of plan.entries()) {
    const object = objects[i]
    for (const [name, a, b, holes] of fields)
      if (kind < 2)
        Object.defineProperty(object, name, {
          value: of(a),
          enumerable: true,
          writable: true,
          configurable: true,
        })
      else if (kind === 2) object.length = object.push(of(a)) + holes
      else if (kind === 3) object.set(of(a), of(b))
      else if (kind === 4) object.add(of(a))
    ;[Object.preventExtensions, Object.seal, Object.freeze][kind < 5 || !lock ? lock : 7]?.(object)
  }
  return objects
}

test('any plain data comes back from a save as it was', () =>
  fc.assert(
    fc.asyncProperty(plans, async (plan) => {
      const state = build(plan)
      expect(outline(await throughSave(state))).toEqual(outline(state))
    }),
    { numRuns: 200 },
  ))

test('with any state, a save at any tick changes no later hash, and the replay verifies', () =>
  fc.assert(
    fc.asyncProperty(plans, fc.nat(9), async (plan, ticks) => {
      const game = holder(
        () => ({ all: build(plan), seen: [] }),
        ({ all, seen }, { random }) => {
          const object = random.pick(all)
          if (object instanceof Uint8Array) object.fill(random.int(0, 255))
          seen.push(Object.keys(object), Object.values(object).indexOf(random.pick(all)))
        },
      )
      const run = played(createRun(game), ticks)
      const loaded = await loadRun(game, await saveRun(run))
      for (let i = 0; i < 9; i++) expect(played(loaded, 1).hash()).toBe(played(run, 1).hash())
      await verify(game, await record(loaded).bytes())
    }),
    { numRuns: 40 },
  ))

test('a chain of 100,000 objects comes back', async () => {
  let chain = {}
  for (let i = 0; i < 100_000; i++) chain = { next: chain }
  let length = 0
  for (let link = await throughSave(chain); link.next; link = link.next) length++
  expect(length).toBe(100_000)
})

test('what a snapshot cannot keep is named, and not saved', async () => {
  await expect(throughSave({ foes: [{ think() {} }] })).rejects.toThrow(
    /state.foes\[0\].think: expected plain data/,
  )
  await expect(throughSave({ list: Object.assign([], { extra: 1 }) })).rejects.toThrow(/state.list.extra/)
  await expect(throughSave([new Uint8Array(2 ** 26)])).rejects.toThrow(/^The save is too large/)
})

const run = partyRun(120)
const save = await saveRun(run)
const draft = draftOf(record(run).replay())
const parts = Object.fromEntries(
  [...readHeader(save, {}, SAVE).sections].map(([name, bytes]) => [name, inflateRawSync(bytes)]),
)
const forged = (sections) => assemble({ ...draft, sections: { ...parts, ...sections } }, SAVE, deflateRawSync)
const withRun = (fields) => ({ Run: Buffer.from(JSON.stringify({ ...JSON.parse(parts.Run), ...fields })) })

/** A state with one text, no shapes and one empty buffer, and then these numbers. */
function withState(text, ...numbers) {
  const out = new Writer()
  out.text(JSON.stringify(text))
  for (const number of [1, text.length, 0, 1, 0, ...numbers]) out.uint(number)
  return { State: out.bytes }
}

test('a save that is cut or changed anywhere says so', async () => {
  for (let at = 5; at < save.length; at++) {
    await expect(loadRun(party, save.subarray(0, at))).rejects.toMatchObject({ code: 'cut' })
    await expect(loadRun(party, save.with(at, save[at] ^ 1))).rejects.toThrow(/^The save was changed/)
  }
})

test('a replay and a save are not taken for each other', async () => {
  await expect(loadRun(party, await record(run).bytes())).rejects.toThrow('This is not a Tickwright save.')
  await expect(verify(party, save)).rejects.toThrow('This is not a Tickwright replay.')
})

test.each([
  ['limit', withState('', 1, 1, 2 ** 32 - 1, 27, 2 ** 32 - 1)],
  ['limit', { State: Buffer.alloc(2 ** 26 + 1) }],
  ['changed', withState('', 2 ** 40)],
  ['changed', withState('', 1, 1, 1, 4)],
  ['changed', withState('Function', 1, 4, 0, 0, 0, 0)],
  ['changed', withState('Uint8Array', 1, 4, 0, 0, 0, 2 ** 31)],
  ['changed', { State: Buffer.alloc(0) }],
  ['changed', withRun({ seats: [{ present: true, x: 0, y: 0, words: [999], pointers: [] }] })],
  ['changed', withRun({ steps: [[0, 'a']] })],
  ['changed', withRun({ kept: null })],
  ['format', { World: Buffer.from('x') }],
])('a save that no writer would make is refused as %s (%#)', async (code, sections) => {
  await expect(loadRun(party, forged(sections))).rejects.toMatchObject({ code })
})

test('a save cannot put a prototype in the state', async () => {
  const steps = [
    [-1, 'options'],
    [0, '__proto__'],
  ]
  const loaded = await loadRun(
    { ...party, constants: {} },
    forged(
      withRun({
        recorded: false,
        steps: [...steps, [-1, 'constants'], [2, '__proto__']],
        links: [
          [0, 1, 0],
          [1, 3, 0],
        ],
      }),
    ),
  )
  expect(loaded.state).toEqual(run.state)
})

test('nonsense under a right checksum gives a run or a ReplayError', () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom('State', 'Run'), fc.nat(), fc.nat(255), (name, at, byte) =>
      loadRun(party, forged({ [name]: parts[name].with(at % parts[name].length, byte) })).then(
        (loaded) => loaded.tick === 120,
        (error) => error instanceof ReplayError,
      ),
    ),
    { numRuns: 200 },
  ))
