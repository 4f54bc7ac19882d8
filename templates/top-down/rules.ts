// What happens in a tick. Nothing here draws, and all that changes is in the state.
import {
  angleTo,
  approach,
  atan2,
  type Circle,
  type Context,
  circle,
  forEachPair,
  length,
  limit,
  move,
  moveAndSlide,
  overlaps,
  type Point,
  polar,
  raycast,
  remove,
  separate,
  updateEach,
} from 'tickwright'
import { flowField } from 'tickwright/tiles'
import type { effects } from './effects.ts'
import { ROOMS } from './rooms.ts'

export const SIZE = [320, 176] as const
export const HEARTS = 5
/** Pixels a tick. There are 60 ticks in a second. */
const WALK = 1.3
/** The ticks that a swing takes, and that a hit flashes for. */
export const SWING = 14
const HURT = 24
/** A monster wakes when the way to the hero is shorter than `sight` tiles. */
const MONSTERS = {
  slime: { mark: 's', speed: 0.5, health: 3, sight: 7, points: 20 },
  bat: { mark: 'b', speed: 1, health: 1, sight: 9, points: 30 },
}

export const controls = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  sword: ['Space'],
} as const

type Tick = Context<{ controls: typeof controls; effects: typeof effects }>
type Kind = keyof typeof MONSTERS
/** `hurt` counts down after a hit, while `knock` throws the walker back. */
export type Walker = Circle & { facing: number; hurt: number; knock: number }

interface Room {
  room: number
  hero: Walker & { swing: number; walking: boolean }
  monsters: (Walker & { kind: Kind; health: number })[]
  gems: Circle[]
  /** The stairs open once it is taken. */
  key: Circle | undefined
  stairs: Circle
}
export type State = Room & { hearts: number; score: number; won: boolean }

function enter(room: number): Room {
  const find = (mark: string): Circle[] =>
    ROOMS[room]
      .layer()
      .find(mark)
      .map(({ x, y }) => circle(x, y, 6))
  const walkers = (mark: string): Walker[] =>
    find(mark).map((at) => ({ ...at, facing: 0, hurt: 0, knock: 0 }))
  const monsters = (Object.keys(MONSTERS) as Kind[]).flatMap((kind) =>
    walkers(MONSTERS[kind].mark).map((walker) => ({ ...walker, kind, health: MONSTERS[kind].health })),
  )
  const hero = { ...walkers('P')[0], swing: 0, walking: false }
  return { room, hero, monsters, gems: find('*'), key: find('K')[0], stairs: find('X')[0] }
}

export const init = (): State => ({ ...enter(0), hearts: HEARTS, score: 0, won: false })

function walk({ room }: State, walker: Walker, way: Point, speed: number): void {
  if (length(way)) walker.facing = atan2(way.y, way.x)
  const velocity = move({ x: 0, y: 0 }, way, speed)
  walker.hurt = approach(walker.hurt, 0, 1)
  moveAndSlide(walker, move(velocity, polar(walker.knock, walker.hurt / 8)), ROOMS[room])
}

function hit(walker: Walker, from: Point): void {
  walker.hurt = HURT
  walker.knock = angleTo(from, walker)
}

function fight(state: State, { input, emit }: Tick): void {
  const { hero, monsters } = state
  hero.swing = approach(hero.swing, 0, 1)
  if (input.pressed('sword') && !hero.swing) {
    hero.swing = SWING
    emit('swing')
  }
  const blade = move(circle(hero.x, hero.y, 12), polar(hero.facing, 10))
  updateEach(monsters, (monster) => {
    if (monster.hurt) return
    if (hero.swing && overlaps(blade, monster) && !raycast(hero, monster, ROOMS[state.room])) {
      hit(monster, hero)
      emit('hit', monster)
      if (--monster.health) return
      remove(monsters, monster)
      state.score += MONSTERS[monster.kind].points
      emit('slay', { ...monster, text: MONSTERS[monster.kind].points })
    } else if (!hero.hurt && overlaps(hero, monster)) {
      hit(hero, monster)
      state.hearts--
      emit('hurt')
    }
  })
}

function collect(state: State, { emit }: Tick): void {
  const { hero, gems, key } = state
  const gem = gems.find((gem) => overlaps(hero, gem))
  if (gem) {
    remove(gems, gem)
    state.score += 10
    emit('gem', { ...gem, text: 10 })
  }
  if (key && overlaps(hero, key)) {
    state.key = undefined
    emit('key', key)
  }
  if (key || !overlaps(hero, state.stairs)) return
  emit('stairs')
  state.score += 10 * state.hearts
  if (state.room + 1 < ROOMS.length) Object.assign(state, enter(state.room + 1))
  else state.won = true
}

export function update(state: State, context: Tick): void {
  const { hero, monsters } = state
  const way = { x: context.input.axis('left', 'right'), y: context.input.axis('up', 'down') }
  hero.walking = length(way) > 0
  walk(state, hero, limit(way, 1), WALK)

  const toHero = flowField(ROOMS[state.room], hero)
  forEachPair(monsters, (a, b) => separate(a, b, 0.5))
  for (const monster of monsters) {
    const { speed, sight } = MONSTERS[monster.kind]
    walk(state, monster, toHero.direction(monster), toHero.steps(monster) < sight ? speed : 0)
  }
  fight(state, context)
  collect(state, context)
}
