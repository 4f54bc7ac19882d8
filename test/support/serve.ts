import { existsSync, readFileSync, statSync } from 'node:fs'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { extname, join } from 'node:path'
import { build } from 'esbuild'

/** The repository's root. */
export const ROOT: string = join(import.meta.dirname, '../..')

const TYPES: Record<string, string> = {
  '': 'text/html; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
}

/** A server on the loopback address. */
export interface Site {
  /** Ends in a slash. */
  url: string
  close(): void
}

/** Serves `routes` by path, and anything else from `folder`. Pages are cross-origin isolated, for a fine timer. */
export async function serve(
  routes: Record<string, string | Uint8Array | RequestListener>,
  folder?: string,
): Promise<Site> {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url!, 'http://localhost').pathname)
    const route = routes[path]
    if (typeof route === 'function') return route(request, response)
    const file = folder && join(folder, path, path.endsWith('/') ? 'index.html' : '')
    const body =
      route ?? (file && existsSync(file) && statSync(file).isFile() ? readFileSync(file) : undefined)
    response.writeHead(body === undefined ? 404 : 200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    })
    response.end(body)
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  }
}

/** Bundles TypeScript, whose imports start from the repository's root, into one ES module. */
export async function bundle(source: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir: ROOT, loader: 'tsx' },
    tsconfig: join(ROOT, 'tsconfig.json'),
    bundle: true,
    format: 'esm',
    ignoreAnnotations: true,
    write: false,
  })
  return outputFiles[0].text
}
