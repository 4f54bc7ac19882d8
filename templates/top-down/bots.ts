// A bot turns the state into input. The tests use it, and so does `npx tickwright tournament`.
import { type Bot, distance, nearest } from 'tickwright'
import { flowField } from 'tickwright/tiles'
import { ROOMS } from './rooms.ts'
import type { State } from './rules.ts'

/** Fights what is near, and otherwise fetches the gems and the key. */
const knight: Bot<State> = ({ room, hero, monsters, gems, key, stairs }) => {
  const foe = nearest(hero, monsters, 30)
  const { x, y } = flowField(ROOMS[room], foe ?? (gems.length ? gems : (key ?? stairs))).direction(hero)
  // Near a foe, it only turns to face it.
  const push = (part: number): number => Math.max(part, 0) * (foe ? 0.3 : 1)
  return {
    analog: { left: push(-x), right: push(x), up: push(-y), down: push(y) },
    presses: foe && distance(hero, foe) < 26 ? ['sword'] : [],
  }
}

export const bots = { knight }
