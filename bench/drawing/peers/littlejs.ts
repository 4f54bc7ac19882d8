// LittleJS's y points up, so the top left of the screen is the origin and every y is negated.
import * as LJS from 'littlejsengine'
import type { Atlas } from '../atlas.ts'
import { fill, STRIDE } from '../fill.ts'
import type { Engine, Layer, LightSettings, Peer, Screen } from '../scene.ts'

const { vec2 } = LJS

/** Draws with `glDraw`, which is what `drawTile` calls once it has worked out the same numbers. */
function layer({ canvas, cells }: Atlas, { additive = false }): Layer {
  const { glTexture } = new LJS.TextureInfo(canvas as never)
  // Filtered as on the other sides: its own mipmaps would make each pixel dearer.
  const gl = LJS.glContext as WebGL2RenderingContext
  LJS.glSetTexture(glTexture!)
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
  const tiles = cells.map(({ x, y, width, height }) => ({
    width,
    height,
    left: x / canvas.width,
    top: y / canvas.height,
    right: (x + width) / canvas.width,
    bottom: (y + height) / canvas.height,
  }))
  return {
    begin() {
      LJS.glSetTexture(glTexture!)
      LJS.setAdditiveBlendMode(additive)
    },
    put(cell, x, y, scaleX, scaleY, angle, rgb, alpha) {
      const { width, height, left, top, right, bottom } = tiles[cell]
      const rgba = ((alpha * 255) << 24) | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16)
      LJS.glDraw(x, -y, width * scaleX, height * scaleY, angle, left, top, right, bottom, rgba)
    },
    end() {},
  }
}

const movers: Engine['movers'] = (atlas, things) => {
  const { begin, put } = layer(atlas, {})
  const show = (): void => {
    begin()
    for (let i = 0; i < things.length; i++) {
      const { cell, x, y, rotation, rgb } = things[i]
      put(cell, x, y, 1, 1, rotation, rgb, 1)
    }
  }
  return { things, show }
}

const tiles: Engine['tiles'] = ({ canvas, cells: [{ width: size }] }, layers) => {
  const first = LJS.tile(0, size, new LJS.TextureInfo(canvas as never))
  for (const [order, rows] of layers.entries()) {
    const side = rows.length
    const tiled = new LJS.TileLayer(vec2(0, -side), vec2(side), first, order)
    for (let y = 0; y < side; y++)
      for (let x = 0; x < side; x++)
        if (rows[y][x]) tiled.setData(vec2(x, side - 1 - y), new LJS.TileLayerData(rows[y][x] - 1))
    tiled.redraw()
  }
  const middle = LJS.cameraPos.copy()
  LJS.setCameraScale(size)
  return (x, y) => LJS.setCameraPos(vec2((middle.x + x) / size, (middle.y - y) / size))
}

function startLights({ ambient, resolution }: LightSettings): void {
  new LJS.LightSystemPlugin(LJS.canvasFixedSize.scale(resolution), new LJS.Color().setHex(ambient))
}

/** Its light system, with one batch of pictures in place of a draw call for each `Light`. */
const pictureLights: Engine['lights'] = (atlas, settings) => {
  startLights(settings)
  const pictures = layer(atlas, { additive: true })
  // It draws lights after the frame's own work, so they wait here until it asks.
  const waiting = new Float32Array(settings.capacity * STRIDE)
  let length = 0
  const renderLight = (): void => fill(pictures, waiting.subarray(0, length))
  Object.assign(new LJS.EngineObject(), { render() {}, renderLight })
  return {
    begin() {
      length = 0
    },
    put(...numbers) {
      for (let i = 0; i < STRIDE; i++) waiting[length++] = numbers[i]
    },
    end() {},
  }
}

/** A `Light` fades in a straight line. It is nearest to our curve with this radius and fade, in shares of our radius. */
const [REACH, FADE] = [0.91, 0.74]

const ownLights: Engine['lights'] = ({ cells }, settings) => {
  startLights(settings)
  const pool = Array.from({ length: settings.capacity }, () => new LJS.Light(vec2(), 0, new LJS.Color()))
  let count = 0
  return {
    begin() {
      count = 0
    },
    put(cell, x, y, scale, _scaleY, _angle, rgb, alpha) {
      const light = pool[count++]
      const r = (cells[cell].width / 2) * scale
      light.pos.set(x, -y)
      light.radius = r * REACH
      light.fadeRange = r * FADE
      light.color.set((rgb >> 16) / 255, ((rgb >> 8) & 255) / 255, (rgb & 255) / 255, alpha)
    },
    end() {
      for (let i = count; i < pool.length; i++) pool[i].radius = 0
    },
  }
}

async function start({ width, height, background }: Screen): Promise<Engine> {
  let work = (): void => {}
  LJS.glSetAntialias(false)
  LJS.setTilesPixelated(false)
  LJS.setCanvasFixedSize(vec2(width, height))
  LJS.setCanvasClearColor(new LJS.Color().setHex(background))
  LJS.setCameraScale(1)
  LJS.setCameraPos(vec2(width / 2, -height / 2))
  await LJS.engineInit(undefined, undefined, undefined, () => work())
  const onFrame = (given: () => void): void => {
    work = given
  }
  return { onFrame, layer, movers, tiles, lights: pictureLights }
}

export default {
  LittleJS: start,
  'LittleJS lights': async (screen) => ({ ...(await start(screen)), lights: ownLights }),
} satisfies Record<string, Peer>
