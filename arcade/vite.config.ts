import { join } from 'node:path'
import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
// biome-ignore lint/style/noRestrictedImports: Node loads this file, and would look for tickwright/vite in dist
import tickwright from '../src/vite/index.ts'
import { CATALOG, PAGES } from './catalog.ts'
import { manual } from './manual/plugin.ts'
import { frontPage, gamePage } from './pages.ts'

const root = import.meta.dirname

/** Wraps each `index.html`, which holds only a script, in its page. */
const pages: Plugin = {
  name: 'arcade-pages',
  transformIndexHtml: {
    order: 'pre',
    handler(html, { path }): string {
      if (path.startsWith('/docs/')) return html
      const script = html.slice(html.indexOf('<script'))
      return path === '/index.html' ? frontPage(script) : gamePage(path.split('/')[1], script)
    },
  },
  // As static hosts do, send /dot to /dot/.
  configureServer({ middlewares }): void {
    middlewares.use((request, response, next) => {
      const [, id, query = ''] = /^\/(\w+)(\?.*)?$/.exec(request.url ?? '') ?? []
      if (Object.hasOwn(PAGES, id)) response.writeHead(302, { location: `/${id}/${query}` }).end()
      else next()
    })
  },
}

/**
 * Sends /dot to /dot/ as static hosts do, but with no host to ask. The service worker gets this function's
 * text, so it can use nothing else in this file.
 */
async function addSlash({ request, url }: { request: Request; url: URL }): Promise<Response> {
  const folder = `${url.origin}${url.pathname}/`
  const known = await caches.match(`${folder}index.html`, { ignoreSearch: true })
  return known ? Response.redirect(folder + url.search) : fetch(request)
}

export default defineConfig({
  root,
  base: './',
  appType: 'mpa',
  resolve: { tsconfigPaths: true },
  build: {
    rolldownOptions: {
      input: ['', ...Object.keys(PAGES)].map((folder) => join(root, folder, 'index.html')),
    },
  },
  plugins: [
    pages,
    manual(),
    tickwright({
      folded: true,
      server: {
        games: Object.keys(CATALOG).map((id) => `../games/${id}/index.ts`),
        data: process.env.ARCADE_DATA,
      },
    }),
    // The plug-in's own links to the manifest and the worker would be wrong in a game's folder.
    VitePWA({
      manifest: false,
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*'],
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        runtimeCaching: [{ urlPattern: ({ request }) => request.mode === 'navigate', handler: addSlash }],
        skipWaiting: true,
        clientsClaim: true,
      },
    }),
  ],
})
