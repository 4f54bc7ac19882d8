// A real server of the tapping game, behind a proxy, for the tests of the client.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, beforeEach } from 'vitest'
import { startProxy, type TestProxy } from './proxy.ts'
import { type TestServer, testServer } from './server.ts'
import { tapped, writeTapping } from './tapping.ts'

interface Network {
  real: TestServer
  /** A new one for each test, so with storage of its own. */
  proxy: TestProxy
  folder: string
  /** The replay of an attempt's round, once the server's clock has had time for it. */
  played(attempt: { seed: number }, taps: number): Promise<Uint8Array>
}

export function useNetwork(page?: () => Promise<string>): Network {
  const network = {
    played({ seed }, taps) {
      network.real.skip(10_000)
      return tapped(seed, taps)
    },
  } as Network
  let html: string | undefined
  beforeAll(async () => {
    network.folder = mkdtempSync(join(tmpdir(), 'online-'))
    network.real = await testServer([writeTapping(network.folder)])
    html = await page?.()
  })
  beforeEach(async () => {
    network.proxy = await startProxy(network.real.url, html)
  })
  afterEach(() => network.proxy.close())
  afterAll(async () => {
    await network.real?.close()
    rmSync(network.folder, { recursive: true })
  })
  return network
}
