// The servers that the cases of rooms compare.
import { startChild } from './child.ts'
import { openServer } from './client.ts'
import { type Crowd, openCrowd } from './crowd.ts'
import { enterColyseus, enterOurs } from './seat.ts'

/** Starts a server, gives it to `work` with a crowd of no rooms, and stops it. */
export type Side = <T>(work: (crowd: Crowd) => Promise<T>) => Promise<T>

export const ours: Side = async (work) => {
  const crowd = openCrowd(await openServer(), enterOurs)
  return work(crowd).finally(crowd.close)
}

export function colyseus(confirms: boolean): Side {
  return async (work) => {
    const { greeting, ask, close } = await startChild('colyseus.ts')
    const crowd = openCrowd({ url: greeting, usage: () => ask({}), close }, enterColyseus(confirms))
    return work(crowd).finally(crowd.close)
  }
}
