import { type Cost, judge, NO_TARGET, type Row } from './case.ts'

const verdict = (met: boolean): string => (met ? 'met' : 'MISSED')

/** A row as lines for a terminal, with every peer. */
export function describe(row: Row): string {
  const figure = (value: number): string => (row.unit === 'bytes' ? `${value}` : `${+value.toPrecision(3)}`)
  const line = (name: string, { median, p99 }: Cost, note = ''): string =>
    `    ${name.padEnd(30)}${figure(median).padStart(9)} ${row.unit}${p99 === undefined ? '' : `   p99 ${figure(p99)}`}${note}`
  return [
    `  ${row.work}${row.span ? `: ${row.span}` : ''}`,
    line('Tickwright', row.ours),
    ...Object.entries(row.peers).map(([name, cost]) => line(name, cost)),
    ...Object.entries(row.unlike ?? {}).map(([name, cost]) => line(name, cost, '   (not the same work)')),
    ...judge(row).map(({ peer, ratio, target }) => {
      const aim = target === NO_TARGET ? '' : ` (target ${target}x: ${verdict(ratio >= target)})`
      return `    = ${ratio.toFixed(2)}x ${peer}${aim}`
    }),
    ...(row.limit ? [`    = (limit ${figure(row.limit)}: ${verdict(row.ours.median <= row.limit)})`] : []),
  ].join('\n')
}
