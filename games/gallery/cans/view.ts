import {
  type Circle,
  circle,
  clamp,
  distance,
  type Graphics,
  type Point,
  polar,
  type Rect,
  rect,
  shapesAt,
  TAU,
} from 'tickwright'
import { playMusic } from 'tickwright/audio'
import { applyShake, bezier, drawParticles, ease, strokeDashed } from 'tickwright/fx'
import type { Joint } from 'tickwright/physics'
import { BALL, BRASS, CANS, CREAM, drawGlass, drawWood, GOLD, INK, IRON, KEG, RED, SIGN } from './art.ts'
import { BACK_WALL, drawCurtains, drawFrame } from './booth.ts'
import { againstPar, drawCard, verdict } from './card.ts'
import { effects } from './effects.ts'
import { COUNTER, FIELD } from './field.ts'
import { BEAM, type Piece, piecesOf, type Stall } from './pieces.ts'
import { BALLS, CARD, FAILED, type Fair, FOUL_LINE, overPar, score } from './rules.ts'
import { BALL_RADIUS, flight } from './stall.ts'
import { GONDOLAS, STALLS, WHEEL_RADIUS } from './stalls.ts'

/** What only holds things up is dim, as nothing hits it. */
const PROP = '#0a1f26'
const OPENING_TICKS = 28
/** The guide fades out over so many ticks of flight past the aim. */
const GUIDE_BEYOND = 22

export function draw(fair: Fair, g: Graphics): void {
  const { stall, phase, number, thrown } = fair
  const ticks = fair.ticks + g.between
  playMusic(g, phase === 'done' ? undefined : effects.waltz)
  g.sprite(BACK_WALL, FIELD)
  g.push()
  applyShake(g)
  drawProps(stall, g)
  for (const joint of stall.world.joints)
    if (joint.kind === 'rope') drawRope(joint, stall.cords.includes(joint), g)
  for (const piece of stall.world.bodies) drawPiece(piece, g)
  for (const joint of stall.world.joints) if (joint.kind === 'hinge') drawPin(joint.to, g)
  drawStand(fair, g)
  g.pop()
  if (phase === 'aim' || (phase === 'watch' && fair.held && thrown < BALLS)) drawGuide(fair, g)
  if (phase === 'aim' && number && !thrown) drawCurtains(1 - ticks / OPENING_TICKS, g)
  if (phase === 'card') drawResult(fair, ticks, g)
  if (phase === 'done') drawResult(fair, CARD.ends, g)
  drawParticles(g)
  drawFrame(phase === 'card' && fair.card[number] !== FAILED, g)
  drawHud(fair, g)
}

function drawProps({ world }: Stall, g: Graphics): void {
  const post = ({ x, y }: Point, foot = 0): void =>
    g.line({ x, y }, { x: x + foot, y: COUNTER + 8 }, PROP, 10)
  for (const { kind, a, from, limits, breaksAt } of world.joints) {
    if (kind !== 'hinge' || a !== world.ground || breaksAt) continue
    for (const foot of limits ? [-44, 44] : [0]) post(from, foot)
  }
  for (const piece of world.bodies) {
    if (piece.kind === 'shelf' && piece.shape === 'rect') post({ x: piece.x + piece.w / 2, y: piece.y + 8 })
    if (piece.kind === 'glass' && piece.shape === 'rect')
      for (const x of [piece.x + 4, piece.x + piece.w - 4]) g.line({ x, y: BEAM }, { x, y: piece.y }, PROP, 2)
    if (piece.kind !== 'hub') continue
    for (const foot of [-90, 90]) post(piece, foot)
    g.push(piece)
    for (const r of [WHEEL_RADIUS, WHEEL_RADIUS - 26]) g.stroke(circle(0, 0, r), '#3f7f88', 4)
    for (let i = 0; i < 4 * GONDOLAS; i++) {
      const end = polar((i * TAU) / (4 * GONDOLAS), WHEEL_RADIUS)
      g.line({ x: 0, y: 0 }, end, '#3f7f88', i % 4 ? 1.5 : 5)
      g.fill(circle(end.x, end.y, i % 4 ? 3 : 6), GOLD)
    }
    g.pop()
  }
}

/** A slack rope sags. */
function drawRope({ from, to, length = 0 }: Joint, isCord: boolean, g: Graphics): void {
  const [start, end] = [from, to].map((point) => ({ ...g.locate(point) }))
  const span = distance(start, end)
  const sag = Math.sqrt(Math.max(0, (length - 1) * (length - 1) - span * span)) * 0.8
  const line = bezier(start, { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 + sag }, end)
  g.stroke(line, isCord ? '#ff4d4d' : '#c9a56b', isCord ? 5 : 3)
  if (isCord) strokeDashed(g, line, 'white', { width: 3, dash: 6, gap: 10 })
}

function drawPin(at: Point, g: Graphics): void {
  g.push(at)
  g.fill(circle(0, 0, 6.5), INK)
  g.fill(circle(0, 0, 5), BRASS)
  g.pop()
}

function drawPiece(piece: Piece, g: Graphics): void {
  if (piece.kind === 'can') g.sprite(CANS[(piece.brand ?? 0) % CANS.length], piece)
  else if (piece.kind === 'keg')
    g.sprite(KEG, piece, { flash: { color: 'white', amount: piece.fuse ? 0.5 : 0 } })
  else if (piece.shape === 'circle') drawRound(piece, g)
  else drawBoard(piece, g)
}

function drawRound(piece: Piece<Circle>, g: Graphics): void {
  if (piece.kind === 'hub') {
    g.fill(piece, RED)
    g.stroke(piece, GOLD, 3)
    return
  }
  if (piece.kind === 'ball') {
    const { x, y } = g.locate(piece)
    for (const ticks of [1.5, 3])
      g.line(
        { x, y },
        { x: x - piece.velocity.x * ticks, y: y - piece.velocity.y * ticks },
        '#fff2',
        28 - ticks * 5,
      )
  }
  g.sprite(piece.kind === 'ball' ? BALL : IRON, piece)
}

function drawBoard(piece: Piece<Rect>, g: Graphics): void {
  const { x, y, angle } = g.locate(piece)
  g.push({ x: x + piece.w / 2, y: y + piece.h / 2, angle })
  if (piece.kind === 'glass') drawGlass(piece, g)
  else drawWood(piece, g)
  g.pop()
}

/** The thrower's stand, with the next ball on it and the rest beside it. */
function drawStand({ stall: { hand }, phase, thrown, held }: Fair, g: Graphics): void {
  const top = hand.y + BALL_RADIUS
  g.fill(rect(hand.x - 5, top, 10, COUNTER - top), '#a86a32')
  g.fill(rect(hand.x - 20, top, 40, 9), BRASS, 4)
  const ready = phase === 'aim'
  if (ready) g.sprite(BALL, circle(hand.x, hand.y, BALL_RADIUS))
  if (ready && held) g.stroke(circle(hand.x, hand.y, BALL_RADIUS + 5), GOLD, 3)
  for (let i = 0; i < BALLS - thrown - (ready ? 1 : 0); i++)
    g.sprite(BALL, { ...circle(hand.x + 24 + i * 25, COUNTER - 12, 12), angle: i })
}

/** Dots along the throw, as far as the first thing in its way. */
function drawGuide({ stall, aim, held, phase }: Fair, g: Graphics): void {
  const { hand, world } = stall
  if (aim.x < FOUL_LINE) {
    if (held)
      g.text('Let go to keep the ball', 20, hand.y - 50, { size: 24, bold: true, color: CREAM, outline: INK })
    return
  }
  const at = { ...g.locate(aim), angle: 0 }
  const { velocity, ticks } = flight(stall, { x: Math.max(at.x, FOUL_LINE), y: at.y })
  const color = held ? GOLD : CREAM
  const strength = phase === 'aim' ? 1 : 0.3
  g.push()
  for (let t = 3; t < ticks + GUIDE_BEYOND; t += 0.5) {
    const dot = circle(hand.x + velocity.x * t, hand.y + (velocity.y + (world.gravity.y * t) / 2) * t, 3.5)
    if (shapesAt(dot, world.bodies).length) break
    g.alpha = strength * 0.85 * clamp(1 - (t - ticks) / GUIDE_BEYOND, 0, 1)
    if (t % 2.5 === 0) g.fill(dot, color)
  }
  g.alpha = strength
  g.stroke(circle(at.x, at.y, BALL_RADIUS), INK, 6)
  g.stroke(circle(at.x, at.y, BALL_RADIUS), color, 3)
  g.pop()
}

function drawResult(fair: Fair, ticks: number, g: Graphics): void {
  const closed = clamp((ticks - CARD.closes) / (CARD.shows - CARD.closes), 0, 1)
  drawCurtains(closed, g)
  g.push({ x: FIELD.w / 2, y: 185 })
  if (!g.stage.calm) g.scale(0.6 + 0.4 * ease('outBack', Math.min(ticks / 16, 1)))
  g.text(verdict(fair), 0, 0, { ...SIGN, size: 64, color: BRASS, outline: INK })
  g.pop()
  if (!closed) return
  g.push({ x: FIELD.w / 2, y: 355 + (g.stage.calm ? 0 : 300 * (1 - closed) * (1 - closed)) })
  drawCard(fair, g)
  g.pop()
}

function drawPlaque(box: Rect, g: Graphics): void {
  g.fill(box, '#24100c', 10)
  g.stroke(box, '#e0a93c', 2.5, 10)
}

function drawHud(fair: Fair, g: Graphics): void {
  const { number, thrown, phase, stall } = fair
  const { name, par, hint } = STALLS[number]
  const small = { size: 20, bold: true, align: 'center', baseline: 'middle', color: '#e3c9a0' } as const
  const large = { ...small, size: 30, color: CREAM }
  for (const box of [rect(12, 8, 180, 64), rect(270, 8, 260, 64), rect(608, 8, 180, 64)]) drawPlaque(box, g)
  g.text(`Par ${par}`, 102, 25, small)
  g.text(`Ball ${phase === 'aim' ? thrown + 1 : thrown} of ${BALLS}`, 102, 52, { ...large, size: 28 })
  g.text(`Stall ${number + 1} of ${STALLS.length}`, 400, 25, small)
  g.text(name, 400, 52, { ...SIGN, size: 30, color: BRASS })
  g.text(againstPar(overPar(fair)), 698, 25, small)
  g.text(`Total ${score(fair)}`, 698, 52, { ...large, size: 28 })
  g.text(footnote(fair, hint, piecesOf(stall, 'can').length), 400, 576, { ...large, size: 25, bold: false })
}

function footnote({ phase, thrown }: Fair, hint: string, cans: number): string {
  if (phase === 'card' || phase === 'done') return cans ? `A stall with cans left counts ${FAILED}.` : ''
  if (phase === 'aim' && thrown === BALLS - 1) return 'Last ball!'
  return phase === 'aim' ? hint : `${cans} to go`
}

/** A rival's cans would be in the way, so only their tally shows. */
export function drawGhost(fair: Fair, g: Graphics): void {
  const words = fair.phase === 'done' ? 'finished' : `stall ${fair.number + 1}`
  g.text(`Rival: ${words}, total ${score(fair)}`, 14, 118, {
    size: 22,
    bold: true,
    color: '#4fd8ff',
    outline: 'black',
  })
}
