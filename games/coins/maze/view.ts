import { circle, clamp, type Graphics, type Point, polygon, rect, TAU } from 'tickwright'
import { type Camera, drawLights, drawParticles, pushCamera } from 'tickwright/fx'
import { drawMap } from 'tickwright/tiles'
import { SECOND } from '../classic/rules.ts'
import { BACKGROUND, BELOW_HUD, drawResult, RED } from '../classic/view.ts'
import type { Baddie } from './baddies.ts'
import { drawHint } from './hints.ts'
import { drawBanner, drawChart, drawStatus, GOLD, GREEN } from './hud.ts'
import { LEVELS } from './levels.ts'
import { BOOST_TICKS, isOver, type Maze, mapOf, remark } from './rules.ts'

const SPIKES = Array.from({ length: 16 }, (_, i) => {
  const reach = i % 2 ? 11 : 16
  return { x: Math.cos((i * TAU) / 16) * reach, y: Math.sin((i * TAU) / 16) * reach }
})
const ARROW = [
  { x: 12, y: 0 },
  { x: -8, y: -10 },
  { x: -3, y: 0 },
  { x: -8, y: 10 },
]

/** What the player's own run last showed, so that a ghost is drawn through the same camera. */
const createShown = (): { level?: number; camera?: Camera } => ({})

export function draw(maze: Maze, g: Graphics): void {
  const shown = g.stage.use(createShown)
  shown.level = isOver(maze) ? undefined : maze.level
  shown.camera = maze.camera
  if (isOver(maze)) {
    drawResult(maze.points, remark(maze), g)
    return
  }
  const map = mapOf(maze)
  const { exit } = LEVELS[maze.level]
  const golds = map.layer('coins').find('gold')
  g.push()
  g.clip(BELOW_HUD)
  pushCamera(g, maze.camera)
  drawMap(g, map)
  drawDusk(maze, golds, g)
  drawHint(maze, g)
  for (const gold of golds) drawGlow(gold, GOLD, g)
  drawExit(exit, !maze.goldLeft, g)
  for (const baddie of maze.baddies) drawBaddie(baddie, maze.boost, g)
  drawPlayer(maze, RED, g)
  for (const goal of maze.goldLeft ? golds : [exit]) drawPointer(goal, maze.goldLeft ? GOLD : GREEN, g)
  drawParticles(g)
  g.pop()
  g.pop()
  drawChart(maze, golds, g)
  drawBanner(maze, g)
  drawStatus(maze, g)
}

export function drawGhost(rival: Maze, g: Graphics): void {
  const { level, camera } = g.stage.use(createShown)
  if (!camera || level !== rival.level || isOver(rival)) return
  g.push()
  g.clip(BELOW_HUD)
  pushCamera(g, camera)
  g.alpha = 0.7
  drawPlayer(rival, '#7fe3ff', g)
  g.pop()
  g.pop()
}

/** The player's lamp throws shadows, and what is worth going to shines. All else is dim, but never hidden. */
function drawDusk(maze: Maze, golds: Point[], g: Graphics): void {
  const goals = maze.goldLeft ? golds : [LEVELS[maze.level].exit]
  const color = maze.goldLeft ? GOLD : GREEN
  drawLights(g, {
    ambient: '#8388b4',
    lights: [
      { at: maze.player, r: 380, color: maze.boost ? '#ff8a7a' : '#ffe2b0', intensity: 1.3 },
      ...goals.map((at) => ({ at, r: 130, color, shadows: false })),
    ],
    walls: mapOf(maze),
  })
}

function drawGlow({ x, y }: Point, color: string, g: Graphics): void {
  const swell = (g.time * 0.8) % 1
  g.alpha = 0.6 * (1 - swell)
  g.stroke(circle(x, y, 16 + 16 * swell), color, 3)
  g.alpha = 1
}

/** A hatch, barred until all the gold is taken. */
function drawExit(exit: Point, open: boolean, g: Graphics): void {
  const { x, y } = exit
  const hatch = rect(x - 22, y - 22, 44, 44)
  const color = open ? GREEN : '#7c86a8'
  g.fill(hatch, open ? '#14532f' : '#0a0d18', 8)
  g.stroke(hatch, color, 3, 8)
  if (open) {
    drawGlow(exit, GREEN, g)
    g.text('EXIT', x, y, { size: 14, bold: true, color: 'white', align: 'center', baseline: 'middle' })
  } else {
    g.stroke(rect(x - 6, y - 12, 12, 18), color, 3, 6)
    g.fill(rect(x - 10, y - 3, 20, 15), color, 3)
    g.fill(circle(x, y + 4, 2.5), '#0a0d18')
  }
}

/** Guards are round and hunters spiky. Both turn blue while they can be defeated, and flash as that ends. */
function drawBaddie(baddie: Baddie, boost: number, g: Graphics): void {
  const { hunter, facing, alert, r } = baddie
  const flash = boost < 1.5 * SECOND && boost % 24 < 12
  const color = boost ? (flash ? '#dfe9ff' : '#3d6df2') : hunter ? '#ff7ad9' : '#9be15d'
  g.push(baddie)
  if (hunter) g.fill({ ...polygon(0, 0, SPIKES), angle: g.time * (alert ? 9 : 1.5) }, color)
  g.fill(circle(0, 0, r + Math.sin(g.time * 9 + baddie.patrol) * 0.7), color)
  for (const side of [-1, 1]) {
    const x = side * 4.5 + facing.x * 3
    const y = facing.y * 3 - 1
    g.fill(circle(x, y, 4), 'white')
    g.fill(circle(x + facing.x * 1.5, y + facing.y * 1.5, boost ? 1.2 : 2.2), BACKGROUND)
    if (!boost) g.line({ x: x + side * 3.5, y: y - 5.5 }, { x: x - side * 3.5, y: y - 3 }, BACKGROUND, 2)
  }
  if (alert)
    g.text('!', 0, -18, {
      size: 26,
      bold: true,
      color: 'white',
      outline: BACKGROUND,
      align: 'center',
      baseline: 'bottom',
    })
  g.pop()
}

/** The square of the other modes, in a ring that is a shield while it shines and a boost while it is wide. */
function drawPlayer({ player, boost, shield }: Maze, color: string, g: Graphics): void {
  const side = boost ? 22 : 18
  g.push(player)
  const { alpha } = g
  g.alpha = alpha * (boost || shield ? 0.25 : 0)
  g.fill(circle(0, 0, 19 + (14 * boost) / BOOST_TICKS), boost ? color : 'white')
  g.alpha = alpha * (shield ? 0.9 : 0.45)
  g.stroke(circle(0, 0, 19), shield ? 'white' : color, 2)
  g.alpha = alpha
  if (boost) g.rotate(g.time * 12)
  g.fill(rect(-side / 2, -side / 2, side, side), color, 4)
  g.pop()
}

/** An arrow at the edge of the view, toward a goal that lies beyond it. */
function drawPointer(goal: Point, color: string, g: Graphics): void {
  const { x, y, w, h } = g.visible()
  if (goal.x > x && goal.x < x + w && goal.y > y && goal.y < y + h) return
  const at = { x: clamp(goal.x, x + 18, x + w - 18), y: clamp(goal.y, y + 18, y + h - 18) }
  const arrow = { ...polygon(at.x, at.y, ARROW), angle: Math.atan2(goal.y - at.y, goal.x - at.x) }
  g.stroke(arrow, BACKGROUND, 5)
  g.fill(arrow, color)
}
