import { checkSettings } from '../../core/definition/settings.ts'
import type { Sprite } from '../../core/types/game.ts'
import type { Color } from '../../core/types/styles.ts'
import type { TextStyle } from '../../core/types/text.ts'
import { finite } from '../../math/check.ts'

/** How menus look. It belongs to the view, and changes no layout. Whatever is left out keeps its default. */
export interface Theme {
  /** A CSS font family or a bitmap font. */
  font?: TextStyle['font']
  /** The colour of labels. */
  text?: Color
  /** The colour of hints, descriptions and what is turned off. */
  muted?: Color
  /** Behind the whole menu. `'transparent'` shows the items alone. */
  panel?: Color
  /** Behind each item. */
  item?: Color
  /** The focus, and what is turned on. */
  accent?: Color
  /** Text that lies on the accent. */
  onAccent?: Color
  /** Laid over the menu's whole area first, such as `'#0008'`. */
  backdrop?: Color
  /** How round corners are, in game units. Unless given, it suits the text, and is 0 with a bitmap font. */
  corner?: number
  /** The pictures that buttons and cards name as their `icon`. */
  icons?: Readonly<Record<string, Sprite>>
  /** Nine-slice pictures in place of the plain boxes. */
  panels?: { menu?: Sprite; item?: Sprite; focus?: Sprite }
}

/** A theme with nothing left out. */
export interface Look extends Required<Theme> {
  /** The width of a thin line. */
  hair: number
}

/** A theme's look for a text size. */
export function lookOf(theme: Theme, unit: number): Look {
  checkSettings('theme', theme, 'font text muted panel item accent onAccent backdrop corner icons panels')
  checkSettings('theme panels', theme.panels, 'menu item focus')
  const pixels = typeof theme.font === 'object'
  const { text = '#f4f5ff', panels = {} } = theme
  return {
    font: theme.font ?? 'system-ui, sans-serif',
    text,
    muted: theme.muted ?? '#a9afd6',
    panel: theme.panel ?? '#191c33',
    item: theme.item ?? '#2c3155',
    accent: theme.accent ?? '#ffd166',
    onAccent: theme.onAccent ?? (panels.focus || panels.item ? text : '#221a05'),
    backdrop: theme.backdrop ?? 'transparent',
    corner: finite('theme corner', theme.corner ?? (pixels ? 0 : unit * 0.45), 0),
    icons: theme.icons ?? {},
    panels,
    hair: pixels ? Math.max(Math.round(unit / 10), 1) : unit / 9,
  }
}
