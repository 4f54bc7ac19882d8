import { type DrawContext, type Graphics, rect } from 'tickwright'
import { playMusic } from 'tickwright/audio'
import { drawScene } from 'tickwright/fx'
import { drawMenu } from 'tickwright/ui'
import { LINGER } from '../menus/night.ts'
import { TRACKS } from '../music.ts'
import { NIGHT_TICKS } from '../night/waves.ts'
import type { Horde } from '../state.ts'
import { drawHud } from './hud.ts'
import { drawNight } from './night.ts'
import { drawResult } from './result.ts'
import { drawShop } from './shop.ts'
import { drawTitle, drawVigil } from './title.ts'
import { THEME } from './words.ts'

function trackOf({ scene, night }: Horde) {
  if (scene.name === 'shop' || scene.name === 'welcome') return TRACKS.shopMusic
  if (scene.name !== 'night' || !night) return TRACKS.titleMusic
  if (night.outcome) return undefined
  if (night.ticks >= NIGHT_TICKS) return TRACKS.kingMusic
  return night.ticks < NIGHT_TICKS / 2 ? TRACKS.duskMusic : TRACKS.hordeMusic
}

function isTalking({ menu }: Horde): boolean {
  const speech = menu?.items[0]
  return speech?.kind === 'paragraph' && speech.typed < speech.label.length
}

export function draw(horde: Horde, g: Graphics, { seat }: Pick<DrawContext, 'seat'>): void {
  const { mine, menu } = horde
  const night = horde.night!
  const dawn = horde.night?.outcome === 'won' ? horde.after / LINGER : 0
  const dim = (alpha: number) => g.fill(rect(0, 0, g.width, g.height), `rgb(18 14 35 / ${alpha})`)
  /** A scene with its menu on top, so that a transition covers both. */
  const withMenu = (paint: () => void) => () => {
    paint()
    drawMenu(g, menu, THEME)
  }
  const shop = withMenu(() => drawShop(g, mine.bank, isTalking(horde)))
  playMusic(g, trackOf(horde))
  drawScene(g, horde.scene, {
    title: withMenu(() => drawTitle(g, mine, horde.friend, seat)),
    options: withMenu(() => drawVigil(g)),
    shop,
    welcome: shop,
    night: withMenu(() => {
      drawNight(g, night, dawn)
      if (night.offer) dim(0.55)
      if (!night.outcome) drawHud(g, night, mine.name, seat)
    }),
    result: withMenu(() => {
      drawNight(g, night, dawn)
      if (!dawn) dim(0.45)
      drawResult(g, night, mine)
    }),
    done() {
      if (horde.ranked) drawNight(g, night, dawn)
      dim(horde.ranked ? 0.45 : 1)
    },
  })
}
