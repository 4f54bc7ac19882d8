// Fills an engine's layers with the picture of a night. Everything is placed in the world, the HUD too.
import type { Layer } from '../../drawing/scene.ts'
import type { Kit } from '../kit.ts'
import { type Drop, ZOOM } from '../script.ts'
import type { Foe } from './foe.ts'
import { barOf, HERO_RADIUS, type Night, SAFE_TICKS } from './rules.ts'
import type { Shadows } from './shadows.ts'

export const [WIDTH, HEIGHT] = [360, 240]
const [WHITE, INK, PAPER, GOLD] = [0xffffff, 0x120e23, 0xfdf3dc, 0xffd35c]
/** How far beyond the view a foe or a coin can be and still show, and how far a tree can. */
const [MARGIN, TREE_MARGIN] = [18, 28]
const ROWS = (HEIGHT + TREE_MARGIN * 2 + 8) * ZOOM
const LAMP = 150
const NIGHT_TICKS = 36_000

/** An engine's objects, from the bottom up. Below them all is the ground. */
export interface Scenery {
  /** What the lights fall on. */
  lit: Layer
  /** Adds the hero's lamp to the moonlight, as a fan of triangles: see `Shadows.reach`. */
  lamp(x: number, y: number, r: number, corners: number[]): void
  /** Small lights with no shadows. The sum of all light multiplies what lies below. */
  glows: Layer
  /** What shines by itself. */
  bright: Layer
  /** Moves the top left of the view. It is the last call of a frame. */
  look(x: number, y: number): void
}

type Reel = Kit['art']['hero']
type Prop = Kit['art']['scenery'][number]

const cellAt = ({ cells, fps }: Reel, time: number): number => cells[((time * fps) | 0) % cells.length]

export class View {
  readonly #kit: Kit
  readonly #night: Night
  readonly #shadows: Shadows
  readonly #scenery: Scenery
  /** The scenery from the top down. */
  readonly #props: Prop[]
  /** The foes in sight, and then the same from the top down. */
  readonly #seen: Foe[]
  readonly #sorted: Foe[]
  readonly #starts = new Int32Array(ROWS + 1)
  #count = 0
  #glare = 0.5
  #time = 0.5
  #left = 0.5
  #top = 0.5

  constructor(kit: Kit, night: Night, shadows: Shadows, scenery: Scenery) {
    this.#kit = kit
    this.#night = night
    this.#shadows = shadows
    this.#scenery = scenery
    this.#props = kit.art.scenery.toSorted((a, b) => a.y - b.y)
    this.#seen = [...night.crowd]
    this.#sorted = [...night.crowd]
  }

  draw(): void {
    const { camera, ticks } = this.#night
    this.#time = ticks / 60
    this.#left = Math.round((camera.x - WIDTH / 2) * ZOOM) / ZOOM
    this.#top = Math.round((camera.y - HEIGHT / 2) * ZOOM) / ZOOM
    this.#sortFoes()
    this.#drawLit(this.#scenery.lit)
    this.#drawLights(this.#scenery.glows)
    this.#drawBright(this.#scenery.bright)
    this.#scenery.look(this.#left, this.#top)
  }

  #shows(x: number, y: number, margin: number): boolean {
    const across = x - this.#left
    const down = y - this.#top
    return across > -margin && across < WIDTH + margin && down > -margin && down < HEIGHT + margin
  }

  #rowOf(foe: Foe): number {
    return ((foe.y + foe.r - this.#top + TREE_MARGIN) * ZOOM) | 0
  }

  /** A counting sort, by the row of the screen's pixels on which each stands. */
  #sortFoes(): void {
    const seen = this.#seen
    const starts = this.#starts.fill(0)
    let count = 0
    let reeling = 0
    for (const foe of this.#night.crowd) {
      if (!this.#shows(foe.x, foe.y, MARGIN)) continue
      seen[count++] = foe
      starts[this.#rowOf(foe) + 1]++
      if (foe.hurt) reeling++
    }
    for (let row = 1; row <= ROWS; row++) starts[row] += starts[row - 1]
    for (let i = 0; i < count; i++) this.#sorted[starts[this.#rowOf(seen[i])]++] = seen[i]
    this.#count = count
    this.#glare = Math.max(0.15, Math.min(0.85, 8 / reeling))
  }

  #drawFoe(layer: Layer, foe: Foe, reel: Reel, alpha: number): void {
    const cell = cellAt(reel, this.#time + (foe.x + foe.y) / 400)
    const y = foe.y + foe.r + 1 - reel.lift
    const flip = foe.x > this.#night.camera.x ? -1 : 1
    layer.put(cell, foe.x, y, flip, 1, 0, WHITE, alpha)
    if (foe.hurt) layer.put(cell + 1, foe.x, y, flip, 1, 0, WHITE, Math.min(1, foe.hurt / 6) * this.#glare)
  }

  #drawHero(layer: Layer, alpha: number): void {
    const { x, y, facing, safe } = this.#night.hero
    const reel = this.#kit.art.hero
    const cell = cellAt(reel, this.#time)
    const middle = y + HERO_RADIUS + 1 - reel.lift
    layer.put(cell, x, middle, facing, 1, 0, WHITE, alpha)
    if (safe > SAFE_TICKS - 10) layer.put(cell + 1, x, middle, facing, 1, 0, 0xff5a5a, alpha)
    else if (safe % 12 > 6) layer.put(cell + 1, x, middle, facing, 1, 0, WHITE, 0.35 * alpha)
  }

  #drawDrop(layer: Layer, { x, y, kind, value, pulled }: Drop): void {
    if (!this.#shows(x, y, MARGIN)) return
    const { coins, icons } = this.#kit.art
    const time = this.#time
    if (kind !== 'coin') layer.put(icons[kind], x, y - 1.4 * (1 + Math.sin(time * 4)), 1, 1, 0, WHITE, 1)
    else {
      const reel = coins[value >= 10 ? 2 : value >= 3 ? 1 : 0]
      layer.put(cellAt(reel, time + (pulled ? 0 : x / 7)), x, y, 1, 1, 0, WHITE, 1)
    }
  }

  #fill(layer: Layer, x: number, y: number, w: number, h: number, rgb: number, alpha = 1): void {
    layer.put(this.#kit.art.square, x + w / 2, y + h / 2, w / 2, h / 2, 0, rgb, alpha)
  }

  /** Draws the sorted foes from `next` on that stand above `depth`, and gives the first that does not. */
  #drawFoesAbove(layer: Layer, next: number, depth: number): number {
    const sorted = this.#sorted
    for (; next < this.#count && sorted[next].y + sorted[next].r < depth; next++)
      this.#drawFoe(layer, sorted[next], sorted[next].nature.body, 1)
    return next
  }

  #drawLit(layer: Layer): void {
    const { drops, hero } = this.#night
    const props = this.#props.filter(({ x, y }) => this.#shows(x, y, TREE_MARGIN))
    layer.begin()
    for (const drop of drops) this.#drawDrop(layer, drop)
    for (const { x, y, width } of props) this.#fill(layer, x - width / 2 + 1, y - 3, width - 2, 4, INK, 0.35)
    let next = 0
    const drawProps = (from: number, to: number): void => {
      for (const { x, y, cell, height } of props) {
        if (y < from || y >= to) continue
        next = this.#drawFoesAbove(layer, next, y)
        layer.put(cell, x, y - height / 2, 1, 1, 0, WHITE, 1)
      }
      next = this.#drawFoesAbove(layer, next, to)
    }
    drawProps(-Infinity, hero.y + HERO_RADIUS)
    this.#drawHero(layer, 1)
    drawProps(hero.y + HERO_RADIUS, Infinity)
    layer.end()
  }

  #drawLights(layer: Layer): void {
    const { hero, shots } = this.#night
    const { glow } = this.#kit.art
    const flicker = 1 + Math.sin(this.#time * 9) * 0.02 + Math.sin(this.#time * 23) * 0.015
    const r = LAMP * this.#kit.powers.reach * flicker
    this.#scenery.lamp(hero.x, hero.y, r, this.#shadows.reach(hero.x, hero.y, r))
    layer.begin()
    for (const { x, y, arms } of shots) {
      const scale = (arms.r + 18) / glow.r
      layer.put(glow.cell, x, y, scale, scale, 0, arms.light, 1)
    }
    layer.end()
  }

  #drawShots(layer: Layer): void {
    const { shots, ring } = this.#kit.art
    for (const { x, y, heading, age, arms } of this.#night.shots) {
      const { weapon } = arms
      if (weapon === 'bell') {
        const spent = age / arms.life
        for (const share of [0.4 + spent * 2, 0.1 + spent * 1.5]) {
          const scale = (arms.r * Math.min(1, share)) / ring.r
          layer.put(ring.cell, x, y, scale, scale, 0, GOLD, 1 - spent)
        }
      } else {
        const angle = weapon === 'spark' ? heading : weapon === 'sickle' ? -age / 3 : 0
        layer.put(shots[weapon], x, y, 1, 1, angle, WHITE, 1)
      }
    }
  }

  #drawBright(layer: Layer): void {
    const { drops, hero, sparkle } = this.#night
    const { square } = this.#kit.art
    const seen = this.#seen
    layer.begin()
    for (let i = 0; i < this.#count; i++) this.#drawFoe(layer, seen[i], seen[i].nature.eyes, 0.8)
    for (const drop of drops) if (drop.kind !== 'coin') this.#drawDrop(layer, drop)
    this.#drawShots(layer)
    for (let i = 0; i < sparkle.count; i++) {
      const { x, y, rgb, left } = sparkle.particles[i]
      layer.put(square, x, y, 1, 1, 0, rgb, left)
    }
    for (const { x, y, rgb, left, text } of sparkle.labels) {
      const top = y - 5 - 22 * (1 - left * left)
      this.#write(layer, text, x - this.#widthOf(text) / 2, top, rgb, 1, Math.min(1, left * 2.5))
    }
    this.#drawHero(layer, 0.6)
    this.#fill(layer, hero.x - 9, hero.y + 7, 18, 4, INK)
    this.#fill(layer, hero.x - 8, hero.y + 8, (16 * hero.health) / this.#kit.powers.health, 2, 0xff8080)
    this.#drawHud(layer, this.#left, this.#top)
    layer.end()
  }

  #widthOf(text: string): number {
    let width = 0
    for (const letter of text) width += this.#kit.art.letters[letter].advance
    return width
  }

  /** Outlines first, then letters. */
  #write(layer: Layer, text: string, x: number, y: number, rgb = PAPER, scale = 1, alpha = 1): void {
    for (let rim = 1; rim >= 0; rim--) {
      let pen = x + 3 * scale
      for (const letter of text) {
        const { cell, advance } = this.#kit.art.letters[letter]
        layer.put(cell + rim, pen, y + 5 * scale, scale, scale, 0, rim ? WHITE : rgb, alpha)
        pen += advance * scale
      }
    }
  }

  #drawHud(layer: Layer, x: number, y: number): void {
    const { bar, level, coins, kills, ticks } = this.#night
    const { art } = this.#kit
    const filled = Math.round((WIDTH - 2) * Math.min(1, bar / barOf(level)))
    const seconds = Math.floor((NIGHT_TICKS - ticks + 59) / 60)
    const clock = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`
    this.#fill(layer, x, y, WIDTH, 6, INK)
    this.#fill(layer, x + 1, y + 1, WIDTH - 2, 4, 0x35304f)
    this.#fill(layer, x + 1, y + 1, filled, 4, GOLD)
    this.#fill(layer, x + 1, y + 1, filled, 1, WHITE, 0.5)
    this.#write(layer, `Level ${level}`, x + 4, y + 8)
    layer.put(art.coins[2].cells[0], x + 7.5, y + 24.5, 1, 1, 0, WHITE, 1)
    this.#write(layer, `${coins}`, x + 14, y + 20, GOLD)
    layer.put(art.skull, x + 57.5, y + 25, 1, 1, 0, WHITE, 1)
    this.#write(layer, `${kills}`, x + 65, y + 20)
    this.#write(layer, clock, x + WIDTH / 2 - this.#widthOf(clock), y + 8, 0xff9d9d, 2)
    layer.put(art.hand.cell, x + art.hand.x, y + art.hand.y, 1, 1, 0, WHITE, 1)
  }
}
