import { type Bot, distance, type Frame, type Point, sweep } from 'tickwright'
import { findPath } from 'tickwright/tiles'
import { SECOND } from '../classic/rules.ts'
import { CHASE_SPEED, GUARD_SPEED } from './baddies.ts'
import { LEVELS } from './levels.ts'
import { BOOST_SPEED, type Maze, mapOf, SPEED } from './rules.ts'

/** The eight ways that keys can go, and standing still. */
const MOVES = [0, -1, 1].flatMap((y) =>
  [0, -1, 1].map((x) => ({
    x: x * (y ? Math.SQRT1_2 : 1),
    y: y * (x ? Math.SQRT1_2 : 1),
    down: [['left', '', 'right'][x + 1], ['up', '', 'down'][y + 1]].filter(Boolean),
  })),
)
/** How many ticks ahead a bot looks for baddies. */
const FORESIGHT = 12

/** The keys that get nearest to `goal` without running into a baddie. */
function steer(maze: Maze, goal: Point): Frame {
  const { player, boost, shield } = maze
  const speed = boost ? BOOST_SPEED : SPEED
  const threats =
    Math.max(boost, shield) > FORESIGHT ? [] : maze.baddies.filter((baddie) => distance(baddie, player) < 110)
  const costs = MOVES.map(({ x, y }) => {
    const reach = speed * FORESIGHT
    const free = x || y ? (sweep(player, { x: x * reach, y: y * reach }, mapOf(maze))?.time ?? 1) * reach : 0
    const after = (ticks: number): Point => {
      const way = Math.min(free, speed * ticks)
      return { x: player.x + x * way, y: player.y + y * way }
    }
    let cost = distance(after(4), goal)
    for (const { facing, alert, ...baddie } of threats)
      for (let ticks = 2; ticks <= FORESIGHT; ticks += 2) {
        const way = ticks * (alert ? CHASE_SPEED : GUARD_SPEED)
        const gap = distance(after(ticks), { x: baddie.x + facing.x * way, y: baddie.y + facing.y * way })
        cost += (Math.max(0, baddie.r + player.r + (alert ? 14 : 3) - gap) * 12) / ticks
      }
    return cost
  })
  return { down: MOVES[costs.indexOf(Math.min(...costs))].down }
}

/** A bot that takes any coin within `detour` cells while it has time to spare, and else goes for gold and the exit. */
function thief(detour: number): Bot<Maze> {
  return (maze) => {
    const { player, goldLeft, ticksLeft } = maze
    const map = mapOf(maze)
    const coins = map.layer('coins')
    const near = maze.boost > FORESIGHT ? [] : maze.baddies.filter((baddie) => distance(baddie, player) < 160)
    const cost = (column: number, row: number): number => {
      const cell = near.length && map.cell(column, row)
      return cell && near.some((baddie) => distance(baddie, cell) < (baddie.alert ? 60 : 22)) ? 12 : 1
    }
    const settings = { diagonal: true, cost }
    const spare = ticksLeft > (20 + goldLeft * 9) * SECOND
    const path =
      (spare &&
        findPath(map, player, (column, row) => coins.at(column, row) > 0, { ...settings, limit: detour })) ||
      findPath(
        map,
        player,
        goldLeft ? (column, row) => coins.tile(column, row)?.type === 'gold' : LEVELS[maze.level].exit,
        settings,
      )
    return steer(maze, path?.[0] ?? map.cellAt(player))
  }
}

export const bots = { greedy: thief(12), hasty: thief(0) }
