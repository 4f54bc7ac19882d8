// A blurred layer of moving sprites, over a plain background.
import { createRandom } from 'tickwright'
import { blur } from 'tickwright/fx'
import { squares } from '../art.ts'
import { pack } from '../atlas.ts'
import { takeTick } from '../meter.ts'
import { anywhere, bounce, type Moving } from '../motion.ts'
import { play, spritesOf } from '../ours.ts'
import { type Blur, HEIGHT, SCREEN, type Scene, WHITE, WIDTH } from '../scene.ts'

const COUNT = 200
const SCALE = 2
const BACKGROUND = '#202838'
const atlas = pack(squares())

function scatter(): (Moving & { cell: number })[] {
  const random = createRandom(1)
  return Array.from({ length: COUNT }, (_, i) => {
    const { x, y, vx, vy } = anywhere(random, WIDTH, HEIGHT, 3)
    return { x, y, vx, vy, cell: i % atlas.cells.length }
  })
}

export default {
  ours({ radius, resolution }) {
    const frames = spritesOf(atlas)
    const style = { scale: SCALE }
    return play({
      background: BACKGROUND,
      init: scatter,
      update: (things) => bounce(things, WIDTH, HEIGHT),
      draw(things, g) {
        g.layer({ filter: blur(radius), resolution }, () => {
          for (const thing of things) g.sprite(frames[thing.cell], thing, style)
        })
      },
    })
  },
  async theirs(start, settings) {
    const engine = await start({ ...SCREEN, background: BACKGROUND })
    const layer = engine.blurred!(atlas, { ...settings, capacity: COUNT })
    const things = scatter()
    engine.onFrame(() => {
      if (takeTick()) bounce(things, WIDTH, HEIGHT)
      layer.begin()
      for (const { cell, x, y } of things) layer.put(cell, x, y, SCALE, SCALE, 0, WHITE, 1)
      layer.end()
    })
  },
} satisfies Scene<Blur>
