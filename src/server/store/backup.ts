import { existsSync } from 'node:fs'
import { mkdir, open, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Engine } from './engine.ts'
import { newId } from './ids.ts'

/** Writes a copy that only its owner can read. The file appears whole or not at all, and replaces none. */
export async function backUp(engine: Engine, file: string): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} exists already. Name a new file.`)
  await mkdir(dirname(file), { recursive: true })
  const partial = `${file}.${newId()}.partial`
  const handle = await open(partial, 'wx', 0o600)
  try {
    await engine.backup(partial)
    await handle.sync()
    await rename(partial, file)
  } finally {
    await handle.close()
    await rm(partial, { force: true })
  }
}
