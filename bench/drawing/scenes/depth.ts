// Sprites that are shown in the order of their y, of which a changing share flash white. Our state keeps its order:
// the engine sorts. So does a peer that can, and for any other the scene sorts a list.
import { createRandom, type SpriteStyle, TAU } from 'tickwright'
import { paint, sheetOf } from '../atlas.ts'
import { takeTick } from '../meter.ts'
import { anywhere, bounce, type Moving } from '../motion.ts'
import { play, spritesOf } from '../ours.ts'
import { type Engine, HEIGHT, SCREEN, type Scene, WHITE, WIDTH } from '../scene.ts'

const FLASH: SpriteStyle = { flash: 'white' }

/** A ball with an eye, clear at its corners so that a flash must keep to its outline. */
function paintUnit(color: string, eye: string): HTMLCanvasElement {
  return paint({ width: 16, height: 16 }, (context) => {
    context.fillStyle = color
    context.arc(8, 8, 7, 0, TAU)
    context.fill()
    context.fillStyle = eye
    context.fillRect(8, 4, 4, 4)
  })
}

const pictures = Array.from({ length: 64 }, (_, i) => paintUnit(`hsl(${i * 23} 70% 45%)`, '#111'))
/** For the peers: each picture, and then each in white. */
const atlas = sheetOf([...pictures, ...pictures.map(() => paintUnit('#fff', '#fff'))])

interface Unit extends Moving {
  cell: number
  /** The ticks for which it still flashes. */
  hurt: number
}

interface Horde {
  tick: number
  units: Unit[]
  /** Who is hit next. */
  next: number
}

function createHorde(count: number): Horde {
  const random = createRandom(1)
  const units = Array.from({ length: count }, () => {
    const { x, y, vx, vy } = anywhere(random, WIDTH, HEIGHT, 1.5)
    return { x, y, vx, vy, cell: random.int(0, pictures.length - 1), hurt: 0 }
  })
  return { tick: 0, units, next: 0 }
}

/** From none to 5 % of the units are hit in a tick, and flash for six: so up to about 30 % are white. */
function update(horde: Horde): void {
  const { units } = horde
  bounce(units, WIDTH, HEIGHT)
  for (let i = 0; i < units.length; i++) if (units[i].hurt) units[i].hurt--
  const hits = (units.length * Math.abs((++horde.tick % 100) - 50)) / 1000
  for (let i = 0; i < hits; i++) units[horde.next++ % units.length].hurt = 6
}

function sortedByEngine(engine: Engine, units: Unit[]): () => void {
  const place = engine.sorted!(
    atlas,
    units.map(({ cell }) => cell),
  )
  return () => {
    for (let i = 0; i < units.length; i++) place(i, units[i].x, units[i].y, units[i].hurt > 0)
  }
}

const byY = (a: Unit, b: Unit): number => a.y - b.y

function sortedByHand(engine: Engine, units: Unit[]): () => void {
  const layer = engine.layer(atlas, { capacity: units.length })
  // Kept from frame to frame, since a list that is nearly in order sorts sooner.
  const order = [...units]
  return () => {
    layer.begin()
    for (const { cell, x, y, hurt } of order.sort(byY))
      layer.put(hurt ? cell + pictures.length : cell, x, y, 1, 1, 0, WHITE, 1)
    layer.end()
  }
}

export default {
  ours(count) {
    const frames = spritesOf(sheetOf(pictures))
    return play({
      init: () => createHorde(count),
      update,
      draw({ units }, g) {
        for (const unit of units) {
          g.depth = unit.y
          g.sprite(frames[unit.cell], unit, unit.hurt ? FLASH : undefined)
        }
      },
    })
  },
  async theirs(start, count) {
    const engine = await start(SCREEN)
    const horde = createHorde(count)
    const show = (engine.sorted ? sortedByEngine : sortedByHand)(engine, horde.units)
    engine.onFrame(() => {
      if (takeTick()) update(horde)
      show()
    })
  },
} satisfies Scene
