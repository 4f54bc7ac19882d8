import { createHash } from 'node:crypto'
import { SECRET } from '../online/protocol.ts'
import type { Judge } from './judge/index.ts'
import type { Store } from './store/index.ts'

/** What the server's actions work with. */
export interface Parts {
  store: Store
  judge: Judge
  now(): number
  /** Gives a name as it is stored, or refuses it. */
  checkName(given: string): string
}

/** A player who has shown their secret: its hash, and the network that they ask from. */
export interface Guest {
  player: string
  network: string
}

/** The hash of a secret of the right form. A secret is random, so a slow hash would add nothing. */
export function playerOf(secret: string): string | undefined {
  if (SECRET.test(secret)) return createHash('sha256').update(secret).digest('base64url')
}
