import { circle, type Graphics, length, polygon } from 'tickwright'
import { applyShake, drawParticles, linearGradient, radialGradient } from 'tickwright/fx'
import { drawFlame, drawShip, drawWrapped } from '../art.ts'
import { HULL, type Ship, SIZE } from '../flight.ts'
import { type Arcade, isOver, LIVES, SHIELD_TICKS } from './rules.ts'
import { drawSky } from './sky.ts'
import type { Bullet, Rock, Saucer } from './things.ts'

const CYAN = '#6fe3ff'
const PINK = '#ff5fa8'
const GREY = '#93a1bb'
/** By a rock's size. The small ones, which are easiest to overlook, are the brightest. */
const STONES = [
  { face: '#4a3b2c', crater: '#2f251c', rim: '#ffd9a0' },
  { face: '#302d3d', crater: '#1f1d29', rim: '#d6cbd0' },
  { face: '#1d2539', crater: '#121828', rim: '#a9b8d4' },
]

const STREAK = linearGradient([`${CYAN}aa`, 'transparent'], { angle: 0 })
const BUBBLE = radialGradient([['transparent', 0.4], `${CYAN}77`])
const TITLE = linearGradient(['white', CYAN, '#3a8dff'])

export function draw(game: Arcade, g: Graphics): void {
  drawSky(g)
  g.push()
  applyShake(g)
  g.alpha = isOver(game) ? 0.4 : 1
  for (const rock of game.rocks) drawRock(rock, g)
  for (const bullet of game.bullets) drawBullet(bullet, g)
  if (game.saucer) drawSaucer(game.saucer, g)
  if (game.ship) drawPlayer(game.ship, game.timers.shield, g)
  drawParticles(g)
  g.pop()
  drawHud(game, g)
}

/** Craters lie part of the way to some of its corners, so each rock has its own. */
export function drawRock(rock: Rock, g: Graphics): void {
  const { face, crater, rim } = STONES[rock.size]
  drawWrapped(rock, g, () => {
    g.fill(rock, face)
    g.stroke(rock, rim, 2)
    g.push(rock)
    for (let i = 0; i <= rock.size; i++) {
      const corner = rock.points[i * 4]
      g.fill(circle(corner.x * 0.45, corner.y * 0.45, length(corner) * (0.24 - 0.05 * i)), crater)
    }
    g.pop()
  })
}

/** The player's bullets are streaks, and the saucer's are rings. */
function drawBullet(bullet: Bullet, g: Graphics): void {
  const { x, y } = bullet.velocity
  g.push(bullet)
  if (bullet.hostile) g.stroke(circle(0, 0, 4), PINK, 2.5)
  else {
    g.line({ x: 0, y: 0 }, { x: -x * 3, y: -y * 3 }, STREAK, 5)
    g.line({ x: 0, y: 0 }, { x: -x / 2, y: -y / 2 }, 'white', 3)
  }
  g.pop()
}

function drawSaucer(saucer: Saucer, g: Graphics): void {
  drawWrapped(saucer, g, () => {
    g.push()
    // It fades in and out, since at the edge it is on both sides at once.
    g.alpha *= Math.min(1, 0.2 + Math.min(saucer.x, SIZE[0] - saucer.x) / 25)
    g.fill(saucer, '#2b0f20')
    g.stroke(saucer, PINK, 2)
    g.push(saucer)
    g.line({ x: -10, y: -4 }, { x: 10, y: -4 }, PINK, 1.5)
    for (const i of [0, 1, 2])
      g.fill(circle(i * 9 - 9, 3, 1.8), Math.floor(g.time * 6) % 3 === i ? 'white' : PINK)
    g.pop()
    g.pop()
  })
}

function drawPlayer(ship: Ship, shield: number, g: Graphics): void {
  drawFlame(ship, g)
  drawShip(ship, g)
  if (!shield) return
  drawWrapped(ship, g, () => {
    g.push(ship)
    g.alpha = 0.25 + (0.75 * shield) / SHIELD_TICKS
    g.fill(circle(0, 0, 24), BUBBLE)
    g.stroke(circle(0, 0, 24), CYAN, 1 + (3 * shield) / SHIELD_TICKS)
    g.pop()
  })
}

function drawHud({ points, lives, wave, timers }: Arcade, g: Graphics): void {
  const [width, height] = SIZE
  g.text(points, 16, 10, { size: 36, bold: true })
  g.text(`Wave ${wave}`, width / 2, 14, { size: 26, align: 'center', color: GREY })
  for (let i = 0; i < LIVES; i++) {
    const icon = { ...polygon(width - 26 - i * 28, 30, HULL), angle: -Math.PI / 2 }
    if (i < lives) g.fill(icon, 'white')
    else g.stroke(icon, '#47526b', 1.5)
  }
  if (timers.wave && lives)
    g.text(`Wave ${wave}`, width / 2, height / 4, {
      size: 64,
      bold: true,
      align: 'center',
      color: TITLE,
      outline: 'black',
    })
}

/** Only a rival's ship, filled where the player's is hollow: its rocks would look like dangers. */
export function drawGhost({ ship }: Arcade, g: Graphics): void {
  if (ship) drawWrapped(ship, g, () => g.fill(ship, '#8dffb0b0'))
}
