import type { Estimate } from './statistics.ts'
import type { Standings } from './tournament.ts'

const figure = (value: number): string => value.toFixed(2)
const interval = ({ low, high }: Estimate): string => `${figure(low)} to ${figure(high)}`

function caption({ game, options, rounds, better, players, others }: Standings): string {
  const settings = Object.entries(options).map(([name, value]) => `, ${name} ${value}`)
  if (players) settings.push(`, ${players} players${others ? `, ${others} in the other seats` : ''}`)
  return `${game}${settings.join('')}: ${rounds.toLocaleString('en')} rounds a bot, ${better} is better`
}

function table(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => `${cell}`.replaceAll('|', '\\|')))
  const widths = cells[0].map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)))
  cells.splice(
    1,
    0,
    widths.map((width, column) => (column ? `${'-'.repeat(width - 1)}:` : '-'.repeat(width))),
  )
  const pad = (cell: string, column: number): string =>
    column ? cell.padStart(widths[column]) : cell.padEnd(widths[0])
  return cells.map((row) => `| ${row.map(pad).join(' | ')} |`).join('\n')
}

/** A tournament's means and paired differences, as Markdown tables that also read well in a terminal. */
export function standingsTable(standings: Standings): string {
  const { bots, differences } = standings
  const means = bots.map((bot) => [bot.name, figure(bot.mean), interval(bot)])
  const gaps = differences.map((gap) => [
    `${gap.first} − ${gap.second}`,
    figure(gap.mean),
    interval(gap),
    gap.wins,
    gap.ties,
    gap.losses,
  ])
  return [
    caption(standings),
    table([['Bot', 'Mean', '95 % interval'], ...means]),
    ...(gaps.length
      ? [table([['On the same seeds', 'Difference', '95 % interval', 'Won', 'Tied', 'Lost'], ...gaps])]
      : []),
    ...bots
      .filter((bot) => bot.unfinished)
      .map(
        (bot) =>
          `${bot.name} did not finish ${bot.unfinished} of its rounds; such a round counts as it stood.`,
      ),
  ].join('\n\n')
}

const WIDTH = 720
const ROW = 28
const LEFT = 190
const RIGHT = WIDTH - 130

function label(words: string, x: number, y: number, style = ''): string {
  const safe = words.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/\p{Cc}/gu, '')
  return `<text x="${x.toFixed(1)}" y="${y}" ${style}>${safe}</text>`
}

/** Dots with their intervals on one axis, from `top` down. */
function panel(title: string, rows: [string, Estimate][], top: number, zero: boolean): string {
  const values = rows.flatMap(([, { low, high }]) => (zero ? [0, low, high] : [low, high]))
  const rough = (Math.max(...values) - Math.min(...values) || 1) / 6
  const decade = 10 ** Math.floor(Math.log10(rough))
  const step = decade * [1, 2, 5, 10].find((times) => times * decade >= rough)!
  const first = Math.floor(Math.min(...values) / step)
  const steps = Math.ceil(Math.max(...values) / step) - first || 1
  const x = (value: number): number => LEFT + ((value / step - first) / steps) * (RIGHT - LEFT)
  const bottom = top + 12 + rows.length * ROW
  const grid = Array.from({ length: steps + 1 }, (_, i) => {
    const value = Number(((first + i) * step).toPrecision(12))
    return (
      `<path d="M${x(value).toFixed(1)} ${top + 12}V${bottom}" stroke="${zero && !value ? '#57606a' : '#e1e4e8'}"/>` +
      label(`${value}`, x(value), bottom + 16, 'text-anchor="middle" font-size="11" fill="#57606a"')
    )
  })
  const marks = rows.map(([name, { mean, low, high }], i) => {
    const y = top + 12 + (i + 0.5) * ROW
    const [from, at, to] = [low, mean, high].map((value) => x(value).toFixed(1))
    return (
      label(name, LEFT - 14, y + 4, 'text-anchor="end"') +
      `<path d="M${from} ${y - 7}v14m0 -7H${to}m0 -7v14" stroke="#0b5cad" stroke-width="1.5" fill="none"/>` +
      `<circle cx="${at}" cy="${y}" r="3.5" fill="#0b5cad"/>` +
      label(`${figure(mean)} ± ${figure(high - mean)}`, WIDTH - 16, y + 4, 'text-anchor="end"')
    )
  })
  return [label(title, 16, top, 'font-weight="bold"'), ...grid, ...marks].join('\n')
}

/** A tournament's means, and the best bot's lead over each other one, with their intervals, as an SVG file. */
export function standingsPlot(standings: Standings): string {
  const { bots, differences } = standings
  const leads = differences.filter((gap) => gap.first === bots[0].name)
  const second = 128 + bots.length * ROW
  const height = leads.length ? second + 44 + leads.length * ROW : second - 20
  const means = bots.map((bot): [string, Estimate] => [bot.name, bot])
  const gaps = leads.map((gap): [string, Estimate] => [`${gap.first} − ${gap.second}`, gap])
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="13" fill="#1f2328">`,
    '<title>Tournament results</title><rect width="100%" height="100%" fill="#fff"/>',
    label(caption(standings), 16, 28, 'font-size="16"'),
    panel('Mean score, with its 95 % interval', means, 64, false),
    leads.length ? panel('Difference on the same seeds', gaps, second, true) : '',
    '</svg>\n',
  ].join('\n')
}
