// Records the committed replay of each mode that has none, or whose rules version was raised. With --all it
// records every one again, which hides any accidental change of the rules.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { record, verify } from 'tickwright/replay'
import { play } from 'tickwright/testing'
import { chooseMode } from '../src/testing/game-file.ts'
import { everyMode } from '../test/support/modes.ts'

const { all } = parseArgs({ options: { all: { type: 'boolean' } } }).values

for (const entry of await everyMode()) {
  const { game, name, replay } = entry
  if (!all && existsSync(replay)) {
    const refusal = await verify(game, readFileSync(replay)).then(
      () => undefined,
      (error) => error,
    )
    if (refusal?.code !== 'version') {
      if (refusal) process.exitCode = 1
      console.log(
        `${name}: ${refusal ? `${refusal.message} If the change is meant, raise the mode's version.` : 'kept'}`,
      )
      continue
    }
  }
  const { mode, options, bots } = chooseMode(entry, { mode: entry.mode })
  const round = play(game, { seed: 1, options, checks: false })
  for (let seat = 1; seat < (mode.players?.[0] ?? 1); seat++) round.seat(seat).join(Object.values(bots)[0])
  // Horde's best bot lasts ten minutes in a crowd of a thousand, which is slow to verify in every engine.
  round.bot(entry.mode === 'horde' ? bots.novice : Object.values(bots)[0], mode.over ? 36_000 : 900)
  const bytes = await record(round.run).bytes()
  writeFileSync(replay, bytes)
  console.log(`${name}: ${round.tick} ticks, score ${round.score}, ${bytes.length} bytes`)
}
