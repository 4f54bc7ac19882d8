// What a lamp reaches, by casting rays past the corners of walls. As in the game, light stops at a wall's far side.
import { paint } from '../../drawing/atlas.ts'
import type { Kit } from '../kit.ts'
import { TILE } from './yard.ts'

const AMBIENT = 'rgb(50 48 112)'
const [POST_RADIUS, POST_COLOR] = [80, '224 136 56']
const TRUNK = 5
/** The turn by which a ray misses a corner. */
const HAIR = 1e-4

/** The x and y of two ends, clockwise round the wall. */
type Edge = [number, number, number, number]

/** The outlines of the walls, each straight stretch as one edge. */
function edgesOf(rows: string[]): Edge[] {
  const wall = (column: number, row: number): boolean => rows[row]?.[column] === '#'
  const edges: Edge[] = []
  for (const [x, y] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]) {
    const bare = (column: number, row: number): boolean => wall(column, row) && !wall(column + y, row - x)
    for (let row = 0; row < rows.length; row++)
      for (let column = 0; column < rows[row].length; column++) {
        if (!bare(column, row) || bare(column - x, row - y)) continue
        let length = 1
        while (bare(column + x * length, row + y * length)) length++
        const fromX = (column + (1 - x + y) / 2) * TILE
        const fromY = (row + (1 - x - y) / 2) * TILE
        edges.push([fromX, fromY, fromX + x * length * TILE, fromY + y * length * TILE])
      }
  }
  return edges
}

export class Shadows {
  readonly #edges: Edge[]
  readonly #trees: { x: number; y: number }[]

  constructor(rows: string[]) {
    this.#edges = edgesOf(rows)
    this.#trees = rows.flatMap((marks, row) =>
      [...marks].flatMap((mark, column) =>
        mark === 'T' ? [{ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE }] : [],
      ),
    )
  }

  /** The corners of what a lamp reaches, from its middle and in shares of its radius, as x and y in turn. */
  reach(x: number, y: number, r: number): number[] {
    const near = this.#near(x, y, r)
    const angles = [-3, -1, 1, 3].map((eighth) => (eighth * Math.PI) / 4)
    for (let i = 0; i < near.length; i += 4) {
      const from = Math.atan2(near[i + 1], near[i])
      const to = Math.atan2(near[i + 3], near[i + 2])
      angles.push(from - HAIR, from + HAIR, to - HAIR, to + HAIR)
    }
    const corners: number[] = []
    for (const angle of Float64Array.from(angles).sort()) {
      const cos = Math.cos(angle)
      const sin = Math.sin(angle)
      let length = 1 / Math.max(Math.abs(cos), Math.abs(sin))
      for (let i = 0; i < near.length; i += 4) {
        const before = near[i] * sin - near[i + 1] * cos
        const after = near[i + 3] * cos - near[i + 2] * sin
        if (before < 0 || after < 0) continue
        length = Math.min(length, (near[i] * near[i + 3] - near[i + 1] * near[i + 2]) / (before + after))
      }
      corners.push(cos * length, sin * length)
    }
    return corners
  }

  /** The edges that stop a lamp's light, in the units of `reach`. A tree is one edge, across the ray. */
  #near(x: number, y: number, r: number): number[] {
    const near: number[] = []
    for (const edge of this.#edges) {
      const ax = (edge[0] - x) / r
      const bx = (edge[2] - x) / r
      if (Math.min(ax, bx) > 1 || Math.max(ax, bx) < -1) continue
      const ay = (edge[1] - y) / r
      const by = (edge[3] - y) / r
      if (Math.min(ay, by) < 1 && Math.max(ay, by) > -1 && ax * by > ay * bx) near.push(ax, ay, bx, by)
    }
    for (const tree of this.#trees) {
      const dx = (tree.x - x) / r
      const dy = (tree.y - y) / r
      if (dx * dx + dy * dy > 1) continue
      const half = TRUNK / r / Math.sqrt(dx * dx + dy * dy)
      near.push(dx + dy * half, dy - dx * half, dx - dy * half, dy + dx * half)
    }
    return near
  }
}

/** Fills the current path with the light of a lamp of radius 1 at the origin. */
function shine(context: CanvasRenderingContext2D, color: string): void {
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, 1)
  for (let way = 0; way <= 1; way += 1 / 16) glow.addColorStop(way, `rgb(${color} / ${(1 - way ** 2) ** 2})`)
  context.fillStyle = glow
  context.fill()
}

/** The light of the hero's lamp, with nothing in its way. */
export function paintLamp(): HTMLCanvasElement {
  return paint({ width: 256, height: 256 }, (context) => {
    context.setTransform(128, 0, 0, 128, 128, 128)
    context.rect(-1, -1, 2, 2)
    shine(context, '255 202 118')
  })
}

/** The light that never changes, over the whole map: the moon's, and that of the lamp posts with their shadows. */
export function paintMoonlight({ rows, posts }: Kit, shadows: Shadows): HTMLCanvasElement {
  const size = { width: rows[0].length * TILE, height: rows.length * TILE }
  return paint(size, (context) => {
    context.fillStyle = AMBIENT
    context.fillRect(0, 0, size.width, size.height)
    context.globalCompositeOperation = 'lighter'
    for (const { x, y } of posts) {
      const corners = shadows.reach(x, y, POST_RADIUS)
      context.setTransform(POST_RADIUS, 0, 0, POST_RADIUS, x, y)
      context.beginPath()
      for (let i = 0; i < corners.length; i += 2) context.lineTo(corners[i], corners[i + 1])
      shine(context, POST_COLOR)
    }
  })
}
