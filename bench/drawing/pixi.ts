import * as PIXI from 'pixi.js'
import * as world from './world.ts'

async function play(children: PIXI.Container[], update: () => void): Promise<void> {
  const app = new PIXI.Application()
  await app.init({ width: world.WIDTH, height: world.HEIGHT, background: '#000', preference: 'webgl' })
  document.querySelector('#game')!.append(app.canvas)
  app.stage.eventMode = 'none'
  for (const child of children) app.stage.addChild(child)
  app.ticker.add(update)
}

/** Gives one of PixiJS's own objects the place, speed, turn and size of a thing. */
function like<T extends object>(object: T, { x, y, vx, vy, turn, size }: world.Thing): T & world.Thing {
  return Object.assign(object, { x, y, vx, vy, turn, size }) as T & world.Thing
}

function label({ value }: world.Thing): PIXI.BitmapText {
  return new PIXI.BitmapText({ text: value, style: { fontFamily: 'digits', fontSize: world.FONT_SIZE } })
}

function installFont(): void {
  PIXI.BitmapFont.install({
    name: 'digits',
    chars: '0123456789',
    style: { fontFamily: 'monospace', fontSize: world.FONT_SIZE, fill: '#fff' },
  })
}

function shapes(count: number, context: PIXI.GraphicsContext): (PIXI.Graphics & world.Thing)[] {
  return world.things(count).map((thing) => like(new PIXI.Graphics({ context, tint: thing.rgb }), thing))
}

const centred = { anchorX: 0.5, anchorY: 0.5 }

export default {
  sprites: {
    'PixiJS ParticleContainer'(count) {
      const texture = PIXI.Texture.from(world.picture(0))
      const particles = world
        .things(count)
        .map(({ x, y, vx, vy }) =>
          Object.assign(new PIXI.Particle({ texture, x, y, ...centred }), { vx, vy }),
        )
      const container = new PIXI.ParticleContainer({ texture })
      for (const particle of particles) container.addParticle(particle)
      return play([container], () => world.moving(() => world.bounce(particles)))
    },
    'PixiJS Sprite'(count) {
      const texture = PIXI.Texture.from(world.picture(0))
      const all = world.things(count).map((thing) => like(new PIXI.Sprite({ texture, anchor: 0.5 }), thing))
      return play(all, () => world.moving(() => world.bounce(all)))
    },
  },
  mixed: {
    'PixiJS Sprite'(count) {
      installFont()
      const { source } = PIXI.Texture.from(world.sheet())
      const frames = Array.from(
        { length: 64 },
        (_, i) =>
          new PIXI.Texture({ source, frame: new PIXI.Rectangle((i % 8) * 16, (i >> 3) * 16, 16, 16) }),
      )
      const context = new PIXI.GraphicsContext().circle(0, 0, 8).fill('#fff')
      const all = world.things(count).map((thing, i) => {
        const kind = world.mixedKind(i)
        if (kind === 'label') return like(label(thing), thing)
        if (kind === 'circle') return like(new PIXI.Graphics({ context, tint: thing.rgb }), thing)
        return like(new PIXI.Sprite({ texture: frames[i % 64], anchor: 0.5, tint: thing.rgb }), thing)
      })
      const sprites = all.filter((_, i) => world.mixedKind(i) === 'sprite')
      return play(all, () =>
        world.moving(() => {
          world.bounce(all)
          world.spin(sprites, (sprite) => {
            sprite.rotation = sprite.turn
            sprite.scale.set(sprite.size)
          })
        }),
      )
    },
  },
  circles: {
    'PixiJS GraphicsContext'(count) {
      const all = shapes(count, new PIXI.GraphicsContext().circle(0, 0, 8).fill('#fff'))
      return play(all, () => world.moving(() => world.bounce(all)))
    },
  },
  polygons: {
    'PixiJS GraphicsContext'(count) {
      const all = shapes(
        count,
        new PIXI.GraphicsContext().poly(world.OUTLINE).stroke({ width: 2, color: '#fff' }),
      )
      return play(all, () =>
        world.moving(() => {
          world.bounce(all)
          world.spin(all, (rock) => {
            rock.rotation = rock.turn
          })
        }),
      )
    },
  },
  labels: {
    'PixiJS BitmapText'(count) {
      installFont()
      const all = world.things(count)
      const labels = all.map((thing) => like(label(thing), thing))
      return play(labels, () => {
        world.moving(() => {
          for (const thing of all) thing.value++
        })
        for (let i = 0; i < count; i++) labels[i].text = all[i].value
      })
    },
  },
  particles: {
    // PixiJS has no emitter of its own, so this is the least code that does the same.
    'PixiJS ParticleContainer'(count) {
      const texture = PIXI.Texture.from(world.disc())
      const container = new PIXI.ParticleContainer({
        texture,
        dynamicProperties: { position: true, color: true },
      })
      const all = Array.from({ length: count }, (_, i) =>
        Object.assign(new PIXI.Particle({ texture, x: -99.5, y: 0.5, ...centred }), {
          vx: 0.001,
          vy: 0.001,
          age: i % 60,
        }),
      )
      for (const particle of all) container.addParticle(particle)
      return play([container], () => {
        for (const particle of all) {
          if (++particle.age === 60) {
            const heading = Math.random() * Math.PI * 2
            const pace = (Math.random() * world.PARTICLE_SPEED) / 60
            particle.age = 0
            particle.x = world.WIDTH / 2
            particle.y = world.HEIGHT / 2
            particle.vx = Math.cos(heading) * pace
            particle.vy = Math.sin(heading) * pace
          }
          particle.x += particle.vx
          particle.y += particle.vy
          particle.alpha = 1 - particle.age / 60
        }
      })
    },
  },
} satisfies world.Side
