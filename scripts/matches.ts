// Plays seeded matches of two to eight bots at 0 to 300 ms, with stalls, drops and late joins, and fails unless
// every client's confirmed hashes are those of the replay: npx tsx scripts/matches.ts [matches]
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { seededMatch } from '../test/support/matches.ts'

const [matches = 1000, share] = process.argv.slice(2).map(Number)
const shares = availableParallelism()

/** Plays one process's share of the seeds, in tens so that each has its part of the rigid bodies. */
async function playShare(): Promise<void> {
  const total = { matches: 0, clients: 0, ticks: 0, corrections: 0 }
  for (let seed = 0; seed < matches; seed++) {
    if (Math.floor(seed / 10) % shares !== share) continue
    const { clients, ticks } = await seededMatch(seed).catch((cause) => {
      throw new Error(`The match of seed ${seed} failed.`, { cause })
    })
    total.matches++
    total.clients += clients.length
    total.ticks += ticks
    for (const { corrections } of clients) total.corrections += corrections
  }
  console.log('Agreed:', total)
}

if (share !== undefined) await playShare()
else {
  const children = Array.from({ length: shares }, (_, i) => fork(process.argv[1], [`${matches}`, `${i}`]))
  const exits = await Promise.all(children.map((child) => once(child, 'exit')))
  if (exits.some(([status]) => status !== 0)) process.exit(1)
  console.log(`In all ${matches} matches, every client had the hashes of the replay.`)
}
