// Installs the package outside the checkout as users do, from `npm pack` and from git (so: from the last
// commit), and tries it and the projects that it makes. Name some of tarball, git, new and server to run only those.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import manifest from '../package.json' with { type: 'json' }
import { oneOf } from '../src/math/check.ts'
import { launchChromium } from '../test/support/chromium.ts'
import { ROOT } from '../test/support/serve.ts'
import { checkInstall } from './package/installed.ts'
import { checkProjects } from './package/projects.ts'
import { checkServer } from './package/server.ts'
import { run } from './package/steps.ts'

const PARTS = ['tarball', 'git', 'new', 'server']
const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS
for (const part of parts) oneOf('part', part, PARTS)

const scratch = mkdtempSync(join(tmpdir(), 'tickwright-package-'))
const browser = await launchChromium()
try {
  if (parts.some((part) => part !== 'git')) {
    run(ROOT, ['npm', 'pack', '--pack-destination', scratch])
    const tarball = join(scratch, `tickwright-${manifest.version}.tgz`)
    run(ROOT, ['npx', '--no', '--', 'publint', 'run', '--strict', tarball])
    await checkInstall(browser, join(scratch, 'tarball'), tarball)
    console.log('tarball: works')
  }
  if (parts.includes('git')) {
    await checkInstall(browser, join(scratch, 'git'), `git+${pathToFileURL(resolve(ROOT))}`)
    console.log('git: works')
  }
  if (parts.includes('new')) await checkProjects(browser, join(scratch, 'tarball'), scratch)
  if (parts.includes('server')) await checkServer(browser, join(scratch, 'tarball'), scratch)
} finally {
  await browser.close()
  rmSync(scratch, { recursive: true, force: true })
}
