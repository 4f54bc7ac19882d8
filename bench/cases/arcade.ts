import type { Case } from '../case.ts'
import { GAMES } from '../drawing/arcade/stretch.ts'
import { compare, type Trial } from '../drawing/compare.ts'

/** The first two minutes are searched for the busiest moment. Swarm is as busy at any, and slow to play through. */
const [LATEST, LATEST_IN_SWARM] = [7200, 60]
const ROCKS = 10_000

const trials = Object.entries(GAMES).flatMap(([game, [{ modes }]]) =>
  Object.entries(modes!).map(([mode, { title, size }]): Trial => {
    const swarm = mode === 'swarm'
    return {
      work: `${game} ${title}${swarm ? `, ${ROCKS.toLocaleString('en')} rocks` : ''}`,
      setup: swarm
        ? { game, options: { mode, rocks: ROCKS }, start: LATEST_IN_SWARM }
        : { game, options: { mode }, start: LATEST },
      survey: true,
      screen: { width: size[0], height: size[1] },
      // Blocks of 8 would split the lines of the floor in Coins. A peer's tiny rocks have harder edges than ours.
      block: 11,
      // The score card in Tin cans slides so fast that a part of a tick between the pictures shows.
      tolerance: swarm || mode === 'cans' ? 0.25 : undefined,
    }
  }),
)

/**
 * Each of the arcade's modes, in the two seconds in which it draws most. On every side, ours too, lights, kept
 * layers, filters, depths and flashes are left out, gradients are one grey, and text is plain.
 */
const measure: Case = () => compare('arcade', trials)

export default measure
