// Rewrites the tables and the chart of docs/speed.md from the output of `npm run -s bench -- --json`.
import { readFileSync, writeFileSync } from 'node:fs'
import { judge, type Row } from './case.ts'
import { chart } from './chart.ts'

type Result = Row & { case: string }

/** The cases in each of the page's tables, by its heading, each with its name there. */
const TABLES: Record<string, Record<string, string>> = {
  Download: { download: 'Dot' },
  Drawing: {
    sprites: 'Moving sprites',
    mixed: 'Mixed scene',
    circles: 'Filled circles',
    polygons: 'Outlined polygons',
    labels: 'Changing labels',
    tiles: 'Tile map, tiles a side',
    particles: 'Particles',
  },
  Collision: { pairs: 'Pairs', contacts: 'Contacts', queries: 'Queries' },
  'State and replays': { state: 'State', headless: 'Headless', verify: 'Verify' },
}

/** The rows that the chart shows: one size of each kind of work. */
const CHARTED = /^(fetched|first frame|500|50,000)$|(^|, )10,000$|^10,000 /

const { results }: { results: Result[] } = JSON.parse(readFileSync(process.argv[2], 'utf8'))
const names: Record<string, string> = Object.assign({}, ...Object.values(TABLES))
const nameOf = (row: Result): string => `${names[row.case]}: ${row.work}`
const figure = (value: number): string =>
  (value < 1000 ? +value.toPrecision(3) : Math.round(value)).toLocaleString('en', {
    maximumFractionDigits: 4,
  })
const isGrowth = (row: Result): boolean => row.work.endsWith('growth')

function lines(row: Result): string[] {
  const { ours, peers, unit } = row
  const p99 = ours.p99 === undefined ? '' : ` (${figure(ours.p99)})`
  const judged = judge(row).filter(({ peer }, i, all) => all.findIndex((other) => other.peer === peer) === i)
  return judged.map(({ peer, ratio, target }, i) => {
    const cells = i ? ['', ''] : [nameOf(row), `${figure(ours.median)}${p99} ${unit}`]
    const verdict = `${target}x${ratio >= target ? '' : ', **missed**'}`
    return `| ${[...cells, peer, figure(peers[peer].median), `${ratio.toFixed(2)}x`, verdict].join(' | ')} |`
  })
}

const page = new URL('../docs/speed.md', import.meta.url)
let text = readFileSync(page, 'utf8')
for (const [heading, cases] of Object.entries(TABLES)) {
  const rows = Object.keys(cases).flatMap((name) =>
    results.filter((row) => row.case === name && !isGrowth(row)),
  )
  const table = [
    '| Work | Tickwright | Against | Its cost | Ratio | Target |',
    '| --- | ---: | --- | ---: | ---: | --- |',
    ...rows.flatMap(lines),
  ]
  text = text.replace(new RegExp(`(## ${heading}\\n\\n)(\\|.*\\n)*`), `$1${table.join('\n')}\n`)
}
writeFileSync(page, text)

const bars = Object.keys(names).flatMap((name) =>
  results
    .filter((row) => row.case === name && (CHARTED.test(row.work) || name === 'tiles'))
    .map((row) => ({ label: nameOf(row), ...judge(row)[0] })),
)
writeFileSync(new URL('../docs/images/speed.svg', import.meta.url), chart(bars))
