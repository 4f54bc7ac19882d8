// Lets the monkey loose on every mode: npx tsx scripts/monkey.ts [seeds a mode] [name of a mode]...
import { writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { MonkeyError, monkey } from 'tickwright/testing'
import { oneOf } from '../src/math/check.ts'
import { everyMode, fewestRocks } from '../test/support/modes.ts'

const [seeds = '30', ...chosen] = process.argv.slice(2)
const modes = await everyMode()
for (const name of chosen)
  oneOf(
    'mode',
    name,
    modes.map((mode) => mode.name),
  )

for (const mode of modes) {
  const { name, game, invariants } = mode
  if (chosen.length && !chosen.includes(name)) continue
  const options = fewestRocks(mode)
  try {
    const { rounds, ticks } = await monkey(game, { seeds: Number(seeds), options, invariants })
    console.log(`${name}: no fault; rounds: ${rounds}, ticks: ${ticks}`)
  } catch (error) {
    process.exitCode = 1
    console.error(`${name}:`, (error as Error).cause ?? error)
    if (!(error instanceof MonkeyError && error.replay)) continue
    const file = join(tmpdir(), `${name}-${error.seed}.replay`)
    writeFileSync(file, error.replay)
    console.error(`${error.message}\nThe replay that leads to it: ${file}`)
  }
}
