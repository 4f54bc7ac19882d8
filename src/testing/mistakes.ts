// Slips that types would catch, but Vite and Vitest check no types. A build pays nothing for these checks.
import { resolveProgress } from '../core/definition/progress.ts'
import type { Game, Run } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import type { Progress } from '../core/types/progress.ts'
import { describe, fail, oneOf } from '../math/check.ts'

const FUNCTIONS = [
  'init',
  'update',
  'draw',
  'drawGhost',
  'score',
  'over',
  'won',
  'formatScore',
  'summary',
  'migrate',
] as const

const FIELDS = [
  ...FUNCTIONS,
  ...(['id', 'size', 'title', 'rate', 'version', 'better', 'background', 'cursor', 'pixelArt'] as const),
  ...(['smooth', 'touch', 'pointer', 'unused', 'controls', 'options', 'assets', 'effects', 'modes'] as const),
  ...(['players', 'keyboards', 'progress', 'constants'] as const),
] satisfies (keyof Game)[]

const FRAME_FIELDS = [
  'down',
  'presses',
  'carried',
  'analog',
  'pointer',
  'events',
  'commands',
  'players',
] satisfies (keyof Frame)[]

/** Throws if a game declares something that would be ignored, or that would fail only on a screen. */
export function checkDeclaration(game: Game): void {
  for (const name of Object.keys(game)) oneOf('game field', name, FIELDS)
  for (const name of FUNCTIONS) {
    const value: unknown = game[name]
    if (value !== undefined && typeof value !== 'function') fail(`game ${name}`, 'a function', value)
    if (value?.constructor.name === 'AsyncFunction')
      throw new Error(`${name} cannot be async. Load files under assets, and wait by counting ticks.`)
  }
  for (const name in game.effects)
    for (const effect of [game.effects[name]].flat())
      if (typeof effect?.play !== 'function')
        fail(`effects.${name}`, 'an effect, such as sound(url) or particles(settings)', effect)
  for (const name in game.assets)
    if (typeof game.assets[name]?.load !== 'function')
      fail(`assets.${name}`, 'an asset, such as image(url)', game.assets[name])
  const actions = Object.keys(game.controls ?? {})
  for (const action of Object.keys(game.touch?.labels ?? {})) oneOf('touch.labels', action, actions)
  for (const action of game.unused ?? []) oneOf('unused', action, actions)
  for (const keys of game.keyboards ?? []) for (const action in keys) oneOf('keyboards', action, actions)
  for (const verb in game.pointer) oneOf('pointer', verb, ['move', 'press'])
  for (const action of Object.values(game.touch?.stick ?? {}))
    if (action !== undefined) oneOf('touch.stick', action, actions)
}

/** The same game, but its `update` throws if it returns a new state, as a reducer would. */
export function inPlace(game: Game): Game {
  return {
    ...game,
    update(state, context) {
      const result: unknown = game.update(state, context)
      if (!result || typeof result !== 'object' || result === state) return
      const names = Object.keys(state)
      if (names.length && names.every((name) => name in result))
        throw new Error(
          'update returns a new state, which is ignored. Change the state in place: state.x += 1.',
        )
    },
  }
}

/** Throws if the last tick emitted an effect at something that is no place, as `emit(name, x, y)` does. */
export function checkEmitted({ effects }: Run): void {
  for (const { name, at } of effects)
    if (at && !Object.keys(at).length)
      throw new Error(`emit takes its place as one object: emit("${name}", { x, y }).`)
}

/** Throws if some of a test's progress would give way to a default, as a page lets old stored data do. */
export function checkProgress(where: string, game: Game, given: Progress = {}): void {
  const tables = [game, ...Object.values(game.modes ?? {})].map((one) => one.progress)
  const declared: Progress = Object.assign({}, ...tables)
  if (!given || typeof given !== 'object' || Array.isArray(given)) fail(where, 'an object', given)
  const resolved = resolveProgress(declared, given)
  for (const [name, value] of Object.entries(given)) {
    oneOf(where, name, Object.keys(declared))
    const replaced =
      typeof value !== typeof resolved[name] || Array.isArray(value) !== Array.isArray(resolved[name])
    if (value !== undefined && replaced)
      fail(`${where} ${name}`, `a value like ${describe(declared[name])}`, value)
  }
}

/** How engines say that something frozen was written to. */
const FROZEN = /read.?only|not extensible|cannot delete|non-configurable/i

/** Runs a tick. If the rules write to something frozen, which a bare TypeError leaves a riddle, it adds the fix. */
export function stepOrExplain(run: Run, frame: Frame): void {
  try {
    run.step(frame)
  } catch (error) {
    if (error instanceof TypeError && FROZEN.test(error.message))
      error.message +=
        '. Rules cannot change progress, commands or a frozen constant: copy into the state what is to change, and store progress with keep().'
    throw error
  }
}

/** Returns a frame from a test or a bot if it is one. Nothing at all counts as no input. */
export function checkFrame<F extends Frame>(frame: F | undefined): F {
  if (frame === undefined) return {} as F
  if (!frame || typeof frame !== 'object' || Array.isArray(frame))
    fail('frame', 'an object such as { down: ["left"] }', frame)
  for (const name in frame) oneOf<string>('frame field', name, FRAME_FIELDS)
  if (Array.isArray(frame.players)) for (const own of frame.players) checkFrame(own ?? undefined)
  return frame
}
