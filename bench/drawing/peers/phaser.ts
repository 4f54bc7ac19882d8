import Phaser from 'phaser'
import type { Atlas } from '../atlas.ts'
import {
  type Engine,
  type Layer,
  type LayerSettings,
  type Mover,
  type Movers,
  type Peer,
  type Screen,
  WHITE,
} from '../scene.ts'

const { ADD, MULTIPLY, NORMAL } = Phaser.BlendModes

/** A layer, with the game object that shows it. */
type Shown = Layer & { object: Phaser.GameObjects.SpriteGPULayer | Phaser.GameObjects.Layer }
type MakeLayer = (scene: Phaser.Scene, atlas: Atlas, settings: LayerSettings) => Shown

/** Where a member of a `SpriteGPULayer` keeps each value, in words. Writing them is quicker than `editMember`. */
const [X, Y, ROTATION, SCALE_X, SCALE_Y, ALPHA, FRAME, TINTS] = [0, 4, 8, 12, 16, 20, 24, 32]

/** Starts a silent game on WebGL, and gives its one scene. */
export async function boot(settings: Phaser.Types.Core.GameConfig): Promise<Phaser.Scene> {
  const scene = new Phaser.Scene()
  await new Promise((postBoot) => {
    new Phaser.Game({
      ...settings,
      type: Phaser.WEBGL,
      parent: 'game',
      banner: false,
      audio: { noAudio: true },
      fps: { smoothStep: false },
      scene,
      callbacks: { postBoot },
    })
  })
  return scene
}

async function start({ width, height, background }: Screen): Promise<[Phaser.Scene, Engine['onFrame']]> {
  const scene = await boot({ width, height, backgroundColor: background, antialiasGL: false })
  return [scene, (work) => scene.events.on('update', work)]
}

/** A texture whose frames are named by their cells' numbers. */
function textureOf({ textures }: Phaser.Scene, { canvas, cells }: Atlas): Phaser.Textures.Texture {
  const texture = textures.addImage(`${textures.getTextureKeys().length}`, canvas as never)!
  for (const [i, { x, y, width, height }] of cells.entries()) texture.add(i, 0, x, y, width, height)
  return texture
}

export function gpuLayer(scene: Phaser.Scene, atlas: Atlas, { capacity, additive }: LayerSettings): Shown {
  const layer = scene.add.spriteGPULayer(textureOf(scene, atlas), capacity)
  layer.setBlendMode(additive ? ADD : NORMAL)
  for (let i = 0; i < capacity; i++) layer.addMember({})
  layer.clearAllSegmentsNeedUpdate()
  const frames = atlas.cells.map((_, i) => (layer.frameDataIndices as number[])[i])
  const { buffer } = layer.submitterNode.instanceBufferLayout
  const [floats, words] = [buffer.viewF32!, buffer.viewU32!]
  const stride = layer.getDataByteSize() / 4
  let at = 0
  return {
    object: layer,
    begin() {
      at = 0
    },
    put(cell, x, y, scaleX, scaleY, angle, rgb, alpha) {
      floats[at + X] = x
      floats[at + Y] = y
      floats[at + ROTATION] = angle
      floats[at + SCALE_X] = scaleX
      floats[at + SCALE_Y] = scaleY
      floats[at + ALPHA] = alpha
      floats[at + FRAME] = frames[cell]
      for (let corner = 0; corner < 4; corner++) words[at + TINTS + corner] = 0xff000000 | rgb
      at += stride
    },
    end() {
      layer.memberCount = at / stride
      layer.visible = at > 0
      // Only the part in use: the layer itself would upload all of its buffer.
      if (at) buffer.update(at * 4, 0)
    },
  }
}

function gpuMovers(scene: Phaser.Scene, atlas: Atlas, things: Mover[]): Movers {
  const layer = scene.add.spriteGPULayer(textureOf(scene, atlas), things.length)
  for (const { cell, rgb } of things)
    layer.addMember({
      frame: `${cell}`,
      tintTopLeft: rgb,
      tintTopRight: rgb,
      tintBottomLeft: rgb,
      tintBottomRight: rgb,
    })
  const floats = layer.submitterNode.instanceBufferLayout.buffer.viewF32!
  const stride = layer.getDataByteSize() / 4
  const show = (): void => {
    for (let i = 0; i < things.length; i++) {
      floats[i * stride + X] = things[i].x
      floats[i * stride + Y] = things[i].y
      floats[i * stride + ROTATION] = things[i].rotation
    }
    layer.setAllSegmentsNeedUpdate()
  }
  return { things, show }
}

export function imageLayer(scene: Phaser.Scene, atlas: Atlas, { additive }: LayerSettings): Shown {
  const texture = textureOf(scene, atlas)
  const frames = atlas.cells.map((_, i) => texture.get(i))
  const group = scene.add.layer()
  const pool: Phaser.GameObjects.Image[] = []
  let count = 0
  return {
    object: group,
    begin() {
      count = 0
    },
    put(cell, x, y, scaleX, scaleY, angle, rgb, alpha) {
      if (count === pool.length) {
        pool.push(scene.make.image({ key: texture.key }, false).setBlendMode(additive ? ADD : NORMAL))
        group.add(pool[count])
      }
      const image = pool[count++]
      if (image.frame !== frames[cell]) image.setFrame(frames[cell])
      image.setPosition(x, y).setScale(scaleX, scaleY).setRotation(angle).setTint(rgb).setAlpha(alpha)
    },
    end() {
      for (let i = count; i < pool.length; i++) pool[i].alpha = 0
    },
  }
}

/** Moves a layer to a texture with fewer pixels, which is stretched over the screen. */
function reduce(scene: Phaser.Scene, layer: Shown, resolution: number, ambient?: string): Layer {
  const { width, height } = scene.scale
  const target = scene.add.renderTexture(0, 0, width * resolution, height * resolution)
  target
    .setOrigin(0)
    .setScale(1 / resolution)
    .setBlendMode(ambient ? MULTIPLY : NORMAL)
  const rgb = Phaser.Display.Color.ValueToColor(ambient ?? 0).color
  layer.object.removeFromDisplayList()
  return {
    begin: layer.begin,
    put(cell, x, y, scaleX, scaleY, angle, tint, alpha) {
      layer.put(
        cell,
        x * resolution,
        y * resolution,
        scaleX * resolution,
        scaleY * resolution,
        angle,
        tint,
        alpha,
      )
    },
    end() {
      layer.end()
      if (ambient) target.fill(rgb)
      else target.clear()
      target.draw(layer.object).render()
    },
  }
}

/** Phaser's medium blur, which reads five pixels, and its standard deviation at an offset of 1. */
const [QUALITY, SPREAD] = [1, 1.637]

/** The ways to draw that go through layers of one kind. */
function layersOf(scene: Phaser.Scene, make: MakeLayer): Pick<Engine, 'layer' | 'lights' | 'blurred'> {
  return {
    layer: (atlas, settings) => make(scene, atlas, settings),
    lights: (atlas, { ambient, resolution, capacity }) =>
      reduce(scene, make(scene, atlas, { capacity, additive: true }), resolution, ambient),
    blurred(atlas, { radius, passes, resolution, capacity }) {
      const layer = make(scene, atlas, { capacity })
      const offset = (radius * resolution) / (SPREAD * Math.sqrt(passes))
      layer.object.enableFilters().filters!.internal.addBlur(QUALITY, offset, offset, 1, WHITE, passes)
      return resolution < 1 ? reduce(scene, layer, resolution) : layer
    },
  }
}

export default {
  async 'Phaser GPU layers'(screen) {
    const [scene, onFrame] = await start(screen)
    return {
      onFrame,
      ...layersOf(scene, gpuLayer),
      movers: (atlas, things) => gpuMovers(scene, atlas, things),
      tiles({ canvas, cells: [{ width, height }] }, layers) {
        scene.textures.addCanvas('tiles', canvas)
        for (const rows of layers) {
          const data = rows.map((row) => row.map((tile) => tile - 1))
          const map = scene.make.tilemap({ data, tileWidth: width, tileHeight: height })
          map.createLayer(0, map.addTilesetImage('tiles')!, 0, 0, true)
        }
        return (x, y) => scene.cameras.main.setScroll(x, y)
      },
    }
  },
  async 'Phaser Image'(screen) {
    const [scene, onFrame] = await start(screen)
    return {
      onFrame,
      ...layersOf(scene, imageLayer),
      movers(atlas, movers) {
        const texture = textureOf(scene, atlas)
        const things = movers.map((mover) =>
          Object.assign(scene.add.image(0, 0, texture, mover.cell).setTint(mover.rgb), mover),
        )
        return { things, show() {} }
      },
    }
  },
  async 'Phaser depth sort'(screen) {
    const [scene, onFrame] = await start(screen)
    const { FILL, MULTIPLY } = Phaser.TintModes
    return {
      onFrame,
      ...layersOf(scene, imageLayer),
      sorted(atlas, cells) {
        const texture = textureOf(scene, atlas)
        const images = cells.map((cell) => scene.add.image(0, 0, texture, cell))
        return (index, x, y, flashing) => {
          images[index]
            .setPosition(x, y)
            .setDepth(y)
            .setTintMode(flashing ? FILL : MULTIPLY)
        }
      },
    }
  },
} satisfies Record<string, Peer>
