import { defineGame, type Game, type Graphics } from 'tickwright'
import { mount, type Player } from 'tickwright/browser'
import { type Atlas, layOut, paint } from '../atlas.ts'
import { frame } from '../driver.ts'
import { spritesOf } from '../ours.ts'
import type { Look } from './looks.ts'

/** The longest side of a texture in software WebGL. */
const MOST = 8192

/** Lends a paused player of a game, on Canvas2D at one pixel to a unit, and then removes it. */
export async function withPlayer<T>(game: Game, work: (player: Player) => Promise<T>): Promise<T> {
  const host = document.body.appendChild(document.createElement('div'))
  host.style.cssText = `width:${game.size[0]}px;height:${game.size[1]}px;position:fixed;top:0`
  const player = mount(game, host, { renderer: 'canvas', interactive: false })
  player.root.style.maxHeight = 'none'
  player.on('error', reportError)
  await player.ready
  player.pause()
  const result = await work(player)
  player.destroy()
  host.remove()
  return result
}

/** Paints looks in white, with Tickwright, on an atlas for a peer. */
export function bake(looks: Look[]): Promise<Atlas> {
  const { cells, width, height } = layOut(looks.map(({ bounds }) => ({ width: bounds.w, height: bounds.h })))
  if (Math.max(width, height) > MOST) throw new Error(`${looks.length} looks do not fit on one atlas.`)
  const game = defineGame({
    id: 'atlas',
    size: [width, height],
    background: 'transparent',
    init: () => ({}),
    update() {},
    draw(_, g) {
      for (const [i, { bounds, paint }] of looks.entries()) {
        g.push({ x: cells[i].x - bounds.x, y: cells[i].y - bounds.y })
        paint(g, 'white')
        g.pop()
      }
    },
  })
  return withPlayer(game, async ({ root }) => {
    // The player learns its size as the page is laid out, and draws in the frame after.
    const painted = root.querySelector('canvas')!
    while (painted.width !== width) await new Promise((resolve) => setTimeout(resolve))
    await frame()
    return { cells, canvas: paint({ width, height }, (context) => context.drawImage(painted, 0, 0)) }
  })
}

/** Has each live look keep the picture that it paints now. */
export async function freeze(looks: Look[]): Promise<void> {
  const live = looks.filter((look) => look.live)
  if (!live.length) return
  for (const [i, picture] of spritesOf(await bake(live)).entries())
    Object.assign(live[i], { live: false, paint: (g: Graphics) => g.sprite(picture, live[i].bounds) })
}
