// A crowd that only moves through the map and slides along its walls. Steering it is timed on neither side.
import { circle, createRandom, distance, moveAndSlide, type Point, polar, TAU } from 'tickwright'
import { flowField } from 'tickwright/tiles'
import { KINDS } from '../../games/coins/horde/night/crowd.ts'
import { MAP, MIDDLE, WALLS } from '../../games/coins/horde/night/map.ts'
import { type Start, scatter } from './crowd.ts'
import { countInWalls } from './page.ts'
import { arcadeCrowd, RATE } from './phaser.ts'

/** Chasers are led round the walls. Wanderers walk blindly into them, and push on until they turn. */
export type Course = 'chasing' | 'wandering'

/** What a side's ticks took, and how its crowd stands after them. */
export interface Moved {
  times: number[]
  inWalls: number
  /** The bodies' mean distance from where they started. */
  gone: number
}

interface Walkers {
  places: Point[]
  velocities: Point[]
  /** The ticks in the velocities' unit of time. */
  ticks: number
  step(): void
}

const WARM_UP = 100
const TICKS = 300
/** A wanderer keeps its heading for this many ticks. */
const LEG = 120

const SIDES = {
  ours(starts: Start[]): Walkers {
    const places = starts.map(({ x, y, kind }) => circle(x, y, KINDS[kind].r))
    const velocities = starts.map(() => ({ x: 0, y: 0 }))
    const step = (): void => {
      for (let i = 0; i < places.length; i++) moveAndSlide(places[i], velocities[i], WALLS)
    }
    return { places, velocities, ticks: 1, step }
  },
  // Against tiles, Phaser takes every body as a box.
  async phaser(starts: Start[]): Promise<Walkers> {
    const { bodies, step } = await arcadeCrowd(starts, false, false)
    const places = bodies.map((body) => body.center)
    return { places, velocities: bodies.map((body) => body.velocity), ticks: RATE, step }
  },
}

export async function walk(side: keyof typeof SIDES, course: Course, count: number): Promise<Moved> {
  const starts = scatter(count)
  const { places, velocities, ticks, step } = await SIDES[side](starts)
  const field = flowField(MAP, MIDDLE)
  const random = createRandom(2)
  const headings: Point[] = []
  const times = Array.from({ length: WARM_UP + TICKS }, (_, tick) => {
    starts.forEach(({ kind }, i) => {
      if (course === 'chasing') headings[i] = field.direction(places[i])
      else if (!tick || (tick + i) % LEG === 0) headings[i] = polar(random.float(0, TAU))
      velocities[i].x = headings[i].x * KINDS[kind].speed * ticks
      velocities[i].y = headings[i].y * KINDS[kind].speed * ticks
    })
    const start = performance.now()
    step()
    return performance.now() - start
  })
  const gone = places.reduce((sum, place, i) => sum + distance(place, starts[i]), 0) / count
  return { times: times.slice(WARM_UP), inWalls: countInWalls(places), gone }
}
