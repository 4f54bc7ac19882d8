// The booth round the stalls: its back wall, curtains, awning and counter.
import { circle, type Graphics, polygon, rect, sprite } from 'tickwright'
import { linearGradient, radialGradient } from 'tickwright/fx'
import { CREAM, GOLD, RED } from './art.ts'
import { COUNTER, FIELD } from './field.ts'
import { BEAM } from './pieces.ts'

const STRIPE = 50
const HEM = 68
const BULB_GLOW = radialGradient(['#ffcf6aaa', '#ff9a3c33', 'transparent'])
const FOLD = linearGradient(['#5e0f1c', '#b3232f', '#8c1826', '#5e0f1c'], { angle: 0 })

export const BACK_WALL = sprite(FIELD.w, FIELD.h, (g) => {
  for (let x = 0, i = 0; x < FIELD.w; x += STRIPE, i++) {
    g.fill(rect(x, 0, STRIPE + 1, FIELD.h), ['#17434c', '#153d46', '#194851'][(i * i + i) % 3])
    g.fill(rect(x, 0, 2, FIELD.h), '#0c2930')
    for (let k = 0; k < 5; k++)
      g.fill(rect(x + 8 + k * 8, ((i * 131 + k * 197) % 420) + 60, 1, 90), '#ffffff09')
  }
  for (let i = 0; i < 16; i++) {
    const ray = [0, 0.2].map((edge) => {
      const angle = (i * Math.PI) / 8 + edge
      return { x: 700 * Math.cos(angle), y: 700 * Math.sin(angle) }
    })
    g.fill(polygon(560, 330, [{ x: 0, y: 0 }, ...ray]), '#ffffff07')
  }
  g.fill(FIELD, radialGradient(['#ffd9902e', ['#ffd99000', 0.5], '#040d14bb'], { x: 0.62, y: 0.52, r: 0.75 }))
  g.fill(rect(0, BEAM, FIELD.w, 50), linearGradient(['#0007', '#0000']))
})

const AWNING = sprite(FIELD.w, BEAM + 4, (g) => {
  g.fill(rect(0, HEM, FIELD.w, BEAM + 4 - HEM), linearGradient(['#241008', '#7a4520']))
  for (let i = 0; i < FIELD.w / STRIPE; i++) {
    const x = i * STRIPE
    g.fill(circle(x + STRIPE / 2, HEM + 4, STRIPE / 2), '#0006')
    g.fill(circle(x + STRIPE / 2, HEM, STRIPE / 2), i % 2 ? CREAM : RED)
    g.fill(rect(x, 0, STRIPE + 0.5, HEM), i % 2 ? CREAM : RED)
  }
  g.fill(rect(0, 0, FIELD.w, HEM), linearGradient(['#30060a88', '#30060a00']))
})

const FRONT = sprite(FIELD.w, FIELD.h - COUNTER, (g) => {
  g.fill(rect(0, 0, FIELD.w, FIELD.h - COUNTER), linearGradient(['#3d1a10', '#5c2a16']))
  for (let x = 0; x < FIELD.w; x += 80) g.fill(rect(x, 0, 1.5, FIELD.h - COUNTER), '#0003')
  g.fill(rect(0, 0, FIELD.w, 13), linearGradient(['#f0c283', '#b87838']))
  g.fill(rect(0, 13, FIELD.w, 3), '#0006')
})

/** The awning, the counter and the bulbs, which chase each other when there is something to `cheer`. */
export function drawFrame(cheer: boolean, g: Graphics): void {
  g.sprite(AWNING, rect(0, 0, AWNING.width, AWNING.height))
  g.sprite(FRONT, rect(0, COUNTER, FRONT.width, FRONT.height))
  const time = g.stage.calm ? 0 : g.time * (cheer ? 12 : 1.5)
  for (let i = 0; i <= FIELD.w / STRIPE; i++) {
    g.push({ x: i * STRIPE, y: BEAM - 9 })
    g.fill(circle(0, 0, 7.5), '#c98a2a')
    g.alpha = 0.7 + 0.3 * Math.sin(time - i * 2.1)
    g.fill(circle(0, 0, 6), GOLD)
    g.fill(circle(0, 0, 4), '#fffbe6')
    g.additive = true
    g.fill(circle(0, 0, 28), BULB_GLOW)
    g.pop()
  }
}

/** `closed` is from 0 to 1. */
export function drawCurtains(closed: number, g: Graphics): void {
  if (closed <= 0) return
  const fold = (closed * closed * (3 - 2 * closed) * FIELD.w) / 16
  for (let i = 0; i < 8; i++)
    for (const x of [i * fold, FIELD.w - (i + 1) * fold])
      g.fill(rect(x, BEAM, fold + 0.5, COUNTER - BEAM), FOLD)
}
