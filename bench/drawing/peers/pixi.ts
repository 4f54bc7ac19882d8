import * as PIXI from 'pixi.js'
import type { Atlas } from '../atlas.ts'
import type { Engine, Layer, LayerSettings, Peer, Screen } from '../scene.ts'

async function start(screen: Screen): Promise<[PIXI.Application, Engine['onFrame']]> {
  const app = new PIXI.Application()
  await app.init({ ...screen, preference: 'webgl' })
  document.querySelector('#game')!.append(app.canvas)
  app.stage.eventMode = 'none'
  return [app, (work) => app.ticker.add(work)]
}

function texturesOf({ canvas, cells }: Atlas): PIXI.Texture[] {
  const { source } = PIXI.Texture.from(canvas)
  return cells.map(
    ({ x, y, width, height }) => new PIXI.Texture({ source, frame: new PIXI.Rectangle(x, y, width, height) }),
  )
}

const packColor = (rgb: number, alpha: number): number =>
  ((alpha * 255) << 24) | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16)

export function particleLayer(
  stage: PIXI.Container,
  atlas: Atlas,
  { turning, additive }: LayerSettings,
): Layer {
  const textures = texturesOf(atlas)
  const [texture] = textures
  const dynamicProperties = { vertex: true, position: true, rotation: !!turning, uvs: true, color: true }
  const blendMode = additive ? 'add' : 'normal'
  const container = stage.addChild(new PIXI.ParticleContainer({ texture, dynamicProperties, blendMode }))
  const shown = container.particleChildren
  const pool: PIXI.IParticle[] = []
  let count = 0
  return {
    begin() {
      count = 0
    },
    put(cell, x, y, scaleX, scaleY, angle, rgb, alpha) {
      if (count === pool.length) {
        pool.push({ x, y, scaleX, scaleY, anchorX: 0.5, anchorY: 0.5, rotation: 0, color: 0, texture })
        // Or angles that never change would never be uploaded, and be read from stray memory.
        container.update()
      }
      if (count === shown.length) shown.push(pool[count])
      const particle = pool[count++]
      particle.texture = textures[cell]
      particle.x = x
      particle.y = y
      particle.scaleX = scaleX
      particle.scaleY = scaleY
      particle.rotation = angle
      particle.color = packColor(rgb, alpha)
    },
    end() {
      shown.length = count
      container.visible = count > 0
    },
  }
}

function spriteLayer(stage: PIXI.Container, atlas: Atlas, { additive }: LayerSettings): Layer {
  const textures = texturesOf(atlas)
  const container = stage.addChild(
    new PIXI.Container<PIXI.Sprite>({ blendMode: additive ? 'add' : 'normal' }),
  )
  const pool = container.children
  const tints: number[] = []
  let count = 0
  return {
    begin() {
      count = 0
    },
    put(cell, x, y, scaleX, scaleY, angle, rgb, alpha) {
      const sprite = pool[count] ?? container.addChild(new PIXI.Sprite({ anchor: 0.5 }))
      sprite.texture = textures[cell]
      sprite.position.set(x, y)
      sprite.scale.set(scaleX, scaleY)
      sprite.rotation = angle
      sprite.alpha = alpha
      // Setting a tint parses it, even if it is the same.
      if (tints[count] !== rgb) sprite.tint = tints[count] = rgb
      count++
    },
    end() {
      // Hiding a sprite would have the whole batch built again.
      for (let i = count; i < pool.length; i++) pool[i].scale.set(0)
    },
  }
}

/** Shows a layer through a texture with fewer pixels. With an `ambient` colour, that multiplies what lies below. */
function reduce(
  app: PIXI.Application,
  container: PIXI.Container,
  layer: Layer,
  resolution: number,
  ambient?: string,
): Layer {
  const { width, height } = app.screen
  const texture = PIXI.RenderTexture.create({ width, height, resolution })
  // A particle's shader reads one texture, and so draws pixels sooner than a sprite's.
  const particles = [new PIXI.Particle(texture)]
  app.stage
    .addChild(new PIXI.ParticleContainer({ particles, blendMode: ambient ? 'multiply' : 'normal' }))
    .update()
  const clearColor = new PIXI.Color(ambient ?? 'transparent').toArray()
  const end = (): void => {
    layer.end()
    app.renderer.render({ container, target: texture, clearColor })
  }
  return { ...layer, end }
}

function lights(app: PIXI.Application): Engine['lights'] {
  return (atlas, { ambient, resolution, capacity }) => {
    const root = new PIXI.Container()
    return reduce(app, root, particleLayer(root, atlas, { capacity, additive: true }), resolution, ambient)
  }
}

/** The standard deviation of PixiJS's smallest kernel, which reads five pixels, at a strength of 1. */
const SPREAD = 1.292

function blurred(app: PIXI.Application): Engine['blurred'] {
  return (atlas, { radius, passes, resolution, capacity }) => {
    const filter = new PIXI.BlurFilter({
      strength: radius / SPREAD,
      quality: passes,
      kernelSize: 5,
      resolution,
    })
    filter.repeatEdgePixels = true
    // A filter's last pass covers the pixels of its target, whatever its own resolution.
    const root = resolution < 1 ? new PIXI.Container() : app.stage
    const container = root.addChild(new PIXI.Container({ filters: [filter] }))
    container.filterArea = app.screen
    const layer = particleLayer(container, atlas, { capacity })
    return resolution < 1 ? reduce(app, root, layer, resolution) : layer
  }
}

export default {
  async 'PixiJS ParticleContainer'(screen) {
    const [app, onFrame] = await start(screen)
    const { stage } = app
    return {
      onFrame,
      lights: lights(app),
      blurred: blurred(app),
      layer: (atlas, settings) => particleLayer(stage, atlas, settings),
      movers(atlas, movers, turning) {
        const textures = texturesOf(atlas)
        const things = movers.map(({ x, y, vx, vy, rotation, cell, rgb }) => {
          const [texture, color] = [textures[cell], packColor(rgb, 1)]
          return {
            x,
            y,
            vx,
            vy,
            rotation,
            cell,
            rgb,
            scaleX: 1,
            scaleY: 1,
            anchorX: 0.5,
            anchorY: 0.5,
            color,
            texture,
          }
        })
        const dynamicProperties = { position: true, rotation: turning }
        stage.addChild(new PIXI.ParticleContainer({ dynamicProperties, particles: things })).update()
        return { things, show() {} }
      },
    }
  },
  async 'PixiJS Sprite'(screen) {
    const [{ stage }, onFrame] = await start(screen)
    return { onFrame, layer: (atlas, settings) => spriteLayer(stage, atlas, settings) }
  },
  async 'PixiJS sorted container'(screen) {
    const [{ stage }, onFrame] = await start(screen)
    return {
      onFrame,
      layer: (atlas, settings) => spriteLayer(stage, atlas, settings),
      sorted(atlas, cells) {
        const textures = texturesOf(atlas)
        const white = textures.length / 2
        const container = stage.addChild(new PIXI.Container({ sortableChildren: true }))
        const sprites = cells.map(() => container.addChild(new PIXI.Sprite({ anchor: 0.5 })))
        return (index, x, y, flashing) => {
          const sprite = sprites[index]
          sprite.position.set(x, y)
          sprite.zIndex = y
          sprite.texture = textures[cells[index] + (flashing ? white : 0)]
        }
      },
    }
  },
} satisfies Record<string, Peer>
