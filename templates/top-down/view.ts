// Paints the state, from the back to the front, and never changes it.
import { circle, type Graphics, rect, type Sprite } from 'tickwright'
import { applyShake, arc, drawLights, drawParticles } from 'tickwright/fx'
import { drawMap } from 'tickwright/tiles'
import * as art from './art.ts'
import { ROOMS } from './rooms.ts'
import { HEARTS, type State, SWING, type Walker } from './rules.ts'

function drawWalker(g: Graphics, walker: Walker, frames: Sprite[], moving = true): void {
  g.push(walker)
  g.fill(rect(-6, 4, 12, 4), '#0004', 2)
  const style = { flipX: Math.cos(walker.facing) < -0.1, flash: { color: 'white', amount: walker.hurt / 24 } }
  g.sprite(frames[moving ? Math.floor(g.time * 6) % 2 : 0], { x: 0, y: -2 }, style)
  g.pop()
}

function drawSword(g: Graphics, hero: State['hero']): void {
  const turn = 1.3 - (2.6 * hero.swing) / SWING
  g.push(hero)
  g.rotate(hero.facing + turn)
  g.stroke(arc(0, 0, 18, -1.3 - turn, 0), '#ffffff55', 5)
  g.sprite(art.sword, { x: 13, y: 0 })
  g.pop()
}

export function draw(state: State, g: Graphics): void {
  const { hero, key, stairs } = state
  const map = ROOMS[state.room]
  g.push()
  applyShake(g)
  drawMap(g, map)
  g.sprite(key ? art.hatch : art.stairs, { x: stairs.x, y: stairs.y })
  for (const monster of state.monsters) drawWalker(g, monster, art.walks[monster.kind])
  drawWalker(g, hero, art.walks.hero, hero.walking)
  const torches = map
    .layer()
    .find('T')
    .map(({ x, y }) => ({ x, y, r: 70 + 4 * Math.sin(g.time * 9 + x), color: '#ffa850' }))
  drawLights(g, { ambient: '#6c6a9c', lights: [...torches, { at: hero, r: 90, color: '#ffe2b8' }] })

  // What is drawn after the lights shines in the dark.
  const bob = Math.sin(g.time * 4)
  for (const { x, y } of state.gems) g.sprite(art.gem, { x, y: y + bob })
  if (key) g.sprite(art.key, { x: key.x, y: key.y + bob })
  else g.stroke(circle(stairs.x, stairs.y, 13 + bob), '#ffd35c')
  if (hero.swing) drawSword(g, hero)
  drawParticles(g)
  g.pop()

  for (let i = 0; i < HEARTS; i++)
    g.sprite(art.heart, { x: 11 + i * 16, y: 8 }, { alpha: i < state.hearts ? 1 : 0.2 })
  const style = { size: 10, bold: true, color: '#fdf3dc', baseline: 'middle' } as const
  const task = key ? 'find the key' : 'take the stairs'
  g.text(`Room ${state.room + 1} of ${ROOMS.length}: ${task}`, 180, 8, { ...style, size: 8, align: 'center' })
  g.text(state.score, 316, 8, { ...style, align: 'right', color: '#ffd35c' })
}
