import { circle, rect } from 'tickwright'
import { addBody, createWorld, stepWorld } from 'tickwright/physics'
import { expect, test } from 'vitest'
import { graft } from './graft.ts'

function init(...bodies) {
  const world = createWorld()
  for (const [shape, settings] of bodies) addBody(world, { ...shape }, settings)
  return { world }
}

const [crate, wall] = [rect(0, 0, 9, 9), rect(50, 0, 9, 9)]

/** The bodies of a state that has gained a ball in play, and is then kept through a change of `init`. */
function kept(before, after) {
  const state = init(...before)
  addBody(state.world, circle(99, 0, 5))
  stepWorld(state.world)
  graft(state, init(...before), init(...after))
  stepWorld(state.world)
  return state.world.bodies
}

test('a kept body gains a new trait, and no other body does', () => {
  const bodies = kept([[crate], [wall]], [[crate, { bounce: 0.5 }], [wall]])
  expect(bodies.map(({ bounce }) => bounce ?? 0)).toEqual([0.5, 0, 0])
})

test.each([
  ['put before it', [[crate]], [[wall, { fixed: true }], [crate]]],
  ['swapped with it', [[crate], [circle(0, 50, 5)]], [[wall, { fixed: true }], [crate]]],
])('a kept body gains nothing from one that is %s', (_, before, after) => {
  expect(kept(before, after).filter(({ fixed }) => fixed)).toEqual([])
})
