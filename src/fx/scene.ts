import { fail, oneOf } from '../math/check.ts'

/** Which part of a game is being played, as plain data for the state. */
export interface Scenes<Name extends string = string> {
  /** The scene being played. */
  name: Name
  /** The ticks that it has run: 0 in its first. */
  ticks: number
  /** Every scene's name. */
  names: readonly Name[]
  /** The scenes that `pushScene` has put aside, the last on top. */
  under: { name: Name; ticks: number }[]
}

/** Scenes of these names, starting in the first: `scenes('title', 'play', 'won')`. */
export function scenes<const Name extends string>(...names: [Name, ...Name[]]): Scenes<Name> {
  return { name: names[0] ?? fail('scenes', 'at least one name', names), ticks: 0, names, under: [] }
}

/** Leaves the present scene for the start of another. */
export function goTo<Name extends string>(scenes: Scenes<Name>, name: NoInfer<Name>): void {
  oneOf('scene', name, scenes.names)
  scenes.name = name
  // Marks the change for a `runScene` in progress, which must not count its tick to the new scene.
  scenes.under = [...scenes.under]
  scenes.ticks = 0
}

/** Puts the present scene aside, as for a map or a shop, and starts another. */
export function pushScene<Name extends string>(scenes: Scenes<Name>, name: NoInfer<Name>): void {
  const aside = { name: scenes.name, ticks: scenes.ticks }
  goTo(scenes, name)
  scenes.under.push(aside)
}

/** Goes on with the scene that was last put aside. */
export function popScene(scenes: Scenes): void {
  const { name, ticks } = scenes.under.pop() ?? fail('popScene', 'a scene put aside by pushScene', undefined)
  goTo(scenes, name)
  scenes.ticks = ticks
}

/** Calls the present scene's function, and counts its tick. Call it once in `update`. */
export function runScene<Name extends string>(
  scenes: Scenes<Name>,
  updates: Record<NoInfer<Name>, (ticks: number) => void>,
): void {
  const { name, ticks, under } = scenes
  const depth = under.length
  if (typeof updates[name] !== 'function') fail(`scene ${name}`, 'a function', updates[name])
  updates[name](ticks)
  if (scenes.under === under && under.length === depth) scenes.ticks++
  else if (scenes.under.length > depth) scenes.under[depth].ticks++
}
