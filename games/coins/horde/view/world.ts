// The churchyard and all who walk in it, sorted by depth.
import { type Graphics, length, type Point, type Rect, rect, type Sprite } from 'tickwright'
import { drawMap } from 'tickwright/tiles'
import { HEROES } from '../art/people.ts'
import { GRAVES, LAMP_POST, noise, TREE } from '../art/scenery.ts'
import { COINS, ICONS } from '../art/things.ts'
import { SAFE_TICKS } from '../night/heroes.ts'
import { MAP, WALLS } from '../night/map.ts'
import type { Drop, Hero, Night } from '../night/state.ts'
import { drawCrowd, type Pose } from './crowd.ts'

const SHADOW = 'rgb(18 14 35 / 0.35)'

const placesOf = (type: string, look: (luck: number) => Sprite) =>
  WALLS.find(type).map(({ x, y, column, row }) => ({ x, y: y + 6, look: look(noise(column, row)) }))
export const LAMP_POSTS = placesOf('L', () => LAMP_POST)
export const SCENERY = [
  ...LAMP_POSTS,
  ...placesOf('T', () => TREE),
  ...placesOf('+', (luck) => GRAVES[luck % GRAVES.length]),
]

/** Those of some things that can be seen, or are within a `margin` of it. */
export function inSight<Thing extends Point>(things: Thing[], { x, y, w, h }: Rect, margin = 42): Thing[] {
  return things.filter(
    (one) => one.x > x - margin && one.x < x + w + margin && one.y > y - margin && one.y < y + h + margin,
  )
}

export function drawHero(g: Graphics, hero: Hero, moving: boolean): void {
  const looks = HEROES[hero.seat]
  const look = !hero.health
    ? looks.fallen
    : length(hero.stride) && moving
      ? looks.walk.at(g.time)
      : looks.stand
  const bitten = hero.safe <= SAFE_TICKS && hero.safe > SAFE_TICKS - 10
  const amount = moving && hero.health ? (bitten ? 1 : hero.safe % 12 > 6 ? 0.35 : 0) : 0
  const { x, y } = g.locate(hero)
  g.sprite(
    look,
    { x, y: y + hero.r + 1 },
    { flipX: hero.facing < 0, flash: { color: bitten ? '#ff5a5a' : 'white', amount } },
  )
}

export function drawDrop(g: Graphics, drop: Drop): void {
  const coin = drop.value >= 10 ? COINS.gold : drop.value >= 3 ? COINS.silver : COINS.bronze
  if (drop.kind === 'coin') g.sprite(coin.at(g.time + (drop.pulled ? 0 : drop.x / 7)), drop)
  else g.sprite(ICONS[drop.kind], drop, { origin: { x: 0.5, y: 0.6 + Math.sin(g.time * 4) / 10 } })
}

export function drawGround(g: Graphics, night: Night, view: Rect): void {
  drawMap(g, MAP)
  for (const drop of inSight(night.drops, view)) drawDrop(g, drop)
}

export function drawBodies(g: Graphics, night: Night, crowd: Pose[], view: Rect): void {
  for (const { x, y, look } of inSight(SCENERY, view)) {
    g.depth = 0
    g.fill(rect(x - look.width / 2 + 1, y - 3, look.width - 2, 4), SHADOW, 2)
    g.depth = y
    g.sprite(look, { x, y })
  }
  drawCrowd(g, crowd)
  for (const hero of night.heroes) {
    g.depth = hero.y + hero.r
    if (hero.present) drawHero(g, hero, !night.offer && !night.outcome)
  }
}
