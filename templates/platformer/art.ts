// Every picture, painted in code. To use a file instead, put `image('hero.png')` in the game's `assets`.
import { circle, type Polygon, polygon, rect, type Sprite, sprite } from 'tickwright'

export const INK = '#262b4f'
export const RED = '#f0435a'

/** The part of a tile that lies under a line from the height `left` to the height `right`. */
export function slope(left: number, right: number): Polygon {
  return polygon(
    0,
    0,
    [left, right, 18, 18].map((y, i) => ({ x: i % 3 ? 18 : 0, y })),
  )
}

export function turf(left: number, right: number): Sprite {
  return sprite(18, 18, (g) => {
    g.fill(slope(left, right), '#69c84f')
    g.fill({ ...slope(left, right), y: 5 }, '#8a5a3b')
    if (left <= 0 && right <= 0) g.fill(rect(9, 12, 5, 3), '#784c31', 1.5)
  })
}

export const coin = [10, 7, 3, 7].map((w) =>
  sprite(18, 18, (g) => {
    g.fill(rect(9 - w / 2, 3, w, 12), '#ffc928', 5)
    g.stroke(rect(9 - w / 2, 3, w, 12), '#c97f10', 1, 5)
  }),
)
export const spikes = sprite(18, 18, (g) => {
  for (const x of [3, 9, 15])
    g.fill(
      polygon(x, 18, [
        { x: -3, y: 0 },
        { x: 0, y: -10 },
        { x: 3, y: 0 },
      ]),
      INK,
    )
})
export const mushroom = sprite(18, 18, (g) => {
  g.fill(rect(6, 10, 6, 8), '#fff4e0')
  g.fill(rect(0, 4, 18, 9), '#9a62d0', 4.5)
  for (const x of [5, 12]) g.fill(circle(x, 7.5, 1.6), 'white')
})
export const [flag, signpost] = [RED, '#d9a066'].map((color) =>
  sprite(18, 18, (g) => {
    g.fill(rect(2, 0, 2, 18), INK, 1)
    g.fill(rect(4, 1, 13, 8), color, 1)
  }),
)
export const bee = sprite(16, 15, (g) => {
  g.fill(circle(8, 4, 4), 'white')
  g.fill(rect(0, 5, 16, 10), '#ffb020', 5)
  for (const x of [7, 11]) g.fill(rect(x, 5, 2, 10), INK, 1)
  g.fill(circle(3.5, 9, 1.2), INK)
})
/** The hero, with legs together, half apart, apart, and half apart again. */
export const poses = [1.5, 3.5, 5.5, 3.5].map((step) =>
  sprite(14, 18, (g) => {
    for (const x of [7 - step, 7 + step]) g.line({ x: 7, y: 11 }, { x, y: 16.5 }, INK, 3)
    g.fill(rect(0, 0, 14, 13), RED, 4)
    g.fill(circle(10.5, 5, 2.8), 'white')
    g.fill(circle(11.5, 5, 1.4), INK)
  }),
)
