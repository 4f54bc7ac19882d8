import type { Player } from '../../browser/player.ts'
import type { Stage } from '../../core/types/game.ts'
import { type Layout, scrollerAt } from '../model/layout.ts'
import type { Menu } from '../model/types.ts'
import { Mirror } from './mirror.ts'
import { obeyPresses } from './presses.ts'
import { isFor, isOthers } from './seats.ts'
import { hideTouchControls } from './touch.ts'

/** For how long a menu that opens in mid-play is deaf to the game's own buttons, in seconds. */
const SUDDEN = 0.35
/** A menu that shows within so many ticks of a round's start has no play before it. */
const OPENING = 6

/** What joins a page to the menus that are drawn in it. */
interface Presenter {
  /** Tells that a menu is in this frame. Returns the selection in its field, if one is being typed in. */
  show(menu: Menu, layout: Layout): [number, number] | undefined
}

function scrollByWheel(player: Player, mirrors: Mirror[], event: WheelEvent): void {
  const { left, top, width } = player.field.getBoundingClientRect()
  const scale = player.run.game.size[0] / width
  const point = { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale }
  for (const mirror of mirrors) {
    const { scrollers, metrics } = mirror.layout
    const scroller = scrollerAt(mirror.layout, point)
    if (!scroller || event.ctrlKey) continue
    const value = event.deltaY * [scale, metrics.line, scroller.view.h][event.deltaMode]
    mirror.send({ do: 'scroll', nth: scrollers.indexOf(scroller), value: Math.round(value * 16) / 16 })
    event.preventDefault()
  }
}

/** Keeps a mirror of each menu for as long as it is drawn in every frame of live play. */
export function createPresenter(stage: Stage): Presenter {
  const player = stage.player as Player
  /** The mirrors of the last frame, and of this one so far, in the order of their drawing. */
  let shown = new Map<string, Mirror>()
  let showing = new Map<string, Mirror>()
  let openedAt = -Infinity

  const isLive = (): boolean =>
    !(player.paused || player.source || player.error || player.run.over || stage.silent)
  const live = (): Mirror[] =>
    shown.size && isLive() ? [...shown.values()].filter(({ menu }) => menu.open) : []
  const isSudden = (): boolean => player.run.tick - openedAt < SUDDEN * (player.run.game.rate ?? 60)
  const endFrame = (): void => {
    for (const [key, { root }] of shown) if (!showing.has(key)) root.remove()
    const { index } = player.input.home
    const taken = [...showing.values()].some(({ menu }) => menu.keys && isFor(player, menu, index))
    if (shown.size || taken) hideTouchControls(player, taken)
    shown = showing
    showing = new Map()
  }
  const clear = (): void => {
    endFrame()
    endFrame()
    openedAt = -Infinity
  }

  stage.on('draw', endFrame)
  for (const event of ['start', 'pause', 'error'] as const) stage.on(event, clear)
  obeyPresses(player, live, isSudden)
  player.input.screen.listen(player.field, 'wheel', (event: WheelEvent) =>
    scrollByWheel(player, live(), event),
  )

  return {
    show(menu, layout) {
      const key = `${menu.seat} ${menu.id}`
      if (!isLive() || showing.has(key) || isOthers(player, menu)) return undefined
      const follows = [...shown.values()].some((other) => other.menu.keys)
      if (menu.keys && !follows && player.run.tick > OPENING) openedAt = player.run.tick
      const mirror = shown.get(key) ?? new Mirror(player)
      showing.set(key, mirror)
      mirror.update(menu, layout)
      return mirror.selection
    },
  }
}
