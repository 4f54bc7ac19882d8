// The attempts of rounds that have begun and not ended, stored so that a saved round is still ranked when continued.
import * as v from 'valibot'
import type { Run } from '../../core/types/game.ts'
import { ATTEMPT_LIFE, type Started } from '../../online/protocol.ts'
import type { Store } from '../store.ts'

const START = 'attempt:'
const TICKET = v.object({ id: v.string(), seed: v.number(), began: v.number() })

/** Notes the attempt of a round that has just begun, and drops those that the server would no longer take. */
export function keepTicket(store: Store, { id, seed }: Started): void {
  const began = Date.now()
  for (const name of store.names(START))
    if (began - (store.read(name, TICKET)?.began ?? began) > ATTEMPT_LIFE) store.remove(name)
  store.write(START + seed, TICKET, { id, seed, began })
}

export function ticketOf(store: Store, { seed }: Run): Started | undefined {
  return store.read(START + seed, TICKET)
}

export function dropTicket(store: Store, { seed }: Run): void {
  store.remove(START + seed)
}
