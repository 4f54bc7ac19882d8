// The shapes that the collision cases share. A field's side is 40·√n, so its density is the same at any size.
import {
  circle,
  createRandom,
  type Point,
  polar,
  polygon,
  type Random,
  rect,
  type Shape,
  TAU,
} from 'tickwright'

type Maker = (random: Random, side: number, i: number) => Shape

/** A convex polygon of five to eight corners, turned by any angle. */
export function stone(random: Random, x: number, y: number): Shape {
  const count = random.int(5, 8)
  const radius = random.float(5, 12)
  const points = Array.from({ length: count }, (_, i) =>
    polar(((i + random.float(0, 0.6)) / count) * TAU, radius),
  )
  const made = polygon(x, y, points)
  made.angle = random.float(0, TAU)
  return made
}

export const SCENES = {
  uniform: (random, side) => circle(random.float(0, side), random.float(0, side), random.float(3, 10)),
  clustered: (random, side, i) =>
    circle(
      (i % 4) * side * 5 + random.float(0, side / 4),
      ((i >> 2) % 2) * side * 5 + random.float(0, side / 4),
      random.float(3, 10),
    ),
  'mixed sizes': (random, side, i) =>
    circle(
      random.float(0, side),
      random.float(0, side),
      i % 100 === 7 ? random.float(50, 300) : random.float(1, 6),
    ),
  'long thin boxes': (random, side) => {
    const [w, h] = random.shuffle([random.float(50, 150), random.float(1, 3)])
    return rect(random.float(0, side), random.float(0, side), w, h)
  },
  'one row': (random, side) => circle(random.float(0, (side * side) / 80), 0, random.float(3, 10)),
  polygons: (random, side) => stone(random, random.float(0, side), random.float(0, side)),
} satisfies Record<string, Maker>

/** `count` shapes from a fixed seed. */
export function populate(make: Maker, count: number, seed = 1): Shape[] {
  const random = createRandom(seed)
  return Array.from({ length: count }, (_, i) => make(random, 40 * Math.sqrt(count), i))
}

/** A function that moves every shape by up to a pixel, to and fro so that the scene keeps its character. */
export function createMover(shapes: Shape[], flat: boolean): () => void {
  const random = createRandom(2)
  const steps: Point[] = shapes.map(() => ({ x: random.float(-1, 1), y: flat ? 0 : random.float(-1, 1) }))
  let tick = 0
  return () => {
    const way = tick++ % 64 < 32 ? 1 : -1
    for (let i = 0; i < shapes.length; i++) {
      const shape = shapes[i]
      shape.x += steps[i].x * way
      shape.y += steps[i].y * way
      if (shape.shape === 'polygon') shape.angle! += steps[i].x / 50
    }
  }
}

/** Throws unless a peer's answers are ours. `slack` is the part that may differ, for 32-bit arithmetic. */
export function checkSame(
  name: string,
  ours: readonly unknown[],
  theirs: readonly unknown[],
  slack = 0,
): void {
  const known = new Set(ours)
  const shared = theirs.filter((answer) => known.has(answer)).length
  const differences = Math.abs(ours.length - shared) + theirs.length - shared
  if (ours.length === 0 || differences > Math.ceil(ours.length * slack))
    throw new Error(`${name} differs in ${differences} of ${ours.length} answers.`)
}
