#!/usr/bin/env node
// Every command is declared at each start, so each imports its larger tools only when it runs.
import { Command, CommanderError } from 'commander'
import { keepOutputClear } from '../testing/game-file.ts'
import { addMonkey } from './monkey.ts'
import { addNew } from './new.ts'
import { CANNOT_RUN, finish } from './outcome.ts'
import { manifest } from './package.ts'
import { addScores } from './scores.ts'
import { addServe } from './serve.ts'
import { addShot } from './shot.ts'
import { addTournament } from './tournament.ts'
import { addVerify } from './verify.ts'

const json = process.argv.includes('--json')
const program = new Command('tickwright')
  .description('Make, test, prove and picture Tickwright games.')
  .version(manifest().version)
  .addHelpText(
    'afterAll',
    '\nExit status: 0 done; 1 a replay was refused or a game is at fault; 2 could not run.',
  )
  .showHelpAfterError('Add --help for the usage.')
  .exitOverride()
for (const add of [addNew, addVerify, addMonkey, addTournament, addShot])
  add(program).option('--json', 'print the result as JSON')
addServe(program)
addScores(program)

keepOutputClear()
try {
  await program.parseAsync()
} catch (error) {
  const message = (error as Error)?.message ?? `${error}`
  // Commander has printed its own errors, and the help.
  const printed = error instanceof CommanderError
  if (!printed || error.exitCode)
    finish(
      { json },
      { status: CANNOT_RUN, data: { error: { code: 'usage', message } }, text: printed ? '' : message },
    )
}
