import { circle, createRun, type Run, rect, shapesIn } from 'tickwright'
import { addBody, addHinge, createWorld, stepWorld } from 'tickwright/physics'
import { loadRun, record, saveRun, verify } from 'tickwright/replay'
import { play } from 'tickwright/testing'
import { expect, test } from 'vitest'
import { steps } from '../../test/support/physics.ts'
import { PILE_TICKS, pile, pileHash } from '../../test/support/physics-pile.ts'
import { PILE_HASH } from '../../test/support/physics-pile-hash.ts'

const start = (seed = 1): Run => createRun(pile, { seed })

function stepped(run: Run): number {
  run.step()
  return run.hash()
}

const whole = start()
const hashes = [whole.hash(), ...Array.from({ length: PILE_TICKS }, () => stepped(whole))]

test('a falling pile with joints ends on its committed hash', () => {
  expect(pileHash()).toBe(PILE_HASH)
})

test('the pile has contacts that begin and end, a joint that breaks, and sleep', () => {
  for (const count of Object.values((whole.state as ReturnType<typeof pile.init>).tally))
    expect(count).toBeGreaterThan(0)
})

test('the solver passes the checks for calls that differ between engines, and for outside variables', () => {
  expect(play(pile, { seed: 1 }).wait(200).run.hash()).toBe(hashes[200])
})

test('a snapshot at every tick, restored after a step further, gives the same hashes', () => {
  const run = start()
  for (let tick = 1; tick <= PILE_TICKS; tick++) {
    const snapshot = run.snapshot()
    run.step()
    if (tick % 50 === 0) for (let i = 0; i < 30; i++) run.step()
    run.restore(snapshot)
    expect(stepped(run), `tick ${tick}`).toBe(hashes[tick])
  }
})

test('a run that is saved and loaded again and again gives the same hashes, and its replay verifies', async () => {
  let run = start()
  for (let tick = 0; tick < PILE_TICKS; tick++) {
    if (tick % 13 === 0) run = await loadRun(pile, await saveRun(run))
    expect(stepped(run), `tick ${tick}`).toBe(hashes[tick + 1])
  }
  expect((await verify(pile, await record(run).bytes())).hash).toBe(hashes[PILE_TICKS])
})

test('other worlds, larger and smaller, that are stepped in turn change no hash', () => {
  const [run, other] = [start(), start(2)]
  const [large, empty] = [createWorld(), createWorld()]
  for (let i = 0; i < 600; i++) addBody(large, circle((i % 30) * 9, Math.floor(i / 30) * -9, 5))
  for (let tick = 1; tick <= PILE_TICKS; tick++) {
    if (tick % 2) other.step()
    if (tick % 20 === 0) stepWorld(large, rect(-999, 5, 2000, 20))
    if (tick % 7 === 0) stepWorld(empty)
    expect(stepped(run), `tick ${tick}`).toBe(hashes[tick])
  }
})

test('a step of another world that threw part way changes no hash', () => {
  const run = start()
  const broken = {
    solidsIn(): never {
      throw new Error('No ground.')
    },
  }
  for (let tick = 1; tick <= 200; tick++) {
    const world = createWorld()
    const [a, b] = [0, 15].map((x) => addBody(world, circle(x, 0, 10)))
    addHinge(world, a, b, { x: 7, y: 0 }, { collide: true })
    steps(world, 1)
    if (tick % 2) b.velocity.x = Number.NaN
    else a.x += 100
    expect(() => stepWorld(world, broken)).toThrow()
    expect(stepped(run), `tick ${tick}`).toBe(hashes[tick])
  }
})

test('a ground that itself queries shapes gives the same answers as one that does not', () => {
  const fall = (ground: Parameters<typeof stepWorld>[1]): number[] => {
    const world = createWorld()
    for (let i = 0; i < 20; i++) addBody(world, rect(i * 3, -25 * i - 30, 20, 20), { angle: i })
    steps(world, 120, ground)
    return world.bodies.flatMap(({ x, y, angle }) => [x, y, angle])
  }
  const floor = rect(-500, 0, 1000, 20)
  expect(fall({ solidsIn: (area) => shapesIn(area, [floor]) })).toEqual(fall({ solidsIn: () => [floor] }))
})
