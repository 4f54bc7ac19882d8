import { checkSettings } from '../core/definition/settings.ts'
import type { Effect, Stage } from '../core/types/game.ts'
import { fail, finite } from '../math/check.ts'

/** How a pad rumbles. */
export interface RumbleSettings {
  /** The heavy, slow motor, from 0 to 1: 0.6 unless given. */
  strong?: number
  /** The light, fast motor, from 0 to 1: the same as `strong` unless given. */
  weak?: number
  /** How long it lasts, up to 5: 0.2 unless given. */
  seconds?: number
}

/** What is needed of the page's player. */
interface Seated {
  readonly source: unknown
  readonly online?: { readonly seats: readonly number[] }
  readonly seats: readonly { readonly pad?: Gamepad; readonly unplugged: boolean; readonly bot: unknown }[]
}

/** The rumble that a pad was last given, and when it ends in milliseconds. */
interface Running {
  motors: GamepadHapticActuator
  strength: number
  until: number
}

/** A hidden page is refused, and so is a pad with other motors. Neither is the game's fault. */
function ignore(): void {}

function createRunning(stage: Stage): Map<number, Running> {
  const running = new Map<number, Running>()
  const stop = (): void => {
    for (const { motors } of running.values()) motors.reset().catch(ignore)
    running.clear()
  }
  for (const event of ['start', 'pause', 'error', 'destroy'] as const) stage.on(event, stop)
  return running
}

/**
 * An effect: shakes the pad of the `seat` that the rules name, or every player's. It keeps still in a replay, for
 * a bot, and where the browser or the pad cannot rumble.
 */
export function rumble(settings: RumbleSettings = {}): Effect {
  checkSettings('rumble', settings, 'strong weak seconds')
  const { strong = 0.6, weak = strong, seconds = 0.2 } = settings
  for (const [name, value, most] of [
    ['strong', strong, 1],
    ['weak', weak, 1],
    ['seconds', seconds, 5],
  ] as const)
    if (finite(`rumble ${name}`, value, 0) > most) fail(`rumble ${name}`, `a number from 0 to ${most}`, value)
  const strength = strong + weak
  const duration = seconds * 1000
  return {
    play(stage, at): void {
      const player = stage.player as Seated | undefined
      if (!player || player.source) return
      const running = stage.use(createRunning)
      const now = performance.now()
      player.seats.forEach(({ pad, unplugged, bot }, seat) => {
        const motors = pad?.vibrationActuator
        const own = player.online ? player.online.seats[seat] : seat
        if (!motors || unplugged || bot || own === undefined || (at?.seat ?? own) !== own) return
        // A pad plays one effect at a time, and a footstep must not cut an explosion short.
        const last = running.get(seat)
        if (last && last.until > now && last.strength > strength) return
        running.set(seat, { motors, strength, until: now + duration })
        motors
          .playEffect('dual-rumble', { duration, strongMagnitude: strong, weakMagnitude: weak })
          .catch(ignore)
      })
    },
  }
}
