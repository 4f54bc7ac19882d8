// The rooms, one character a tile, in the order in which they are played.
import { type TileMap, tileMap } from 'tickwright/tiles'
import { floor, torch, wall } from './art.ts'

// # wall   T torch   P hero   K key   X stairs   * gem   s slime   b bat
const tiles = {
  '#': { look: wall, solid: true },
  T: { look: torch, solid: true },
  ...Object.fromEntries([...'_PKX*sb'].map((mark) => [mark, { look: floor }])),
}

// The first row is empty, which leaves room for the hearts.
const room = (rows: string): TileMap => tileMap(rows.replaceAll(' ', '_').split('\n'), { size: 16, tiles })

export const ROOMS = [
  room(`
###T######T#####T###
#      #           #
# P    #   s    K  #
#      #           #
#   *  ####  ##T####
#                  #
#      ##T#     s  #
# *    #     *     #
#      # X         #
####################`),
  room(`
##T#####T##T#####T##
#* s  #      #  s *#
#     #  K   #     #
#        b         #
###  ###T##T###  ###
#                  #
#   ##        ##  b#
#   ## P    * ##   #
#X             s  *#
####################`),
  room(`
###T#####T######T###
# P #  *   s #  b K#
#   #        #     #
#   #  ##T#  #T#  ##
#      #X*#        #
#  s   #  #  b   s #
##T#   #     ##    #
#* b     s   ##   *#
#*             s  *#
####################`),
]
