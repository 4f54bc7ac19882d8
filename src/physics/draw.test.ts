import { createWorld, drawWorld } from 'tickwright/physics'
import { describe, expect, test } from 'vitest'
import { RENDERERS, shoot, useDrawingRig } from '../../test/support/rig.ts'
import { bundle } from '../../test/support/serve.ts'
import { blankGraphics } from '../testing/blank.ts'

const open = useDrawingRig({
  '/physics.js': await bundle(`
    import { circle, rect, polygon } from 'tickwright'
    import * as physics from 'tickwright/physics'
    Object.assign(window, physics, { circle, rect, polygon, p: (x, y) => ({ x, y }) })`),
})

const WHITE = [255, 255, 255]

/** Shows a world that `build` fills and that is never stepped, unless `more` has an `update`. */
async function showWorld(renderer, build, more = '', style = '{}') {
  const page = await open()
  await page.evaluate(`import('/physics.js').then(() => show((world, g) => drawWorld(world, g, ${style}), '${renderer}', {
    init() { const world = createWorld(); ${build}; return world }, ${more}
  }))`)
  return page
}

/** The rows of a column, between two heights, that are not as the corner of the picture is. */
function marks(shot, x, top, bottom) {
  const plain = shot.at(0, 0)
  const rows = Array.from({ length: bottom - top }, (_, i) => top + i)
  return rows.filter((y) => shot.at(x, y).some((value, i) => Math.abs(value - plain[i]) > 80))
}

describe.each(RENDERERS)('%s', (renderer) => {
  test('tells kinds of body apart, and shows own colours, parts and turning', async () => {
    const page = await showWorld(
      renderer,
      `addBody(world, { ...rect(190, 20, 10, 30), color: '#000' })
      ;[{}, {}, { fixed: true }, { kinematic: true }, { sensor: true }].forEach((kind, i) =>
        (addBody(world, rect(10 + i * 40, 20, 30, 30), kind).asleep = i === 1))
      addBody(world, [{ ...rect(10, 80, 30, 30), color: '#f00' }, rect(40, 80, 30, 30), { ...circle(90, 95, 15), color: '#00f' }])
      addBody(world, { ...rect(130, 80, 30, 30), color: 3 })
      addBody(world, { ...circle(60, 200, 40), color: '#000' }, { angle: Math.PI / 2 })`,
    )
    const { at } = await shoot(page, '#game')
    const kinds = [0, 1, 2, 3, 4].map((i) => at(20 + i * 40, 35))
    expect(new Set([WHITE, ...kinds].map(String)).size).toBe(6)
    expect(Math.max(...at(195, 35)), 'what lies under a sensor').toBeLessThan(60)
    expect([at(25, 95), at(40, 95), at(55, 95), at(90, 95)].join(' ')).toBe('255,0,0 255,0,0 255,0,0 0,0,255')
    expect(at(145, 95)).toEqual(kinds[0])
    expect([at(60, 222)[0] > 150, at(82, 200)[0] > 150]).toEqual([true, false])
  })

  test.each(['#fff', '#10142e'])(
    'on %s, a slack rope sags, a taut one does not, and a spring zigzags',
    async (paper) => {
      const page = await showWorld(
        renderer,
        `const end = (y) => addBody(world, circle(300, y, 5))
      addRope(world, world.ground, end(20), { from: p(100, 20), length: 220 })
      addRope(world, world.ground, end(120), { from: p(100, 120) })
      addSpring(world, world.ground, end(200), { from: p(100, 200) })`,
        `background: '${paper}'`,
      )
      const shot = await shoot(page, '#game')
      const middle = (rows) => (rows[0] + rows.at(-1) + 1) / 2
      // A chain of 220 that hangs across 200 drops by 40.
      expect(Math.abs(middle(marks(shot, 200, 0, 100)) - 60)).toBeLessThan(3)
      expect(Math.abs(middle(marks(shot, 200, 100, 170)) - 120)).toBeLessThan(1)
      const coil = Array.from({ length: 20 }, (_, i) => middle(marks(shot, 190 + i, 170, 230)))
      expect(Math.max(...coil) - Math.min(...coil)).toBeGreaterThan(3)
    },
  )

  test('a body, its part and its joint move between ticks', async () => {
    const page = await showWorld(
      renderer,
      `const moving = { velocity: p(0, 30), gravityScale: 0 }
      const a = addBody(world, [rect(20, 20, 20, 20), rect(40, 20, 20, 20)], moving)
      addRod(world, a, addBody(world, rect(200, 20, 20, 20), moving))`,
      'update: (world) => stepWorld(world)',
    )
    await page.evaluate('frames(3), frames(1, 2)')
    const shot = await shoot(page, '#game')
    const [body, part, rod] = [25, 55, 120]
      .map((x) => marks(shot, x, 0, 300))
      .map((rows) => (rows[0] + rows.at(-1)) / 2)
    const now = await page.evaluate('player.run.state.bodies[0].y + 10')
    expect(now - body).toBeGreaterThan(5)
    expect(now - body).toBeLessThan(25)
    expect(Math.abs(part - body) + Math.abs(rod - body)).toBeLessThan(2)
  })
})

test('a style gives the colours, and can leave joints out', async () => {
  const page = await showWorld(
    'canvas',
    `const crate = addBody(world, rect(20, 20, 20, 20))
    addRod(world, crate, addBody(world, rect(200, 20, 20, 20), { fixed: true }))
    crate.asleep = true`,
    '',
    `{ color: '#0f0', fixed: '#00f', joints: false }`,
  )
  const { at } = await shoot(page, '#game')
  expect([at(25, 25), at(215, 25), at(120, 30)]).toEqual([[0, 255, 0], [0, 0, 255], WHITE])
})

test('arguments in the wrong order, or a wrong setting, are named', () => {
  const [world, g] = [createWorld(), blankGraphics([9, 9])]
  expect(() => drawWorld(g, world)).toThrow('a world, and then g')
  expect(() => drawWorld(world, g, { colour: 'red' })).toThrow('Did you mean "color"?')
})
