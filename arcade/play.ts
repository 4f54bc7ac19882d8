import type { Bot, Game } from 'tickwright'
import { shell } from 'tickwright/shell'
import { asked, renderer, seed } from './address.ts'
import { CATALOG, PAGES } from './catalog.ts'
import { handedOver, onDrop } from './drops.ts'
import { workOffline } from './offline.ts'

/** The score server's address, which may start from the site's top folder. A build has none unless given one. */
const SERVER: string | undefined = import.meta.env.VITE_SERVER

function shapeCabinet({ size: [width, height] }: Game): void {
  document.body.style.setProperty('--ratio', `${width / height}`)
}

/** Fills a game's page. `bots` play the empty seats, by mode. */
export function play(game: Game, bots: Record<string, Bot> = {}): void {
  const { title, goal, modes } = PAGES[game.id]
  const names = Object.keys(game.modes ?? {})
  const player = shell(game, document.querySelector('#game'), {
    title,
    goal,
    modes:
      modes &&
      Object.fromEntries(Object.entries(modes).map(([name, notes]) => [name, { ...notes, bot: bots[name] }])),
    renderer,
    seed,
    server: SERVER && game.id in CATALOG ? new URL(SERVER, new URL('../', location.href)).href : undefined,
    options: game.modes && { mode: asked('mode', names) },
    games: Object.fromEntries(
      Object.entries(PAGES).map(([id, { title }]) => [id, { title, href: `../${id}/` }]),
    ),
    exit: { label: 'All games', href: '../' },
  })
  // The address follows the mode, so that a reload or a bookmark comes back to it.
  player.on('start', ({ game, options: { mode } }) => {
    shapeCabinet(game)
    const address = new URL(location.href)
    if (mode === names[0]) address.searchParams.delete('mode')
    else address.searchParams.set('mode', `${mode}`)
    if (address.href !== location.href) history.replaceState(null, '', address)
  })
  shapeCabinet(player.run?.game ?? game)
  onDrop(player.watch)
  const dropped = handedOver()
  if (dropped) player.watch(dropped)
  // For the browser's console, and for tests.
  Object.assign(window, { player })
  workOffline('../', () => !player.run?.tick)
}
