// PixiJS with flatbush. It runs in the page.
import * as PIXI from 'pixi.js'
import { particleLayer } from '../../drawing/peers/pixi.ts'
import type { Kit } from '../kit.ts'
import { type Moment, ZOOM } from '../script.ts'
import { flatbushNeighbours } from './neighbours.ts'
import { type Engine, play } from './play.ts'
import { HEIGHT, WIDTH } from './view.ts'

/** The most corners of the lamp's fan. */
const CORNERS = 256

/** A particle's shader reads one texture, and so draws pixels sooner than a sprite's. */
function picture(texture: PIXI.Texture, blendMode: PIXI.BLEND_MODES): PIXI.ParticleContainer {
  const particles = [new PIXI.Particle(texture)]
  const container = new PIXI.ParticleContainer({
    particles,
    blendMode,
    dynamicProperties: { position: false },
  })
  container.update()
  return container
}

function fan(texture: PIXI.Texture): PIXI.Mesh {
  const indices = Uint32Array.from({ length: CORNERS * 3 }, (_, i) =>
    i % 3 ? Math.floor(i / 3) + (i % 3) : 0,
  )
  const points = (): Float32Array => new Float32Array((CORNERS + 2) * 2)
  const geometry = new PIXI.MeshGeometry({ positions: points(), uvs: points().fill(0.5), indices })
  return new PIXI.Mesh({ geometry, texture, blendMode: 'add' })
}

const engine: Engine = async ({ atlas, ground, moonlight, lamp, capacity }) => {
  const app = new PIXI.Application()
  await app.init({ width: WIDTH * ZOOM, height: HEIGHT * ZOOM, preference: 'webgl' })
  document.querySelector('#game')!.append(app.canvas)
  app.stage.eventMode = 'none'
  for (const canvas of [atlas.canvas, ground]) PIXI.Texture.from(canvas).source.scaleMode = 'nearest'

  const world = app.stage.addChild(new PIXI.Container({ scale: ZOOM, isRenderGroup: true }))
  const lights = new PIXI.Container()
  const target = PIXI.RenderTexture.create({ width: WIDTH, height: HEIGHT })
  world.addChild(picture(PIXI.Texture.from(ground), 'none'))
  const lit = particleLayer(world, atlas, { capacity })
  const shade = world.addChild(picture(target, 'multiply'))
  const bright = particleLayer(world, atlas, { capacity, turning: true })
  lights.addChild(picture(PIXI.Texture.from(moonlight), 'none'))
  const mesh = lights.addChild(fan(PIXI.Texture.from(lamp)))
  return {
    lit,
    bright,
    glows: particleLayer(lights, atlas, { capacity, additive: true }),
    onFrame: (frame) => app.ticker.add(frame),
    lamp(x, y, r, corners) {
      const { positions, uvs } = mesh.geometry
      // The fan closes on its first corner, and the triangles that are left over have no area.
      for (let i = 2; i < positions.length; i++) {
        positions[i] = corners[i - 2 < corners.length ? i - 2 : i % 2]
        uvs[i] = positions[i] / 2 + 0.5
      }
      mesh.geometry.getBuffer('aPosition').update()
      mesh.geometry.getBuffer('aUV').update()
      mesh.position.set(x, y)
      mesh.scale.set(r)
    },
    look(x, y) {
      world.position.set(-x * ZOOM, -y * ZOOM)
      shade.position.set(x, y)
      lights.position.set(-x, -y)
      app.renderer.render({ container: lights, target, clear: false })
    },
  }
}

export default (moment: Moment, kit: Kit): Promise<void> => play(engine, flatbushNeighbours(), moment, kit)
