import { contains, shapesIn } from 'tickwright'
import { LIVES, type Maze, mapOf } from './rules.ts'

export function invariants(maze: Maze): void {
  const { player, baddies, lives, ticksLeft } = maze
  const map = mapOf(maze)
  if (!contains(map.bounds, player) || shapesIn(player, map).length)
    throw new Error('The player is in a wall')
  for (const baddie of baddies) {
    const { column, row } = map.cellAt(baddie)
    if (map.solidAt(column, row)) throw new Error('A baddie is in a wall')
  }
  if (lives < 0 || lives > LIVES || ticksLeft < 0) throw new Error('Lives or time are out of range')
  if (ticksLeft % 60 === 0 && map.layer('coins').find('gold').length !== maze.goldLeft)
    throw new Error('The count of gold is not what lies in the maze')
}
