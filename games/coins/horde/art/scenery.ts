import { type Graphics, rect, type Sprite, sprite } from 'tickwright'
import type { Look } from 'tickwright/tiles'
import { INK, standing } from './pixels.ts'

export const TILE = 16

/** A number from 0 to 255 that looks like chance, and is always the same for a pair of whole numbers. */
export function noise(a: number, b: number): number {
  const mixed = Math.imul(a * 7919 + b * 104729 + 13, 0x9e3779b1)
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 24
}

/** Ground in sixteen variations, so that no pattern shows. */
function ground(paint: (g: Graphics, luck: (n: number) => number) => void): Look {
  const pieces = Array.from({ length: 16 }, (_, i) => sprite(TILE, TILE, (g) => paint(g, (n) => noise(i, n))))
  return (_, column, row) => pieces[noise(column, row) % pieces.length]
}

function paintGrass(g: Graphics, luck: (n: number) => number): void {
  g.fill(rect(0, 0, TILE, TILE), '#5c7f5e')
  for (let i = 0; i < 3; i++) g.fill(rect(luck(i) % 13, luck(i + 9) % 15, 3, 1), '#527458')
  const [x, y] = [luck(20) % 11, luck(21) % 12]
  if (luck(22) < 130) for (const i of [0, 2, 4]) g.fill(rect(x + i, y + (i === 2 ? 0 : 1), 1, 2), '#739666')
  else if (luck(22) > 235) g.fill(rect(x, y, 2, 2), '#c8c8e0')
}

export const grass = ground(paintGrass)

export const paving = ground((g, luck) => {
  paintGrass(g, luck)
  for (let i = 0; i < 4; i++) {
    if (luck(i + 30) < 28) continue
    const [x, y] = [(i % 2) * 8, (i >> 1) * 8]
    g.fill(rect(x, y + 1, 7, 6), ['#8a8890', '#807f8a', '#918d92'][luck(i + 40) % 3])
    g.fill(rect(x + 1, y, 5, 1), '#9c999e')
    g.fill(rect(x + 1, y + 7, 6, 1), '#556260')
  }
})

function paintWall(g: Graphics, [left, up, right, down]: boolean[]): void {
  const face = down ? 0 : 9
  g.fill(rect(0, 0, TILE, TILE), '#9490b4')
  for (const [x, y] of [
    [2, 3],
    [9, 5],
    [5, 11],
    [11, 13],
  ])
    g.fill(rect(x, y, 4, 1), '#827ea4')
  if (!up) g.fill(rect(0, 1, TILE, 1), '#bcb8d6')
  g.fill(rect(0, TILE - face, TILE, face), '#35304f')
  if (face)
    for (const x of [-4, 4, 12]) {
      g.fill(rect(x, 8, 7, 3), '#625d88')
      g.fill(rect(x + 4, 12, 7, 3), '#55517a')
    }
  if (!up) g.fill(rect(0, 0, TILE, 1), INK)
  if (!down) g.fill(rect(0, TILE - 1, TILE, 1), INK)
  if (!left) g.fill(rect(0, 0, 1, TILE), INK)
  if (!right) g.fill(rect(TILE - 1, 0, 1, TILE), INK)
}

const SIDES = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
]
const WALLS: Sprite[] = Array.from({ length: 16 }, (_, joins) =>
  sprite(TILE, TILE, (g) =>
    paintWall(
      g,
      SIDES.map((_, side) => !!(joins & (1 << side))),
    ),
  ),
)

/** A wall runs on into those beside it, and shows its bricks where the ground lies below. */
export const wall: Look = (layer, column, row) =>
  WALLS[
    SIDES.reduce(
      (joins, [x, y], side) => joins + (layer.tile(column + x, row + y)?.type === '#' ? 1 << side : 0),
      0,
    )
  ]

export const [TREE] = standing(`
  ..........gT..........
  .........ggTT.........
  ........ggTTTt........
  .......ggTTTTtt.......
  ......gTgTTTTttt......
  .....gTTTTtTTtttt.....
  .......tTtttTttt......
  ......ggtttttttt......
  .....ggTTgTTTTttt.....
  ....ggTTTTTTTTtttt....
  ...gTTgTTTTTtTTtttt...
  ..gTTTTTtTTTttTttttt..
  ....tTTtttTtttttttt...
  .....gtttttttttttt....
  ....ggTTgTTTTTTtttt...
  ...ggTTTTTTTgTTTtttt..
  ..ggTgTTTTTTTTTTttttt.
  .gTTTTTTTtTTTTtTTttttt
  gTTTtTTTtttTTtttTttttt
  .tTtttTtttttttttttttt.
  ...tt.tttnnnnttt.tt...
  .........Nnnn.........
  .........NNnn.........
  ........NNNnnn........`)

export const GRAVES = standing(`
  ..AAAA.. ...Aa... ........
  .AAAAAa. ...Aa... ........
  AADDDDAa AAAAAAaa .AAA....
  AAAAAAAa aaaAaaaa AAAAA.a.
  AADDDAAa ...Aa... AADAAAAa
  AAAAAAAa ...Aa... AAADAAAa
  gAAAAAaa ...Aag.. AADAAgaa
  TgTaaagT .TgAaTT. TaaagTTT`)

export const [LAMP_POST] = standing(`
  ...D...
  ..DDd..
  .DDDdd.
  DDDDddd
  .yYYYy.
  .yYYYy.
  .OyYyO.
  .DDDdd.
  ..Ddd..
  ...D...
  ...D...
  ...D...
  ...D...
  ...D...
  ...D...
  ..DDd..
  ..DDd..
  .DDDdd.`)
