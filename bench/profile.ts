import { mkdirSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { CDPSession } from 'playwright-core'

/** The path, with no extension, for a screenshot or a profile of this name. */
export function outFile(name: string): string {
  const folder = join(tmpdir(), 'tickwright-bench')
  mkdirSync(folder, { recursive: true })
  return join(folder, name.replaceAll(',', '').replace(/\W+/g, '-'))
}

/** Writes a CPU profile of a page or of Node during `work`, and lists the functions with the most time of their own. */
export async function profile(send: CDPSession['send'], file: string, work: () => unknown): Promise<void> {
  await send('Profiler.enable')
  await send('Profiler.setSamplingInterval', { interval: 100 })
  await send('Profiler.start')
  await work()
  const { profile: taken } = await send('Profiler.stop')
  writeFileSync(file, JSON.stringify(taken))
  const hits = new Map<string, number>()
  for (const { callFrame, hitCount = 0 } of taken.nodes) {
    const name = `${callFrame.functionName || '(anonymous)'}:${callFrame.lineNumber + 1}`
    // Waiting for the GPU process is no part of the main thread's time.
    if (!/^(readPixels|\((idle|program)\)):/.test(name)) hits.set(name, (hits.get(name) ?? 0) + hitCount)
  }
  const total = [...hits.values()].reduce((a, b) => a + b)
  console.error(`    ${file}, with lines of the .js file beside it`)
  for (const [name, count] of [...hits].sort((a, b) => b[1] - a[1]).slice(0, 20))
    console.error(`    ${((100 * count) / total).toFixed(1).padStart(6)} %  ${name}`)
}
