import { clamp, type Graphics, rect } from 'tickwright'
import { pushCamera, toScreen } from 'tickwright/fx'
import { HEROES } from '../art/people.ts'
import { GOLD, INK, MIST, PAPER, RED } from '../art/pixels.ts'
import { COINS, ICONS, SKULL } from '../art/things.ts'
import { CARDS, heldBy } from '../night/cards.ts'
import { healthOf } from '../night/crowd.ts'
import { barOf } from '../night/drops.ts'
import { kingOf } from '../night/king.ts'
import type { Hero, Night } from '../night/state.ts'
import { NIGHT_TICKS } from '../night/waves.ts'
import { clock, MINUTE, nameOf, SECOND } from '../setup.ts'
import { write } from './words.ts'

const HOW_TO_WALK: Record<string, string> = {
  touch: 'Walk with the stick',
  pad: 'Walk with the stick',
  keyboard: 'Walk with W A S D or the arrows',
  mouse: 'Walk with W A S D or the arrows',
}
/** What is announced as a minute begins. */
const OMENS: Record<number, string> = {
  1: 'Wings in the dark',
  2: 'The graves open',
  3: 'Walls will not stop ghosts',
  4: 'The belfry empties',
  5: 'Something heavy is coming',
  8: 'The horde is here',
  9: 'One more minute',
  10: 'The Moth King wants your lamp',
}

function drawMeter(g: Graphics, x: number, y: number, w: number, share: number, color: string): void {
  g.fill(rect(x, y, w, 6), INK)
  g.fill(rect(x + 1, y + 1, w - 2, 4), '#35304f')
  const filled = Math.round((w - 2) * clamp(share, 0, 1))
  g.fill(rect(x + 1, y + 1, filled, 4), color)
  g.fill(rect(x + 1, y + 1, filled, 1), 'rgb(255 255 255 / 0.5)')
}

/** A hero's cards, from its own corner inwards, each with a pip for every level. */
function drawHand(g: Graphics, hero: Hero, name: string): void {
  const [edge, way] = hero.seat ? [g.width - 4, -1] : [4, 1]
  write(g, name, edge, g.height - 32, { color: HEROES[hero.seat].color, align: hero.seat ? 'right' : 'left' })
  const hand = heldBy(hero).filter((card) => card !== 'soup')
  const width = hand.length * 15 + 7
  g.fill(rect(hero.seat ? g.width - width : 0, g.height - 22, width, 22), 'rgb(18 14 35 / 0.7)')
  for (const [i, card] of hand.entries()) {
    const x = edge + way * (7 + i * 15)
    g.sprite(ICONS[card], { x, y: g.height - 14 })
    g.fill(rect(x - 6, g.height - 7, CARDS[card].most * 2 + 1, 4), INK)
    for (let pip = 0; pip < hero.cards[card]!; pip++) g.fill(rect(x - 5 + pip * 2, g.height - 6, 1, 2), GOLD)
  }
}

/** A chest that is out of sight waits at the edge of the screen. */
function drawChests(g: Graphics, { drops, camera }: Night): void {
  for (const drop of drops) {
    if (drop.kind !== 'chest') continue
    const { x, y } = toScreen(camera, drop)
    if (x < 0 || y < 0 || x > g.width || y > g.height)
      g.sprite(
        ICONS.chest,
        { x: clamp(x, 8, g.width - 8), y: clamp(y, 44, g.height - 42) },
        { alpha: 0.7 + Math.sin(g.time * 6) * 0.3 },
      )
  }
}

function drawNotices(g: Graphics, { ticks, heroes }: Night, seat?: number): void {
  const middle = g.width / 2
  const omen = OMENS[Math.floor(ticks / MINUTE)]
  if (omen && ticks % MINUTE < 3 * SECOND) write(g, omen, middle, 56, { align: 'center', color: '#ff9d9d' })
  const { device } = g.stage
  if (ticks > 6 * SECOND || !device) return
  write(g, HOW_TO_WALK[device], middle, 168, { align: 'center' })
  if (device !== 'touch' && seat === undefined && !heroes[1].present)
    write(g, 'A friend can join with I J K L, or another pad', middle, 181, { align: 'center', color: MIST })
}

/** Online, an arrow points to the player's own hero. */
function drawOwn(g: Graphics, { heroes, camera }: Night, seat: number): void {
  if (!heroes.every((hero) => hero.present)) return
  pushCamera(g, camera)
  g.push(heroes[seat])
  for (const [color, rim] of [
    [INK, 1],
    [HEROES[seat].color, 0],
  ] as const)
    for (let row = 0; row < 3; row++)
      g.fill(rect(row - 3 - rim, row - 20 - rim, 6 - 2 * (row - rim), 1 + 2 * rim), color)
  g.pop()
  g.pop()
}

/** `seat` is the player's own, online. */
export function drawHud(g: Graphics, night: Night, name: string, seat?: number): void {
  const king = kingOf(night)
  drawMeter(g, 0, 0, g.width, night.bar / barOf(night.level), GOLD)
  write(g, `Level ${night.level}`, 4, 8)
  g.sprite(COINS.gold.at(0), { x: 7.5, y: 24.5 })
  write(g, night.coins, 14, 20, { color: GOLD })
  g.sprite(SKULL, { x: 57.5, y: 25 })
  write(g, night.kills, 65, 20)
  if (king) {
    write(g, 'The Moth King', g.width / 2, 9, { align: 'center', color: '#e08ad8' })
    drawMeter(g, g.width / 2 - 70, 21, 140, king.health / healthOf('king', NIGHT_TICKS), RED)
  } else {
    const left = Math.max(0, NIGHT_TICKS - night.ticks + SECOND - 1)
    write(g, clock(left), g.width / 2, 8, {
      size: 20,
      align: 'center',
      color: left < MINUTE ? '#ff9d9d' : PAPER,
    })
  }
  for (const hero of night.heroes)
    if (hero.present) drawHand(g, hero, nameOf(hero.seat, name) + (hero.seat === seat ? ' (you)' : ''))
  drawChests(g, night)
  if (!night.offer) drawNotices(g, night, seat)
  if (seat === undefined) return
  if (!night.offer) drawOwn(g, night, seat)
  else if (night.offer.seat === seat)
    write(g, 'Your pick', g.width / 2, g.height - 16, { align: 'center', color: GOLD })
  else write(g, 'Waiting for their pick', g.width / 2, g.height - 16, { align: 'center', color: MIST })
}
