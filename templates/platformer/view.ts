// Paints the state, from the back to the front, and never changes it.
import { circle, type DrawContext, type Graphics, rect } from 'tickwright'
import { animation, drawParticles, pushCamera } from 'tickwright/fx'
import { drawMap } from 'tickwright/tiles'
import { bee, coin, INK, poses, RED } from './art.ts'
import { LEVELS } from './levels.ts'
import { beeAt, GRACE, type options, type State } from './rules.ts'

const stride = animation(poses, { fps: 14 })

export function draw(state: State, g: Graphics, context: DrawContext<{ options: typeof options }>): void {
  const { hero, ferry, camera } = state
  const { map, bees, coins } = LEVELS[context.options.level]
  // Far things scroll more slowly.
  pushCamera(g, camera, 0.15)
  for (let i = 0; i < 6; i++) {
    g.fill(rect(i * 170 + 30, 62 + (i % 3) * 22, 70, 18), '#f4fbff', 9)
    g.fill(circle(i * 170 + 58, 64 + (i % 3) * 22, 14), '#f4fbff')
  }
  g.pop()
  pushCamera(g, camera, 0.3)
  for (let i = 0; i < 9; i++) g.fill(circle(i * 150, 330, 130 + (i % 3) * 25), '#a9e2d0')
  g.pop()

  pushCamera(g, camera)
  drawMap(g, map.with(state.changes))
  if (ferry) g.fill(ferry, RED, 2)
  for (const home of bees) g.sprite(bee, beeAt(home, g.time * 60), { scale: 1.6 })
  const pose = hero.grace < GRACE ? poses[2] : stride.at(hero.velocity.x ? g.time : 0)
  g.sprite(pose, hero, { flipX: hero.left })
  drawParticles(g)
  g.pop()

  g.fill(rect(24, 8, 76, 24), '#ffffffcc', 12)
  g.sprite(coin[0], { x: 38, y: 20 })
  g.text(`${state.coins} / ${coins.length}`, 49, 20, { size: 13, bold: true, color: INK, baseline: 'middle' })
}
