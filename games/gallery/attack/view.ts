import { circle, type Graphics, type Point, polygon, rect, sprite } from 'tickwright'
import { applyShake } from 'tickwright/fx'
import { drawTargets } from '../art.ts'
import { accuracy, FIELD, SECOND } from '../range.ts'
import { type Attack, HUD_HEIGHT, isOver, MOST_BULLETS, WAVE_TICKS, WAVES } from './rules.ts'

const GOLD = '#ffd23f'
const RED = '#ff6b6b'
const GREY = '#a9afba'

function outline(...xys: number[]): Point[] {
  return xys.filter((_, i) => i % 2 === 0).map((x, i) => ({ x, y: xys[i * 2 + 1] }))
}

/** A white bird on a blue disc: it differs from a target in its figure, and not only in colour. */
const DOVE = sprite(100, 100, (g) => {
  g.fill(circle(50, 50, 50), '#8fd6ff')
  g.fill(circle(50, 50, 46), '#1673c9')
  g.fill(polygon(50, 50, outline(0, 2, -3, -20, 6, -36, 14, -20, 14, -2)), '#bfe6ff')
  g.fill(
    polygon(
      50,
      50,
      outline(
        -38,
        12,
        -14,
        8,
        -23,
        -8,
        -27,
        -29,
        -6,
        -19,
        9,
        -3,
        17,
        -11,
        28,
        -2,
        24,
        12,
        12,
        23,
        -6,
        25,
        -15,
        22,
        -27,
        31,
      ),
    ),
    'white',
  )
  g.fill(polygon(50, 50, outline(29, -10, 41, -4, 29, -1)), GOLD)
  g.fill(circle(73, 44, 9), 'white')
  g.fill(circle(75, 42, 2.2), '#0b2f55')
})

export function draw(attack: Attack, g: Graphics): void {
  g.push()
  applyShake(g)
  g.alpha = isOver(attack) ? 0.25 : 1
  drawTargets(attack.targets, g)
  for (const dove of attack.doves) g.sprite(DOVE, dove, { flipX: dove.velocity.x < 0 })
  g.pop()
  drawHud(attack, g)
  if (attack.phase === 'break') drawBreak(attack.wave, g)
}

function drawBreak(wave: number, g: Graphics): void {
  const x = FIELD.w / 2
  const hint = ['Bullseyes earn a bullet', 'Spare the doves!', 'Two in one shot score double'][wave - 1]
  g.text(wave === WAVES ? 'Last wave' : `Wave ${wave}`, x, 240, { size: 76, bold: true, align: 'center' })
  if (hint) g.text(hint, x, 330, { size: 34, align: 'center', color: GREY })
  if (wave === 2) g.sprite(DOVE, circle(x, 175, 44))
}

function drawHud({ points, wave, bullets, phase, ticksLeft }: Attack, g: Graphics): void {
  const ticks = phase === 'break' ? WAVE_TICKS : ticksLeft
  const clock = ticks <= 4 * SECOND ? RED : 'white'
  const style = { size: 32, bold: true, baseline: 'middle' } as const
  g.fill(rect(0, 0, FIELD.w, HUD_HEIGHT), '#15171c')
  g.fill(rect(0, HUD_HEIGHT - 4, (FIELD.w * ticks) / WAVE_TICKS, 4), clock)
  g.text(points, 18, 40, { ...style, size: 46, color: GOLD })
  g.text(`Wave ${wave}/${WAVES}`, FIELD.w - 18, 24, { ...style, size: 26, align: 'right', color: GREY })
  g.text(`${Math.ceil(ticks / SECOND)} s`, FIELD.w - 18, 57, { ...style, align: 'right', color: clock })

  const brass = bullets <= 3 ? RED : '#e8b04a'
  g.text(bullets, 240, 40, { ...style, align: 'right', color: brass })
  for (let i = 0; i < MOST_BULLETS; i++) {
    const x = 252 + i * 15
    g.fill(rect(x, 22, 10, 24), i < bullets ? '#f3ead7' : '#272a32', 5)
    g.fill(rect(x, 34, 10, 24), i < bullets ? brass : '#272a32', 1)
  }
}

export function summary(attack: Attack): string[] {
  return [
    attack.phase === 'won' ? `You came through all ${WAVES} waves!` : `Out of bullets in wave ${attack.wave}`,
    `Bullseyes: ${attack.bullseyes}`,
    `Accuracy: ${accuracy(attack)}`,
  ]
}
