// A real server of the tapping game, behind a proxy, for the tests of the client.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, beforeEach } from 'vitest'
import { startProxy, type TestProxy } from './proxy.ts'
import { type TestServer, testServer } from './server.ts'
import { tapped, writeTapping } from './tapping.ts'

/** The milliseconds that put a clock at noon on a Wednesday, so that no day or week ends within a test. */
export const TO_MIDWEEK: number = Date.parse('2030-01-02T12:00Z') - Date.now()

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
    // A test that sets the client's date leaves the server's alone.
    const { now } = Date
    network.real = await testServer([writeTapping(network.folder)], { now: () => now() + TO_MIDWEEK })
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
