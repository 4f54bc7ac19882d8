import { watchButtons } from './buttons.ts'
import type { Listen } from './dom.ts'
import type { Inputs } from './inputs.ts'
import { watchPads } from './pads.ts'
import type { Player } from './player.ts'
import { showTouchControls } from './touch.ts'

/** Connects pads and on-screen controls. Only a game with `controls` fetches this module. */
export default function connect(player: Player, inputs: Inputs, listen: Listen): void {
  watchPads(player, inputs)
  watchButtons(player, inputs, listen)
  showTouchControls(player, inputs, listen)
}
