/** One bar: how many times faster or smaller than a peer, and the ratio aimed for. */
export interface Bar {
  label: string
  ratio: number
  target: number
}

const LEFT = 320
const WIDTH = 800
const ROW = 24
const TOP = 56
/** Longer bars are cut at this ratio. */
const MOST = 8

/** A bar chart of ratios, as SVG. */
export function chart(bars: readonly Bar[]): string {
  const x = (ratio: number): number => Math.round(LEFT + (Math.min(ratio, MOST) / MOST) * (WIDTH - LEFT - 60))
  const bottom = TOP + bars.length * ROW
  const grid = [1, 2, 4, 6, MOST].map(
    (ratio) =>
      `<path d="M${x(ratio)} ${TOP - 4}V${bottom}" stroke="${ratio === 1 ? '#555' : '#ddd'}"/>` +
      `<text x="${x(ratio)}" y="${bottom + 16}" text-anchor="middle">${ratio}x</text>`,
  )
  const rows = bars.map(({ label, ratio, target }, i) => {
    const y = TOP + i * ROW
    return (
      `<text x="${LEFT - 8}" y="${y + 14}" text-anchor="end">${label}</text>` +
      `<rect x="${LEFT}" y="${y + 2}" width="${x(ratio) - LEFT}" height="16" fill="${ratio >= target ? '#3b6fd4' : '#e9a23b'}"/>` +
      `<path d="M${x(target)} ${y}v20" stroke="#111" stroke-width="2"/>` +
      `<text x="${WIDTH - 12}" y="${y + 14}" text-anchor="end">${ratio.toFixed(1)}x</text>`
    )
  })
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 28}" font-family="sans-serif" font-size="13" fill="#222">`,
    '<title>Tickwright against the fastest peer</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    '<text x="12" y="24" font-size="16" font-weight="bold">Times faster, or smaller, than the best peer</text>',
    '<text x="12" y="42" fill="#555">A black mark is the target; an amber bar falls short of it.</text>',
    ...grid,
    ...rows,
    '</svg>\n',
  ].join('\n')
}
