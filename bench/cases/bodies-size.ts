// The gzipped bytes that rigid bodies add to the README's game, beside each peer's whole library.
import { gzipSync } from 'node:zlib'
import { type Cost, NO_TARGET, type Row } from '../case.ts'
import { bundleGame, readmeGame } from '../download/bundle.ts'
import { wantsPeer } from '../settings.ts'

const PACKAGES = { Matter: 'matter-js', planck: 'planck', Rapier: '@dimforge/rapier2d-deterministic-compat' }
const USES = { 'all of tickwright/physics': '*', 'bodies alone': '{ createWorld, addBody, stepWorld }' }

async function bytesOf(source: string, origin: 'src' | 'peers'): Promise<number> {
  const files = Object.values(await bundleGame(source, origin))
  return files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0)
}

export default async function* (): AsyncIterable<Row> {
  const peers: Record<string, Cost> = {}
  const targets: Row['targets'] = {}
  for (const [name, id] of Object.entries(PACKAGES).filter(([name]) => wantsPeer(name))) {
    peers[name] = { median: await bytesOf(`export * as physics from '${id}'`, 'peers') }
    targets[name] = NO_TARGET
  }
  const without = await bytesOf(readmeGame(), 'src')
  for (const [work, names] of Object.entries(USES)) {
    const bytes = await bytesOf(`${readmeGame()}\nexport ${names} from 'tickwright/physics'`, 'src')
    const ours = { median: bytes - without }
    yield { work, unit: 'bytes', ours, peers, targets, limit: 20_000 }
  }
}
