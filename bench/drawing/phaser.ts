import Phaser from 'phaser'
import * as world from './world.ts'

/** `create` sets the scene up, and returns what each frame does. */
function play(create: (scene: Phaser.Scene) => () => void): Promise<void> {
  let update: () => void
  return new Promise((resolve) => {
    const scene = {
      create(this: Phaser.Scene): void {
        const { textures } = this
        textures.addCanvas('picture', world.picture(0))
        textures.addCanvas('disc', world.disc())
        textures.addCanvas('font', world.fontSheet())
        textures.addSpriteSheet('sheet', world.sheet() as never, {
          frameWidth: world.SIDE,
          frameHeight: world.SIDE,
        })
        const { RetroFont } = Phaser.GameObjects
        const font = {
          image: 'font',
          width: world.ADVANCE,
          height: world.FONT_SIZE,
          chars: RetroFont.TEXT_SET1,
          charsPerRow: 96,
        }
        this.cache.bitmapFont.add('font', RetroFont.Parse(this, font as never))
        update = create(this)
      },
      update: () => update(),
    }
    const callbacks = { postBoot: () => resolve() }
    const quiet = { banner: false, audio: { noAudio: true }, fps: { smoothStep: false } }
    new Phaser.Game({
      type: Phaser.WEBGL,
      parent: 'game',
      width: world.WIDTH,
      height: world.HEIGHT,
      scene,
      callbacks,
      ...quiet,
    })
  })
}

/** Gives one of Phaser's own objects the speed, turn and size of a thing. */
function like<T extends object>(object: T, { vx, vy, turn, size }: world.Thing): T & world.Thing {
  return Object.assign(object, { vx, vy, turn, size }) as T & world.Thing
}

function tiles(side: number): Promise<void> {
  return play((scene) => {
    for (const rows of world.layers(side)) {
      const data = rows.map((row) => row.map((tile) => tile - 1))
      const map = scene.make.tilemap({ data, tileWidth: world.SIDE, tileHeight: world.SIDE })
      map.createLayer(0, map.addTilesetImage('sheet')!, 0, 0, true)
    }
    const view = world.startView()
    return () => {
      world.moving(() => world.scroll(view, side))
      scene.cameras.main.setScroll(view.x, view.y)
    }
  })
}

export default {
  sprites: {
    'Phaser SpriteGPULayer': (count) =>
      play((scene) => {
        const all = world.things(count).map(({ x, y, vx, vy }) => ({ x, y, vx, vy }))
        const layer = scene.add.spriteGPULayer('picture', count)
        for (const { x, y } of all) layer.addMember({ x, y })
        // Straight into its buffer, where x and y are words 0 and 4: quicker than `patchMember`.
        const floats = layer.submitterNode.instanceBufferLayout.buffer.viewF32!
        const stride = layer.getDataByteSize() / 4
        return () => {
          world.moving(() => world.bounce(all))
          for (let i = 0; i < count; i++) {
            floats[i * stride] = all[i].x
            floats[i * stride + 4] = all[i].y
          }
          layer.setAllSegmentsNeedUpdate()
        }
      }),
  },
  mixed: {
    'Phaser Image': (count) =>
      play((scene) => {
        const all = world.things(count).map((thing, i) => {
          const { x, y, rgb } = thing
          const kind = world.mixedKind(i)
          if (kind === 'label') return like(scene.add.bitmapText(x, y, 'font', `${thing.value}`), thing)
          // As a tinted picture, a circle does not break Phaser's batch.
          return like(
            (kind === 'circle'
              ? scene.add.image(x, y, 'disc')
              : scene.add.image(x, y, 'sheet', i % 64)
            ).setTint(rgb),
            thing,
          )
        })
        const sprites = all.filter((_, i) => world.mixedKind(i) === 'sprite')
        return () =>
          world.moving(() => {
            world.bounce(all)
            world.spin(sprites, (sprite) => sprite.setRotation(sprite.turn).setScale(sprite.size))
          })
      }),
  },
  circles: {
    'Phaser Graphics': (count) =>
      play((scene) => {
        const all = world.things(count)
        const graphics = scene.add.graphics()
        return () => {
          world.moving(() => world.bounce(all))
          graphics.clear()
          for (const { x, y, rgb } of all) graphics.fillStyle(rgb).fillCircle(x, y, 8)
        }
      }),
  },
  polygons: {
    'Phaser Polygon': (count) =>
      play((scene) => {
        const all = world
          .things(count)
          .map((thing) =>
            like(
              scene.add.polygon(thing.x, thing.y, world.OUTLINE).setOrigin(0).setStrokeStyle(2, thing.rgb),
              thing,
            ),
          )
        return () =>
          world.moving(() => {
            world.bounce(all)
            world.spin(all, (rock) => rock.setRotation(rock.turn))
          })
      }),
  },
  labels: {
    'Phaser BitmapText': (count) =>
      play((scene) => {
        const all = world.things(count)
        const labels = all.map(({ x, y }) => scene.add.bitmapText(x, y, 'font', ''))
        return () => {
          world.moving(() => {
            for (const thing of all) thing.value++
          })
          for (let i = 0; i < count; i++) labels[i].setText(`${all[i].value}`)
        }
      }),
  },
  tiles: {
    'Phaser TilemapGPULayer': tiles,
  },
  particles: {
    'Phaser ParticleEmitter': (count) =>
      play((scene) => {
        const look = {
          lifespan: 1000,
          speed: { min: 0, max: world.PARTICLE_SPEED },
          alpha: { start: 1, end: 0 },
          emitting: false,
        }
        const emitter = scene.add.particles(world.WIDTH / 2, world.HEIGHT / 2, 'disc', look)
        return () => emitter.emitParticle(Math.round(count / 60))
      }),
  },
} satisfies world.Side
