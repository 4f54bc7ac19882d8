import { circle } from 'tickwright'
import { tileMap } from 'tickwright/tiles'
import { framesOf } from '../art/pixels.ts'
import { grass, paving, TILE, wall } from '../art/scenery.ts'

/** `#` is a wall, `T` a tree, `+` a grave, `L` a lamp post and `:` paving. */
const PLOTS = framesOf(`
  .....::..... ............ .....::..... ............ ............ .....::..... ............
  .T...::...T. .####..####. .....::..+.. ..T.....T... ............ .##..::..##. ..+.+..+.+..
  ..L::::::L.. .#::::::::#. ..T..::..... ......T..... ...######... .#...::...#. ............
  ..::::::::.. .#::::::::#. .....::..+.. .T........T. ........#... .....::..... .####..+.+..
  ..::::::::.. .#::#::#::#. ....L::..... ............ ..+.....#... .....::L.... ............
  :::::::::::: ..::::::::.. :::::::::::: ....T....... ........#.T. :::::::::::: ..+.+..+.+..
  :::::::::::: ..::::L:::.. :::::::::::: ........T... .#.......... :::::::::::: ......L.....
  ..::::::::.. .#::#::#::#. .....::..... .T.......... .#....+..... .....::..... ..+.+..####.
  ..::::::::.. .#::::::::#. .###.::...T. ......T...T. .#.......... .....::..... ............
  ..L::::::L.. .#::::::::#. .....::..... ............ .#####...T.. .#...::...#. ..+.+..+.+..
  .T...::...T. .####..####. .+.+.::..... ...T.....T.. ............ .##..::..##. ............
  .....::..... ............ .....::..... ............ ............ .....::..... .T..........`)

/** The plots of the churchyard, by their numbers above: square, chapel, crossing, wood, ruin, gate and graves. */
const PLAN = ['3465143', '6132364', '4365413', '2520252', '3145634', '4632316', '3415643']

const inside = PLAN.flatMap((plots) =>
  PLOTS[0].map((_, row) => `#${[...plots].map((plot) => PLOTS[+plot][row]).join('')}#`),
)
const fence = '#'.repeat(inside[0].length)
const rows = [fence, ...inside, fence]

export const MAP = tileMap(
  {
    ground: rows.map((row) => row.replace(/[^:L]/g, '"').replaceAll('L', ':')),
    walls: rows.map((row) => row.replaceAll(':', '.')),
  },
  {
    size: TILE,
    tiles: {
      '"': { look: grass },
      ':': { look: paving },
      '#': { look: wall, solid: true },
      T: { solid: circle(8, 8, 5) },
      '+': {},
      L: {},
    },
  },
)
export const WALLS = MAP.layer('walls')
export const MIDDLE = { x: MAP.bounds.w / 2, y: MAP.bounds.h / 2 }

const OPEN = Uint8Array.from(
  rows.join(''),
  (_, i) => +!MAP.solidAt(i % MAP.columns, Math.floor(i / MAP.columns)),
)

/** Whether a place is on the map, in a cell with nothing solid in it. */
export function isOpen(x: number, y: number): boolean {
  return x >= 0 && x < MAP.bounds.w && OPEN[Math.floor(y / TILE) * MAP.columns + Math.floor(x / TILE)] === 1
}
