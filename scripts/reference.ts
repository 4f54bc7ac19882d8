// Writes docs/reference from the doc comments. A test fails while those pages differ from what this would write.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../test/support/serve.ts'
import { readEntries } from './reference/exports.ts'
import { referencePages } from './reference/pages.ts'

for (const [file, text] of referencePages(readEntries())) writeFileSync(join(ROOT, file), text)
