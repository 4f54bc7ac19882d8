import { circle, clamp, type DrawContext, type Graphics, polar, polygon, rect, TAU } from 'tickwright'
import { applyShake, drawParticles, linearGradient, radialGradient } from 'tickwright/fx'
import { drawSky } from '../arcade/sky.ts'
import { drawRock } from '../arcade/view.ts'
import { drawFlame, drawWrapped } from '../art.ts'
import { SIZE } from '../flight.ts'
import {
  type Duel,
  FORMING_TICKS,
  HITS_TO_WIN,
  isOver,
  type Pilot,
  SHIELD_TICKS,
  type Shot,
  type Star,
  standings,
  TRIPLE_TICKS,
} from './rules.ts'
import { CREWS, GOLD } from './setup.ts'

const [WIDTH, HEIGHT] = SIZE
const GREY = '#a9b8d4'
const CARD = { width: 176, height: 36, gap: 12 }
const LOOKS = CREWS.map(({ color }) => ({
  streak: linearGradient([color, 'transparent'], { angle: 0 }),
  glow: radialGradient([`${color}55`, 'transparent']),
  bubble: radialGradient([['transparent', 0.4], `${color}77`]),
}))
const STAR = polygon(
  0,
  0,
  Array.from({ length: 10 }, (_, i) => polar((i * TAU) / 10, i % 2 ? 5 : 12)),
)
const HALO = radialGradient([`${GOLD}77`, 'transparent'])
const CENTRED = { bold: true, align: 'center', baseline: 'middle', outline: '#04060d' } as const

export function draw(duel: Duel, g: Graphics, { seat }: Pick<DrawContext, 'seat'>): void {
  drawSky(g)
  g.push()
  applyShake(g)
  if (duel.forming) {
    g.alpha = 0.6 * (1 - duel.forming.ticksLeft / FORMING_TICKS)
    drawRock(duel.forming.rock, g)
  }
  g.alpha = duel.winner === null ? 1 : Math.max(0.4, 1 - duel.ending / 40)
  for (const rock of duel.rocks) drawRock(rock, g)
  if (duel.star) drawStar(duel.star, g)
  for (const shot of duel.shots) drawShot(shot, g)
  for (const pilot of duel.pilots) drawPilot(pilot, pilot.seat === seat, g)
  drawParticles(g)
  g.pop()
  const pilots = duel.pilots.filter(({ joined }) => joined)
  const left = (WIDTH + CARD.gap - pilots.length * (CARD.width + CARD.gap)) / 2
  pilots.forEach((pilot, i) => {
    drawCard(pilot, left + i * (CARD.width + CARD.gap), pilot.seat === seat, g)
  })
  if (pilots.length && !isOver(duel)) announce(duel, seat, g)
}

function drawStar(star: Star, g: Graphics): void {
  drawWrapped(star, g, () => {
    g.push(star)
    g.alpha *= Math.min(1, star.ticksLeft / 60)
    g.fill(circle(0, 0, 26 + 3 * Math.sin(g.time * 5)), HALO)
    g.rotate(g.time * 1.5)
    g.fill(STAR, GOLD)
    g.pop()
  })
}

function drawShot(shot: Shot, g: Graphics): void {
  const { x, y } = shot.velocity
  g.push(shot)
  g.line({ x: 0, y: 0 }, { x: -x * 3.5, y: -y * 3.5 }, LOOKS[shot.seat].streak, 6)
  g.line({ x: 0, y: 0 }, { x: -x / 3, y: -y / 3 }, 'white', 3)
  g.pop()
}

/** One's own ship is solid, and says so. */
function drawPilot({ ship, seat, timers }: Pilot, own: boolean, g: Graphics): void {
  if (!ship) return
  const { name, color } = CREWS[seat]
  drawFlame(ship, g)
  drawWrapped(ship, g, () => {
    const { x, y } = g.locate(ship)
    g.push()
    g.translate(x, y)
    g.fill(circle(0, 0, 32), LOOKS[seat].glow)
    g.text(own ? 'You' : name, 0, -34, { ...CENTRED, size: own ? 16 : 14, color: own ? 'white' : color })
    if (timers.triple) g.fill(rect(-14, 26, (28 * timers.triple) / TRIPLE_TICKS, 3), GOLD, 1.5)
    if (timers.shield) {
      g.alpha *= 0.25 + (0.75 * timers.shield) / SHIELD_TICKS
      g.fill(circle(0, 0, 22), LOOKS[seat].bubble)
      g.stroke(circle(0, 0, 22), color, 2)
    }
    g.pop()
    g.fill(ship, own ? color : `${color}55`)
    g.stroke(ship, own ? 'white' : color, 2)
  })
}

/** A name, and a lamp for each hit. It lets what flies beneath it show through. */
function drawCard({ seat, hits, present }: Pilot, x: number, own: boolean, g: Graphics): void {
  const { name, color } = CREWS[seat]
  const card = rect(0, 0, CARD.width, CARD.height)
  const middle = CARD.height / 2
  g.push()
  g.translate(x, 10)
  g.alpha = present ? 1 : 0.45
  g.fill(card, own ? `${color}30` : '#0b112099', middle)
  g.stroke(card, own ? color : `${color}55`, own ? 2 : 1, middle)
  g.text(name, 16, middle, { size: 18, bold: true, baseline: 'middle', color })
  for (let i = 0; i < HITS_TO_WIN; i++) {
    const lamp = circle(CARD.width - 19 - 16 * (HITS_TO_WIN - 1 - i), middle, 5.5)
    if (i < hits) g.fill(lamp, color)
    g.stroke(lamp, i < hits ? color : `${color}77`, 1.5)
  }
  g.alpha = 1
  if (own || !present)
    g.text(present ? 'You' : 'Away', CARD.width / 2, CARD.height + 11, { ...CENTRED, size: 13, color: GREY })
  g.pop()
}

function announce(duel: Duel, seat: number | undefined, g: Graphics): void {
  const { countdown, winner, ending, pilots } = duel
  const say = (text: string, color = GREY): void =>
    g.text(text, WIDTH / 2, HEIGHT - 28, { ...CENTRED, size: 20, color })
  const shout = (text: string | number, color: string, age: number): void => {
    g.push()
    g.translate(WIDTH / 2, HEIGHT / 2)
    g.scale(1 + 0.04 * clamp(10 - age, 0, 10))
    g.text(text, 0, 0, { ...CENTRED, size: 76, color })
    g.pop()
  }
  const close = standings(duel).filter(({ hits, present }) => present && hits >= HITS_TO_WIN - 1)
  if (winner !== null)
    shout(winner === seat ? 'You win!' : `${CREWS[winner].name} wins!`, CREWS[winner].color, ending)
  else if (countdown) {
    shout(Math.ceil(countdown / 60), 'white', 59 - ((countdown - 1) % 60))
    say('The first to five hits wins')
  } else if (pilots.filter(({ present }) => present).length < 2) say('Waiting for a rival')
  else if (close.length > 1) say('Match point', 'white')
  else if (close.length) {
    const { name, color } = CREWS[close[0].seat]
    say(`Match point to ${close[0].seat === seat ? 'you' : name}`, color)
  }
}
