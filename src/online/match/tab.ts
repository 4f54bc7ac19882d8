// The token by which a room tells one tab of a guest from another, and knows a tab again after a reload.
import { newSecret } from '../code.ts'
import { lock } from '../locks.ts'
import { TAB } from '../room-protocol.ts'

/** A page that was reloaded may hold its locks for this many milliseconds more. */
const LINGER = 500

/** The tokens that this page is using, for pages that have no locks. */
const taken = /* @__PURE__ */ new Set<string>()

/** Runs a call to the tab's storage, if there is one. It throws when it is blocked or full. */
function useStorage<Result>(call: (storage: Storage) => Result): Result | undefined {
  try {
    return globalThis.document && call(sessionStorage)
  } catch {
    return undefined
  }
}

/** A duplicated tab starts with a copy of the storage, so a token belongs to whoever has its lock. */
async function claim(key: string, token: string, signal: AbortSignal): Promise<boolean> {
  if (taken.has(token)) return false
  taken.add(token)
  signal.addEventListener('abort', () => taken.delete(token))
  if (await lock(key + token, signal)) return true
  await new Promise((resume) => setTimeout(resume, LINGER))
  return lock(key + token, signal)
}

/** Gives this tab's token, which is its own until `signal` aborts. Outside a page, each call gives a new one. */
export async function tabToken(key: string, signal: AbortSignal): Promise<string> {
  const stored = useStorage((storage) => storage.getItem(key))
  if (stored && TAB.test(stored) && (await claim(key, stored, signal))) return stored
  const token = newSecret()
  await claim(key, token, signal)
  useStorage((storage) => storage.setItem(key, token))
  return token
}
