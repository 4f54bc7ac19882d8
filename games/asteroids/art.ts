import { forEachCopy, type Graphics, polygon, type Shape } from 'tickwright'
import { type Ship, SIZE } from './flight.ts'

/** How far a line or a flame reaches beyond the shape that it belongs to. */
const MARGIN = 18
const FLAME = polygon(0, 0, [
  { x: 0, y: 0 },
  { x: -2, y: -4.5 },
  { x: -17, y: 0 },
  { x: -2, y: 4.5 },
])

/** Paints a shape and, while it crosses an edge, paints it on the other side too. */
export function drawWrapped(shape: Shape, g: Graphics, paint: () => void): void {
  forEachCopy(
    shape,
    SIZE,
    (dx, dy) => {
      g.push()
      g.translate(dx, dy)
      paint()
      g.pop()
    },
    MARGIN,
  )
}

export function drawShip(ship: Ship, g: Graphics): void {
  drawWrapped(ship, g, () => g.stroke(ship, 'white', 2))
}

export function drawFlame(ship: Ship, g: Graphics): void {
  if (!ship.thrusting) return
  drawWrapped(ship, g, () => {
    g.push(ship)
    g.translate(-9, 0)
    g.scale(1 + 0.25 * Math.sin(g.time * 70), 1)
    g.fill(FLAME, '#ff8a2b')
    g.scale(0.55)
    g.fill(FLAME, '#fff1a8')
    g.pop()
  })
}
