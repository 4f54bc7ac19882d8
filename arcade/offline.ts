/**
 * Caches the site, whose top folder is `root`, for offline play. A new build takes over as soon as it has
 * been fetched; the page reloads for it only if it is `idle`, so that no round is lost. Fetching waits
 * until `after` has settled.
 */
export function workOffline(
  root: string,
  idle: () => boolean,
  after: Promise<unknown> = Promise.resolve(),
): void {
  // There is no service worker on a plain-HTTP address.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker
  if (!workers || import.meta.env.DEV) return
  let cached = !!workers.controller
  workers.addEventListener('controllerchange', () => {
    if (cached && idle()) location.reload()
    cached = true
  })
  after.finally(() =>
    workers
      .register(`${root}sw.js`)
      .then((registration) => registration.update())
      // Offline, or with storage blocked, the page simply goes on as it is.
      .catch(() => {}),
  )
}
