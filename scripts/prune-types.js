// tsc declares every module. A user's compiler reads only the declarations that an entry point leads to.
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'

const IMPORT = /(?:from |import ?\(?)['"](\.\.?\/[^'"]+)\.[jt]s['"]/g

export function pruneTypes() {
  const entries = Object.values(JSON.parse(readFileSync('package.json', 'utf8')).exports)
  const reached = new Set(
    entries.filter((file) => file.endsWith('.js')).map((file) => join(file.replace(/js$/, 'd.ts'))),
  )
  for (const file of reached) {
    const code = readFileSync(file, 'utf8').replace(/\/\*\*.*?\*\//gs, '')
    for (const [, path] of code.matchAll(IMPORT)) reached.add(join(dirname(file), `${path}.d.ts`))
  }
  for (const name of readdirSync('dist', { recursive: true }))
    if (name.endsWith('.d.ts') && !reached.has(join('dist', name))) rmSync(join('dist', name))
}
