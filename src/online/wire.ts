// One request to the server, and what its answer means.
import * as v from 'valibot'
import { fail } from '../math/check.ts'
import { ANSWERS } from './answers.ts'
import { OnlineError } from './error.ts'
import { MAX_REPLAY_BYTES, mayPassLater, REPLAY_TYPE, STATUS } from './protocol.ts'

/** The longest pause that a server can ask for, in milliseconds. */
export const LONGEST_PAUSE = 3_600_000
/** A replay has one more time-out for each so many bytes. */
const BYTES_A_TIMEOUT = 100_000

interface Call {
  method?: string
  secret?: string
  query?: Record<string, string | number | undefined>
  /** A replay, or JSON. */
  body?: Uint8Array | string
}

/** Makes a request, and gives its answer if that has the form. */
export type Ask = <Answer>(
  path: string,
  form: v.GenericSchema<unknown, Answer>,
  call?: Call,
) => Promise<Answer>

/** A server's address in the one spelling under which its things are stored. */
export function addressOf(url: string | URL): string {
  try {
    const { protocol, origin, pathname } = new URL(url, globalThis.document?.baseURI)
    if (url && /^https?:$/.test(protocol)) return origin + pathname.replace(/\/*$/, '/')
  } catch {}
  return fail('connect', 'an address such as "https://example.com/scores/"', url)
}

/** Fails for anything but a replay's bytes, and refuses more of them than a server takes. */
export function checkReplay(where: string, bytes: Uint8Array): void {
  if (!(bytes instanceof Uint8Array))
    fail(where, 'the bytes of a replay, from await recording.bytes()', bytes)
  if (bytes.length > MAX_REPLAY_BYTES)
    throw new OnlineError(
      'size',
      `The replay is too large to send: ${bytes.length} bytes, and the limit is ${MAX_REPLAY_BYTES}.`,
    )
}

/** The seconds in a Retry-After header, which holds either those or a date. */
function secondsIn(header: string | null): number | undefined {
  const seconds = /^\d+$/.test(header ?? '') ? Number(header) : (Date.parse(header ?? '') - Date.now()) / 1000
  return seconds > 0 ? Math.min(seconds, LONGEST_PAUSE / 1000) : undefined
}

function read<Answer>(
  form: v.GenericSchema<unknown, Answer>,
  { headers }: Response,
  bytes: Uint8Array,
): Answer | undefined {
  try {
    const raw = headers.get('content-type') === REPLAY_TYPE
    return v.parse(form, raw ? bytes : JSON.parse(new TextDecoder().decode(bytes)))
  } catch {
    return undefined
  }
}

/** The error in an answer that is no success. Only a known code with its own status counts as the server's word. */
function errorIn(address: string, response: Response, bytes: Uint8Array): OnlineError {
  const retryAfter = secondsIn(response.headers.get('retry-after'))
  const refusal = read(ANSWERS.refusal, response, bytes)?.error
  if (refusal && STATUS[refusal.code] === response.status)
    return new OnlineError(refusal.code, refusal.message, { later: mayPassLater(refusal.code), retryAfter })
  const how = response.status ? `status ${response.status}` : 'a redirect'
  return new OnlineError(
    'unexpected',
    `Something other than a score server answered at ${address}, with ${how}.`,
    {
      later: true,
      retryAfter,
    },
  )
}

export function wire(address: string, timeout: number): Ask {
  return async (path, form, { method, secret, query = {}, body } = {}) => {
    const url = new URL(`v1/${path}`, address)
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) url.searchParams.set(name, `${value}`)
    const headers = new Headers()
    if (secret) headers.set('authorization', `Bearer ${secret}`)
    if (body) headers.set('content-type', typeof body === 'string' ? 'application/json' : REPLAY_TYPE)
    const patience = timeout * (body instanceof Uint8Array ? 3 + body.length / BYTES_A_TIMEOUT : 1)
    const signal = AbortSignal.timeout(Math.min(Math.ceil(patience), LONGEST_PAUSE))

    let response: Response
    let bytes: Uint8Array
    try {
      // No redirect is followed, so that the secret goes to this address alone.
      response = await fetch(url, { method, headers, body: body as BodyInit, signal, redirect: 'manual' })
      bytes = new Uint8Array(await response.arrayBuffer())
    } catch (cause) {
      throw signal.aborted
        ? new OnlineError('timeout', `The server at ${address} did not answer in time.`, { later: true })
        : new OnlineError('offline', `The server at ${address} cannot be reached.`, { later: true, cause })
    }
    const answer = response.ok ? read(form, response, bytes) : undefined
    if (answer === undefined) throw errorIn(address, response, bytes)
    return answer
  }
}
