// The levels, one character a tile. Add one to LEVELS, and the prompt offers it.
import { type Point, rect } from 'tickwright'
import { type Cell, type Look, type TileMap, tileMap } from 'tickwright/tiles'
import { coin, flag, mushroom, signpost, slope, spikes, turf } from './art.ts'

// Earth goes by the tile above it: grass grows in the open, and a slope's runs on into the tile below.
const under = [turf(0, 0), turf(-9, -9), turf(0, -18), turf(-18, 0)]
const earth: Look = (layer, x, y) => under[['#', '/', '\\'].indexOf(layer.tile(x, y - 1)?.type ?? '') + 1]

const tiles = {
  '#': { solid: true, look: earth },
  '/': { solid: slope(18, 0), look: turf(18, 0) },
  '\\': { solid: slope(0, 18), look: turf(0, 18) },
  '-': { solid: rect(0, 0, 18, 5), oneWay: true, look: '#b9793f' },
  o: { look: coin },
  F: { look: flag },
  // The hero starts at the first, and after a fall at the nearest one behind.
  P: { look: signpost },
  '^': { look: spikes },
  M: { look: mushroom },
  // Where a bee hovers.
  b: {},
}

interface Level {
  map: TileMap
  /** Where the moving platform starts, if there is one. */
  ferry?: Point
  starts: Cell[]
  bees: Cell[]
  coins: Cell[]
}

function level(rows: string, ferry?: Point): Level {
  const map = tileMap(rows.split('\n'), { size: 18, tiles })
  const [starts, bees, coins] = ['P', 'b', 'o'].map((type) => map.layer().find(type))
  return { map, ferry, starts: starts.sort((a, b) => a.x - b.x), bees, coins }
}

export const LEVELS = {
  meadow: level(
    String.raw`
#                                                             #
#                                                             #
#                                                             #
#                                                             #
#                                  o o o                      #
#                                  -----                      #
#                                                          F  #
#                o o           ----         o o         #######
#               -----                     /#####   ---  #######
#                          o o     ---   /######        #######
#          /###\     o    #####         /#######     o  #######
# P   o   /#####\         #####    #############   ###  #######
######################   ######    #############   ###  #######
######################   ######    #############   ###  #######
######################   ######    #############   ###  #######`,
  ),
  orchard: level(
    String.raw`
#                                                                         #
#                                                                         #
#                                  o o o                                  #
#                      o           -----                                  #
#                      o                                         o        #
#                      o    P          b                         o     F  #
#                         ######    /####\                       o ########
#            o      b     ######   /######\ P                      ########
#           o o           ######   ############         o o        ########
#                         ######   ############       ------       ########
# P    o     ^    o     M ######   ############                  M ########
################################   ############       #####################
################################   ############       #####################
################################   ############       #####################
################################   ############       #####################`,
    { x: 47 * 18, y: 8 * 18 },
  ),
}
