// Saves a picture of each live example of the manual: WebGL2 on the left, Canvas2D on the right.
// Usage: npx tsx scripts/examples.ts [docs/PAGE.md …]
import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { PNG } from 'pngjs'
import { pageFiles, REPOSITORY } from '../arcade/manual/files.ts'
import { examplesOf, openStudio } from '../test/manual/examples.ts'
import { launchChromium } from '../test/support/chromium.ts'

const GAP = 12

function sideBySide(pictures: PNG[]): Buffer {
  const [{ width, height }] = pictures
  const sheet = new PNG({ width: (width + GAP) * pictures.length - GAP, height })
  for (const [i, picture] of pictures.entries())
    PNG.bitblt(picture, sheet, 0, 0, width, height, (width + GAP) * i, 0)
  return PNG.sync.write(sheet)
}

const named = process.argv.slice(2).map((path) => relative(REPOSITORY, path).replaceAll('\\', '/'))
const examples = examplesOf(named.length ? named : pageFiles())
if (!examples.length) throw new Error('There is no block that opens with ```ts live on these pages.')
const folder = mkdtempSync(join(tmpdir(), 'examples-'))
console.log(`Pictures in ${folder}, with WebGL2 on the left and Canvas2D on the right:`)
const browser = await launchChromium()
const studio = await openStudio(browser)
for (const example of examples) {
  const { pictures, problems } = await studio.review(example)
  const path = join(folder, `${example.name}.png`)
  if (pictures.length) writeFileSync(path, sideBySide(pictures))
  console.log([pictures.length ? path : `${example.name} has no picture`, ...problems].join('\n  '))
  if (problems.length) process.exitCode = 1
}
await browser.close()
studio.close()
