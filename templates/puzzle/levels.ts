// The puzzles, in the order in which they are played.
import { type Circle, circle, type Point, type Rect, rect } from 'tickwright'

export type Kind = 'orange' | 'stone' | 'crate' | 'plank' | 'weight'
/** A shape, what it is, and the points from which it hangs. */
export type Piece = (Rect | Circle) & { kind: Kind; ropes?: Point[] }

interface Level {
  hint: string
  pieces: Piece[]
  /** The middle of the basket's top. */
  basket: Point
  /** Where to press, and at which tick of the level. The tests play it, so no puzzle ships unsolvable. */
  solution: (Point & { tick: number })[]
}

const orange = (x: number, y: number, ...ropes: Point[]): Piece => ({
  ...circle(x, y, 13),
  kind: 'orange',
  ropes,
})
const weight = (x: number, y: number, ...ropes: Point[]): Piece => ({
  ...circle(x, y, 18),
  kind: 'weight',
  ropes,
})
const crate = (x: number, y: number): Piece => ({ ...rect(x, y, 36, 36), kind: 'crate' })
const plank = (x: number, y: number, w: number): Piece => ({ ...rect(x, y, w, 10), kind: 'plank' })
const stone = (x: number, y: number, w: number, h: number, angle = 0): Piece => ({
  ...rect(x, y, w, h),
  angle,
  kind: 'stone',
})

export const LEVELS: Level[] = [
  {
    hint: 'Press a crate to break it',
    pieces: [stone(50, 160, 230, 16, 0.2), orange(130, 139), { ...crate(145, 123), angle: 0.2 }],
    basket: { x: 365, y: 260 },
    solution: [{ x: 163, y: 141, tick: 30 }],
  },
  {
    hint: 'Which leg?',
    pieces: [
      stone(130, 200, 190, 140),
      crate(150, 164),
      crate(264, 164),
      plank(145, 154, 160),
      orange(225, 141),
    ],
    basket: { x: 385, y: 260 },
    solution: [{ x: 282, y: 182, tick: 30 }],
  },
  {
    hint: 'Press a rope to cut it. Mind the swing',
    pieces: [orange(130, 140, { x: 70, y: 70 }, { x: 230, y: 70 }), stone(416, 130, 16, 210)],
    basket: { x: 372, y: 260 },
    solution: [
      { x: 100, y: 105, tick: 30 },
      { x: 240, y: 100, tick: 78 },
    ],
  },
  {
    hint: 'Build the bridge first',
    pieces: [
      stone(120, 210, 100, 130),
      stone(300, 220, 60, 120),
      stone(210, 220, 24, 120),
      orange(165, 197),
      weight(52, 130, { x: 24, y: 70 }, { x: 150, y: 70 }),
      { ...plank(224, 130, 110), ropes: [{ x: 279, y: 70 }] },
    ],
    basket: { x: 425, y: 260 },
    solution: [
      { x: 279, y: 100, tick: 30 },
      { x: 36, y: 95, tick: 120 },
    ],
  },
  {
    hint: 'What goes down sends something up',
    pieces: [
      stone(100, 290, 210, 50),
      stone(130, 254, 20, 40),
      stone(214, 254, 12, 40),
      crate(272, 254),
      plank(130, 244, 180),
      orange(148, 231),
      weight(292, 100, { x: 292, y: 52 }),
    ],
    basket: { x: 356, y: 250 },
    solution: [
      { x: 290, y: 272, tick: 30 },
      { x: 292, y: 66, tick: 90 },
    ],
  },
]
