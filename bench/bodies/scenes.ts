// The scenes that every rigid-body engine is given. Lengths are in boxes, times in seconds, and y is down.
import { createRandom, distance, type Point, polar, rotated, TAU } from 'tickwright'
import { type Hinge, type Pose, type Scene, type Thing, USUAL_GRAVITY } from './world.ts'

/** A scene, and how to tell that it was simulated. */
export interface Trial extends Scene {
  /** What has gone wrong if the bodies are at these places, in a few words. */
  fault(poses: readonly Pose[]): string | undefined
}

const box = (x: number, y: number, w: number, h: number): Thing => ({ shape: 'box', x, y, w, h })

/** Its top is at 0, and it reaches 20 boxes past each side of what it bears. */
const floor = (width: number): Thing => box(0, 2, width + 40, 4)

const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b))

/** Rows of boxes that rest on each other, each row one shorter. The top is left off where the boxes run out. */
export function pyramid(count: number): Trial {
  const base = Math.ceil((Math.sqrt(8 * count + 1) - 1) / 2)
  const bodies: Thing[] = []
  for (let row = 0; row < base; row++)
    for (let i = 0; i < base - row && bodies.length < count; i++)
      bodies.push(box(i - (base - row - 1) / 2, -row - 0.5, 1, 1))
  return {
    gravity: USUAL_GRAVITY,
    walls: [floor(base)],
    bodies,
    hinges: [],
    fault(poses) {
      const moved = most(poses.map((pose, i) => distance(pose, bodies[i])))
      // Every engine lets each row sink a little into the one below.
      return moved < Math.max(1, base / 20) ? undefined : `gave way by ${moved.toFixed(1)} boxes`
    },
  }
}

/** Boxes, circles and a fifth of polygons, which fall into a bin and lie about four times as wide as deep. */
export function pile(count: number): Trial {
  const random = createRandom(1)
  const columns = Math.ceil(Math.sqrt(count * 3))
  const width = columns + 0.5
  const height = Math.ceil(count / columns) + 4
  const bodies = Array.from({ length: count }, (_, i): Thing => {
    const row = Math.floor(i / columns)
    const x = (i % columns) + (row % 2) / 2 + 0.5 - width / 2
    const y = -row - 0.5
    const size = random.float(0.7, 0.98)
    const kind = random.float()
    if (kind < 0.4) return box(x, y, size, random.float(0.7, 0.98))
    if (kind < 0.8) return { shape: 'circle', x, y, r: size / 2 }
    const sides = random.int(5, 8)
    const points = Array.from({ length: sides }, (_, side) => polar((side / sides) * TAU, size / 2))
    return { shape: 'polygon', x, y, points }
  })
  const level = (places: readonly Point[]): number => -places.reduce((sum, { y }) => sum + y, 0)
  return {
    gravity: USUAL_GRAVITY,
    walls: [floor(width), ...[-1, 1].map((side) => box(side * (width / 2 + 2), -height / 2, 4, height))],
    bodies,
    hinges: [],
    fault(poses) {
      const lost = poses.filter(({ x, y }) => !(Math.abs(x) < width / 2 && y < 0 && y > -height)).length
      if (lost) return `lost ${lost} from the bin`
      // With no gaps at all, the shapes would fill 0.6 of the height from which they start.
      const share = level(poses) / level(bodies)
      if (share < 0.6) return `squashed to ${share.toFixed(2)} of its height`
      return share < 0.95 ? undefined : 'did not fall'
    },
  }
}

/** A swinging net of circles, each hinged to its four neighbours, which hangs by its top row. */
export function jointGrid(count: number): Trial {
  const columns = Math.ceil(Math.sqrt(count * 2.5))
  const bodies: Thing[] = []
  const hinges: Hinge[] = []
  for (let b = 0; b < count; b++) {
    const [x, y] = [b % columns, Math.floor(b / columns)]
    bodies.push({ shape: 'circle', x, y, r: 0.4, velocity: { x: y / 4, y: 0 } })
    hinges.push({ a: y ? b - columns : undefined, b, x, y: y - 0.5 })
    if (x) hinges.push({ a: b - 1, b, x: x - 0.5, y })
  }
  return {
    gravity: USUAL_GRAVITY,
    walls: [],
    bodies,
    hinges,
    fault(poses) {
      const pinOn = (i: number, pin: Point): Point => {
        const arm = rotated({ x: pin.x - bodies[i].x, y: pin.y - bodies[i].y }, poses[i].angle)
        return { x: poses[i].x + arm.x, y: poses[i].y + arm.y }
      }
      const gap = most(
        hinges.map((pin) => distance(pin.a === undefined ? pin : pinOn(pin.a, pin), pinOn(pin.b, pin))),
      )
      return gap < 0.25 ? undefined : `joints opened by ${gap.toFixed(1)} boxes`
    },
  }
}
