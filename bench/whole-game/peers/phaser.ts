// Phaser, with a grid written by hand: that is far quicker than its Arcade physics. It runs in the page.
import Phaser from 'phaser'
import { boot, gpuLayer, imageLayer } from '../../drawing/peers/phaser.ts'
import type { Kit } from '../kit.ts'
import { type Moment, ZOOM } from '../script.ts'
import { gridNeighbours } from './neighbours.ts'
import { type Engine, type Pictures, play } from './play.ts'
import { HEIGHT, WIDTH } from './view.ts'
import { TILE } from './yard.ts'

const { ADD, MULTIPLY } = Phaser.BlendModes
/** More than the hero ever has shots. */
const GLOWS = 64

async function engine(
  { atlas, ground, moonlight, lamp, capacity }: Pictures,
  layerOf: typeof gpuLayer,
): ReturnType<Engine> {
  const scene = await boot({ width: WIDTH * ZOOM, height: HEIGHT * ZOOM, pixelArt: true })
  const { add, textures, cameras } = scene
  for (const [key, canvas] of Object.entries({ ground, moonlight, lamp }))
    textures.addImage(key, canvas as never)
  cameras.main.setOrigin(0).setZoom(ZOOM)

  add.image(0, 0, 'ground').setOrigin(0)
  const lit = layerOf(scene, atlas, { capacity })
  const shade = add.renderTexture(0, 0, WIDTH, HEIGHT).setOrigin(0).setBlendMode(MULTIPLY)
  shade.texture.setFilter(Phaser.Textures.FilterMode.LINEAR)
  const bright = layerOf(scene, atlas, { capacity })
  const glows = layerOf(scene, atlas, { capacity: GLOWS, additive: true })
  const fan = add.mesh2d(0, 0, 'lamp', [], []).setBlendMode(ADD)
  fan.renderAsTriangles = true
  const lights = [add.image(0, 0, 'moonlight').setOrigin(0), fan, glows.object]
  for (const light of lights) light.removeFromDisplayList()
  return {
    lit,
    bright,
    glows,
    onFrame: (frame) => scene.events.on('update', frame),
    lamp(x, y, r, corners) {
      const count = corners.length / 2
      fan.vertices = [0, 0, 0.5, 0.5]
      fan.indices = []
      for (let i = 0; i < count; i++) {
        const across = corners[i * 2]
        const down = corners[i * 2 + 1]
        fan.vertices.push(across, down, across / 2 + 0.5, down / 2 + 0.5)
        fan.indices.push(0, i + 1, ((i + 1) % count) + 1, 0)
      }
      fan.setPosition(x, y).setScale(r)
    },
    look(x, y) {
      cameras.main.setScroll(x, y)
      shade.camera.setScroll(x, y)
      shade.setPosition(x, y).draw(lights).render()
    },
  }
}

/** Its GPU layers are the quicker on the main thread, and its images where pixels are drawn in software. */
export default function start(moment: Moment, kit: Kit, side: string): Promise<void> {
  const layerOf = side.includes('GPU') ? gpuLayer : imageLayer
  const widest = 2 * Math.max(...kit.natures.map(({ r }) => r))
  return play(
    (pictures) => engine(pictures, layerOf),
    gridNeighbours(kit.rows.length * TILE, widest, moment.crowd.length),
    moment,
    kit,
  )
}
