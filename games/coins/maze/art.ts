// The maze's tiles, drawn in code. Tiled shows tiles.png in their place.
import { circle, type Graphics, polygon, rect, type Sprite, sprite } from 'tickwright'
import type { Look } from 'tickwright/tiles'

export const TILE = 24

/** A level's colours. */
export interface Theme {
  floor: string
  seam: string
  wall: string
  edge: string
}

const EDGE = 2.5
const BOLT = [2, -8, -5, 2, -1, 2, -2, 8, 5, -2, 1, -2]
const CRACK = [3, 0, 9, 8, 6, 13, 13, 17, 11, 24]

function pairs(numbers: number[]): { x: number; y: number }[] {
  return numbers.flatMap((x, i) => (i % 2 ? [] : [{ x, y: numbers[i + 1] }]))
}

function tile(paint: (g: Graphics) => void): Sprite {
  return sprite(TILE, TILE, paint)
}

function coin(size: number, face: string, edge: string): Sprite {
  return tile((g) => {
    const corner = (TILE - size) / 2
    g.fill(rect(corner, corner, size, size), edge, 1)
    g.fill(rect(corner + 1.5, corner + 1.5, size - 3, size - 3), face)
  })
}

/** A wall has a bright edge where it faces the open, and runs on without one into the walls beside it. */
function wall({ wall, edge }: Theme): Look {
  const pieces = Array.from({ length: 16 }, (_, joins) =>
    tile((g) => {
      const [left, top, right, bottom] = [1, 2, 4, 8].map((bit) => (joins & bit ? TILE : 0))
      const block = rect(-left, -top, TILE + left + right, TILE + top + bottom)
      g.fill(block, edge, 7)
      g.fill(rect(block.x + EDGE, block.y + EDGE, block.w - EDGE * 2, block.h - EDGE * 2), wall, 5)
    }),
  )
  return (layer, column, row) => {
    const joins = (dx: number, dy: number): number => {
      const type = layer.tile(column + dx, row + dy)?.type
      return type === 'wall' || type === 'wedge' ? 1 : 0
    }
    return pieces[joins(-1, 0) + joins(0, -1) * 2 + joins(1, 0) * 4 + joins(0, 1) * 8]
  }
}

/** The look of each type of tile. */
export function looksOf(theme: Theme): Record<string, Look> {
  return {
    floor: tile((g) => {
      g.fill(rect(0, 0, TILE, TILE), theme.floor)
      g.fill(rect(0, 0, TILE, 1), theme.seam)
      g.fill(rect(0, 0, 1, TILE), theme.seam)
    }),
    wall: wall(theme),
    wedge: tile((g) => {
      const slope = (side: number): ReturnType<typeof polygon> =>
        polygon(0, 0, pairs([0, 0, side, 0, 0, side]))
      g.fill(slope(TILE), theme.edge)
      g.fill(slope(TILE - EDGE * Math.SQRT2), theme.wall)
    }),
    cracked: tile((g) => {
      g.fill(rect(1, 1, TILE - 2, TILE - 2), '#8a4a4f', 3)
      const crack = pairs(CRACK)
      for (let i = 1; i < crack.length; i++) g.line(crack[i - 1], crack[i], '#2b1620', 2)
      g.line(crack[1], { x: 22, y: 5 }, '#2b1620', 1.5)
      g.line(crack[3], { x: 21, y: 14 }, '#2b1620', 1.5)
    }),
    bronze: coin(9, '#b9722f', '#e5a565'),
    silver: coin(15, '#c3ccd9', '#f4f7fb'),
    gold: coin(19, '#ffcf33', '#fff3b8'),
    red: tile((g) => {
      g.fill(circle(12, 12, 11.5), 'white')
      g.fill(circle(12, 12, 10), '#e02f44')
      g.fill(polygon(12, 12, pairs(BOLT)), 'white')
    }),
  }
}
