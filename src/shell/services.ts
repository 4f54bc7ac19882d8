// What a game's rules import to use the shell's services. It touches no page, so it works in Node.
import * as v from 'valibot'
import type { Effect, Game } from '../core/types/game.ts'
import type { Detail } from '../core/types/run.ts'
import { fail, oneOf } from '../math/check.ts'

/** What the rules can `ask` the shell to do, with nothing more to say. */
export type Service =
  | 'restart'
  | 'menu'
  | 'pause'
  | 'finish'
  | 'save'
  | 'continue'
  | 'saves'
  | 'controls'
  | 'fullscreen'
  | 'watch'
  | 'download'
  | 'board'
  | 'ranked'
  | 'online'

const SERVICES =
  'restart menu pause finish save continue saves controls fullscreen watch download board ranked online'

/** What `ask` gives to `emit`. */
export type ShellRequest = Detail &
  (
    | { service: Service; value?: undefined }
    | { service: 'music' | 'sounds'; value: number }
    | { service: 'mute'; value: boolean }
  )

/** What the page knows and the rules do not. */
export interface ShellNews {
  /** The volume of music, from 0 to 1. */
  music: number
  /** The volume of other sounds, from 0 to 1. */
  sounds: number
  muted: boolean
  fullscreen: boolean
  /** The best score of this mode, with these options and this many players. */
  best: number | null
  /** Whether there is a save for `ask('continue')` to load. */
  saved: boolean
  /** There if this mode has a leaderboard, for `ask('board')` and `ask('ranked')`. */
  board?: true
  /** There in a round that was begun as a ranked one. Its score is sent only when `over` is true. */
  ranked?: true
}

/** Where a stage's shell, if it has one, takes requests: `stage.use(desk)`. */
export function desk(): { serve?: (request: ShellRequest) => void } {
  return {}
}

const EFFECT: Effect = {
  play(stage, at): void {
    if (!at || !('service' in at)) fail('services', 'a request, as in emit("shell", ask("restart"))', at)
    stage.use(desk).serve?.(at as ShellRequest)
  },
}

/** An effect that takes what `ask` gives to the shell. A game that has it is sent {@link shellNews} too. */
export function services(): Effect {
  return EFFECT
}

export function usesServices({ effects = {} }: Game): boolean {
  return Object.values(effects).flat().includes(EFFECT)
}

/** A request for the effect of {@link services}: `emit('shell', ask('music', 0.5))`. Replays and bots are not served. */
export function ask(service: Service): ShellRequest
export function ask(service: 'music' | 'sounds', volume: number): ShellRequest
export function ask(service: 'mute', muted: boolean): ShellRequest
export function ask(service: string, value?: number | boolean): ShellRequest {
  oneOf('ask', service, `${SERVICES} music sounds mute`.split(' '))
  if (service === 'mute' && typeof value !== 'boolean') fail('ask mute', 'true or false', value)
  if ((service === 'music' || service === 'sounds') && !v.is(volume(), value))
    fail(`ask ${service}`, 'a number from 0 to 1', value)
  return { x: 0, y: 0, service, value } as ShellRequest
}

/** The form of a volume. */
export function volume(): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(0), v.maxValue(1))
}

/** The shell's news, if it is among a tick's commands: in the first tick of a round, and after each change. */
export function shellNews(commands: readonly unknown[]): ShellNews | undefined {
  const last = commands.findLast((command) => (command as { shell?: unknown } | null)?.shell)
  if (!last) return
  const news = v.object({
    music: volume(),
    sounds: volume(),
    muted: v.boolean(),
    fullscreen: v.boolean(),
    best: v.nullable(v.number()),
    saved: v.boolean(),
    board: v.optional(v.literal(true)),
    ranked: v.optional(v.literal(true)),
  })
  // A replay can hold anything.
  const read = v.safeParse(v.object({ shell: news }), last)
  return read.success ? read.output.shell : undefined
}
