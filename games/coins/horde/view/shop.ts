import { type Graphics, rect } from 'tickwright'
import { drawLights } from 'tickwright/fx'
import { KEEPER } from '../art/people.ts'
import { GOLD, INK } from '../art/pixels.ts'
import { noise } from '../art/scenery.ts'
import { COINS, FLAME, ICONS } from '../art/things.ts'
import { write } from './words.ts'

const COUNTER_TOP = 172
const SHELVES = [
  [ICONS.oil, ICONS.haste, ICONS.boots, ICONS.purse, ICONS.bell],
  [ICONS.armour, ICONS.magnet, ICONS.soup, ICONS.feather, ICONS.reach],
]

function drawPlank(g: Graphics, y: number, w: number, h: number): void {
  g.fill(rect(0, y - 1, w + 1, h + 2), INK)
  g.fill(rect(0, y, w, h), '#96603f')
  g.fill(rect(0, y, w, 1), '#c08552')
  g.fill(rect(0, y + h - 1, w, 1), '#5c3a35')
}

export function drawShop(g: Graphics, bank: number, talking: boolean): void {
  g.fill(rect(0, 0, g.width, g.height), '#35304f')
  for (let row = 0; row < 15; row++)
    for (let x = (row % 2) * -12; x < g.width; x += 24)
      g.fill(rect(x, row * 12, 23, 11), ['#55517a', '#5b5480', '#4e4a72'][noise(x, row) % 3])
  for (const [row, wares] of SHELVES.entries()) {
    drawPlank(g, 34 + row * 32, 122, 4)
    for (const [i, icon] of wares.entries()) g.sprite(icon, { x: 16 + i * 22, y: 28 + row * 32 })
  }
  const [still, speaking, blinking] = KEEPER
  const face = talking && g.time % 0.24 < 0.12 ? speaking : g.time % 3.3 < 0.14 ? blinking : still
  g.sprite(face, { x: 56, y: COUNTER_TOP + 6 + Math.round(Math.sin(g.time * 2)) }, { scale: 4 })
  g.fill(rect(0, COUNTER_TOP, g.width, 70), '#5c3a35')
  for (let x = 14; x < g.width; x += 24) g.fill(rect(x, COUNTER_TOP, 1, 70), '#3a2430')
  drawPlank(g, COUNTER_TOP, g.width, 9)
  g.fill(rect(108, COUNTER_TOP - 17, 8, 17), INK)
  g.fill(rect(109, COUNTER_TOP - 16, 6, 15), '#fdf3dc')
  const candle = { x: 112, y: COUNTER_TOP - 21 }
  drawLights(g, {
    ambient: '#585088',
    lights: [{ x: 80, y: 140, r: 190 + Math.sin(g.time * 8) * 4, color: '#ffc888', intensity: 1.2 }],
  })
  g.sprite(FLAME.at(g.time), candle)
  g.fill(rect(16, 195, 96, 30), INK)
  g.fill(rect(17, 196, 94, 28), '#1d1836')
  g.sprite(COINS.gold.at(0), { x: 30, y: 210 }, { scale: 2 })
  write(g, bank, 106, 201, { size: bank < 100_000 ? 20 : 10, align: 'right', color: GOLD })
}
