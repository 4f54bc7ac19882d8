import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll } from 'vitest'

/** Makes what writes files (text, bytes, or data as JSON) into a new folder, and returns the path of the first. */
export function useFolders(): (files: Record<string, unknown>) => string {
  const root = mkdtempSync(join(tmpdir(), 'files-'))
  afterAll(() => rmSync(root, { recursive: true }))
  let count = 0
  return (files) => {
    const folder = join(root, `${count++}`)
    for (const [name, contents] of Object.entries(files)) {
      const asIs = typeof contents === 'string' || contents instanceof Uint8Array
      mkdirSync(dirname(join(folder, name)), { recursive: true })
      writeFileSync(join(folder, name), asIs ? contents : JSON.stringify(contents))
    }
    return join(folder, Object.keys(files)[0])
  }
}
