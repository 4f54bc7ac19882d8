// Paints the state, from the back to the front, and never changes it.
import { circle, type DrawContext, type Graphics, length, move, polar, rect, sprite, TAU } from 'tickwright'
import { applyShake, arc, drawParticles, ellipse, radialGradient } from 'tickwright/fx'
import { isWindingUp, MIDDLE, type Penguin, REST, type State, WINS } from './rules.ts'

/** By seat. */
export const TEAMS = [
  { name: 'Red', color: '#ff5d6c' },
  { name: 'Gold', color: '#ffc233' },
]
const INK = '#1b2340'
const ICE = radialGradient(['white', ['#e8f7ff', 0.7], '#c9ebfb'])

/** A penguin in each team's scarf, looking to the right. */
const BODIES = TEAMS.map(({ color }) =>
  sprite(52, 52, (g) => {
    for (const side of [-1, 1]) {
      g.fill(ellipse(27 + side * 8, 47, 7, 3.5), '#ff9430')
      g.line({ x: 26 + side * 15, y: 27 }, { x: 26 + side * 22, y: 36 }, INK, 6)
    }
    g.fill(ellipse(26, 25, 18, 22), INK)
    g.fill(ellipse(28, 33, 12, 12), 'white')
    for (const x of [23, 34]) g.fill(circle(x, 16, 6.5), 'white')
    for (const x of [24.5, 35]) g.fill(circle(x, 15, 2.2), INK)
    g.fill(ellipse(31, 20.5, 5.5, 3), '#ff9430')
    g.fill(rect(7, 24, 38, 6), color, 3)
    g.fill(rect(12, 26, 7, 14), color, 2)
  }),
)

function drawPenguin(g: Graphics, penguin: Penguin, seat: number): void {
  const { color } = TEAMS[seat]
  g.push(penguin)
  if (penguin.sunk) {
    g.alpha = Math.max(0, 1 - penguin.sunk / 50)
    g.stroke(circle(0, 0, 18 + penguin.sunk), 'white', 3)
    g.scale(0.5 + g.alpha / 2)
  } else {
    // The arrow shows the way of a dash, and the ring closes when the penguin can dash again.
    for (const y of [-7, 7]) g.line({ x: 33, y }, { x: 40, y: 0 }, color, 4)
    g.stroke(arc(0, 0, 28, 0, TAU * Math.max(0, 1 - penguin.dash / REST)), `${color}88`, 3)
  }
  // The penguin itself stays upright, and waddles.
  g.rotate(-g.angle + Math.sin(g.time * 14) * Math.min(length(penguin.velocity) / 10, 0.15))
  if (isWindingUp(penguin)) g.scale(1.2, 0.8)
  g.sprite(BODIES[seat], { x: 0, y: 0 }, { flipX: Math.cos(penguin.angle) < 0 })
  g.pop()
}

export function draw({ penguins, points, floe, countdown }: State, g: Graphics, context: DrawContext): void {
  g.push()
  applyShake(g)
  for (let i = 0; i < 14; i++) {
    const { x, y } = move({ ...MIDDLE }, polar(i * 2.4 + g.time / 30, 180 + i * 7))
    g.fill(rect(x - 12, y + 2 * Math.sin(g.time * 2 + i), 24, 3), '#ffffff26', 1.5)
  }
  g.stroke(circle(floe.x, floe.y + 5, floe.r + 8 + 2 * Math.sin(g.time * 2)), '#ffffff33', 3)
  g.fill(circle(floe.x, floe.y + 8, floe.r), '#74bde3')
  g.fill(floe, ICE)
  g.stroke(circle(floe.x, floe.y, floe.r / 3), '#c9ebfb', 3)
  for (const [seat, penguin] of penguins.entries()) drawPenguin(g, penguin, seat)
  drawParticles(g)
  g.pop()

  const style = { bold: true, align: 'center', baseline: 'middle' } as const
  for (const [seat, { name, color }] of TEAMS.entries()) {
    const x = seat ? 424 : 56
    // Online, `context.seat` is the player whose screen this is.
    const label = seat === context.seat ? 'You' : name
    g.text(label, x, 24, { ...style, size: 20, color })
    for (let i = 0; i < WINS; i++)
      g.fill(circle(x + (i - (WINS - 1) / 2) * 22, 50, 8), i < points[seat] ? color : '#ffffff2e')
    if (countdown) g.text(label, penguins[seat].x, penguins[seat].y - 44, { ...style, size: 16, color: INK })
  }
  if (countdown) g.text(Math.ceil(countdown / 40), MIDDLE.x, MIDDLE.y, { ...style, size: 56, color: INK })
}
