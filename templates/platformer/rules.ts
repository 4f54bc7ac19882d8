// What happens in a tick. Nothing here draws, and all that changes is in the state.
import type { Circle, Context, Point, Rect } from 'tickwright'
import { approach, center, circle, moveAndSlide, movePlatform, overlaps, rect, sin } from 'tickwright'
import { type Camera, createCamera, follow } from 'tickwright/fx'
import { type TileChanges, tileChanges } from 'tickwright/tiles'
import type { effects } from './effects.ts'
import { LEVELS } from './levels.ts'

export const SIZE = [480, 270] as const
// Pixels a tick, and pixels a tick gained in a tick. There are 60 ticks in a second.
const RUN = 2.2
const JUMP = 5.6
const SPRING = 8.4
const GRAVITY = 0.28
/** A jump still works this many ticks after running off an edge. */
export const GRACE = 6

export const controls = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  drop: ['ArrowDown', 'KeyS'],
  jump: ['Space', 'ArrowUp', 'PadA'],
} as const
export const options = { level: Object.keys(LEVELS) as (keyof typeof LEVELS)[] }

export type Tick = Context<{ controls: typeof controls; effects: typeof effects; options: typeof options }>

export interface State {
  hero: Rect & { velocity: Point; grace: number; left: boolean }
  ferry?: Rect & { oneWay: boolean }
  camera: Camera
  /** The coins that are gone from the map. */
  changes: TileChanges
  coins: number
  won: boolean
}

const standingAt = ({ x, y }: Point): Rect => rect(x - 7, y - 9, 14, 18)

/** A bee's place follows from the time alone, so it needs no state. */
export const beeAt = ({ x, y }: Point, tick: number): Circle => circle(x, y + 30 * sin(tick / 35 + x), 5)

export function init({ options }: Pick<Tick, 'options'>): State {
  const { map, starts, ferry } = LEVELS[options.level]
  return {
    hero: { ...standingAt(starts[0]), velocity: { x: 0, y: 0 }, grace: 0, left: false },
    ...(ferry && { ferry: { ...rect(ferry.x, ferry.y, 36, 5), oneWay: true } }),
    camera: createCamera(SIZE, { at: starts[0], bounds: map.bounds }),
    changes: tileChanges(),
    coins: 0,
    won: false,
  }
}

function runAndJump({ hero, ferry }: State, { input, options, emit }: Tick): void {
  const { velocity } = hero
  velocity.x = approach(velocity.x, input.axis('left', 'right') * RUN, 0.3)
  velocity.y = Math.min(velocity.y + GRAVITY, 7)
  if (input.pressed('jump') && hero.grace) {
    velocity.y = -JUMP
    hero.grace = 0
    emit('jump')
  }
  // Letting go early makes a low jump.
  if (input.released('jump') && velocity.y < 0) velocity.y /= 2
  const solids = [LEVELS[options.level].map, ferry ?? []]
  const { onGround } = moveAndSlide(hero, velocity, solids, { walk: true, drop: input.down('drop') })
  hero.grace = onGround ? GRACE : Math.max(0, hero.grace - 1)
  if (velocity.x) hero.left = velocity.x < 0
}

export function update(state: State, context: Tick): void {
  const { hero, ferry } = state
  const { options, tick, emit } = context
  const { map, starts, bees } = LEVELS[options.level]
  if (ferry) movePlatform(ferry, tick % 360 < 180 ? { x: 0.7, y: -0.2 } : { x: -0.7, y: 0.2 }, hero, map)
  runAndJump(state, context)

  const tiles = map.with(state.changes).layer()
  const cell = tiles.cellAt(center(hero))
  const type = tiles.tile(cell.column, cell.row)?.type
  if (type === 'o') {
    tiles.set(cell.column, cell.row, 0)
    state.coins++
    emit('coin', cell)
  }
  if (type === 'M' && hero.velocity.y >= 0) {
    hero.velocity.y = -SPRING
    hero.grace = 0
    emit('spring')
  }
  if (type === 'F') {
    state.won = true
    emit('flag')
  }
  const stung = bees.some((bee) => overlaps(hero, beeAt(bee, tick)))
  if (type === '^' || stung || hero.y > map.bounds.h + 60) {
    emit('fall', center(hero))
    Object.assign(hero, standingAt(starts.findLast((start) => start.x < hero.x) ?? starts[0]))
  }
  follow(state.camera, hero, { ease: 0.15, deadZone: [40, 60] })
}
