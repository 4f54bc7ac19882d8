import type { Graphics } from '../../core/types/game.ts'
import { createPresenter } from '../dom/presenter.ts'
import { type Layout, layOut, type Scroller, shownPart } from '../model/layout.ts'
import { region } from '../model/region.ts'
import { checkMenu, isSpeaking, waitsForNext } from '../model/tree.ts'
import type { Menu } from '../model/types.ts'
import type { Selection } from './controls.ts'
import { type Brush, faint, pill, plate, ring } from './parts.ts'
import { drawFitted } from './text.ts'
import { lookOf, type Theme } from './theme.ts'
import { drawNext, drawWidget } from './widgets.ts'

function drawFrame(brush: Brush, menu: Menu, { panel, head, foot, title, boxes }: Layout): void {
  const { g, font, unit } = brush
  const outer = { ...brush, corner: brush.corner * 1.8 }
  const style = { font, align: 'center' } as const
  g.fill(menu.area, brush.backdrop)
  plate(outer, panel, brush.panel, brush.panels.menu)
  if (!brush.panels.menu && brush.panel !== 'transparent') ring(outer, panel, brush.item)
  drawFitted(g, title, head, { ...style, size: unit * 1.5, bold: true, color: brush.text })
  const hint = boxes[menu.focus]?.item.hint ?? ''
  drawFitted(g, hint, foot, { ...style, size: unit * 0.85, color: brush.muted, wrap: true })
}

function drawThumb(brush: Brush, { gutter, at, most, outer }: Scroller): void {
  const { g, em, snap } = brush
  const track = region(gutter.x + gutter.w - em(0.35), gutter.y, em(0.35), gutter.h)
  const h = Math.min(Math.max(snap((track.h * track.h) / (track.h + most)), em(1)), track.h)
  g.push()
  g.clip(shownPart(gutter, outer))
  faint(g, 0.2, () => pill(brush, track, brush.muted))
  pill(brush, { ...track, y: track.y + snap((track.h - h) * Math.min(at / most, 1)), h }, brush.muted)
  g.pop()
}

function drawBoxes(brush: Brush, menu: Menu, { boxes }: Layout, selection?: Selection): void {
  const { g } = brush
  const { grip } = menu
  const speaking = isSpeaking(menu)
  for (const [i, box] of boxes.entries()) {
    const shown = shownPart(box, box.scroller)
    if (shown.h <= 0) continue
    if (i && waitsForNext(menu)) {
      if (!speaking) drawNext(brush, box)
      continue
    }
    const focused = i === menu.focus && menu.keys && !speaking
    const pressed = grip?.on === i && grip.does === 'tap'
    const use = {
      focused,
      pressed,
      spelling: focused && menu.spelling,
      selection: focused ? selection : undefined,
    }
    faint(g, i && speaking ? 0.3 : 1, () => {
      if (shown.h < box.h) g.clip(shown)
      drawWidget(brush, box, use)
    })
  }
}

/**
 * Draws a menu or a dialogue over all that is drawn so far, and in a page lets keys, pads and screen readers reach
 * it. Call it outside any camera. A closed menu, or none, draws nothing.
 */
export function drawMenu(g: Graphics, menu: Menu | null | undefined, theme: Theme = {}): void {
  if (!menu || !checkMenu('drawMenu', menu).open) return
  const layout = layOut(menu)
  const brush = { g, ...layout.metrics, ...lookOf(theme, menu.textSize) }
  const selection = g.stage.player ? g.stage.use(createPresenter).show(menu, layout) : undefined
  g.settle()
  g.push()
  g.smooth = g.additive = false
  g.shadow = undefined
  drawFrame(brush, menu, layout)
  drawBoxes(brush, menu, layout, selection)
  for (const scroller of layout.scrollers) drawThumb(brush, scroller)
  g.pop()
}
