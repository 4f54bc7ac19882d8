import {
  circle,
  createRandom,
  type Graphics,
  length,
  polar,
  polygon,
  type Sprite,
  sprite,
  TAU,
} from 'tickwright'
import { applyShake } from 'tickwright/fx'
import { drawFlame, drawShip, drawWrapped } from '../art.ts'
import { SIZE } from '../flight.ts'
import { BLAST_SPEED, BLAST_TICKS, SHIELD, type Swarm } from './rules.ts'

/** From a rock at rest to a fast one: the swarm glows where it has been stirred. */
const HEAT = [
  '#2f3d6b',
  '#41549a',
  '#5a6cc4',
  '#8a6fd6',
  '#c866c4',
  '#f56a8c',
  '#ff9256',
  '#ffc654',
  '#fff2c2',
]
const SHAPES = 4

/** For each heat, a few outlines. */
const PICTURES = HEAT.map((color) => Array.from({ length: SHAPES }, (_, seed) => paintRock(color, seed)))

function paintRock(color: string, seed: number): Sprite {
  return sprite(16, 16, (g) => {
    const random = createRandom(seed)
    const points = Array.from({ length: 8 }, (_, i) =>
      polar(((i + random.float(0, 0.5)) * TAU) / 8, random.float(6.4, 8)),
    )
    g.fill(polygon(8, 8, points), color)
    g.fill(circle(6, 6, 2), '#00000038')
  })
}

export function draw({ ship, rocks, blast }: Swarm, g: Graphics): void {
  g.push()
  applyShake(g)
  for (let i = 0; i < rocks.length; i++) {
    const rock = rocks[i]
    const picture = PICTURES[Math.min(Math.floor(length(rock.velocity) * 3), HEAT.length - 1)][i % SHAPES]
    const { x, y, r } = rock
    if (x < r || y < r || x > SIZE[0] - r || y > SIZE[1] - r)
      drawWrapped(rock, g, () => g.sprite(picture, rock))
    else g.sprite(picture, rock)
  }
  if (blast)
    drawWrapped(blast, g, () => {
      g.alpha = 1 - blast.r / (BLAST_SPEED * BLAST_TICKS)
      g.stroke(blast, '#bff3ff', 4)
    })
  const shield = circle(ship.x, ship.y, SHIELD)
  drawWrapped(shield, g, () => {
    g.push(ship)
    g.stroke(circle(0, 0, SHIELD), '#6fe3ff88', 1.5)
    g.pop()
  })
  drawFlame(ship, g)
  drawShip(ship, g)
  g.pop()
}
