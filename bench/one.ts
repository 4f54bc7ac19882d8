// Runs one case, and prints each row as a line of JSON.
import type { Case } from './case.ts'

const measure: Case = (await import(`./cases/${process.argv[2]}.ts`)).default
for await (const row of measure()) console.log(`row ${JSON.stringify(row)}`)
