import { center, circle, type Graphics, polygon, type Rect, rect } from 'tickwright'
import { drawParticles, radialGradient } from 'tickwright/fx'
import { drawCaption } from '../caption.ts'
import { FIELD, HUD, isOver, remark, SECOND } from '../classic/rules.ts'
import {
  BELOW_HUD,
  drawCoins,
  drawFloor,
  drawHud,
  drawPlayer,
  drawResult,
  PALE,
  YELLOW,
} from '../classic/view.ts'
import {
  BOOST_TICKS,
  COMBO_COINS,
  COMBO_TICKS,
  MARK_TO_BEAT,
  type PowerRound,
  SPECIAL_TICKS,
  type Special,
} from './rules.ts'

const COLORS = { blue: '#2a72f0', red: '#e02f44', gamble: '#9440e0' }
const CAPTIONS = { blue: '+10 seconds', red: 'Faster and bigger', gamble: '+20 or −20' }
const BOLT = [
  { x: 4, y: -14 },
  { x: -9, y: 3 },
  { x: -1, y: 3 },
  { x: -4, y: 14 },
  { x: 9, y: -3 },
  { x: 1, y: -3 },
]

export function draw(round: PowerRound, g: Graphics): void {
  if (isOver(round)) {
    drawResult(round.points, remark(round.points, MARK_TO_BEAT), g)
    return
  }
  drawFloor(g)
  g.push()
  g.clip(BELOW_HUD)
  for (const special of round.specials) drawCaption(CAPTIONS[special.kind], center(special), 36, g)
  drawParticles(g)
  for (const special of round.specials) drawSpecial(special, g)
  drawCoins(round, g)
  g.pop()
  drawPlayer(round.player, g)
  drawHud(round, g)
  if (round.boost) drawBoost(round.boost, g)
  drawCombo(round.combo, g)
}

/** A special coin has a sign as well as a colour: a clock, a bolt or a question mark. */
function drawSpecial(special: Special, g: Graphics): void {
  const { x, y } = center(special)
  const color = COLORS[special.kind]
  g.fill(circle(x, y, 54 + 5 * Math.sin(g.time * 7)), radialGradient([[`${color}cc`, 0.25], 'transparent']))
  g.fill(special, color, 7)
  g.stroke(special, 'white', 2, 7)
  if (special.kind === 'red') g.fill(polygon(x, y, BOLT), 'white')
  else if (special.kind === 'gamble')
    g.text('?', x, y, { size: 30, bold: true, color: 'white', align: 'center', baseline: 'middle' })
  else {
    g.stroke(circle(x, y, 11.5), 'white', 3)
    g.line({ x, y }, { x, y: y - 7 }, 'white', 3)
    g.line({ x, y }, { x: x + 5, y: y + 2 }, 'white', 3)
  }
  const barY = y > FIELD.h - 32 ? y - 28 : y + 24
  drawBar(rect(special.x, barY, special.w, 4), special.ticksLeft / SPECIAL_TICKS, 'white', g)
}

function drawBoost(ticks: number, g: Graphics): void {
  const y = HUD.h / 2
  g.fill(polygon(322, y - 3, BOLT), '#ff6b7a')
  g.text(`Boost ${Math.ceil(ticks / SECOND)}`, 338, y - 3, {
    size: 26,
    bold: true,
    color: 'white',
    baseline: 'middle',
  })
  drawBar(rect(312, HUD.h - 10, 146, 5), ticks / BOOST_TICKS, '#ff6b7a', g)
}

/** A slot for each coin of a combo, which drains while that coin still counts. */
function drawCombo(combo: number[], g: Graphics): void {
  for (let i = 0; i < COMBO_COINS; i++) {
    const slot = circle(212 + i * 28, HUD.h / 2, 10)
    g.stroke(slot, i < combo.length ? YELLOW : `${PALE}66`, 2)
    if (i < combo.length) g.fill({ ...slot, r: 10 * Math.sqrt(combo[i] / COMBO_TICKS) }, YELLOW)
  }
}

function drawBar(bar: Rect, share: number, color: string, g: Graphics): void {
  g.fill(bar, '#ffffff22', 2)
  g.fill({ ...bar, w: bar.w * share }, color, 2)
}
