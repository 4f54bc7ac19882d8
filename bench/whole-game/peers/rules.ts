// Horde's last minute, written afresh for the peers with nothing of Tickwright.
import type { Kit } from '../kit.ts'
import { type Drop, legAt, type Moment, type Shot } from '../script.ts'
import { Foe, type Nature } from './foe.ts'
import { luck } from './luck.ts'
import type { Neighbours } from './neighbours.ts'
import { Sparkle } from './sparkle.ts'
import { Yard } from './yard.ts'

export type Arms = Kit['weapons'][number]
type Bolt = Pick<Shot, 'x' | 'y' | 'heading' | 'age' | 'bites'> & { arms: Arms }

const TAU = Math.PI * 2
export const HERO_RADIUS = 4
export const SAFE_TICKS = 30
const [RANGE, ORBIT, GRASP] = [120, 30, 6]
const [QUEUEING, MOST_STEP] = [0.4, 2]
const [EDGE_X, EDGE_Y, LEFT_BEHIND] = [200, 144, 1.7]
const MOST_COINS = 240

export const barOf = (level: number): number => 2 + 4 * level + Math.floor(level ** 3 / 20)
const limited = (step: number): number => Math.max(-MOST_STEP, Math.min(MOST_STEP, step))

/** Removes from a list in one pass, and keeps its order. */
function keepOnly<Thing>(things: Thing[], keeps: (thing: Thing) => boolean): void {
  let count = 0
  for (const thing of things) if (keeps(thing)) things[count++] = thing
  things.length = count
}

export class Night {
  ticks: number
  coins: number
  kills: number
  level: number
  bar: number
  readonly hero: { x: number; y: number; facing: number; safe: number; health: number }
  readonly camera: { x: number; y: number }
  readonly crowd: Foe[]
  readonly shots: Bolt[]
  readonly drops: Drop[]
  readonly sparkle = new Sparkle()
  readonly #kit: Kit
  readonly #yard: Yard
  readonly #neighbours: Neighbours
  readonly #mix: Nature[]
  readonly #waits: number[]
  readonly #count: number

  constructor(kit: Kit, moment: Moment, neighbours: Neighbours) {
    const natureOf = (kind: string): Nature => kit.natures.find((nature) => nature.kind === kind)!
    this.ticks = moment.ticks
    this.coins = moment.coins
    this.kills = moment.kills
    this.level = moment.level
    this.bar = moment.bar
    this.hero = { x: moment.hero.x, y: moment.hero.y, facing: 1, safe: 0, health: kit.powers.health }
    this.camera = { x: moment.camera.x, y: moment.camera.y }
    this.crowd = moment.crowd.map(({ kind, x, y, health, hurt }) =>
      Object.assign(new Foe(natureOf(kind), x, y), { health, hurt }),
    )
    this.shots = moment.shots.map(({ x, y, heading, age, bites, weapon }) => {
      return { x, y, heading, age, bites, arms: kit.weapons.find((arms) => arms.weapon === weapon)! }
    })
    this.drops = moment.drops
    this.#kit = kit
    this.#yard = new Yard(kit.rows)
    this.#neighbours = neighbours
    this.#mix = kit.mix.map(natureOf)
    this.#waits = kit.weapons.map(({ weapon }) => moment.waits[weapon]!)
    this.#count = this.crowd.length
  }

  step(): void {
    this.#walk()
    this.ticks++
    if (this.ticks % 30 === 0) this.#bringBackStragglers()
    this.#neighbours.jostleAll(this.crowd)
    this.#chase()
    this.#bite()
    this.#fight()
    this.#bury()
    this.#collect()
    if (this.bar >= barOf(this.level)) this.bar -= barOf(this.level++)
    this.sparkle.step()
    this.hero.health = this.#kit.powers.health
    while (this.crowd.length < this.#count)
      this.crowd.push(this.#enter(new Foe(this.#mix[(luck() * this.#mix.length) | 0], 0, 0)))
  }

  #walk(): void {
    const { hero, camera } = this
    const leg = legAt(this.ticks)
    const { speed } = this.#kit.powers
    const x = hero.x + [1, 0, -1, 0][leg] * speed
    const y = hero.y + [0, 1, 0, -1][leg] * speed
    hero.facing = Math.sign(x - hero.x) || hero.facing
    if (this.#yard.isOpen(x, y)) [hero.x, hero.y] = [x, y]
    if (hero.safe) hero.safe--
    camera.x += (hero.x - camera.x) * 0.12
    camera.y += (hero.y - 10 - camera.y) * 0.12
  }

  /** Puts a foe in the open, just out of sight. */
  #enter(foe: Foe): Foe {
    do {
      const side = luck() < 0.5 ? -1 : 1
      const along = luck() * 2 - 1
      const upright = luck() < 0.4
      foe.x = this.camera.x + (upright ? side : along) * EDGE_X
      foe.y = this.camera.y + (upright ? along : side) * EDGE_Y
    } while (!this.#yard.isOpen(foe.x, foe.y))
    return foe
  }

  #bringBackStragglers(): void {
    const { x, y } = this.camera
    for (const foe of this.crowd)
      if (Math.abs(foe.x - x) > EDGE_X * LEFT_BEHIND || Math.abs(foe.y - y) > EDGE_Y * LEFT_BEHIND)
        this.#enter(foe)
  }

  #chase(): void {
    const { hero } = this
    const yard = this.#yard
    const { ways } = yard
    yard.leadTo(hero.x, hero.y)
    for (const foe of this.crowd) {
      const { floats, speed, recoil } = foe.nature
      const cell = yard.cellAt(foe.x, foe.y)
      let wayX = ways[cell * 2]
      let wayY = ways[cell * 2 + 1]
      if (floats || !(wayX || wayY)) {
        const gap = Math.sqrt((hero.x - foe.x) ** 2 + (hero.y - foe.y) ** 2) || 1
        wayX = (hero.x - foe.x) / gap
        wayY = (hero.y - foe.y) / gap
      }
      const pace = foe.hurt ? -recoil : wayX * foe.pushX + wayY * foe.pushY < 0 ? speed * QUEUEING : speed
      const x = limited(wayX * pace + foe.pushX)
      const y = limited(wayY * pace + foe.pushY)
      if (floats || yard.isOpen(foe.x + x + (x < 0 ? -foe.r : foe.r), foe.y)) foe.x += x
      if (floats || yard.isOpen(foe.x, foe.y + y + (y < 0 ? -foe.r : foe.r))) foe.y += y
      foe.pushX = foe.pushY = 0
      if (foe.hurt) foe.hurt--
    }
  }

  /** Visits the foes that touch a circle. They have taken a step since they were indexed. */
  #touching(x: number, y: number, r: number, visit: (foe: Foe) => void): void {
    this.#neighbours.near(x, y, r + MOST_STEP, (foe) => {
      if ((foe.x - x) ** 2 + (foe.y - y) ** 2 < (foe.r + r) ** 2) visit(foe)
    })
  }

  #bite(): void {
    const { hero } = this
    if (hero.safe) return
    let worst = 0
    this.#touching(hero.x, hero.y, HERO_RADIUS, (foe) => {
      worst = Math.max(worst, foe.nature.bite)
    })
    if (!worst) return
    hero.health -= worst
    hero.safe = SAFE_TICKS
    this.sparkle.burst('hurt', hero.x, hero.y)
  }

  #nearestFoe(): Foe | undefined {
    const { x, y } = this.hero
    let nearest: Foe | undefined
    let least = RANGE * RANGE
    for (const foe of this.crowd) {
      const squared = (foe.x - x) ** 2 + (foe.y - y) ** 2
      if (squared >= least) continue
      least = squared
      nearest = foe
    }
    return nearest
  }

  /** Gives whether there was anything to fire at. */
  #fire(arms: Arms): boolean {
    const { x, y } = this.hero
    const { weapon, count, bites } = arms
    const spread = weapon === 'spark' ? 0.2 : weapon === 'sickle' ? TAU / 4 : 0
    const target = spread ? this.#nearestFoe() : undefined
    if (spread && !target) return false
    for (let i = 0; i < count; i++) {
      const heading = target
        ? Math.atan2(target.y - y, target.x - x) + Math.ceil(i / 2) * (i % 2 ? spread : -spread)
        : (i * TAU) / count
      this.shots.push({ x, y, heading, age: 0, bites, arms })
    }
    return true
  }

  #fly(shot: Bolt): void {
    const { weapon, life } = shot.arms
    let way = weapon === 'spark' ? 3 : weapon === 'sickle' ? 4 - shot.age / 10 : 0
    if (weapon === 'wisp') {
      shot.heading += 0.065
      shot.x = this.hero.x
      shot.y = this.hero.y
      way = ORBIT * this.#kit.powers.reach * Math.min(1, shot.age / 12, (life - shot.age) / 12)
    }
    shot.x += Math.cos(shot.heading) * way
    shot.y += Math.sin(shot.heading) * way
  }

  #fight(): void {
    const waits = this.#waits
    this.#kit.weapons.forEach((arms, i) => {
      if (waits[i]) waits[i]--
      else if (this.#fire(arms)) waits[i] = arms.wait
    })
    keepOnly(this.shots, (shot) => {
      const { beat, r, damage, knock, life } = shot.arms
      this.#fly(shot)
      if (shot.age % beat === 0)
        this.#touching(shot.x, shot.y, r, (foe) => {
          if (!shot.bites || foe.health <= 0) return
          shot.bites--
          foe.health -= damage
          foe.hurt = Math.max(foe.hurt, knock)
        })
      return ++shot.age < life && shot.bites > 0
    })
  }

  #slay({ x, y, nature }: Foe): void {
    const { drops, crowd } = this
    const roll = luck()
    const kind =
      roll < 1 / (450 + crowd.length) ? 'soup' : roll > 1 - 1 / (800 + crowd.length) ? 'magnet' : 'coin'
    let value = kind === 'coin' ? nature.coins : 0
    if (value && drops.length >= MOST_COINS) {
      const oldest = drops.findIndex((drop) => drop.kind === 'coin' && !drop.pulled)
      if (oldest >= 0) value += drops.splice(oldest, 1)[0].value
    }
    drops.push({ x: Math.round(x), y: Math.round(y), kind, value, pulled: 0 })
    this.kills++
    this.sparkle.burst(nature.kind, x, y)
  }

  #bury(): void {
    const { crowd } = this
    for (let i = crowd.length - 1; i >= 0; i--) {
      if (crowd[i].health > 0) continue
      this.#slay(crowd[i])
      crowd[i] = crowd[crowd.length - 1]
      crowd.pop()
    }
  }

  #take({ kind, value }: Drop): void {
    const { x, y } = this.hero
    if (kind === 'magnet') for (const drop of this.drops) if (drop.kind === 'coin') drop.pulled ||= 1
    if (kind === 'magnet') this.sparkle.say('Magnet!', 0x8fd8e8, x, y)
    if (kind === 'soup') this.sparkle.say('Soup!', 0x9be36b, x, y)
    this.coins += value
    this.bar += value
  }

  #collect(): void {
    const { hero } = this
    const { pull } = this.#kit.powers
    keepOnly(this.drops, (drop) => {
      const gap = Math.sqrt((hero.x - drop.x) ** 2 + (hero.y - drop.y) ** 2)
      if (gap < GRASP) this.#take(drop)
      else if (drop.pulled || gap < pull) {
        const share = Math.min(1, ++drop.pulled / 5 / gap)
        drop.x += (hero.x - drop.x) * share
        drop.y += (hero.y - drop.y) * share
      }
      return gap >= GRASP
    })
  }
}
