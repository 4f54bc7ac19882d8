import type { Player } from '../../browser/player.ts'
import { verbOf } from './presses.ts'

/**
 * Hides the on-screen controls whose keys a menu takes, or shows them again: they may lie over it, and would take its
 * taps. Any other stays, as it may be the one that closes the menu.
 */
export function hideTouchControls({ input }: Player, hidden: boolean): void {
  for (const control of input.screen.root.querySelectorAll<HTMLElement>('[data-cluster]>*')) {
    const { action } = control.dataset
    const taken =
      hidden &&
      (!action || input.home.controls[action]?.some((code) => !/^(Pad|Stick)/.test(code) && verbOf(code)))
    control.style.visibility = taken ? 'hidden' : ''
    // The box around the controls takes taps too.
    control.parentElement!.style.pointerEvents = hidden ? 'none' : ''
    control.style.pointerEvents = hidden ? 'auto' : ''
  }
}
