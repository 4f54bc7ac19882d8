// Random shapes, and slow, plain answers about them that share no code with the engine.
import fc from 'fast-check'
import { circle, createRandom, type Point, polar, polygon, type Random, rect, type Shape } from 'tickwright'

/** Runs `check` with a fresh generator for each of `runs` seeds. */
export function forSeeds(runs: number, check: (random: Random) => void): void {
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => check(createRandom(seed))),
    { numRuns: runs },
  )
}

/** Points from a flat list of coordinates. */
export function points(...flat: number[]): Point[] {
  return flat.flatMap((x, i) => (i % 2 ? [] : [{ x, y: flat[i + 1] }]))
}

/** A cup that opens upward: 30 wide and high, with walls and a bottom of 10. */
export const CUP = points(0, 0, 10, 0, 10, 20, 20, 20, 20, 0, 30, 0, 30, 30, 0, 30)

const FIGURES = [
  points(0, 0, 4, 0, 0, 3),
  points(0, 0, 2, 0, 4, 0, 4, 4, 0, 4, 0, 0),
  points(2, 0, 4, 2, 2, 4, 0, 2),
  points(0, 0, 4, 0, 4, 1, 1, 1, 1, 4, 0, 4),
  points(4, 0, -3, -2, -2, 0, -3, 2),
  points(0, 0, 1, 3, 2, 0, 3, 3, 4, 0, 4, 5, 0, 5),
  points(0, 0, 5, 0, 5, 5, 0, 5, 0, 2, 3, 2, 3, 3, 1, 3, 1, 4, 4, 4, 4, 1, 0, 1),
  CUP.map(({ x, y }) => ({ x: x / 5, y: y / 5 })),
]

/** A shape on small whole numbers, so that it often touches another exactly. */
export function gridShape(random: Random, field = 6): Shape {
  const [x, y] = [random.int(0, field), random.int(0, field)]
  const kind = random.int(0, 3)
  if (kind === 0) return circle(x, y, random.int(1, 5))
  if (kind === 1) return rect(x, y, random.int(1, 5), random.int(1, 5))
  const figure = random.pick(FIGURES)
  return polygon(x, y, random.chance(0.5) ? figure : figure.toReversed())
}

/** A shape of any kind and angle, up to about `size` across. */
export function freeShape(random: Random, field = 6, size = 8): Shape {
  const [x, y, angle] = [random.float(0, field), random.float(0, field), random.float(-7, 7)]
  const side = (): number => random.float(size / 20, size)
  const kind = random.int(0, 4)
  if (kind === 0) return circle(x, y, side() / 2)
  if (kind === 1) return rect(x, y, side(), side())
  if (kind === 2) return { ...rect(x, y, side(), side()), angle }
  const count = random.int(4, 9)
  const star = Array.from({ length: count }, (_, i) => {
    const [turn, far] = [((i + random.float(0, 0.8)) / count) * 2 * Math.PI, side() / 2]
    return polar(turn, far)
  })
  const ring =
    kind === 3 ? star : random.pick(FIGURES).map((p) => ({ x: (p.x * size) / 7, y: (p.y * size) / 7 }))
  return { ...polygon(x, y, random.chance(0.5) ? ring : ring.toReversed()), angle }
}

/** Two shapes of one of the two families. */
export function somePair(random: Random): [Shape, Shape] {
  const make = random.pick([gridShape, freeShape])
  return [make(random), make(random)]
}

/** A copy of `shape`, moved by `times` the vector `by`. */
export function moved<S extends Point>(shape: S, by: Point, times = 1): S {
  return { ...shape, x: shape.x + by.x * times, y: shape.y + by.y * times }
}

/** The corners of a shape in the world; a circle's centre. */
export function cornersOf(shape: Shape): Point[] {
  if (shape.shape === 'circle') return [shape]
  const [w, h] = shape.shape === 'rect' ? [shape.w / 2, shape.h / 2] : [0, 0]
  const local = shape.shape === 'rect' ? points(-w, -h, w, -h, w, h, -w, h) : shape.points
  const [c, s] = [Math.cos(shape.angle ?? 0), Math.sin(shape.angle ?? 0)]
  return local.map(({ x, y }) => ({ x: shape.x + w + x * c - y * s, y: shape.y + h + x * s + y * c }))
}

function edgesOf(shape: Shape): [Point, Point][] {
  return cornersOf(shape).map((from, i, all) => [from, all[(i + 1) % all.length]])
}

/** The heights at which the rim crosses the upright line at `x`, from the top. */
function crossings(shape: Shape, x: number): number[] {
  return edgesOf(shape)
    .filter(([a, b]) => a.x > x !== b.x > x)
    .map(([a, b]) => a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x))
    .sort((a, b) => a - b)
}

/** The distance from `point` to the rim of `shape`: negative inside. */
export function signedDistance(shape: Shape, { x, y }: Point): number {
  if (shape.shape === 'circle') return Math.hypot(x - shape.x, y - shape.y) - shape.r
  const distances = edgesOf(shape).map(([a, b]) => {
    const [ex, ey] = [b.x - a.x, b.y - a.y]
    const t = Math.max(0, Math.min(1, ((x - a.x) * ex + (y - a.y) * ey) / (ex * ex + ey * ey) || 0))
    return Math.hypot(a.x + ex * t - x, a.y + ey * t - y)
  })
  return Math.min(...distances) * (crossings(shape, x).filter((at) => at < y).length % 2 ? -1 : 1)
}

/** Whether two shapes share area: between corners and crossings, one upright line speaks for a whole strip. */
export function sharesArea(a: Shape, b: Shape): boolean {
  if (a.shape === 'circle') return signedDistance(b, a) < a.r - 1e-10
  if (b.shape === 'circle') return sharesArea(b, a)
  const xs = [...cornersOf(a), ...cornersOf(b)].map(({ x }) => x)
  for (const [p, q] of edgesOf(a))
    for (const [r, s] of edgesOf(b)) {
      const t =
        ((r.x - p.x) * (s.y - r.y) - (r.y - p.y) * (s.x - r.x)) /
        ((q.x - p.x) * (s.y - r.y) - (q.y - p.y) * (s.x - r.x))
      if (t > 0 && t < 1) xs.push(p.x + (q.x - p.x) * t)
    }
  xs.sort((one, other) => one - other)
  return xs.some((x, i) => {
    if (!(xs[i + 1] - x > 1e-10)) return false
    const [one, other] = [a, b].map((shape) => crossings(shape, (x + xs[i + 1]) / 2))
    for (let j = 0; j < one.length; j += 2)
      for (let k = 0; k < other.length; k += 2)
        if (Math.min(one[j + 1], other[k + 1]) - Math.max(one[j], other[k]) > 1e-10) return true
    return false
  })
}
