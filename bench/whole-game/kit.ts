// Bakes the game's art, map and numbers into plain data for the peers. It runs in a page of its own.
import { circle, type Graphics, type Rect, rect, type Sprite } from 'tickwright'
import type { Animation } from 'tickwright/fx'
import { drawMap } from 'tickwright/tiles'
import { FOES } from '../../games/coins/horde/art/foes.ts'
import { font } from '../../games/coins/horde/art/font.ts'
import { HEROES } from '../../games/coins/horde/art/people.ts'
import { INK } from '../../games/coins/horde/art/pixels.ts'
import { COINS, ICONS, SKULL, SPARK, WISP } from '../../games/coins/horde/art/things.ts'
import { healthOf, KINDS } from '../../games/coins/horde/night/crowd.ts'
import { powersOf } from '../../games/coins/horde/night/heroes.ts'
import { MAP, WALLS } from '../../games/coins/horde/night/map.ts'
import { WEAPONS } from '../../games/coins/horde/night/weapons.ts'
import { SIZE } from '../../games/coins/horde/setup.ts'
import { drawHud } from '../../games/coins/horde/view/hud.ts'
import { SHOTS } from '../../games/coins/horde/view/shots.ts'
import { LAMP_POSTS, SCENERY } from '../../games/coins/horde/view/world.ts'
import { bake } from '../drawing/arcade/bake.ts'
import type { Look } from '../drawing/arcade/looks.ts'
import { paint } from '../drawing/atlas.ts'
import { ARMS, armedNight, MIX } from './minute.ts'

/** The letters of the HUD and of the labels. */
const LETTERS = '0123456789: Level Soup! Magnet'
/** The height of the strip that holds the hero's cards. */
const HAND = 34
const [RING, GLOW] = [72, 32]

const looks: Look[] = []

/** Adds a picture to the atlas, and gives the number of its cell. */
function add(bounds: Rect, draw: (g: Graphics) => void): number {
  return looks.push({ key: `${looks.length}`, bounds, paint: draw }) - 1
}

/** The cell after a sprite's holds its shape in white, for a flash. */
function cellOf(sprite: Sprite): number {
  const bounds = rect(0, 0, sprite.width, sprite.height)
  const cell = add(bounds, (g) => g.sprite(sprite, bounds))
  add(bounds, (g) => g.sprite(sprite, bounds, { flash: 'white' }))
  return cell
}

/** `lift` is how far its middle lies above its origin. */
function reelOf({ frames, seconds }: Animation) {
  const [{ height, origin }] = frames
  return { cells: frames.map(cellOf), fps: frames.length / seconds, lift: height * (origin!.y - 0.5) }
}

/** The cell after a letter's holds its outline. */
function letterOf(letter: string) {
  const glyph = { cell: looks.length, advance: 0 }
  add(rect(-1, -1, 8, 12), (g) => {
    glyph.advance = g.measure(letter, { font }).width
    g.text(letter, 0, 0, { font, color: 'white' })
  })
  add(rect(-1, -1, 8, 12), (g) => g.text(letter, 0, 0, { font, color: INK, outline: INK }))
  return glyph
}

function paintGlow(g: Graphics): void {
  for (let y = -GLOW; y < GLOW; y++)
    for (let x = -GLOW; x < GLOW; x++) {
      g.alpha = Math.max(0, 1 - ((x + 0.5) ** 2 + (y + 0.5) ** 2) / GLOW ** 2) ** 2
      g.fill(rect(x, y, 1, 1), 'white')
    }
}

function artOf(night: ReturnType<typeof armedNight>) {
  const props = new Map([...new Set(SCENERY.map(({ look }) => look))].map((look) => [look, cellOf(look)]))
  const hand = rect(0, SIZE[1] - HAND, SIZE[0] / 2, HAND)
  return {
    scenery: SCENERY.map(({ x, y, look }) => ({
      x,
      y,
      cell: props.get(look)!,
      width: look.width,
      height: look.height,
    })),
    hero: reelOf(HEROES[0].walk),
    coins: [COINS.bronze, COINS.silver, COINS.gold].map(reelOf),
    icons: { soup: cellOf(ICONS.soup), magnet: cellOf(ICONS.magnet), chest: cellOf(ICONS.chest) },
    shots: { spark: cellOf(SPARK), wisp: cellOf(WISP), sickle: cellOf(ICONS.sickle) },
    skull: cellOf(SKULL),
    letters: Object.fromEntries([...new Set(LETTERS)].map((letter) => [letter, letterOf(letter)])),
    /** Two pixels wide. */
    square: add(rect(0, 0, 2, 2), (g) => g.fill(rect(-1, -1, 4, 4), 'white')),
    ring: {
      r: RING,
      cell: add(rect(-RING - 2, -RING - 2, RING * 2 + 4, RING * 2 + 4), (g) =>
        g.stroke(circle(0, 0, RING), 'white', 2),
      ),
    },
    glow: { r: GLOW, cell: add(rect(-GLOW, -GLOW, GLOW * 2, GLOW * 2), paintGlow) },
    hand: {
      x: hand.w / 2,
      y: hand.y + hand.h / 2,
      cell: add(hand, (g) => {
        g.clip(hand)
        drawHud(Object.assign(g, { width: SIZE[0], height: SIZE[1] }), night, '')
      }),
    },
  }
}

async function bakeGround(): Promise<string> {
  const { w: width, h: height } = MAP.bounds
  const { canvas, cells } = await bake([
    { key: 'map', bounds: rect(0, 0, width, height), paint: (g) => drawMap(g, MAP) },
  ])
  return paint({ width, height }, (context) =>
    context.drawImage(canvas, -cells[0].x, -cells[0].y),
  ).toDataURL()
}

export default async function bakeKit() {
  const night = armedNight()
  const powers = powersOf(night.heroes[0], night)
  const art = artOf(night)
  const natures = [...new Set(MIX)].map((kind) => ({
    ...KINDS[kind],
    kind,
    health: healthOf(kind, night.ticks),
    body: reelOf(FOES[kind].body),
    eyes: reelOf(FOES[kind].eyes),
  }))
  const weapons = ARMS.map((weapon) => {
    const { wait, life, beat, knock, count, damage, r, bites = [9999] } = WEAPONS[weapon]
    return {
      weapon,
      life,
      beat,
      knock,
      wait: Math.round(wait * powers.wait),
      count: count.at(-1)!,
      damage: Math.round(damage.at(-1)! * powers.damage),
      r: r.at(-1)! * powers.reach,
      bites: bites.at(-1)!,
      light: Number.parseInt(SHOTS[weapon].light.slice(1), 16),
    }
  })
  const { canvas, cells } = await bake(looks)
  return {
    atlas: canvas.toDataURL(),
    cells,
    art,
    ground: await bakeGround(),
    /** `#` is a wall and `T` a tree. */
    rows: Array.from({ length: MAP.rows }, (_, row) =>
      Array.from({ length: MAP.columns }, (_, column) => WALLS.tile(column, row)?.type ?? '.').join(''),
    ),
    posts: LAMP_POSTS.map(({ x, y }) => ({ x, y: y - 6 })),
    mix: MIX,
    natures,
    weapons,
    powers,
  }
}

export type Kit = Awaited<ReturnType<typeof bakeKit>>
