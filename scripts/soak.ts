// Fails unless an hour of every mode, played by a bot, leaves the heap flat: npx tsx scripts/soak.ts [modes]
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { createRun, type Frame, type Run, seat } from 'tickwright'
import { record } from 'tickwright/replay'
import { Stage } from '../src/core/types/game.ts'
import { chooseMode } from '../src/testing/game-file.ts'
import { everyMode, fewestRocks, type Mode } from '../test/support/modes.ts'

const MINUTES = 60
/** Caches and pools fill, and code is compiled, in the first minutes. A night of Horde takes ten. */
const WARM_MINUTES = 20
/** Room for a larger state, for caches of bounded size and for the compiler's notes. A leak of two bytes a tick exceeds it. */
const ALLOWED_BYTES = 280_000

setFlagsFromString('--expose-gc')
const collectGarbage: () => void = runInNewContext('gc')

/** What is in use on the heap and in array buffers after a collection, less compiled code. */
function usedBytes(): number {
  collectGarbage()
  const data = getHeapSpaceStatistics().filter((space) => !space.space_name.startsWith('code'))
  return data.reduce((sum, space) => sum + space.space_used_size, process.memoryUsage().arrayBuffers)
}

/**
 * What is alive: the least of several readings. The first may count array buffers that are still being freed, and
 * now and then V8 reports 256 kB too much for a few in a row.
 */
function liveBytes(): number {
  return Math.min(...Array.from({ length: 8 }, usedBytes))
}

/** Plays round after round on one stage, recorded as in a page. Gives how much the heap grew once warm. */
function soak(entry: Mode): { growth: number; rounds: number } {
  const { mode, options, bots } = chooseMode(entry, fewestRocks(entry))
  // The best bot of Tin cans plays 45 throws out before it makes one.
  const bot = entry.name === 'gallery-cans' ? bots.novice : Object.values(bots)[0]
  const stage = new Stage()
  let rounds = 0
  const start = (): { run: Run; next: () => Frame } => {
    const run = createRun(entry.game, { seed: ++rounds, options })
    record(run)
    stage.send('start', run)
    return { run, next: seat(bot, run) }
  }
  let round = start()
  const bytesAfter = (minutes: number): number => {
    for (let tick = 0; tick < minutes * 60 * (mode.rate ?? 60); tick++) {
      if (round.run.over) round = start()
      round.run.step(round.next())
      stage.perform(round.run)
    }
    // A state may grow with its round, as Horde's does, so one that ends is measured at its start.
    if (mode.over) round = start()
    // The recording is the one thing that may grow.
    round.run.tape = []
    return liveBytes()
  }
  const warm = bytesAfter(WARM_MINUTES)
  return { growth: bytesAfter(MINUTES - WARM_MINUTES) - warm, rounds }
}

const names = process.argv.slice(2)
for (const mode of await everyMode()) {
  if (names.length && !names.includes(mode.name)) continue
  const { growth, rounds } = soak(mode)
  const flat = growth <= ALLOWED_BYTES
  if (!flat) process.exitCode = 1
  console.log(
    `${mode.name}: ${flat ? 'flat' : 'GROWS'}, ${Math.round(growth / 1000)} kB more after ${rounds} rounds`,
  )
}
