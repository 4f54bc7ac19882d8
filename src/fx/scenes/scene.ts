import { fail, oneOf } from '../../math/check.ts'
import { checkTransition, startTransition, stepTransition, type Transition, takeOver } from './transition.ts'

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
  /** The transition between two scenes, while one runs. `waiting` is the change that it has yet to make. */
  transition?: Transition & { from: Name; to: Name; waiting?: 'go' | 'push' | 'pop' }
}

/** Scenes of these names, starting in the first: `scenes('title', 'play', 'won')`. */
export function scenes<const Name extends string>(...names: [Name, ...Name[]]): Scenes<Name> {
  return { name: names[0] ?? fail('scenes', 'at least one name', names), ticks: 0, names, under: [] }
}

/** Changes to the scene `to`: at once, or when a transition reaches its swap. */
function change(scenes: Scenes, way: 'go' | 'push' | 'pop', to: string, transition?: Transition): void {
  const { name, ticks } = scenes
  const last = scenes.transition
  const busy = last?.waiting
  oneOf('scene', to, scenes.names)
  if (transition !== undefined) {
    checkTransition('scene transition', transition)
    if (busy) return
    // A copy, so that one constant can serve every change.
    scenes.transition = { ...transition, running: false, from: name, to, waiting: way }
    startTransition(scenes.transition, transition.at)
    if (last) takeOver(scenes.transition, last)
    return
  }
  if (busy) delete scenes.transition
  // Marks the change for a `runScene` in progress, which must not count its tick to the new scene.
  scenes.under = [...scenes.under]
  if (way === 'push') scenes.under.push({ name, ticks })
  scenes.name = to
  scenes.ticks = way === 'pop' ? scenes.under.pop()!.ticks : 0
}

/** Leaves the present scene for the start of another: at once, or by a transition. */
export function goTo<Name extends string>(
  scenes: Scenes<Name>,
  name: NoInfer<Name>,
  transition?: Transition,
): void {
  change(scenes, 'go', name, transition)
}

/** Puts the present scene aside, as for a map or a shop, and starts another. */
export function pushScene<Name extends string>(
  scenes: Scenes<Name>,
  name: NoInfer<Name>,
  transition?: Transition,
): void {
  change(scenes, 'push', name, transition)
}

/** Goes on with the scene that was last put aside. */
export function popScene(scenes: Scenes, transition?: Transition): void {
  const { name } = scenes.under.at(-1) ?? fail('popScene', 'a scene put aside by pushScene', undefined)
  change(scenes, 'pop', name, transition)
}

/** Moves a transition on by a tick, and makes its change when that is due. */
function advance(scenes: Scenes, transition: NonNullable<Scenes['transition']>): void {
  const { waiting, to } = transition
  if (stepTransition(transition) && waiting) {
    delete transition.waiting
    change(scenes, waiting, to)
  }
  if (!transition.running) delete scenes.transition
}

/** The function for a scene, from a table of them. */
export function partOf<Part>(parts: Record<string, Part>, name: string): Part {
  return typeof parts[name] === 'function' ? parts[name] : fail(`scene ${name}`, 'a function', parts[name])
}

/** Calls the present scene's function, and counts its tick. Call it once in `update`. One that is leaving stands still. */
export function runScene<Name extends string>(
  scenes: Scenes<Name>,
  updates: Record<NoInfer<Name>, (ticks: number) => void>,
): void {
  if (scenes.transition) advance(scenes, scenes.transition)
  if (scenes.transition?.waiting) return
  const { name, ticks, under } = scenes
  const depth = under.length
  partOf(updates, name).call(updates, ticks)
  if (scenes.under === under && under.length === depth) scenes.ticks++
  else if (scenes.under.length > depth) scenes.under[depth].ticks++
}
