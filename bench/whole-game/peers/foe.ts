import type { Kit } from '../kit.ts'

export type Nature = Kit['natures'][number]

const FIRMNESS = 0.45

export class Foe {
  // Fields that hold fractions start as fractions, so that the objects never change their layout.
  x = 0.5
  y = 0.5
  r = 0.5
  pushX = 0.5
  pushY = 0.5
  hurt = 0
  health = 0
  readonly nature: Nature

  constructor(nature: Nature, x: number, y: number) {
    this.x = x
    this.y = y
    this.r = nature.r
    this.pushX = this.pushY = 0
    this.health = nature.health
    this.nature = nature
  }
}

/** If two foes overlap they push each other apart, and the smaller gives more way. */
export function jostle(a: Foe, b: Foe): void {
  const x = a.x - b.x
  const y = a.y - b.y
  const reach = a.r + b.r
  if (x * x + y * y >= reach * reach) return
  const gap = Math.sqrt(x * x + y * y) || 1
  const force = (FIRMNESS * (reach - gap)) / (gap * reach)
  a.pushX += x * force * b.r
  a.pushY += y * force * b.r
  b.pushX -= x * force * a.r
  b.pushY -= y * force * a.r
}
