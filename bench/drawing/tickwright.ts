import { circle, defineGame, type Graphics, polygon, spriteFrom } from 'tickwright'
import { mount } from 'tickwright/browser'
import { particles } from 'tickwright/fx'
import { drawMap, tileMap } from 'tickwright/tiles'
import * as world from './world.ts'

const size = [world.WIDTH, world.HEIGHT] as const
// A machine with no GPU may otherwise be given Canvas2D.
const settings = { renderer: 'webgl2' } as const

function play<State>(
  init: () => State,
  move: (state: State) => void,
  draw: (state: State, g: Graphics) => void,
): Promise<void> {
  const update = (state: State): void => world.moving(() => move(state))
  const game = defineGame({ id: 'bench', size, background: '#000', init, update, draw })
  return mount(game, document.querySelector('#game'), settings).ready
}

const text = { font: 'monospace', size: world.FONT_SIZE }

export default {
  sprites: {
    Tickwright(count) {
      const image = spriteFrom(world.picture(0))
      return play(
        () => world.things(count).map(({ x, y, vx, vy }) => ({ x, y, vx, vy })),
        world.bounce,
        (all, g) => {
          for (const thing of all) g.sprite(image, thing)
        },
      )
    },
  },
  mixed: {
    Tickwright(count) {
      const images = Array.from({ length: 64 }, (_, i) => spriteFrom(world.picture(i)))
      return play(
        () =>
          world.things(count).map(({ x, y, vx, vy, turn, size, css, value }) => ({
            shape: 'circle' as const,
            x,
            y,
            r: 8,
            vx,
            vy,
            turn,
            size,
            css,
            value,
            angle: turn,
          })),
        (all) => {
          world.bounce(all)
          world.spin(all, (thing) => {
            thing.angle = thing.turn
          })
        },
        (all, g) => {
          for (let i = 0; i < all.length; i++) {
            const thing = all[i]
            const kind = world.mixedKind(i)
            if (kind === 'sprite') g.sprite(images[i % 64], thing, { scale: thing.size, tint: thing.css })
            else if (kind === 'circle') g.fill(thing, thing.css)
            else g.text(thing.value, thing.x, thing.y, text)
          }
        },
      )
    },
  },
  circles: {
    Tickwright: (count) =>
      play(
        () => world.things(count).map(({ x, y, vx, vy, css }) => ({ ...circle(x, y, 8), vx, vy, css })),
        world.bounce,
        (all, g) => {
          for (const ball of all) g.fill(ball, ball.css)
        },
      ),
  },
  polygons: {
    Tickwright: (count) =>
      play(
        () =>
          world.things(count).map(({ x, y, vx, vy, turn, size, css }) => ({
            ...polygon(x, y, world.OUTLINE),
            vx,
            vy,
            turn,
            size,
            css,
            angle: turn,
          })),
        (all) => {
          world.bounce(all)
          world.spin(all, (rock) => {
            rock.angle = rock.turn
          })
        },
        (all, g) => {
          for (const rock of all) g.stroke(rock, rock.css, 2)
        },
      ),
  },
  labels: {
    Tickwright: (count) =>
      play(
        () => world.things(count),
        (all) => {
          for (const label of all) label.value++
        },
        (all, g) => {
          for (const label of all) g.text(label.value, label.x, label.y, text)
        },
      ),
  },
  tiles: {
    Tickwright(side) {
      const [ground, plants, roofs] = world.layers(side)
      const map = tileMap({ ground, plants, roofs }, { size: world.SIDE })
      const style = { sheet: spriteFrom(world.sheet()) }
      return play(
        world.startView,
        (view) => world.scroll(view, side),
        (view, g) => {
          const { x, y } = g.locate(view)
          g.translate(-x, -y)
          drawMap(g, map, style)
        },
      )
    },
  },
  particles: {
    Tickwright(count) {
      const sparks = particles({
        count: Math.round(count / 60),
        life: 1,
        speed: [0, world.PARTICLE_SPEED],
        shape: spriteFrom(world.disc()),
      })
      const game = defineGame({
        id: 'bench',
        size,
        background: '#000',
        effects: { sparks },
        init: () => ({ x: world.WIDTH / 2, y: world.HEIGHT / 2 }),
        update: (source, { emit }) => emit('sparks', source),
        draw() {},
      })
      return mount(game, document.querySelector('#game'), settings).ready
    },
  },
} satisfies world.Side
