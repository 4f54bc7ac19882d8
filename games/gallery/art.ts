import { type Circle, circle, type Graphics, polar, type Sprite, sprite } from 'tickwright'
import { RADIUS, type Range, RINGS } from './range.ts'

const SIDE = 101
/** A sprite is stretched over its circle, and this one's outline reaches beyond it. */
const TRUE_SIZE = { scale: SIDE / (2 * RADIUS) }

/** A target's picture, from each ring's fill and outline. The fill covers the outline's inner half. */
export function paintTarget(colors: (ring: number) => [fill: string, outline: string]): Sprite {
  return sprite(SIDE, SIDE, (g) => {
    for (const [i, share] of RINGS.entries()) {
      const ring = circle(SIDE / 2, SIDE / 2, RADIUS * share)
      const [fill, outline] = colors(i)
      g.stroke(ring, outline, 2)
      g.fill(ring, fill)
    }
  })
}

export function drawTargets(targets: Circle[], picture: Sprite, g: Graphics): void {
  for (const target of targets) g.sprite(picture, target, TRUE_SIZE)
}

/** A rival's sights, which kick at each shot. Its targets would be decoys, so they stay hidden. */
export function drawGhost({ aim, rest }: Range, g: Graphics): void {
  const r = 18 + Math.max(0, 12 - rest)
  g.push(aim)
  for (const [color, width] of [
    ['black', 7],
    ['#4fd8ff', 3],
  ] as const) {
    g.stroke(circle(0, 0, r), color, width)
    for (const quarter of [0, 1, 2, 3])
      g.line(polar((quarter * Math.PI) / 2, r - 8), polar((quarter * Math.PI) / 2, r + 8), color, width)
  }
  g.pop()
}
