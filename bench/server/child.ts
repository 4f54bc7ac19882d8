import { fork } from 'node:child_process'
import { once } from 'node:events'

/** A process that says one thing when it is ready, and one in answer to each message. */
export interface Child {
  greeting: string
  ask<Answer>(message: object): Promise<Answer>
  close(): Promise<unknown>
}

/** Starts a file of this folder. */
export async function startChild(name: string, ...args: string[]): Promise<Child> {
  const child = fork(new URL(name, import.meta.url), args, { serialization: 'advanced' })
  const exit = once(child, 'exit')
  const next = async () => {
    const message = await Promise.race([once(child, 'message'), exit.then(() => undefined)])
    if (!message) throw new Error(`${name} ended.`)
    return message[0]
  }
  return {
    greeting: await next(),
    ask(message) {
      child.send(message)
      return next()
    },
    close() {
      if (child.connected) child.disconnect()
      return exit
    },
  }
}
