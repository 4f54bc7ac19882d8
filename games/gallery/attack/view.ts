import { circle, clamp, type Graphics, rect } from 'tickwright'
import { applyShake, drawParticles, linearGradient } from 'tickwright/fx'
import { drawTargets } from '../art.ts'
import { accuracy, FIELD, SECOND, type Target } from '../range.ts'
import { DOVE, drawBooth, TARGET } from './art.ts'
import {
  AREA,
  type Attack,
  BREAK_TICKS,
  DOVE_BULLETS,
  DOVE_POINTS,
  HUD_HEIGHT,
  isOver,
  MOST_BULLETS,
  POINTS_A_BULLET_LEFT,
  WAVE_TICKS,
  WAVES,
} from './rules.ts'

const GOLD = '#ffd23f'
const RED = '#ff6b6b'
const GREY = '#a9afba'
const BRASS = linearGradient(['#fff6cf', GOLD, '#e08a00'])
/** Doves wear a warning until the end of this wave. */
const LAST_TAGGED_WAVE = 3

export function draw(attack: Attack, g: Graphics): void {
  drawBooth(g)
  g.push()
  applyShake(g)
  g.alpha = isOver(attack) ? 0.25 : 1
  drawTargets(attack.targets, TARGET, g)
  for (const dove of attack.doves) {
    g.sprite(DOVE, dove, { flipX: dove.velocity.x < 0 })
    if (attack.wave <= LAST_TAGGED_WAVE) drawTag(dove, g)
  }
  g.pop()
  g.push()
  g.clip(AREA)
  drawParticles(g)
  g.pop()
  drawHud(attack, g)
  if (attack.phase === 'break') drawBreak(attack, g)
}

/** On the dove itself, where it hides no target and never leaves the field. */
function drawTag(dove: Target, g: Graphics): void {
  g.push(dove)
  g.fill(rect(-52, dove.r - 26, 104, 30), '#0c0a16', 8)
  g.text('Don’t hit', 0, dove.r - 11, { size: 22, bold: true, align: 'center', baseline: 'middle' })
  g.pop()
}

/** It fades in, so that the last shot's points can be read first. */
function drawBreak({ wave, ticksLeft }: Attack, g: Graphics): void {
  g.push()
  g.alpha = wave === 1 ? 1 : clamp((BREAK_TICKS - 25 - ticksLeft) / 15, 0, 1)
  const x = FIELD.w / 2
  const hint = ['Bullseyes earn a bullet', 'Spare the doves!', 'Two in one shot score double'][wave - 1]
  g.text(wave === WAVES ? 'Last wave' : `Wave ${wave}`, x, 240, {
    size: 76,
    bold: true,
    align: 'center',
    color: BRASS,
    outline: '#3a1420',
  })
  if (hint) g.text(hint, x, 330, { size: 34, align: 'center', color: GREY })
  if (wave === 2) {
    g.sprite(DOVE, circle(x, 175, 44))
    const cost = `A hit costs ${DOVE_POINTS} points and ${DOVE_BULLETS} bullets`
    g.text(cost, x, 378, { size: 30, align: 'center', color: RED })
  }
  g.pop()
}

function drawHud({ points, wave, bullets, phase, ticksLeft }: Attack, g: Graphics): void {
  const ticks = phase === 'break' ? WAVE_TICKS : ticksLeft
  const clock = ticks <= 4 * SECOND ? RED : 'white'
  const style = { size: 32, bold: true, baseline: 'middle' } as const
  g.fill(rect(0, 0, FIELD.w, HUD_HEIGHT), '#0c0a16')
  g.fill(rect(0, HUD_HEIGHT - 4, (FIELD.w * ticks) / WAVE_TICKS, 4), clock)
  g.text(points, 18, 40, { ...style, size: 46, color: BRASS })
  g.text(`Wave ${wave}/${WAVES}`, FIELD.w - 18, 24, { ...style, size: 26, align: 'right', color: GREY })
  g.text(`${Math.ceil(ticks / SECOND)} s`, FIELD.w - 18, 57, { ...style, align: 'right', color: clock })

  const brass = bullets <= 3 ? RED : '#e8b04a'
  g.text(bullets, 240, 40, { ...style, align: 'right', color: brass })
  for (let i = 0; i < MOST_BULLETS; i++) {
    const x = 252 + i * 15
    g.fill(rect(x, 22, 10, 24), i < bullets ? '#f3ead7' : '#26223a', 5)
    g.fill(rect(x, 34, 10, 24), i < bullets ? brass : '#26223a', 1)
  }
}

export function summary(attack: Attack): string[] {
  return [
    attack.phase === 'won'
      ? `All ${WAVES} waves, and +${attack.bullets * POINTS_A_BULLET_LEFT} for bullets left`
      : `Out of bullets in wave ${attack.wave}`,
    `Bullseyes: ${attack.bullseyes}`,
    `Accuracy: ${accuracy(attack)}`,
  ]
}
