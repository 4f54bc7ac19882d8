import { circle, type Graphics, polar, TAU } from 'tickwright'
import { GOLD } from '../art/pixels.ts'
import { noise } from '../art/scenery.ts'
import { FLAME, ICONS, SPARK, WISP } from '../art/things.ts'
import type { Shot, Weapon } from '../night/state.ts'
import { WEAPONS } from '../night/weapons.ts'

const HERE = { x: 0, y: 0 }

/** Each weapon's light, and the picture of its shot about (0, 0). `spent` goes from 0 to 1. */
export const SHOTS: Record<Weapon, { light: string; draw(g: Graphics, shot: Shot, spent: number): void }> = {
  spark: { light: '#ffb060', draw: (g, { heading }) => g.sprite(SPARK, HERE, { angle: heading }) },
  wisp: { light: '#70b8ff', draw: (g) => g.sprite(WISP, HERE) },
  sickle: { light: '#8090b0', draw: (g, { age }) => g.sprite(ICONS.sickle, HERE, { angle: -age / 3 }) },
  bell: {
    light: '#806830',
    draw(g, { r }, spent) {
      g.alpha = 1 - spent
      g.stroke(circle(0, 0, r * Math.min(1, 0.4 + spent * 2)), GOLD, 2)
      g.stroke(circle(0, 0, r * Math.min(1, 0.1 + spent * 1.5)), GOLD, 1)
    },
  },
  storm: {
    light: '#c0d8ff',
    draw(g, { x, r }, spent) {
      g.alpha = 1 - spent
      g.stroke(circle(0, 0, r * (0.5 + spent / 2)), '#dcfbff', 1)
      const joint = (i: number) => ({ x: i && (noise(Math.floor(x), i) % 15) - 7, y: -i * 14 })
      for (let i = 0; i < 7; i++) g.line(joint(i), joint(i + 1), '#dcfbff', 2.5 - i / 4)
    },
  },
  oil: {
    light: '#d06020',
    draw(g, { r }, spent) {
      g.alpha = Math.min(1, (1 - spent) * 5)
      g.fill(circle(0, 0, r), 'rgb(255 120 40 / 0.14)')
      const flames = Math.round(r / 3)
      for (let i = 0; i < flames; i++)
        g.sprite(FLAME.at(g.time + i / 7), polar(i * TAU * 0.382, r * Math.sqrt((i + 0.3) / flames) * 0.9))
    },
  },
}

export function drawShot(g: Graphics, shot: Shot): void {
  g.push(shot)
  SHOTS[shot.weapon].draw(g, shot, shot.age / WEAPONS[shot.weapon].life)
  g.pop()
}
