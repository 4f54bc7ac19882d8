import { readPads } from '../pads.ts'
import type { Player } from '../player.ts'
import { actionsOf } from './bindings.ts'
import { type Holds, PUSHED } from './holds.ts'

/** Feeds pads to a player's actions, once a frame. */
export function watchPads(player: Player, holds: Holds): void {
  let before = new Map<string, number>()
  player.on('frame', () => {
    const now = readPads()
    if (now.size && !player.active) now.clear()
    for (const [name, level] of now) {
      if (level > PUSHED && !(before.get(name)! > PUSHED)) holds.device = 'pad'
      holds.hold(name, actionsOf(player.controls, name), level)
    }
    for (const name of before.keys()) if (!now.has(name)) holds.hold(name, [])
    before = now
  })
}
