import { circle, createRandom, type Graphics, rect } from 'tickwright'
import { radialGradient } from 'tickwright/fx'
import { SIZE } from '../flight.ts'

const AREA = rect(0, 0, SIZE[0], SIZE[1])
const CLOUDS = ['#3b1d7a', '#0e3f73', '#5a1650'].map((color) => radialGradient([`${color}38`, 'transparent']))

/** Stars, and a nebula that crosses the field from corner to corner. It is dim, so that the rocks stand out. */
export function drawSky(g: Graphics): void {
  g.layer({ keep: 'sky', area: AREA }, () => {
    const random = createRandom(7)
    for (let i = 0; i < 18; i++) {
      const cloud = circle(
        (AREA.w * i) / 17,
        AREA.h * (1 - i / 20) + random.float(-90, 60),
        random.float(110, 220),
      )
      g.fill(cloud, random.pick(CLOUDS))
    }
    for (let i = 0; i < 160; i++) {
      const star = circle(random.float(0, AREA.w), random.float(0, AREA.h), random.float(0.4, 1.1))
      g.fill(star, random.pick(['#39446a', '#55638c', '#8291b8']))
    }
  })
}
