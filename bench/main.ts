import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { arch, cpus } from 'node:os'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { launchBrowser, rendererOf } from './browser.ts'
import { judge, type Row } from './case.ts'
import { describe } from './print.ts'
import { casesMissing, publish, type Result } from './report.ts'
import { names, settings } from './settings.ts'

const all = readdirSync(new URL('cases', import.meta.url)).map((file) => file.replace(/\.ts$/, ''))
const unknown = names.find((name) => !all.includes(name))
if (unknown) refuse(`No case "${unknown}". Choose from: ${all.join(', ')}.`)
if (settings.publish && (settings.row || settings.only || settings.rooms || settings['main-thread']))
  refuse('Only whole tables can be published.')
if (settings.publish && settings.postgres) refuse("The server's table is published for SQLite.")
if (settings.publish && casesMissing(names).length)
  refuse(`Only whole tables can be published. Add: ${casesMissing(names).join(' ')}`)

function refuse(message: string): never {
  console.error(message)
  process.exit(2)
}

/** Runs a case in a process of its own, so that what the compiler learnt in one does not slow the next. */
async function* measure(name: string): AsyncGenerator<Row> {
  const script = fileURLToPath(new URL('one.ts', import.meta.url))
  const child = spawn(process.execPath, [...process.execArgv, script, name, ...process.argv.slice(2)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exit = once(child, 'close')
  for await (const line of createInterface(child.stdout))
    if (line.startsWith('row ')) yield JSON.parse(line.slice(4))
  const [status] = await exit
  if (status !== 0) throw new Error(`The case ${name} failed.`)
}

const browser = await launchBrowser()
const machine = `${cpus().length} ${arch()} cores, Node ${process.version}, Chromium ${browser.version()}`
const renderer = await rendererOf(browser).finally(() => browser.close())
const results: Result[] = []
// With --json, the standard output holds nothing else.
const log = settings.json ? console.error : console.log
log(`${machine}\nWebGL: ${renderer}`)
for (const name of names.length ? names : all) {
  log(`\n${name}`)
  for await (const row of measure(name)) {
    results.push({ case: name, ...row })
    log(describe(row))
  }
}
if (settings.row && !results.length) refuse(`No row's name contains "${settings.row}".`)
if (settings.publish) publish({ machine, renderer, results })
if (settings.json) {
  const judged = results.map((row) => ({ ...row, ratios: judge(row) }))
  console.log(JSON.stringify({ machine, renderer, results: judged }, null, 1))
}
