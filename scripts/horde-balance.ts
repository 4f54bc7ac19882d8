// Prints how each of Horde's bots fares, fresh and with all that the shop sells: npx tsx scripts/horde-balance.ts
import { play } from 'tickwright/testing'
import game, { bots } from '../games/coins/horde/index.ts'
import type { Night } from '../games/coins/horde/night/state.ts'
import { clock, WARES } from '../games/coins/horde/setup.ts'

const NIGHTS = 5
const everything = Object.fromEntries(
  Object.entries(WARES).map(([ware, { prices }]) => [ware, prices.length]),
)

for (const [name, bot] of Object.entries(bots))
  for (const [kit, owned] of Object.entries({ fresh: {}, everything })) {
    let crowd = 0
    const nights = Array.from({ length: NIGHTS }, (_, i): Night => {
      const round = play(game, { seed: i + 1, progress: { owned }, checks: false })
      const isDecided = ({ night }: typeof round.state): boolean => {
        crowd = Math.max(crowd, night?.crowd.length ?? 0)
        return !!night?.outcome
      }
      return round.bot(bot, isDecided, 100_000).state.night!
    })
    const { ticks, coins } = nights.sort((a, b) => a.ticks - b.ticks)[NIGHTS >> 1]
    const wins = nights.filter(({ outcome }) => outcome === 'won').length
    console.log(
      `${name}, ${kit}: ${wins} of ${NIGHTS} won; median ${clock(ticks)}, ${coins} coins; crowd up to ${crowd}`,
    )
  }
