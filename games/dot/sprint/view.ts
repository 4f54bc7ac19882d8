import { angleTo, circle, distance, type Graphics, polar, rect } from 'tickwright'
import { drawParticles, radialGradient } from 'tickwright/fx'
import {
  FLEES_FROM,
  HUD_HEIGHT,
  ROUND_TICKS,
  SECOND,
  SIGHT,
  SIZE,
  type Sprint,
  STREAK_TICKS,
  worth,
} from './rules.ts'

const INK = '#1b2340'
const BLUE = '#1f4fff'
const RED = '#f0323c'
const AMBER = '#ffc23d'
const SHEEN = { x: 0.35, y: 0.3, r: 0.75 }
const BLUE_BALL = radialGradient(['#6f93ff', BLUE, '#1230b0'], SHEEN)
const RED_BALL = radialGradient(['#ff9a9f', RED, '#b01420'], SHEEN)
const SHADOW = { x: 3, y: 3, blur: 2, color: 'rgb(0 0 0 / 30%)' }

export function draw(sprint: Sprint, g: Graphics): void {
  for (let x = 20; x < SIZE; x += 40)
    for (let y = HUD_HEIGHT + 16; y < SIZE; y += 40) g.fill(circle(x, y, 1.5), '#d9d4c7')
  if (sprint.ticksLeft) drawDot(sprint, g)
  g.fill(rect(0, 0, SIZE, HUD_HEIGHT), INK)
  g.shadow = SHADOW
  g.fill(sprint.red, RED_BALL)
  g.shadow = undefined
  drawHud(sprint, g)
  g.push()
  g.clip(rect(0, HUD_HEIGHT, SIZE, SIZE - HUD_HEIGHT))
  drawParticles(g)
  g.pop()
}

/** The dot watches the red ball, inside a ring that closes as the streak's time runs out. */
function drawDot({ dot, red, streak, catches }: Sprint, g: Graphics): void {
  const { r } = dot
  const look = polar(angleTo(dot, red), r * 0.13)
  const eye = r * (catches >= FLEES_FROM && distance(dot, red) < SIGHT ? 0.38 : 0.29)
  g.push(dot)
  if (streak) g.stroke(circle(0, 0, r + 30 * (1 - dot.age / STREAK_TICKS)), '#e08a00', 2)
  g.shadow = SHADOW
  g.fill(circle(0, 0, r), BLUE_BALL)
  g.shadow = undefined
  for (const side of [-0.38, 0.38]) {
    g.fill(circle(r * side, -r * 0.15, eye), 'white')
    g.fill(circle(r * side + look.x, -r * 0.15 + look.y, r * 0.15), INK)
  }
  g.pop()
}

function drawHud({ points, streak, ticksLeft }: Sprint, g: Graphics): void {
  const seconds = Math.ceil(ticksLeft / SECOND)
  const clock = seconds <= 5 ? '#ff7a80' : 'white'
  const style = { size: 26, bold: true, baseline: 'middle', color: 'white' } as const
  const y = HUD_HEIGHT / 2 - 2
  g.fill(rect(0, HUD_HEIGHT - 4, (SIZE * ticksLeft) / ROUND_TICKS, 4), seconds <= 5 ? clock : '#7aa0ff')
  g.text(points, 14, y, style)
  g.text(`${seconds} s`, SIZE - 14, y, { ...style, align: 'right', color: clock })
  if (streak > 1)
    g.text(`Streak ${streak}  ×${worth(streak)}`, SIZE / 2, y, {
      ...style,
      size: 20,
      align: 'center',
      color: AMBER,
    })
}

/** Only a rival's ball: a second dot would be a decoy. */
export function drawGhost({ red }: Sprint, g: Graphics): void {
  g.fill(red, `${RED}33`)
  g.stroke(red, RED, 2)
}
