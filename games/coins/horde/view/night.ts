import { circle, type Graphics, type Rect, rect } from 'tickwright'
import { drawLights, drawParticles, pushCamera } from 'tickwright/fx'
import { HEROES } from '../art/people.ts'
import { GOLD, INK } from '../art/pixels.ts'
import { DUST } from '../art/things.ts'
import { powersOf, RISE_TICKS, standing } from '../night/heroes.ts'
import { kingOf, untilThrow } from '../night/king.ts'
import { WALLS } from '../night/map.ts'
import type { Hero, Night } from '../night/state.ts'
import { drawEyes, posesOf } from './crowd.ts'
import { drawShot, SHOTS } from './shots.ts'
import { drawBodies, drawDrop, drawGround, drawHero, inSight, LAMP_POSTS } from './world.ts'

const LAMP = 150
const POST_LAMP = 80
const WARNING_TICKS = 40

/** The light where no lamp shines: moonlight, which turns to day if the night is won. */
function moonlight(dawn: number): string {
  return `rgb(${50 + 205 * dawn} ${48 + 187 * dawn} ${112 + 98 * dawn})`
}

function drawLamps(g: Graphics, night: Night, view: Rect, dawn: number): void {
  const flicker = 1 + Math.sin(g.time * 9) * 0.02 + Math.sin(g.time * 23) * 0.015
  drawLights(g, {
    ambient: moonlight(dawn),
    lights: [
      ...standing(night).map((hero) => ({
        at: hero,
        r: LAMP * powersOf(hero, night).reach * flicker,
        color: '#ffc070',
        intensity: 1.05,
      })),
      ...inSight(LAMP_POSTS, view, POST_LAMP).map(({ x, y }) => ({
        x,
        y: y - 6,
        r: POST_LAMP,
        color: '#e08838',
      })),
      ...night.shots.map((shot) => ({
        at: shot,
        r: shot.r + 18,
        color: SHOTS[shot.weapon].light,
        shadows: false,
      })),
    ],
    walls: WALLS,
  })
}

/** Its health, or how soon it gets up. A faint copy of the hero keeps it in sight in the thickest crowd. */
function drawVitals(g: Graphics, hero: Hero, night: Night): void {
  const share = hero.health ? hero.health / powersOf(hero, night).health : hero.fallen / RISE_TICKS
  g.push()
  g.alpha = 0.6
  drawHero(g, hero, !night.offer && !night.outcome)
  g.pop()
  if (night.outcome) return
  g.push(hero)
  g.fill(rect(-9, 7, 18, 4), INK)
  g.fill(rect(-8, 8, Math.ceil(16 * share), 2), hero.health ? HEROES[hero.seat].color : GOLD)
  g.pop()
}

/** A ring closes on the King as he is about to throw. */
function drawWarning(g: Graphics, night: Night): void {
  const king = kingOf(night)
  const left = untilThrow(night) / WARNING_TICKS
  if (!king || left > 1) return
  g.push(king)
  g.alpha = 1 - left
  g.stroke(circle(0, 0, king.r * (1 + left * 2)), '#ff9de8', 2)
  g.pop()
}

/** `dawn` goes from 0 to 1 after a win, and the crowd goes with the dark. */
export function drawNight(g: Graphics, night: Night, dawn: number): void {
  pushCamera(g, night.camera)
  const view = { ...g.visible() }
  const crowd = posesOf(g, night, view, dawn)
  drawGround(g, night, view)
  drawBodies(g, night, crowd, view)
  drawLamps(g, night, view, dawn)
  // All that follows shines by itself.
  drawEyes(g, crowd)
  for (const drop of inSight(night.drops, view)) if (drop.kind !== 'coin') drawDrop(g, drop)
  if (!night.outcome) {
    drawWarning(g, night)
    for (const shot of night.shots) drawShot(g, shot)
    for (const mote of night.dust) g.sprite(DUST, g.locate(mote))
  }
  drawParticles(g)
  for (const hero of night.heroes) if (hero.present) drawVitals(g, hero, night)
  g.pop()
}
