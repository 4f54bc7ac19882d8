import type { Point } from 'tickwright'
import { type Cell, fromTiled, type TileMap, tileMap } from 'tickwright/tiles'
import { looksOf, type Theme, TILE } from './art.ts'
import foundry from './foundry.json' with { type: 'json' }
import mint from './mint.json' with { type: 'json' }

/** A baddie's round of waypoints. A hunter leaves it to chase the player. */
export interface Patrol {
  hunter: boolean
  route: Point[]
}

/** A level's map has the layers `floor`, `walls` and `coins`. */
export interface Level {
  name: string
  seconds: number
  /** How many of its silver coins are turned to gold, which opens the exit. */
  golds: number
  theme: Theme
  map: TileMap
  start: Point
  exit: Point
  patrols: Patrol[]
}

// # wall   % cracked wall   o bronze   S silver or gold   R red coin   P start   E exit
// h and v are guards that walk across or up and down, from wall to wall.
const CELLAR = [
  '#############################################',
  '#           #                   #           #',
  '# S o o o o # S o o oho o o o S # o o o o S #',
  '#           #                   #           #',
  '######### o #########   ######### o #########',
  '#                                           #',
  '# o o oho o o o o o o o o o o o o o o o o o #',
  '#                                           #',
  '# o #########   #####   #####   ######### o #',
  '#   %   #       #           #       #   %   #',
  '# o % S # o o o #           # o o o # S % o #',
  '# v %   #       #           #       #   %   #',
  '# o #   #   #####           #####   #   # o #',
  '#                                           #',
  '# o o o o o o R       E       R o o o o o o #',
  '#                                           #',
  '#   ##### o #####           ##### o #####   #',
  '#       #       #           #       #     v #',
  '# o   S # o o o #           # o o o # S   o #',
  '#       #       #           #       #       #',
  '# o ######### o #####   ##### o ######### o #',
  '#                                           #',
  '# o o o o o o o o o   o   o o o o o oho o o #',
  '#                                           #',
  '#   #########%%%##### o #####%%%#########   #',
  '#               #           #               #',
  '# o o o o o o S #     P     # S o o o o o o #',
  '#               #           #               #',
  '#############################################',
]

function cellar(theme: Theme): Level {
  const looks = looksOf(theme)
  const only = (characters: RegExp): string[] => CELLAR.map((row) => row.replace(characters, ' '))
  const map = tileMap(
    {
      floor: CELLAR.map((row) => '_'.repeat(row.length)),
      walls: only(/[^#%]/g),
      coins: only(/[^oSR]/g),
      actors: only(/[^PEhv]/g),
    },
    {
      size: TILE,
      tiles: {
        _: { look: looks.floor },
        '#': { type: 'wall', look: looks.wall, solid: true },
        '%': { type: 'cracked', look: looks.cracked, solid: true },
        o: { type: 'bronze', look: looks.bronze },
        S: { type: 'silver', look: looks.silver },
        G: { type: 'gold', look: looks.gold },
        R: { type: 'red', look: looks.red },
        P: {},
        E: {},
        h: {},
        v: {},
      },
    },
  )
  const actors = map.layer('actors')
  /** The middle of the corridor at which a walk from `cell` in one direction ends. */
  const end = ({ column, row }: Cell, dx: number, dy: number): Point =>
    map.solidAt(column + dx * 2, row + dy * 2)
      ? map.cell(column, row)
      : end(map.cell(column + dx, row + dy), dx, dy)
  const guards = (type: string, dx: number, dy: number): Patrol[] =>
    actors
      .find(type)
      .map((cell) => ({ hunter: false, route: [cell, end(cell, dx, dy), cell, end(cell, -dx, -dy)] }))
  return {
    name: 'The Cellar',
    seconds: 60,
    golds: 3,
    theme,
    map,
    start: actors.find('P')[0],
    exit: actors.find('E')[0],
    patrols: [...guards('h', 1, 0), ...guards('v', 0, 1)],
  }
}

/** A level made in Tiled. A baddie walks round its polygon, or to and fro along its polyline. */
function drawn(json: unknown, theme: Theme): Level {
  const map = fromTiled(json, looksOf(theme))
  const actors = map.objects('actors')
  const patrols = actors.flatMap((actor): Patrol[] => {
    if (actor.shape !== 'polygon') return []
    const there = actor.points.map(({ x, y }) => ({ x: actor.x + x, y: actor.y + y }))
    const back = actor.kind === 'polyline' ? there.slice(1, -1).reverse() : []
    return [{ hunter: actor.type === 'hunter', route: [...there, ...back] }]
  })
  const { name, seconds, golds } = map.properties
  const [start, exit] = ['start', 'exit'].map((type) => actors.find((actor) => actor.type === type)!)
  return { name, seconds, golds, theme, map, start, exit, patrols }
}

export const LEVELS: Level[] = [
  cellar({ floor: '#151a2c', seam: '#1a2036', wall: '#27336b', edge: '#6f8cff' }),
  drawn(foundry, { floor: '#1f1526', seam: '#261a2f', wall: '#4d2459', edge: '#d272e8' }),
  drawn(mint, { floor: '#0f1f24', seam: '#13272d', wall: '#14504f', edge: '#3fd6b8' }),
]
