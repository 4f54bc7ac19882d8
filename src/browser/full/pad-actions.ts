import { readPads } from '../pads.ts'
import type { Rig } from '../rig.ts'
import { actionsOf } from './bindings.ts'
import { type Holds, PUSHED } from './holds.ts'

/** Feeds pads to a player's actions, once a frame. */
export function watchPads(rig: Rig, holds: Holds): void {
  const { player } = rig
  let before = new Map<string, number>()
  player.on('frame', () => {
    // Asking for pads is the dearest part of an empty frame.
    if (!rig.mode.controls && !holds.watched) return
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
