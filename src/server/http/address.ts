// Who sent a request, as far as the network can tell.
import type { IncomingMessage } from 'node:http'
import { isIP, isIPv6 } from 'node:net'
import proxyAddress from 'proxy-addr'
import { fail } from '../../math/check.ts'

/** Whether an address, or the host of a URL, is this machine. */
export function isLoopback(host = ''): boolean {
  return /^((.+\.)?localhost|(::ffff:)?127(\.\d+){3}|::1|\[::1\])$/i.test(host)
}

/** Whether a proxy says that it passed the request on. */
export function isRelayed({ headers }: IncomingMessage): boolean {
  return 'x-forwarded-for' in headers || 'forwarded' in headers || 'x-real-ip' in headers
}

/** What one subscriber holds: an IPv4 address, or the first 56 bits of an IPv6 one. */
export function networkOf(address: string): string {
  if (!isIPv6(address)) return address
  // A URL writes every form of an address in the same way, with groups of hexadecimal digits only.
  const written = new URL(`http://[${address.replace(/%.*/, '')}]`).hostname.slice(1, -1)
  const [head, tail = []] = written.split('::').map((half) => half.split(':').filter(Boolean))
  const zeros = Array<string>(8 - head.length - tail.length).fill('0')
  const groups = [...head, ...zeros, ...tail].map((group) => Number.parseInt(group, 16))
  if (groups.slice(0, 6).join() === '0,0,0,0,0,65535')
    return groups
      .slice(6)
      .flatMap((group) => [group >> 8, group & 255])
      .join('.')
  return `${[...groups.slice(0, 3), groups[3] & 0xff00].map((group) => group.toString(16)).join(':')}::/56`
}

function trusting(proxies: string[]): (address: string, hop: number) => boolean {
  try {
    return proxyAddress.compile(proxies)
  } catch {
    return fail('proxies', 'addresses, ranges such as 10.0.0.0/8, or "loopback"', proxies)
  }
}

/** Makes the function that gives a request's network. `X-Forwarded-For` is believed only from `proxies`. */
export function networkFinder(proxies: string[]): (request: IncomingMessage) => string {
  const trusted = trusting(proxies)
  return (request) => {
    const peer = request.socket.remoteAddress ?? ''
    if (!peer || !proxies.length) return networkOf(peer)
    // Some proxies add the sender's port.
    const sender = proxyAddress(request, trusted).replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')
    return networkOf(isIP(sender) ? sender : peer)
  }
}
