// Real server processes, a crowd that posts scores to them while they are killed, and a check of what they kept.
import assert from 'node:assert/strict'
import { type ChildProcess, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Frame } from 'tickwright'
import { createRandom } from '../../src/math/random.ts'
import type { Placing, Refusal, Row, Started } from '../../src/online/protocol.ts'
import { roundOf, trick, UNRULY } from './unruly.ts'

/** The milliseconds after which something that should happen is taken to be stuck. */
const PATIENCE = 90_000

/** Waits until something is true. */
export async function until(what: string, check: () => unknown): Promise<void> {
  for (const end = Date.now() + PATIENCE; !(await check()); await sleep(10))
    assert(Date.now() < end, `Waited in vain until ${what}.`)
}

function alive(pid: number): boolean {
  try {
    // A dead process can be signalled until it is reaped, which in a container may be never.
    return (
      process.kill(pid, 0) &&
      !(existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))
    )
  } catch {
    return false
  }
}

/** `tickwright serve`, which can be started again on the same data. */
export class ServerProcess {
  /** None while it is not listening. */
  url: string | undefined
  readonly #args: string[]
  readonly #notes = join(tmpdir(), `tickwright-workers-${randomUUID()}`)
  #child: ChildProcess | undefined
  #lastWords: string | undefined

  constructor(args: string[]) {
    this.#args = args
  }

  /** The ids of its workers. */
  get workers(): number[] {
    return existsSync(this.#notes)
      ? readFileSync(this.#notes, 'utf8').trim().split('\n').map(Number).filter(alive)
      : []
  }

  async start(): Promise<void> {
    const args = ['serve', UNRULY, '--port', '0', '--workers', '1', '--rates', '10000', ...this.#args]
    const child = spawn(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...args], {
      env: { ...process.env, UNRULY_WORKERS: this.#notes },
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    this.#child = child
    const said: string[] = []
    for (const input of [child.stdout, child.stderr])
      createInterface({ input }).on('line', (line) => {
        if (line.includes('"listening"')) this.url = JSON.parse(line).url
        if (said.push(line) > 20) said.shift()
      })
    child.on('close', () => {
      if (!child.killed) [this.url, this.#lastWords] = [undefined, said.join('\n')]
    })
    await until('the server listens', () => this.check() || this.url)
  }

  /** Throws if it has ended by itself. */
  check(): undefined {
    assert(this.#lastWords === undefined, `The server ended by itself:\n${this.#lastWords}`)
  }

  /** Ends it, checks that its workers end too, and gives its exit status. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | undefined> {
    this.url = undefined
    const child = this.#child
    if (!child?.kill(signal)) return undefined
    const [status] = await once(child, 'exit')
    await until('its workers have ended', () => !this.workers.length)
    rmSync(this.#notes, { force: true })
    return status
  }

  killWorkers(): void {
    assert(this.workers.length, 'There are no workers to kill.')
    for (const pid of this.workers) process.kill(pid, 'SIGKILL')
  }
}

interface Posted {
  secret: string
  attempt: string
  bytes: Uint8Array<ArrayBuffer>
  placing: Placing
}

/** New guests who each post one round, to any server, and send it again until they have an answer. */
export class Crowd {
  readonly posted: Posted[] = []
  /** How often a request had to be sent again. */
  resent = 0
  readonly #servers: readonly ServerProcess[]
  readonly #random = createRandom(1)
  readonly #lanes: Promise<unknown>
  #going = true
  #failure: unknown

  /** A round takes five milliseconds of a worker's time for each tick of `work`. */
  constructor(servers: readonly ServerProcess[], lanes: number, work = 0) {
    this.#servers = servers
    const lane = async (): Promise<void> => {
      while (this.#going) await this.#post(work)
    }
    this.#lanes = Promise.all(Array.from({ length: lanes }, lane)).catch((error) => {
      this.#going = false
      this.#failure = error
    })
  }

  /** Waits until so many more scores have been acknowledged. */
  async more(count: number): Promise<void> {
    const wanted = this.posted.length + count
    await until('more scores are in', () => this.#failure || this.posted.length >= wanted)
    assert.ifError(this.#failure)
  }

  /** Starts no more rounds, and waits for those in hand. */
  async stop(): Promise<void> {
    this.#going = false
    await this.#lanes
    assert.ifError(this.#failure)
  }

  /** Checks that each acknowledged score is there once, with its replay and its answer, and that there is no other. */
  async audit(): Promise<void> {
    const scores = this.posted.map(({ placing }) => placing.score)
    for (const { secret, attempt, bytes, placing } of this.posted) {
      assert(placing.best, 'A guest’s only round was counted after another.')
      const rank = scores.filter((score) => score > placing.score).length + 1
      for (const period of ['all', 'week']) {
        const { row } = await this.#json<{ row?: Row }>(
          secret,
          `rank?game=unruly&options={}&period=${period}`,
        )
        // A week can end while this runs.
        if (period === 'week' && new Date().getUTCDay() === 1 && new Date().getUTCHours() === 0) continue
        assert.deepEqual([row?.score, row?.replay, row?.rank], [placing.score, placing.replay, rank])
      }
      assert.deepEqual(await this.#ask(secret, `replays/${placing.replay}`), Buffer.from(bytes))
      assert.deepEqual(await this.#json(secret, `attempts/${attempt}`, 'PUT', bytes), placing)
    }
  }

  async #post(work: number): Promise<void> {
    const random = this.#random
    const secret = randomUUID()
    const start = JSON.stringify({ game: 'unruly', version: 1, options: {} })
    const { id, seed } = await this.#json<Started>(secret, 'attempts', 'POST', start)
    // With a fingerprint, a round that was stored apart from its answer would be refused as its own copy.
    const frames = Array.from(
      { length: 15 },
      (): Frame<'run'> => ({
        down: ['run'],
        events: [{ type: 'move', id: 0, x: random.int(0, 99), y: random.int(0, 99) }],
      }),
    )
    const bytes = await roundOf([...frames, ...trick('work', work)], { seed })
    const placing = await this.#json<Placing>(secret, `attempts/${id}`, 'PUT', bytes)
    this.posted.push({ secret, attempt: id, bytes, placing })
  }

  async #json<T>(secret: string, path: string, method?: string, body?: BodyInit): Promise<T> {
    return JSON.parse(`${await this.#ask(secret, path, method, body)}`)
  }

  async #ask(secret: string, path: string, method?: string, body?: BodyInit): Promise<Buffer> {
    const signal = AbortSignal.timeout(PATIENCE)
    for (; ; await sleep(50)) {
      assert(!signal.aborted, `No server answered ${path}.`)
      const server = this.#random.pick(this.#servers)
      server.check()
      const { url } = server
      if (!url) continue
      const answer = await fetch(`${url}v1/${path}`, {
        method,
        body,
        signal,
        headers: { authorization: `Bearer ${secret}` },
      })
        .then(async (response) => ({ ok: response.ok, bytes: Buffer.from(await response.arrayBuffer()) }))
        .catch(() => undefined)
      if (answer?.ok) return answer.bytes
      if (answer)
        assert.equal(
          (JSON.parse(`${answer.bytes}`) as Refusal).error.code,
          'busy',
          `${path}: ${answer.bytes}`,
        )
      this.resent++
    }
  }
}
