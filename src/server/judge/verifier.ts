import { type ChildProcess, fork } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { cannotLoad, loaderArguments } from '../../testing/game-file.ts'
import type { Outline } from './catalogue.ts'
import type { JudgeFault } from './error.ts'
import { CAUSE_FD } from './watchdog.ts'
import type { Answer, Greeting, Orders, Task } from './worker.ts'

/** The milliseconds in which the games must load. */
const LOADING = 60_000
/** The share of a worker's memory that its heap may take, so that garbage is collected before it counts. */
const HEAP_SHARE = 0.6
/** What V8 prints as it aborts for want of memory. */
const OUT_OF_MEMORY = /out of memory|invalid size error/
/** The signals that a process brings on itself. */
const CRASHES = ['SIGABRT', 'SIGBUS', 'SIGILL', 'SIGSEGV', 'SIGTRAP']

/** How a worker ended. It has no `fault` if something outside it ended it, so that its job is not to blame. */
export interface Ending {
  fault: JudgeFault | undefined
  /** For the log. */
  how: string
}

/** One worker process, from the server's side. */
export class Verifier {
  /** The games that it has loaded. Rejects with an error that names the file which did not load. */
  readonly ready: Promise<Outline[]>
  readonly ended: Promise<Ending>
  readonly #child: ChildProcess
  #answer: ((answer: Answer) => void) | undefined

  constructor(orders: Orders) {
    const file = fileURLToPath(import.meta.url.replace(/verifier(\.[jt]s).*$/, 'worker$1'))
    this.#child = fork(file, [JSON.stringify(orders)], {
      execArgv: [...loaderArguments(), `--max-old-space-size=${Math.round(orders.memory * HEAP_SHARE)}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc', 'pipe'],
    })
    this.ended = this.#watch()
    this.ready = this.#load(orders.games[0])
  }

  /** Runs a task. If the process ends first, the answer is `worn`, and has the fault that the rules are to blame for. */
  run(task: Task): Promise<Answer> {
    return new Promise((resolve) => {
      this.#answer = resolve
      this.#child.send(task)
    })
  }

  kill(): Promise<Ending> {
    this.#child.kill('SIGKILL')
    return this.ended
  }

  #watch(): Promise<Ending> {
    const child = this.#child
    let fault: JudgeFault | undefined
    let words = ''
    child.stderr?.on('data', (chunk) => {
      words = words.slice(-1000) + chunk
      if (OUT_OF_MEMORY.test(words)) fault = 'memory'
    })
    child.stdio?.[CAUSE_FD]?.on('data', (cause) => {
      fault = `${cause}` === 'slow' ? 'slow' : 'memory'
    })
    // Failing to start or to send is followed by `close`.
    child.on('error', (error) => {
      words = error.message
    })
    return new Promise((resolve) =>
      child.on('close', (code, signal) => {
        const cause = child.killed ? 'it was replaced' : (signal ?? `exit status ${code}`)
        const how = fault ?? `${cause} ${words.slice(-1000)}`.trim()
        if (!signal || CRASHES.includes(signal)) fault ??= 'crashed'
        resolve({ fault, how })
        this.#answer?.({ outcome: fault && { fault }, worn: true })
      }),
    )
  }

  #load(first: string): Promise<Outline[]> {
    const child = this.#child
    let file = first
    let timer: NodeJS.Timeout
    return new Promise<Outline[]>((resolve, reject) => {
      timer = setTimeout(() => reject(cannotLoad(file, `it took over ${LOADING / 1000} seconds`)), LOADING)
      this.ended.then(({ how }) => reject(cannotLoad(file, `its process ended: ${how}`)))
      child.on('message', (sent) => {
        // A game can send messages too.
        const message: Greeting | Answer = Object(sent)
        if ('loading' in message) file = message.loading
        else if ('outlines' in message) resolve(message.outlines)
        else if ('error' in message) reject(new Error(message.error))
        else if ('worn' in message) this.#answer?.(message)
      })
    }).finally(() => clearTimeout(timer))
  }
}
