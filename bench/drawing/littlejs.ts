import * as LJS from 'littlejsengine'
import * as world from './world.ts'

const { vec2 } = LJS
const { WIDTH, HEIGHT, SIDE } = world

/** `create` sets the scene up, and returns its update and its render. LittleJS's y points up. */
function play(create: () => [update: () => void, render: () => void]): Promise<void> {
  let update: () => void
  let render: () => void
  LJS.setCanvasFixedSize(vec2(WIDTH, HEIGHT))
  const init = (): void => {
    LJS.setCameraScale(1)
    LJS.setCameraPos(vec2(WIDTH / 2, HEIGHT / 2))
    LJS.setCanvasClearColor(LJS.BLACK)
    ;[update, render] = create()
  }
  const images = [world.sheet(), world.fontSheet()].map((canvas) => canvas.toDataURL())
  return LJS.engineInit(
    init,
    () => world.moving(update),
    undefined,
    () => render(),
    undefined,
    images,
  )
}

/** Things as LittleJS's own vectors and colours. */
function things(count: number): (LJS.Vector2 & world.Thing & { color: LJS.Color })[] {
  return world.things(count).map(({ x, y, vx, vy, turn, size, css, value }) =>
    Object.assign(vec2(x, HEIGHT - y), {
      vx,
      vy: -vy,
      turn,
      size,
      value,
      color: new LJS.Color().setHex(css),
    } as never),
  )
}

function writer(): (thing: world.Thing) => void {
  const size = vec2(world.ADVANCE, world.FONT_SIZE)
  const font = new LJS.ImageFont(LJS.tile(0, size, 1))
  const at = vec2()
  return ({ x, y, value }) =>
    font.drawTextScreen(value, at.set(x + size.x / 2, HEIGHT - y + size.y / 2), size, false)
}

const still = (): void => {}

export default {
  sprites: {
    'LittleJS drawTile': (count) =>
      play(() => {
        const all = world
          .things(count)
          .map(({ x, y, vx, vy }) => Object.assign(vec2(x, HEIGHT - y), { vx, vy: -vy }))
        const size = vec2(SIDE)
        const tile = LJS.tile(0, SIDE)
        return [
          () => world.bounce(all),
          () => {
            for (const thing of all) LJS.drawTile(thing, size, tile)
          },
        ]
      }),
  },
  mixed: {
    LittleJS: (count) =>
      play(() => {
        const all = things(count)
        const tiles = Array.from({ length: 64 }, (_, i) => LJS.tile(i, SIDE))
        const size = vec2()
        const write = writer()
        const update = (): void => {
          world.bounce(all)
          world.spin(all, still)
        }
        const render = (): void => {
          for (let i = 0; i < count; i++) {
            const thing = all[i]
            const kind = world.mixedKind(i)
            if (kind === 'sprite')
              LJS.drawTile(
                thing,
                size.set(SIDE * thing.size, SIDE * thing.size),
                tiles[i % 64],
                thing.color,
                thing.turn,
              )
            else if (kind === 'circle') LJS.drawCircle(thing, 16, thing.color)
            else write(thing)
          }
        }
        return [update, render]
      }),
  },
  circles: {
    'LittleJS drawCircle': (count) =>
      play(() => {
        const all = things(count)
        return [
          () => world.bounce(all),
          () => {
            for (const ball of all) LJS.drawCircle(ball, 16, ball.color)
          },
        ]
      }),
  },
  polygons: {
    'LittleJS drawLineList': (count) =>
      play(() => {
        const all = things(count)
        const points = world.OUTLINE.map(({ x, y }) => vec2(x, -y))
        const update = (): void => {
          world.bounce(all)
          world.spin(all, still)
        }
        return [
          update,
          () => {
            for (const rock of all) LJS.drawLineList(points, 2, rock.color, true, rock, rock.turn)
          },
        ]
      }),
  },
  labels: {
    'LittleJS ImageFont': (count) =>
      play(() => {
        const all = things(count)
        const write = writer()
        return [
          () => {
            for (const thing of all) thing.value++
          },
          () => {
            for (const thing of all) write(thing)
          },
        ]
      }),
  },
  tiles: {
    'LittleJS TileLayer': (side) =>
      play(() => {
        world.layers(side).forEach((rows, order) => {
          const layer = new LJS.TileLayer(vec2(), vec2(side), LJS.tile(0, SIDE), order)
          for (let y = 0; y < side; y++)
            for (let x = 0; x < side; x++)
              if (rows[y][x]) layer.setData(vec2(x, side - 1 - y), new LJS.TileLayerData(rows[y][x] - 1))
          layer.redraw()
        })
        const view = world.startView()
        LJS.setCameraScale(SIDE)
        const update = (): void => {
          world.scroll(view, side)
          LJS.setCameraPos(vec2((view.x + WIDTH / 2) / SIDE, side - (view.y + HEIGHT / 2) / SIDE))
        }
        return [update, still]
      }),
  },
} satisfies world.Side
