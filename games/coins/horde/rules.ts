import { runScene } from 'tickwright/fx'
import { shellNews } from 'tickwright/shell'
import { night, result } from './menus/night.ts'
import { options } from './menus/options.ts'
import { shop } from './menus/shop.ts'
import { title, welcome } from './menus/title.ts'
import type { Tick } from './night/state.ts'
import type { Horde } from './state.ts'

export function update(horde: Horde, tick: Tick): void {
  horde.page = shellNews(tick.commands) ?? horde.page
  horde.friend = tick.players[1].present
  runScene(horde.scene, {
    title: (ticks) => title(horde, tick, !ticks),
    options: (ticks) => options(horde, tick, !ticks),
    shop: (ticks) => shop(horde, tick, !ticks),
    welcome: (ticks) => welcome(horde, tick, !ticks),
    night: () => night(horde, tick),
    result: (ticks) => result(horde, tick, !ticks),
    done() {},
  })
}
