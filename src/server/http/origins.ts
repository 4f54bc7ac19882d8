// Which web pages may use the server.
import { isIP } from 'node:net'
import { fail } from '../../math/check.ts'
import { isLoopback } from './address.ts'

const parse = (url: string): URL | undefined => (URL.canParse(url) ? new URL(url) : undefined)

/** An origin as browsers write it. A host may start with `*.`. */
function originOf(given: string): string {
  if (given === '*' || given === 'null') return given
  const url = parse(given)
  if (!url?.host || !/^(\*\.)?[^*]+$/.test(url.host))
    fail('origins', 'an origin such as https://example.com or https://*.example.com', given)
  return `${url.protocol}//${url.host}`
}

/**
 * Makes the test of a page's origin. It passes pages from the player's own machine, pages from the `host` that
 * the request names, and `origins`. Any site can give a frame the origin "null", so that must be listed.
 */
export function originTest(origins: string[]): (origin: string, host?: string) => boolean {
  const listed = origins.map(originOf)
  const families = listed.filter((one) => one.includes('//*.')).map((one) => one.split('*'))
  return (origin, host) => {
    if (listed.includes('*') || listed.includes(origin)) return true
    const url = parse(origin)
    if (url?.origin !== origin) return false
    return (
      url.host === host ||
      isLoopback(url.hostname) ||
      families.some(([scheme, domain]) => origin.startsWith(scheme) && origin.endsWith(domain))
    )
  }
}

/** Whether a `Host` header is one that no stranger's domain can be made to stand for. */
export function isDirectHost(host = 'localhost'): boolean {
  const name = parse(`http://${host}`)?.hostname ?? ''
  return isLoopback(name) || isIP(name.replace(/[[\]]/g, '')) > 0
}
