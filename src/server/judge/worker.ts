// The process that plays replays. It is no thread, since a thread's limits cover neither typed arrays nor one
// allocation that is larger than its heap, which aborts the whole process.
import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { loadAssets } from '../../core/assets/load.ts'
import type { Game } from '../../core/types/game.ts'
import { inflate, stored } from '../../replay/deflate.ts'
import { quote, ReplayError } from '../../replay/error.ts'
import { playersIn } from '../../replay/players.ts'
import { assetDigest } from '../../replay/replay.ts'
import { verify } from '../../replay/verify.ts'
import { cannotLoad, importGame } from '../../testing/game-file.ts'
import { type Outline, outlineOf } from './catalogue.ts'
import { fingerprintOf } from './fingerprint.ts'
import type { Job, Outcome } from './job.ts'
import { proveLog } from './log.ts'
import { trialSignal } from './trial.ts'
import { type Limits, startWatchdog } from './watchdog.ts'

/** What a worker is started with, as JSON in its one argument. */
export interface Orders extends Limits {
  games: readonly string[]
}

/** A worker's first messages: each file as it starts on it, and then how loading went. */
export type Greeting = { loading: string } | { outlines: Outline[] } | { error: string }

/** A job. A `trial` is given up between two ticks if it is slow. */
export type Task = Job & { trial: boolean }

/** The answer to a task. A trial that was given up has no outcome. A `worn` worker should be replaced. */
export interface Answer {
  outcome?: Outcome
  worn?: boolean
}

/** The longest message of a refusal: the rules choose the words of what they throw. */
const MESSAGE_LENGTH = 600

const orders: Orders = JSON.parse(process.argv[2])
const send = (message: Greeting | Answer): unknown => process.send!(message)
const watchdog = await startWatchdog(orders)
/** Each game's modes, by name. */
const served = new Map<string, Map<string, { mode: Game; assets: Record<string, unknown> }>>()

async function load(file: string): Promise<Outline> {
  if (!existsSync(file)) throw new Error('there is no such file')
  const { game } = await importGame(pathToFileURL(file).href)
  if (served.has(game.id)) throw new Error(`an earlier file has the id "${game.id}" too`)
  served.set(game.id, new Map())
  const modes: Record<string, Outline> = {}
  for (const [name, rules] of Object.entries(game.modes ?? { '': game })) {
    const assets = await loadAssets(rules)
    const update: Game['update'] = (state, context) => {
      rules.update(state, context)
      watchdog.tick()
    }
    served.get(game.id)!.set(name, { mode: { ...rules, update }, assets })
    modes[name] = outlineOf(rules, assetDigest(rules, assets))
  }
  return game.modes ? { ...outlineOf(game, 0), modes } : modes['']
}

async function play(task: Task): Promise<Outcome | undefined> {
  const { bytes, game, mode: name, ticks, anyProgress, trial } = task
  const { mode, assets } = served.get(game)!.get(name)!
  const signal = trial ? trialSignal(() => watchdog.played() / (ticks || 1)) : undefined
  watchdog.start(mode.rate ?? 60)
  try {
    if (task.log) return { proof: await proveLog(mode, assets, task, signal) }
    const { score, over, replay } = await verify(mode, bytes, {
      assets,
      signal,
      progress: anyProgress ? undefined : {},
    })
    if (!Number.isFinite(score))
      return { refused: 'threw', message: `The game's score is not a finite number: ${quote(`${score}`)}.` }
    const fingerprint = fingerprintOf(replay, Object.keys(mode.controls ?? {}))
    return { proof: { score: score || 0, over, players: playersIn(replay.tape), fingerprint } }
  } catch (error) {
    if (error instanceof ReplayError)
      return { refused: error.code, message: error.message.slice(0, MESSAGE_LENGTH) }
    if (!signal?.aborted) throw error
  }
}

async function greet(): Promise<Greeting> {
  const outlines: Outline[] = []
  for (const file of orders.games)
    try {
      send({ loading: file })
      outlines.push(await load(file))
    } catch (cause) {
      return { error: cannotLoad(file, cause).message }
    }
  return { outlines }
}

process.on('disconnect', () => process.exit())
if (!process.connected) process.exit()
const greeting = await greet()
// Node loads its streams on first use, which would take all the time of a first trial.
await inflate(stored(new Uint8Array()), 0, 'input')
// A terminal or a service manager signals every process at once, but the server still needs its workers to stop cleanly.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})
process.on('message', async (task: Task) => send({ outcome: await play(task), worn: watchdog.stop() }))
send(greeting)
