// The score card, and the words for a result.
import { circle, type Graphics, rect } from 'tickwright'
import { CREAM, INK, RED, SIGN } from './art.ts'
import { FAILED, type Fair, overPar, score } from './rules.ts'
import { PAR, STALLS } from './stalls.ts'

const GREEN = '#1c7a45'
const FADED = '#7d6652'
/** Each prize, with the most balls over par that win it. */
const PRIZES = [
  [-6, 'the giant teddy bear'],
  [-3, 'a plush elephant'],
  [0, 'a goldfish'],
  [5, 'a toffee apple'],
  [Infinity, 'a balloon'],
] as const

export function againstPar(over: number): string {
  return over ? `${Math.abs(over)} ${over < 0 ? 'under' : 'over'} par` : 'Level par'
}

export function verdict({ card, number }: Fair): string {
  const count = card[number]
  const over = count - STALLS[number].par
  if (count === FAILED) return 'Out of balls'
  if (count === 1) return 'Down in one!'
  return over < 0 ? 'Under par!' : over ? 'Cleared' : 'On par!'
}

/** Around 0, 0. A ring marks a stall under par, and a box one over it. */
export function drawCard(fair: Fair, g: Graphics): void {
  const ink = { ...SIGN, font: 'sans-serif', size: 28, color: INK }
  const faded = { ...ink, size: 24, color: FADED }
  g.fill(rect(-358, -94, 724, 236), '#0005', 14)
  g.fill(rect(-362, -100, 724, 236), CREAM, 14)
  g.stroke(rect(-354, -92, 708, 220), RED, 2, 9)
  for (const y of [-38, 10, 72]) g.fill(rect(-338, y, 676, 1.5), '#2a141033')
  g.text('Stall', -336, -62, { ...faded, align: 'left' })
  g.text('Par', -336, -13, { ...faded, align: 'left' })
  g.text('Balls', -336, 42, { ...ink, size: 24, align: 'left' })
  for (const [i, { par }] of STALLS.entries()) {
    const x = -226 + i * 52
    const count = fair.card[i]
    if (i === fair.number) g.fill(rect(x - 25, -84, 50, 156), '#ffd23f66', 6)
    g.text(i + 1, x, -62, faded)
    g.text(par, x, -13, faded)
    if (count === undefined) continue
    if (count < par) g.stroke(circle(x, 41, 20), GREEN, 2.5)
    if (count > par) g.stroke(rect(x - 18, 23, 36, 36), RED, 2.5)
    g.text(count, x, 42, { ...ink, color: count < par ? GREEN : count > par ? RED : INK })
  }
  g.text('All', 308, -62, faded)
  g.text(PAR, 308, -13, faded)
  g.text(score(fair), 308, 42, { ...ink, size: 34 })
  const next = STALLS[fair.number + 1]
  g.text(againstPar(overPar(fair)), -336, 100, { ...ink, size: 26, align: 'left' })
  if (next) g.text(`Next: ${next.name}`, 336, 100, { ...faded, align: 'right' })
}

export function summary(fair: Fair): string[] {
  const over = overPar(fair)
  const won = PRIZES.findIndex(([most]) => over <= most)
  const better = PRIZES[won - 1]
  return [
    `${againstPar(over)}: you win ${PRIZES[won][1]}`,
    ...(better ? [`${PAR + better[0]} balls would win ${better[1]}`] : []),
    `By stall: ${fair.card.join(' ')}`,
  ]
}
