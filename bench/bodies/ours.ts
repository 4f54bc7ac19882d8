// Our side, bundled as a game is. Run from its source, it would pay for the loader, which names every closure.
import { writeFileSync } from 'node:fs'
import { Session } from 'node:inspector/promises'
import { bundleGame } from '../download/bundle.ts'
import { outFile, profile } from '../profile.ts'
import { settings } from '../settings.ts'

const files = await bundleGame("export * from './bench/bodies/tickwright.ts'", 'src', { readable: true })
const script = `${Buffer.from(files['/main.js'])}//# sourceURL=bodies.js`

export const { simulate }: typeof import('./tickwright.ts') = await import(
  `data:text/javascript;base64,${Buffer.from(script).toString('base64')}`
)

/** With `--profile`, lists where the time goes in two seconds of a row's work. */
export async function profileOurs(row: string, work: () => void): Promise<void> {
  if (!settings.profile) return
  const file = outFile(`bodies ${row}`)
  writeFileSync(`${file}.js`, script)
  const session = new Session()
  session.connect()
  await profile(session.post.bind(session), `${file}.cpuprofile`, () => {
    for (const end = performance.now() + 2000; performance.now() < end; ) work()
  })
  session.disconnect()
}
