// A proxy on loopback in front of a test's own server, which can fail as networks do.
import { createServer, request as forward, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'

export interface TestProxy {
  /** The server's address through the proxy. It has a path. */
  url: string
  /** The method and path of each request for the server. */
  seen: string[]
  /** What it does with those: pass them on, pass them on and lose the reply, or answer them itself. */
  mode: 'pass' | 'lose' | RequestListener
  close(): void
}

/** Drops the connection before the server hears anything. */
export const down: RequestListener = ({ socket }) => socket.destroy()

export function answering(status: number, body: string | object, headers = {}): RequestListener {
  return (_, response) =>
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body))
}

/** Serves `target` under /scores/, and `page` at any other path. */
export async function startProxy(target: string, page = ''): Promise<TestProxy> {
  const http = createServer((request, response) => {
    const { method, headers, url = '' } = request
    if (!url.startsWith('/scores/'))
      return response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page)
    const path = url.slice('/scores/'.length)
    const { mode } = proxy
    proxy.seen.push(`${method} ${path}`)
    if (typeof mode === 'function') return mode(request, response)
    const onward = forward(target + path, { method, headers, agent: false }, (answer) => {
      if (mode === 'lose') answer.resume().on('end', () => response.destroy())
      else answer.pipe(response.writeHead(answer.statusCode!, answer.headers))
    })
    request.pipe(onward).on('error', () => response.destroy())
  })
  await new Promise<void>((resolve) => http.listen(0, '127.0.0.1', resolve))
  const proxy: TestProxy = {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}/scores/`,
    seen: [],
    mode: 'pass',
    close: () => http.close().closeAllConnections(),
  }
  return proxy
}
