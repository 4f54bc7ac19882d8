import type { Graphics, TextStyle } from 'tickwright'
import type { Theme } from 'tickwright/ui'
import { font } from '../art/font.ts'
import { GOLD, INK, MIST, PAPER } from '../art/pixels.ts'
import { ICONS } from '../art/things.ts'

export const THEME: Theme = {
  font,
  text: PAPER,
  muted: MIST,
  panel: '#1d1836',
  item: '#35304f',
  accent: GOLD,
  onAccent: INK,
  backdrop: 'transparent',
  corner: 0,
  icons: ICONS,
}

/** Text in the game's own letters, legible over anything. */
export function write(
  g: Graphics,
  text: Parameters<Graphics['text']>[0],
  x: number,
  y: number,
  style?: TextStyle,
): void {
  g.text(text, x, y, { font, color: PAPER, outline: INK, ...style })
}
