import Phaser from 'phaser'
import { move } from 'tickwright'
import { flowField } from 'tickwright/tiles'
import { KINDS } from '../../games/coins/horde/night/crowd.ts'
import { MAP, MIDDLE } from '../../games/coins/horde/night/map.ts'
import type { Side, Start } from './crowd.ts'

export const RATE = 60

async function boot(): Promise<Phaser.Scene> {
  const scene = new Phaser.Scene()
  const game = await new Promise<Phaser.Game>((postBoot) => {
    new Phaser.Game({
      type: Phaser.HEADLESS,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'arcade', arcade: { fps: RATE, fixedStep: false } },
      scene,
      callbacks: { postBoot },
    })
  })
  game.loop.stop()
  return scene
}

/** A crowd in Arcade physics that collides with the map's walls. */
interface ArcadeCrowd {
  bodies: Phaser.Physics.Arcade.Body[]
  /** Steps the world alone. */
  step(): void
}

/** If they `jostle`, the group collides with itself through Phaser's R-tree, which is its quickest way. */
export async function arcadeCrowd(starts: Start[], round: boolean, jostle: boolean): Promise<ArcadeCrowd> {
  const scene = await boot()
  const { world } = scene.physics
  const data = Array.from({ length: MAP.rows }, (_, row) =>
    Array.from({ length: MAP.columns }, (_, column) => (MAP.solidAt(column, row) ? 0 : -1)),
  )
  const tiles = scene.make.tilemap({ data, tileWidth: MAP.tileWidth, tileHeight: MAP.tileHeight })
  const walls = tiles.createLayer(0, [])!.setCollision(0)
  const group = scene.physics.add.group()
  const bodies = starts.map(({ x, y, kind }) => {
    const { r } = KINDS[kind]
    const zone = scene.add.zone(x, y, 2 * r, 2 * r)
    group.add(zone)
    const body = zone.body as Phaser.Physics.Arcade.Body
    return round ? body.setCircle(r) : body
  })
  if (jostle) scene.physics.add.collider(group, group)
  scene.physics.add.collider(group, walls)
  return {
    bodies,
    step(): void {
      world.update(0, 1000 / RATE)
      world.postUpdate()
    },
  }
}

/** The same crowd in Arcade physics, steered by our flow field, as Phaser has none. */
export async function phaserSide(starts: Start[], round: boolean): Promise<Side> {
  const { bodies, step } = await arcadeCrowd(starts, round, true)
  const speeds = starts.map(({ kind }) => KINDS[kind].speed * RATE)
  const hero = { ...MIDDLE }
  return {
    step(stride): void {
      const field = flowField(MAP, move(hero, stride))
      bodies.forEach((body, i) => {
        const way = field.direction(body.center)
        body.velocity.set(way.x * speeds[i], way.y * speeds[i])
      })
      step()
    },
    places: () => ({ hero, foes: bodies.map((body) => body.center) }),
  }
}
