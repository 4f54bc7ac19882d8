import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TestProject } from 'vitest/node'
import { ensureChromium } from './chromium.ts'

/** Runs once before all tests, so that they install one browser and share one build of the arcade. */
export function setup(project: TestProject): () => void {
  ensureChromium()
  const scratch = mkdtempSync(join(tmpdir(), 'arcade-build-'))
  const build = join(scratch, 'dist')
  process.env.TICKWRIGHT_TEST_ARCADE ??= build
  project.onTestsRerun(() => rmSync(build, { recursive: true, force: true }))
  return () => rmSync(scratch, { recursive: true })
}
