import { join, posix } from 'node:path'
import { lookup } from 'mrmime'
import { normalizePath, type Plugin, type ViteDevServer } from 'vite'
import { FILES, REPOSITORY } from './files.ts'
import { readSite, type Site } from './site.ts'

const ROOT = normalizePath(join(REPOSITORY, 'arcade'))

function serveManual(server: ViteDevServer): void {
  let site: Site | undefined
  server.watcher.add(join(REPOSITORY, 'docs')).on('all', (_, file) => {
    if (!site || !(file.endsWith('.md') || file.startsWith(join(REPOSITORY, FILES)))) return
    site = undefined
    server.ws.send({ type: 'full-reload' })
  })
  server.middlewares.use(async (request, response, next) => {
    const [path] = request.url!.split('?')
    if (path === '/docs') return response.writeHead(302, { location: '/docs/' }).end()
    if (!path.startsWith('/docs/') || request.url!.includes('html-proxy')) return next()
    try {
      site ??= readSite()
      const address = decodeURI(path).slice(1).replace(/\/$/, '/index.html')
      const page = site.pages.get(address)
      const body = await (page ? server.transformIndexHtml(`/${address}`, page) : site.files.get(address)?.())
      if (body)
        response.writeHead(200, { 'content-type': lookup(address) ?? 'application/octet-stream' }).end(body)
      else next()
    } catch (error) {
      next(error)
    }
  })
}

/** Adds the Markdown under docs to the arcade's site, at docs/. */
export function manual(): Plugin {
  let site: Site | undefined
  const pageAt = (id: string): string | undefined =>
    id.endsWith('.html') ? site?.pages.get(posix.relative(ROOT, id)) : undefined
  return {
    name: 'arcade-manual',
    enforce: 'pre',
    config(_, { command }) {
      if (command === 'build') site = readSite()
      return {
        resolve: { alias: { '/examples': normalizePath(join(REPOSITORY, 'examples')) } },
        // Found late, the libraries of the editor and the search would make the development server reload the page.
        optimizeDeps: { entries: ['**/*.html', 'manual/{live,page}.ts'] },
        build: {
          // The editor's script carries a parser and a compiler of TypeScript. Only pages with live code run it.
          chunkSizeWarningLimit: 600,
          rolldownOptions: { input: [...(site?.pages.keys() ?? [])].map((page) => `${ROOT}/${page}`) },
        },
      }
    },
    resolveId: { filter: { id: /\.html$/ }, handler: (id) => pageAt(id) && id },
    load: { filter: { id: /\.html$/ }, handler: pageAt },
    async generateBundle(): Promise<void> {
      for (const [fileName, make] of site!.files)
        this.emitFile({ type: 'asset', fileName, source: await make() })
    },
    configureServer: serveManual,
  }
}
