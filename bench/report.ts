// Rewrites the machine, the tables and the chart of docs/speed.md from a run's results.
import { readFileSync, writeFileSync } from 'node:fs'
import { type Cost, judge, type Row } from './case.ts'
import { type Bar, chart } from './chart.ts'

export type Result = Row & { case: string }

/** One run of the benchmark. */
export interface Results {
  machine: string
  /** The name of the device behind WebGL. */
  renderer: string | undefined
  results: Result[]
}

const SCENES = {
  crowd: 'Crowd',
  particles: 'Particles',
  backdrops: 'Backdrops',
  tiles: 'Tile map',
  labels: 'Labels',
  depth: 'Depth',
  lights: 'Lights',
  blur: 'Blur',
  arcade: 'Arcade',
  sprites: 'Plain sprites',
  circles: 'Circles',
  polygons: 'Outlines',
}

/** The page's tables by their headings: the cases in each, with their names there, and what of a frame is timed. */
const TABLES: Record<string, { cases: Record<string, string>; span?: Row['span'] }> = {
  'A whole game': { cases: { 'whole-game': 'Horde' }, span: 'main thread' },
  'With its pixels': { cases: { 'whole-game': 'Horde' }, span: 'whole frame' },
  'The whole frame': { cases: SCENES, span: 'whole frame' },
  'The main thread': { cases: SCENES, span: 'main thread' },
  Download: { cases: { download: 'Download' } },
  Collision: { cases: { pairs: 'Pairs', contacts: 'Contacts', queries: 'Queries', chasers: 'Chasers' } },
  'Rigid bodies': {
    cases: { bodies: 'Awake', 'bodies-asleep': 'Asleep', 'bodies-drift': 'Drift', 'bodies-size': 'Download' },
  },
  'State and replays': { cases: { state: 'State', headless: 'Headless', verify: 'Verify', saves: 'Saves' } },
  'Online play': {
    cases: {
      rollback: 'Correcting',
      'rollback-network': 'At 100 ms',
      rooms: 'Relaying',
      'rooms-most': 'Holding',
    },
  },
  Server: { cases: { 'server-rounds': 'A round', 'server-boards': 'Reading', 'server-flood': 'Flood' } },
}

const NO_BREAK = '\u00a0'

const figure = (value: number): string =>
  (value < 1000 ? +value.toPrecision(3) : Math.round(value)).toLocaleString('en', {
    maximumFractionDigits: 4,
  })

const cost = ({ median, p99 }: Cost): string =>
  figure(median) + (p99 === undefined ? '' : ` (${figure(p99)})`)

const times = (ratio: number): string => `${+ratio.toPrecision(ratio < 100 ? 2 : 3)}x`

/** A row's ratios, from the peer that does best. */
const ratiosOf = (row: Row): ReturnType<typeof judge> => judge(row).sort((a, b) => a.ratio - b.ratio)

function line(row: Row): string {
  const [best, ...rest] = ratiosOf(row)
  const others = [
    ...rest.map(({ peer, ratio }) => `${times(ratio)} ${peer}`),
    ...Object.entries(row.unlike ?? {}).map(([side, { median }]) => `${side}: ${figure(median)}`),
  ]
  const against = best ? [`${best.peer}: ${cost(row.peers[best.peer])}`, times(best.ratio)] : ['', '']
  const ours = `${cost(row.ours)} ${row.unit}`.replaceAll(' ', NO_BREAK)
  return `| ${[row.work, ours, ...against, others.join('; ')].join(' | ')} |`
}

/** A table's rows in order, under their full names. */
function rowsOf(heading: string, results: Result[]): Row[] {
  const { cases, span } = TABLES[heading]
  return Object.entries(cases).flatMap(([name, title]) =>
    results
      .filter((row) => row.case === name && row.span === span && !row.work.endsWith('growth'))
      .map((row) => ({ ...row, work: `${title}: ${row.work}` })),
  )
}

/** The bars of a drawing table: each scene against its fastest peer. */
function barsOf(heading: string, results: Result[]): Bar[] {
  return rowsOf(heading, results).map((row) => ({ label: row.work, ratio: ratiosOf(row)[0].ratio }))
}

/** The headings of the tables that any of some cases is in. */
function tablesOf(names: readonly string[]): string[] {
  return Object.keys(TABLES).filter((heading) => names.some((name) => name in TABLES[heading].cases))
}

/** The other cases of the tables that some cases are in. */
export function casesMissing(names: readonly string[]): string[] {
  const needed = tablesOf(names).flatMap((heading) => Object.keys(TABLES[heading].cases))
  return [...new Set(needed)].filter((name) => !names.includes(name))
}

/** Writes the tables of a run's cases into the manual. */
export function publish({ machine, renderer, results }: Results): void {
  const page = new URL('../docs/speed.md', import.meta.url)
  let text = readFileSync(page, 'utf8')
  const replace = (pattern: RegExp, content: string): void => {
    if (!pattern.test(text)) throw new Error(`docs/speed.md has no place that matches ${pattern}.`)
    text = text.replace(pattern, (_, before) => before + content)
  }
  replace(/^(- Machine: ).*/m, machine)
  replace(/^(- WebGL: ).*/m, `\`${renderer}\``)
  const headings = tablesOf(results.map((row) => row.case))
  for (const heading of headings) {
    const table = [
      '| Work | Tickwright | Against | Ratio | Others |',
      '| --- | ---: | --- | ---: | --- |',
      ...rowsOf(heading, results).map(line),
    ]
    replace(new RegExp(`(## ${heading}\\n\\n)(?:\\|.*\\n)+`), `${table.join('\n')}\n`)
  }
  writeFileSync(page, text)
  if (!headings.includes('The whole frame')) return
  const panels = ['The whole frame', 'The main thread'].map((title) => ({
    title,
    bars: barsOf(title, results),
  }))
  writeFileSync(new URL('../docs/images/speed.svg', import.meta.url), chart(panels))
}
