// Moving, coloured lights over a dark floor with some things on it. Every side works light out at the same resolution.
import { createRandom } from 'tickwright'
import { drawLights } from 'tickwright/fx'
import { squares } from '../art.ts'
import { pack, paint, sheetOf } from '../atlas.ts'
import { takeTick } from '../meter.ts'
import { anywhere, bounce, type Moving } from '../motion.ts'
import { play, spritesOf } from '../ours.ts'
import { HEIGHT, SCREEN, type Scene, WHITE, WIDTH } from '../scene.ts'

const FLOOR = '#b0a898'
const AMBIENT = '#181828'
/** What `drawLights` takes for lights with no shadows, unless told otherwise. */
const RESOLUTION = 0.25
const COLORS = [0xff6030, 0xffd080, 0x40c060, 0x3080ff, 0xc040e0, 0x30c0c0]
/** The radius of a peer's picture of a light. */
const GLOW = 32

const atlas = sheetOf(squares())
const props = Array.from({ length: 48 }, (_, i) => ({ x: 50 + (i % 8) * 100, y: 50 + (i >> 3) * 100 }))

interface Lamp extends Moving {
  r: number
  rgb: number
  color: string
}

function createLamps(count: number): Lamp[] {
  const random = createRandom(1)
  return Array.from({ length: count }, () => {
    const { x, y, vx, vy } = anywhere(random, WIDTH, HEIGHT, 3)
    const rgb = random.pick(COLORS)
    return { x, y, vx, vy, r: random.float(30, 80), rgb, color: `#${rgb.toString(16)}` }
  })
}

/** A white light that fades as ours does. */
function paintGlow(): HTMLCanvasElement {
  return paint({ width: GLOW * 2, height: GLOW * 2 }, (context) => {
    const glow = context.createRadialGradient(GLOW, GLOW, 0, GLOW, GLOW, GLOW)
    for (let way = 0; way <= 1; way += 1 / 16)
      glow.addColorStop(way, `rgb(255 255 255 / ${(1 - way ** 2) ** 2})`)
    context.fillStyle = glow
    context.fillRect(0, 0, GLOW * 2, GLOW * 2)
  })
}

export default {
  ours(count) {
    const frames = spritesOf(atlas)
    return play({
      background: FLOOR,
      init: () => createLamps(count),
      update: (lamps) => bounce(lamps, WIDTH, HEIGHT),
      draw(lights, g) {
        for (let i = 0; i < props.length; i++) g.sprite(frames[i], props[i])
        drawLights(g, { ambient: AMBIENT, lights, resolution: RESOLUTION })
      },
    })
  },
  async theirs(start, count) {
    const engine = await start({ ...SCREEN, background: FLOOR })
    const floor = engine.layer(atlas, { capacity: props.length })
    const lights = engine.lights!(pack([paintGlow()]), {
      capacity: count,
      ambient: AMBIENT,
      resolution: RESOLUTION,
    })
    const lamps = createLamps(count)
    engine.onFrame(() => {
      if (takeTick()) bounce(lamps, WIDTH, HEIGHT)
      floor.begin()
      for (let i = 0; i < props.length; i++) floor.put(i, props[i].x, props[i].y, 1, 1, 0, WHITE, 1)
      floor.end()
      lights.begin()
      for (const { x, y, r, rgb } of lamps) lights.put(0, x, y, r / GLOW, r / GLOW, 0, rgb, 1)
      lights.end()
    })
  },
} satisfies Scene
