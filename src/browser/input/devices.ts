import { seekAttention } from './attention.ts'
import { watchButtons } from './buttons.ts'
import type { Input } from './input.ts'
import { watchKeyboard } from './keyboard.ts'
import { watchPads } from './pads.ts'
import { watchPointer } from './pointer.ts'
import { showTouchControls } from './touch.ts'

/** Connects every device to an input, for the life of its screen. */
export function watchDevices(input: Input): void {
  const { screen } = input
  screen.root.tabIndex = 0
  seekAttention(screen)
  watchKeyboard(input)
  watchPads(input)
  watchPointer(input)
  watchButtons(input)
  showTouchControls(input)
}
