import { bundle, type Site, serve } from './serve.ts'

/** Serves a page with the globals of saves-page.ts, and an empty one at `away`. */
export async function serveSaves(): Promise<Site> {
  return serve({
    '/': '<!doctype html><body style="height:200px"><script type="module" src="/page.js"></script>',
    '/page.js': await bundle(`import './test/support/saves-page.ts'`),
    '/away': '<!doctype html>',
  })
}

/** A script that leaves a run of ten minutes just ahead of its last save, and gives the tick and hash of both. */
export const AT_MINUTE_TEN = `(async () => {
  playLong()
  play(1)
  await saves.save()
  const saved = [player.run.tick, player.run.hash()]
  play(7)
  return { saved, left: [player.run.tick, player.run.hash()] }
})()`

/** A script that continues, and gives the tick and the hash that it comes back to. */
export const CONTINUE = `saves.load(saves.latest()).then(() => [player.run.tick, player.run.hash()])`
