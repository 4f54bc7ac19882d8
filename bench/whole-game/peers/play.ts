// What the peers share: loading, and a frame of rules and drawing.
import { type Atlas, paint } from '../../drawing/atlas.ts'
import { takeTick } from '../../drawing/meter.ts'
import type { Kit } from '../kit.ts'
import { type Moment, watch } from '../script.ts'
import type { Neighbours } from './neighbours.ts'
import { Night } from './rules.ts'
import { paintLamp, paintMoonlight, Shadows } from './shadows.ts'
import { type Scenery, View } from './view.ts'

/** What an engine is given to show. */
export interface Pictures {
  atlas: Atlas
  ground: HTMLCanvasElement
  moonlight: HTMLCanvasElement
  lamp: HTMLCanvasElement
  /** The most cells of the atlas in one layer. */
  capacity: number
}

/** Starts an engine, which calls `frame` before it draws. */
export type Engine = (pictures: Pictures) => Promise<Scenery & { onFrame(frame: () => void): void }>

async function load(url: string): Promise<HTMLCanvasElement> {
  const image = Object.assign(new Image(), { src: url })
  await image.decode()
  return paint(image, (context) => context.drawImage(image, 0, 0))
}

export async function play(start: Engine, neighbours: Neighbours, moment: Moment, kit: Kit): Promise<void> {
  const night = new Night(kit, moment, neighbours)
  const shadows = new Shadows(kit.rows)
  const engine = await start({
    atlas: { canvas: await load(kit.atlas), cells: kit.cells },
    ground: await load(kit.ground),
    moonlight: paintMoonlight(kit, shadows),
    lamp: paintLamp(),
    capacity: night.crowd.length * 2 + 5000,
  })
  const view = new View(kit, night, shadows, engine)
  engine.onFrame(() => {
    if (takeTick()) night.step()
    view.draw()
  })
  watch(night, () => night.sparkle.made)
}
