import { openReplay } from 'tickwright/replay'
import { PAGES } from './catalog.ts'

/** Where a dropped file waits while its game's page opens. */
const HANDOVER = 'tickwright-arcade:dropped'
/** A larger file would not fit there. */
const MOST_BYTES = 1_000_000

/** Opens the page of a replay's game, which then plays it; throws if it has none. */
async function route(file: File): Promise<void> {
  if (file.size > MOST_BYTES) throw new Error('This file is too large for this page. Drop it on its game.')
  const bytes = new Uint8Array(await file.arrayBuffer())
  const { game } = await openReplay(bytes)
  if (!Object.hasOwn(PAGES, game)) throw new Error('This replay is of a game that the arcade does not have.')
  sessionStorage.setItem(HANDOVER, bytes.join())
  location.assign(`${game}/`)
}

/** The file that the last page passed on, if any. */
export function handedOver(): Blob | undefined {
  try {
    const bytes = sessionStorage.getItem(HANDOVER)?.split(',')
    sessionStorage.removeItem(HANDOVER)
    return bytes && new Blob([Uint8Array.from(bytes, Number)])
  } catch {
    // Storage is blocked, so nothing can have been passed on.
    return undefined
  }
}

/** Calls `take` with a file that is dropped anywhere on the page but the shell, which takes its own. */
export function onDrop(take: (file: File) => void): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  )
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0]
    if (!file || event.defaultPrevented) return
    event.preventDefault()
    take(file)
  })
}

/** Sends a replay that is dropped on the front page to its game, or says in `refusal` why not. */
export function routeDrops(refusal: Element): void {
  refusal.addEventListener('click', () => refusal.replaceChildren())
  onDrop((file) => route(file).catch((error: Error) => refusal.replaceChildren(error.message)))
}
